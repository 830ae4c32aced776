from collections import Counter

import pytest

from kahvehane import Match
from tests.support.matches import dealt, finish_deal, play, play_cards, random_play, refusal
from tests.support.tricks import FOUR, MIXED, cards_allowed, who_sees

NO_CLUBS = "AC | KH QH 2H QS 2S 3S 4S 5S 6S 7S 8S 9S TS"


def chosen(move, hands=MIXED, **options):
    return play(dealt("king", hands, FOUR, **options), move)


@pytest.mark.parametrize(
    ("move", "points"),
    [
        ("choose el_almaz", -650),
        ("choose kupa_almaz", -390),
        ("choose erkek_almaz", -480),
        ("choose kiz_almaz", -400),
        ("choose rifki", -320),
        ("choose son_iki", -360),
        ("trump S", 650),
    ],
)
def test_taking_everything_earns_no_reprieve(move, points):
    assert finish_deal(chosen(move, "")).scores == (points, 0, 0, 0)


def test_a_full_match_spends_every_choice_and_sums_to_zero():
    *_, match = random_play(Match("king", seed=1))
    view = match.view(None)
    assert [games.count("koz") for games in view["chosen"]] == [2] * 4
    assert sorted(Counter(game for games in view["chosen"] for game in games).values()) == [2] * 6 + [8]
    assert sum(match.scores) == 0


def test_rifki_ends_with_the_trick_that_holds_it_and_the_other_cards_stay_hidden():
    match = play_cards(chosen("choose rifki", ""), "AS KH 2D")
    assert match.turn == (3,)
    view = play_cards(match, "2C").view(None)
    assert (view["phase"], view["penalty_cards"][0], who_sees(match, "AH")) == ("scored", ["KH"], {1})


def test_hearts_must_be_broken_only_in_the_games_of_hearts():
    assert [refusal(chosen(f"choose {game}"), "play JH") for game in ("rifki", "kupa_almaz")] == ["not_broken"] * 2
    assert "JH" in cards_allowed(chosen("choose kiz_almaz"))


@pytest.mark.parametrize(("game", "forced"), [("rifki", "KH"), ("kiz_almaz", "QS QH"), ("kupa_almaz", "KH QH 2H")])
def test_at_a_strict_table_a_seat_that_cannot_follow_must_unload(game, forced):
    match = play_cards(chosen(f"choose {game}", NO_CLUBS, strict=True), "AC")
    assert (cards_allowed(match), refusal(match, "play 2S")) == (forced, "must_unload")
    assert len(play_cards(chosen(f"choose {game}", NO_CLUBS), "AC").legal(1)) == 13


def test_at_a_strict_table_a_penalty_card_falls_under_a_higher_one():
    assert cards_allowed(play_cards(chosen("choose erkek_almaz", strict=True), "AS")) == "KS"
    assert cards_allowed(play_cards(chosen("choose erkek_almaz", strict=True), "TS")) == "KS 9S 5S"


def test_a_trump_game_binds_a_seat_to_trump_and_with_overtrump_to_beat_only_trumps():
    assert cards_allowed(play_cards(chosen("trump H", NO_CLUBS), "AC")) == "KH QH 2H"
    assert cards_allowed(play_cards(chosen("trump S", overtrump=True), "TS")) == "KS"
    assert cards_allowed(play_cards(chosen("trump H", overtrump=True), "TS")) == "KS 9S 5S"


def test_penalties_first_bars_trumps_and_king_wins_outright():
    assert refusal(dealt("king", "", FOUR, penalties_first=True), "trump S") == "no_choice_left"
    assert finish_deal(chosen("trump H", "", king=11)).winners == (1,)
