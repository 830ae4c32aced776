import random

import pytest

from kahvehane import CHANCE, Match, replay
from tests.support.matches import deal_move, dealt, play, random_play, refusal, words_in


def blof(hands="KS KH 8D | 2S 2H", **options):
    return play(Match("blof", options=options, manual_chance=True), deal_move(hands, [13] * 4), "start 0")


def throw(match, cards, rank):
    return play(match, *(f"put {card}" for card in cards.split()), f"claim {rank}")


def down_to_last_card(card):
    match = blof(card)
    rest = [held for held in match.view(0)["hand"] if held != card]
    for start in range(0, 12, 4):
        play(throw(match, " ".join(rest[start : start + 4]), "2"), "pass", "pass", "pass")
    return throw(match, card, "K")


def test_of_three_seats_the_one_with_eighteen_starts_and_of_four_a_lot_decides():
    three = Match("blof", seats=3)
    assert (three.turn, three.view(None)["hand_sizes"]) == ((0,), [18, 17, 17])
    four = dealt("blof", "", [13] * 4)
    assert refusal(four, "start 4", CHANCE) == "bad_chance"
    assert play(four, "start 2").turn == (2,)


def test_a_throw_is_one_to_four_cards_and_the_rank_holds_for_the_pile():
    match = blof()
    assert (refusal(match, "pass"), refusal(match, "claim K")) == ("put_first", "put_first")
    play(match, *match.legal(0)[:4])
    assert refusal(match, f"put {match.view(0)['hand'][0]}") == "four_at_most"
    play(match, "claim K", "put 2S")
    assert (refusal(match, "claim 2"), refusal(match, "challenge")) == ("same_rank", "not_now")


@pytest.mark.parametrize(("cards", "sizes", "starter"), [("KS KH", [11, 15], 0), ("KS 8D", [13, 13], 1)])
def test_whoever_was_wrong_takes_the_pile_and_whoever_was_right_starts(cards, sizes, starter):
    view = play(throw(blof(), cards, "K"), "challenge").view(None)
    assert (view["hand_sizes"][:2], view["turn"], view["finished"][0]["shown"]) == (sizes, [starter], cards.split())


def test_a_pass_ends_the_right_to_challenge_and_a_round_of_them_buries_the_pile():
    match = play(throw(blof(), "KS 8D", "K"), "pass")
    assert refusal(match, "challenge") == "not_now"
    play(match, "pass", "pass")
    assert (match.turn, match.view(None)["pile"]) == ((0,), None)
    assert not any({"KS", "8D"} & words_in(match.view(viewer)) for viewer in (1, 2, 3, None))


@pytest.mark.parametrize(
    ("card", "answer", "winners"), [("8D", "accept", (0,)), ("KS", "challenge", (0,)), ("8D", "challenge", ())]
)
def test_last_cards_win_unless_they_are_shown_to_be_false(card, answer, winners):
    match = down_to_last_card(card)
    assert (match.legal(1), refusal(match, "pass")) == (["challenge", "accept"], "challenge_or_accept")
    assert play(match, answer).winners == winners


def test_the_pile_limit_ends_the_match_after_the_taking():
    match = play(throw(blof(piles=1), "KS KH", "K"), "challenge")
    assert (match.scores, match.winners) == ((11, 15, 13, 13), (0,))


def test_a_put_shows_to_nobody_else():
    match = blof()
    before = [match.view(viewer) for viewer in (1, 2, 3, None)]
    assert play(match, "put KS", "put 8D").view(0)["put"] == ["KS", "8D"]
    assert [match.view(viewer) for viewer in (1, 2, 3, None)] == before


def test_a_challenge_shows_the_last_throw_to_all_and_the_rest_to_the_taker_unattributed():
    def taken(first, second):
        match = throw(throw(blof(f"{first} 3C | {second} 4C | 5C | 6C"), first, "K"), second, "K")
        return play(throw(match, "5C", "K"), "challenge")

    match, swapped = taken("AC", "QC"), taken("QC", "AC")
    assert match.view(2)["finished"][0]["taken"] == ["AC", "QC", "5C"]
    assert match.view(2) == swapped.view(2)
    assert {"AC", "QC", "5C"} & words_in(match.view(3)) == {"5C"}


@pytest.mark.parametrize("seats", [3, 4])
def test_cards_that_a_viewer_never_saw_can_change_names_all_through_a_match_and_it_sees_the_same(seats):
    rng, twins = random.Random(1), 0
    for step, match in enumerate(random_play(Match("blof", seats, {"piles": 4}, seed=1))):
        for viewer in (*range(seats), None) if step % 3 == 0 else ():
            view = match.view(viewer)
            hidden = sorted(set(match.record()["moves"][0].split()[2:]) - words_in(view) - {"|"})
            names = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
            moves = [" ".join(names.get(word, word) for word in line.split()) for line in match.record()["moves"]]
            twin = replay(match.record() | {"moves": moves})
            assert twin.view(viewer) == view
            twins += len(hidden) > 1
    assert twins > 20
