"""Positions in the matching games with one sensible answer, and Blöf against players of fixed habits."""

import random
from collections import Counter

import pytest

from kahvehane import LEVELS, Bot, Match
from kahvehane.bots.matching.blof import KALFA_RECALLS, USTA_RECALLS
from kahvehane.bots.matching.blof_odds import Odds
from tests.games.test_blof import blof, down_to_last_card, throw
from tests.games.test_dost_kazigi import kazik
from tests.games.test_otuzbir import HIGH, LOW, MIDDLE, otuzbir
from tests.games.test_pis_yedili import DULL, down_to_two, yedili
from tests.games.test_pisti import lone_card
from tests.support.answers import answers
from tests.support.matches import dealt, play, play_cards

every_level = pytest.mark.parametrize("level", LEVELS)


@every_level
def test_dost_kazigi_passes_its_threes_on(level):
    assert answers(kazik("3H | 3C 2D 4D 9D | | | 3S 5C 6C 7C", "3H"), level) == {"play 3C"}


def test_dost_kazigi_counts_cards_and_keeps_the_jack_that_it_may_need():
    assert answers(kazik("JH 2D 4D 9D | | | | 8C 5C 6C 7C"), "kalfa") == {"play 2D"}


@every_level
def test_pis_yedili_answers_a_seven_with_a_seven(level):
    assert answers(play_cards(yedili("7C | 7H 2H 3H 4H 5H 6H 9H | 5C"), "7C"), level) == {"play 7H"}


@every_level
def test_pis_yedili_names_the_suit_that_it_holds(level):
    assert answers(yedili(f"JD {DULL[3:]} | | 5C"), level) == {"play JD H"}


@every_level
def test_pis_yedili_always_calls_tek(level):
    assert answers(down_to_two("5H 9H"), level) == {"play 5H tek"}
    assert answers(down_to_two("JD 9H"), level) == {"play JD H tek"}
    assert answers(down_to_two("5H 5C"), level) <= {"play 5H tek", "play 5C tek"}


@every_level
def test_pisti_checks_a_claim_that_its_own_hand_rules_out(level):
    assert answers(play(lone_card("7C", "8D", answerer="7S 7H 7D"), "claim 8D"), level) == {"check"}


@pytest.mark.parametrize("level", ["kalfa", "usta"])
def test_pisti_counts_cards_and_neither_makes_nor_believes_a_claim_on_the_last_of_a_rank(level):
    match = dealt("pisti", "5H JD 8D 9D | 5D 5C | 5S 2H 3H 4H", [4, 4, 4, 40], seats=2, bluff=True)
    play_cards(match, "5H 5D JD 5C")
    assert answers(match, level) <= {"play 8D", "play 9D"}
    assert answers(play(match, "claim 8D"), level) == {"check"}


def test_a_seeded_bot_at_pisti_does_not_give_one_answer_to_every_claim_of_a_deal():
    view = play(lone_card("7C", "8D"), "claim 8D").view(1)
    later = (view | {"plays": view["plays"][:1] * count + view["plays"]} for count in range(12))
    assert set(map(Bot("pisti", "cirak", seed=1).choose, later)) == {"believe", "check"}


@pytest.mark.parametrize("seats", [2, 4])
def test_at_pisti_a_bluff_and_the_answer_of_a_seat_in_doubt_both_break_even(seats):
    match = lone_card("7C", "8D", seats)
    view = match.view(match.turn[0])
    assert Bot("pisti", seed=1, effort=0.01).appraise(view, ["play 8D", "claim 8D"]) == pytest.approx([0, 0])
    assert costs(play(match, "claim 8D"), "believe", "check") == pytest.approx([0, 0])


@every_level
def test_blof_calls_a_claim_that_its_own_hand_rules_out_and_never_concedes_the_match(level):
    assert answers(throw(blof("KH KD KC 3D | KS"), "KH KD KC 3D", "K"), level) == {"challenge"}
    assert answers(down_to_last_card("KS"), level) == {"challenge"}


@every_level
def test_blof_lets_a_likely_claim_be(level):
    assert "challenge" not in answers(throw(blof("KC | KS | KH KD"), "KC", "K"), level)


def test_blof_remembers_where_the_cards_that_were_shown_went():
    """What the kalfa and the usta then do is mixed on purpose, so it is their odds that are held."""

    def two_kings_claimed_after_three_of(rank):
        shown = " ".join(rank + suit for suit in "SHD")
        match = play(throw(blof(f"{shown} 2D 3D | {rank}C"), shown, rank), "challenge")
        play(throw(match, "2D", "K"), "pass")
        return throw(match, " ".join(match.view(2)["hand"][:2]), "K")

    kings, queens = map(two_kings_claimed_after_three_of, "KQ")
    assert answers(kings, "cirak") == {"challenge"}
    for memory in (KALFA_RECALLS, USTA_RECALLS):
        assert Odds(kings.view(3), memory).truth < 0.01
        assert Odds(queens.view(3), memory).truth > 0.05


@every_level
def test_blof_sometimes_bluffs_and_sometimes_does_not(level):
    match, bot, truths = Match("blof", options={"piles": 6}, seed=2), Bot("blof", level, seed=1, effort=0.01), set()
    while not match.over:
        view = match.view(match.turn[0])
        play(match, move := bot.choose(view))
        if move.startswith("claim"):
            truths.add(all(card[0] == move[-1] for card in view["put"]))
    assert truths == {True, False}


