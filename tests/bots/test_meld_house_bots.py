"""The meld bots play for the table's scoring, and Okey's usta for the match."""

import pytest

from kahvehane import LEVELS, Bot
from tests.bots.test_melds import turn
from tests.games.test_laying import OPENING, TILES, holding
from tests.games.test_meld_house_rules import IN_PAIRS, LOW_MELDS, WHOLE_RUN
from tests.games.test_okey import MELDS
from tests.support.matches import play
from tests.support.melds import fifty_one, okey, yuzbir

every_level = pytest.mark.parametrize("level", LEVELS)
WITH_AN_OKEY = "R6 Y1 Y2 Y3 K7 B7 Y7 B9 B10 B11 K2 K3 K4 K5 R11"
"""It finishes with the R11. If it waits, any of a dozen tiles lets it throw the okey."""


def move_at(match, level="usta", **standing):
    return Bot(match.game.id, level, seed=1, effort=0.1).choose(match.view(0) | standing)


@pytest.mark.parametrize(
    ("scores", "finishes"),
    [([20, 20, 20, 20], True), ([4, 3, 2, 5], True), ([4, 7, 2, 3], False), ([1, 19, 2, 2], True)],
)
def test_the_usta_holds_back_only_a_finish_that_would_lose_a_match_which_it_may_yet_win(scores, finishes):
    assert move_at(okey(WITH_AN_OKEY), scores=scores, deals=9).startswith("finish") == finishes


def test_with_cezali_the_usta_waits_to_throw_the_okey_unless_the_stock_is_ending():
    match = okey(WITH_AN_OKEY, scoring="cezali")
    assert (move_at(match), move_at(match, stock=2)) == ("discard R11", "finish R11")
    assert move_at(okey(f"{MELDS} K2", scoring="cezali")) == "finish K2"


@every_level
def test_with_cezali_a_bot_throws_the_higher_of_two_lone_tiles(level):
    match = okey("R1 R2 R3 Y5 Y6 Y7 B5 B6 B7 K5 K6 R8 R9 B2 K12", scoring="cezali")
    assert move_at(match, level, stock=20) == "discard K12"


def test_the_coach_prices_a_missed_finish_by_the_tables_scoring():
    matches = [okey(f"{MELDS} K2", scoring=scoring) for scoring in ("duz", "renkli", "cezali")]
    duz, renkli, cezali = (Bot("okey").appraise(each.view(0), ["finish K2", "discard Y2"])[1] for each in matches)
    assert renkli == pytest.approx(2 * duz)
    assert 40 * duz < cezali < 100 * duz


@every_level
def test_a_bot_finishes_with_the_whole_run_rather_than_with_the_okey(level):
    match = okey(f"{WHOLE_RUN.replace('B13 B1', 'B13 R6')} B7", one_colour=True)
    assert turn(match, level) == ["finish B7"]


@every_level
def test_a_bot_takes_a_free_finish(level):
    turn(match := yuzbir(f"{holding(LOW_MELDS)} K9", free_finish=True), level)
    assert match.scores[0] == -202


@every_level
def test_in_51_a_bot_finishes_with_pairs(level):
    turn(match := fifty_one(f"{IN_PAIRS} 9S 9S KD KD QC", pairs=True), level)
    assert match.scores[:2] == (0, 400)


@every_level
def test_a_bot_opens_with_enough_for_the_bonus_rather_than_with_the_most_tiles(level):
    match = yuzbir(f"{TILES} B11 B12 B13 R1 Y1 K1 R6 R13 Y13 K5", opening_bonus=True)
    turn(match, level)
    assert match.view(None)["fines"][0] == -101


@every_level
def test_with_take_fine_a_bot_that_has_opened_feeds_the_next_seat_a_low_tile(level):
    def thrown(**options):
        match = yuzbir(f"{TILES} B4 B5 B6 B7 B8 R7 R8 R9 R1 B13", **options)
        return move_at(play(match, OPENING, "meld B4 B5 B6 B7 B8", "meld R7 R8 R9"), level)

    assert thrown(take_fine=True) == "discard R1"
    assert level == "usta" or thrown() == "discard B13"
