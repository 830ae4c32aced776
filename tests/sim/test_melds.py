"""The meld games' models on hands full of melds, which random play seldom meets."""

import random
from collections import Counter

import pytest

from kahvehane import lab
from kahvehane.bots.search.sampler import fair_worlds
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir
from kahvehane.games.melds.laying import write_open
from kahvehane.games.melds.okey import okey_tiles
from kahvehane.games.melds.okey_scoring import SCORINGS
from kahvehane.games.melds.pieces import CARDS, tiles
from kahvehane.games.melds.solver import used_by, without
from kahvehane.sim import model_of
from tests.games.test_laying import captured_from, holding
from tests.games.test_meld_house_rules import LOW_MELDS, ONE_COLOUR, WHOLE_RUN, with_an_added_okey
from tests.sim.test_models import Pair, table_of
from tests.support.matches import play
from tests.support.melds import close_hand, diving, fifty_one, okey, throw_round, yuzbir

BUT_THE_INDICATOR = tuple(without(TILES, ["R5"]))


def paired(match):
    """A match that has been dealt anew but for the hand in turn, and the model's table beside it."""
    model = model_of(match.game.id)
    worlds = fair_worlds(model, match.view(match.turn[0]), 1, random.Random(0))
    return Pair(match.imagined(lambda state: model.hidden.impose(state, worlds[0]), 0), worlds, 0)


def make(pair, move):
    for action in pair.model.actions_of(pair.match.view(pair.match.turn[0]), move):
        assert action in pair.table.legal(0), f"{move}: {pair.model.actions[action]} is masked out"
        pair.table.play(action)
    play(pair.match, move)


def ready_to_open(game, rng):
    """Seat 1 has a close hand, and may owe the piece that seat 0 threw."""
    if game == "yuzbir":
        thrown, *hand = rng.sample(close_hand(rng, BUT_THE_INDICATOR, tiles("R5"), 22), 22)
        match = yuzbir(
            f"{thrown} | {' '.join(hand)}", take_fine=True, opening_bonus=True, free_finish=rng.random() < 0.5
        )
    elif game == "ellibir":
        thrown, *hand = rng.sample(close_hand(rng, ellibir.PACKS, CARDS, 15), 15)
        match = fifty_one(f"{thrown} | {' '.join(hand)}", threshold=rng.choice((51, 101)), pairs=rng.random() < 0.5)
    else:
        thrown, *hand = rng.sample(close_hand(rng, anastra.PACKS, CARDS, 14), 14)
        match = play(diving(f"{thrown} | {' '.join(hand)}"), "draw")
    return play(match, f"discard {thrown}", rng.choice(("draw", "take 1" if game == "anastra" else "take")))


def some_melds(pieces, hand, readings, rng):
    melds = []
    while found := readings(hand):
        melds.append(rng.choice(found))
        hand = without(hand, used_by(pieces, melds[-1:]))
    return melds


@pytest.mark.parametrize("game", ["yuzbir", "ellibir", "anastra"])
def test_the_picks_spell_every_opening_that_the_rules_allow_and_nothing_else(game, depth):
    rng, model, spelt = random.Random(1), model_of(game), 0
    for _ in range(40 * depth):
        match = ready_to_open(game, rng)
        view, pieces = match.view(1), match._state.pieces
        for readings in (pieces.readings, pieces.pair_readings):
            melds = some_melds(pieces, view["hand"], readings, rng)
            for opening in (write_open(melds[:count]) for count in range(1, len(melds) + 1)):
                if match._state.allows(1, opening):
                    make(pair := paired(match), opening)
                    pair.check_observation_of(0)
                    spelt += 1
        table, actions = table_of(match, model.known(view)), []
        picks = [action for action in table.legal(0) if model.actions[action].startswith("pick")]
        assert bool(picks) == any(move.startswith("open") for move in view["legal"])
        while picks and not (actions and model.move_of(view, actions)):
            actions.append(rng.choice(table.legal(0) if actions else picks))
            table.play(actions[-1])
        if actions:
            match.play(1, model.move_of(view, actions))
    assert spelt > 10


