"""What no level of bot may get wrong in the meld games."""

import pytest

from kahvehane import GAMES, LEVELS, Bot, Match
from tests.games.test_laying import OPENING, TILES, captured_from
from tests.games.test_okey import MELDS
from tests.support.matches import play
from tests.support.melds import okey, throw_round, yuzbir

pytestmark = pytest.mark.parametrize("level", LEVELS)


def turn(match, level):
    """Play the turn of the seat in turn, and give its moves."""
    (seat,), moves = match.turn, []
    while match.turn == (seat,):
        moves.append(Bot(match.game.id, level, seed=1, effort=0.1).choose(match.view(seat)))
        match.play(seat, moves[-1])
    return moves


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if game.family == "melds"])
def test_no_bot_throws_a_wild_or_a_playable_piece_or_takes_what_it_must_give_back(game, level):
    match, bot, throws = Match(game, options={"deals": 3}, seed=1), Bot(game, level, seed=1, effort=0.02), 0
    while not match.over:
        view = match.view(match.turn[0])
        verb, _, piece = (move := bot.choose(view)).partition(" ")
        bad = {match._state.pieces.wild, *view.get("playable", ())}
        assert verb != "undo"
        if verb == "discard" and set(view["hand"]) - bad:
            assert piece not in bad
            throws += 1
        match.play(match.turn[0], move)
    assert throws > 30


def test_a_bot_finishes_with_the_okey_when_it_can(level):
    assert turn(okey(f"{MELDS} R6"), level) == ["finish R6"]


def test_a_bot_takes_the_tile_that_finishes(level):
    match = play(okey(f"B12 | {MELDS.replace('B12', 'K2')}"), "discard B12")
    assert turn(match, level) == ["take", "finish K2"]


def test_a_bot_finds_a_finish_that_needs_a_swap_lay_offs_and_a_run_broken_up(level):
    theirs = "R11 Y11 B11 R12 Y12 B12 R13 Y13 B13 B1 B2 B3 B4 B9 Y8 K8 Y2 K7 Y1 R1 K3"
    match = yuzbir(f"{TILES} R6 R9 Y9 K1 | {theirs}", stock="K9")
    play(match, f"{OPENING} | R9 Y9 *B9", "discard K1")
    turn(match, level)
    assert match.view(None)["finisher"] == 1


def test_a_bot_opens_with_pairs_when_its_runs_are_hopeless(level):
    match = yuzbir("K1 K1 Y3 Y3 B5 B5 K7 K7 R9 R9 Y11 Y11 K13 B12 B2 R2 Y6 K4 B8 R13 K10 Y8")
    assert turn(match, level)[0].count("|") == 5


def test_a_bot_dives_for_a_card_that_it_can_lay(level):
    match = throw_round(play(captured_from(), "discard 9H"), 1)
    assert turn(match, level)[0] in ("take 2", "take 3", "take 4")


def test_a_bot_keeps_the_okey_for_its_last_throw_in_101(level):
    match = yuzbir("R11 Y11 B11 R12 Y12 B12 R13 Y13 B13 B1 B2 B3 B4 K7 K8 K9 K10 Y1 Y2 Y3 Y4 R6")
    assert turn(match, level)[-1] == "discard R6"
    assert match.scores[0] == -404