@every_level
def test_31_takes_the_card_that_makes_31_and_keeps_it(level):
    match = otuzbir("AH KH 9H", LOW, rest="QH")
    assert answers(match, level) == {"take"}
    assert answers(play(match, "take"), level) == {"discard 9H"}


@every_level
def test_31_knocks_on_a_strong_hand_and_not_on_a_weak_one(level):
    assert answers(otuzbir(HIGH, LOW, rest="5C"), level) == {"knock"}
    assert answers(otuzbir("2S 3H 5D", HIGH, rest="4C"), level) == {"draw"}


def test_31_knocks_by_the_odds_on_less_at_a_full_table():
    others = ("2S 3H 4D", "2H 3D 4C", "5S 6H 7D", "5H 6D 7C", "5D 6C 7H")
    assert answers(otuzbir(MIDDLE, others[0], rest="3C"), "kalfa") == {"draw"}
    assert answers(otuzbir("AS 9S 2C", *others, rest="3C"), "kalfa") == {"knock"}


def costs(match, *moves):
    return Bot(match.game.id, seed=1, effort=0.1).appraise(match.view(match.turn[0]), moves)


def lone_seven():
    return play_cards(dealt("pisti", "9H 7H | 9D 7D | 9S", [4, 4, 4, 40], seats=2), "9H 7D")


@pytest.mark.parametrize(
    ("position", "right", "blunder", "least"),
    [
        (lone_seven, "play 7H", "play AS", 6),
        (lambda: lone_card("7C", "7D"), "claim 7D", "play 7D", 3),
        (lambda: play(lone_card("7C", "8D", answerer="7S 7H 7D"), "claim 8D"), "check", "believe", 15),
        (lambda: down_to_two("5H 9H"), "play 5H tek", "play 5H", 0.5),
        (lambda: kazik("3H | 3C 2D 4D 9D | | | 3S 5C 6C 7C", "3H"), "play 3C", "play 2D", 10),
        (lambda: play_cards(yedili("7C | 7H 2H 3H 4H 5H 6H 9H | 5C"), "7C"), "play 7H", "draw", 0.5),
        (lambda: otuzbir(LOW, HIGH, rest="2C"), "draw", "knock", 0.1),
        (lambda: play(otuzbir("AH KH 9H", LOW, rest="QH"), "take"), "discard 9H", "discard AH", 0.03),
        (lambda: throw(blof("KH KD KC 3D | KS"), "KH KD KC 3D", "K"), "challenge", "pass", 0.2),
        (lambda: play(blof("KS KH 8D"), "put KS", "put KH"), "claim K", "claim A", 0.1),
    ],
)
def test_a_blunder_costs_more_than_the_right_move(position, right, blunder, least):
    free, cost = costs(position(), right, blunder)
    assert free == 0
    assert cost > least


def test_every_move_of_blof_can_be_appraised():
    for match in (blof(), play(blof(), "put 8D"), throw(blof(), "KS", "K"), down_to_last_card("KS")):
        legal = match.legal(match.turn[0])
        assert min(costs(match, legal[0], legal[-2], legal[-1])) == 0


def test_the_usta_at_31_does_not_feed_the_suit_that_the_next_seat_collects():
    match = play(otuzbir("AH 3D 2C", "AS KS TH", rest="KH | QD"), "take", "discard 2C", "draw")
    assert answers(match, "usta") == {"discard QD"}
    match = play(otuzbir("AD 3H 2C", "AS KS TH", rest="KD | QD"), "take", "discard 2C", "draw")
    assert answers(match, "usta") == {"discard TH"}


def habitual(view, rng, calls, bluffs):
    """A player of Blöf that throws its true cards, and calls and bluffs at fixed rates."""
    hand, put, pile = view["hand"], view["put"], view["pile"]
    if "accept" in view["legal"] or ("challenge" in view["legal"] and rng.random() < calls):
        return "challenge"
    rank = pile["rank"] if pile else Counter(card[0] for card in put or hand).most_common(1)[0][0]
    if true := [card for card in hand if card[0] == rank]:
        return f"put {true[0]}"
    return f"claim {rank}" if put else f"put {hand[0]}" if rng.random() < bluffs else "pass"


@pytest.mark.parametrize(("calls", "bluffs"), [(0, 0), (0, 1), (0.3, 0.5), (1, 0.3)])
def test_the_usta_at_blof_takes_half_of_the_matches_that_it_starts_whatever_its_rivals_habits(calls, bluffs):
    rng, usta, wins = random.Random(1), Bot("blof", seed=1, effort=0.02), 0
    for seed in range(6):
        match = Match("blof", seed=seed)
        (starter,) = match.turn
        while not match.over:
            view = match.view(match.turn[0])
            play(match, usta.choose(view) if view["seat"] == starter else habitual(view, rng, calls, bluffs))
        wins += match.winners == (starter,)
    assert wins >= 3


@pytest.mark.parametrize("levels", [*([level] * 3 for level in LEVELS), [*LEVELS, "usta"]], ids="-".join)
def test_bots_at_blof_end_their_match_by_going_out_and_not_at_the_limit(levels):
    match = Match("blof", len(levels), seed=1)
    bots = [Bot("blof", level, seed, effort=0.01) for seed, level in enumerate(levels)]
    while not match.over:
        play(match, bots[match.turn[0]].choose(match.view(match.turn[0])))
    assert min(match.scores) == 0