def test_okey_lists_just_the_finishes_that_the_rules_do(depth):
    rng, model, finishes = random.Random(2), model_of("okey"), Counter()
    for _ in range(200 * depth):
        match = okey(" ".join(close_hand(rng, BUT_THE_INDICATOR, okey_tiles("R5"), 15)), scoring=rng.choice(SCORINGS))
        listed = [model.actions[action] for action in table_of(match, model.known(match.view(0))).legal(0)]
        assert sorted(listed) == sorted(match.legal(0))
        for move in [move for move in listed if move.startswith("finish")][-2:]:
            make(pair := paired(match), move)
            assert tuple(pair.state.scores[:4]) == pair.match.scores
            finishes[min(pair.match.scores)] += 1
    assert {18, 16, 12, -40, -400} <= finishes.keys()


@pytest.mark.parametrize("rack", [WHOLE_RUN, ONE_COLOUR])
def test_okeys_model_ends_the_match_with_the_whole_run_and_no_other_finish_in_one_colour(rack):
    make(pair := paired(okey(f"{rack} K2", one_colour=True)), "finish K2")
    pair._catch_up()
    assert (pair.match.scores[1], pair.match.over) == (12, rack == WHOLE_RUN)


def test_the_picks_spell_a_free_finish():
    pair = paired(yuzbir(f"{holding(LOW_MELDS)} K9", free_finish=True))
    make(pair, f"open {LOW_MELDS}")
    make(pair, "discard K9")
    pair._catch_up()
    assert pair.match.scores[0] == -202


@pytest.mark.parametrize("moves_before", range(3))
def test_a_swaps_fine_is_undone_from_any_view_of_the_turn(moves_before):
    moves = ["take", "swap K9 at 0", "undo"]
    pair = paired(play(with_an_added_okey(), *moves[:moves_before]))
    for move in moves[moves_before:]:
        make(pair, move)
        pair.check_observation_of(1)


def test_two_okeys_are_a_pair_and_are_won_back_one_at_a_time():
    theirs = "F F R11 Y11 B11 R12 Y12 B12 R13 Y13 B13"
    match = play(yuzbir(f"K1 K1 K2 K2 K3 K3 K4 K4 R6 R6 Y1 | {theirs}"))
    make(paired(match), opening := "open K1 K1 | K2 K2 | K3 K3 | K4 K4 | *R6 *R6")
    pair = paired(play(match, opening, "discard Y1", "draw", "open R11 Y11 B11 | R12 Y12 B12 | R13 Y13 B13"))
    for _ in range(2):
        pair.check_every_listed_move_can_be_made()
        make(pair, "swap F at 4")
        pair.check_observation_of(1)
    assert pair.match.view(1)["hand"].count("R6") == 2


def test_a_deal_that_all_open_with_pairs_is_dealt_again():
    pairs = [[f"{colour}{number} {colour}{number}" for number in range(7, 12)] for colour in "RYBK"]
    match = yuzbir(" | ".join(" ".join([*own, f"K{seat + 1}"]) for seat, own in enumerate(pairs)))
    for seat in range(3):
        play(match, "open " + " | ".join(pairs[seat]), f"discard K{seat + 1}", "draw")
    make(pair := paired(match), "open " + " | ".join(pairs[3]))
    pair._catch_up()
    assert (pair.match.view(0)["dealt"], pair.state.deals) == (2, 0)
    pair.check_observation_of(0)


@pytest.mark.parametrize("viewer", range(4))
def test_an_undo_in_a_match_dealt_anew_does_not_bring_back_the_true_hands(viewer):
    match = throw_round(play(captured_from(), "discard 9H"), 1)
    seat = match.turn[0]
    anew = lab.determinize(play(match, "take 2"), viewer, 1)
    other = next(each for each in range(4) if each not in (seat, viewer))
    held = anew.view(other)["hand"]
    assert play(anew, "undo").view(other)["hand"] == held != match.view(other)["hand"]
    assert anew.view(viewer) == play(match, "undo").view(viewer)
