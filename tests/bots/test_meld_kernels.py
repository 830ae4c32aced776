"""The meld bots' compiled code agrees with the rules."""

import random
from collections import Counter

import numba
import numpy as np
import pytest

from kahvehane import Bot, Match
from kahvehane.bots.melds import okey_readings, okey_worth, policy
from kahvehane.bots.melds.foresight import Foresight
from kahvehane.bots.melds.playout import pack_with
from kahvehane.bots.nets.policy import RATINGS
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import ellibir
from kahvehane.games.melds.laying import write_open
from kahvehane.games.melds.okey import GAME, HAND, finishing_throws, kind_of_finish, okey_tiles
from kahvehane.games.melds.pieces import CARDS, tiles
from kahvehane.games.melds.solver import Solver, without
from kahvehane.sim.bits import places
from kahvehane.sim.contract import NONE
from kahvehane.sim.melds.bags import WILD, as_hand, bag_of, face_numbers, numbers
from kahvehane.sim.melds.packing import pack, pieces_of, points_of
from kahvehane.sim.melds.racks import DRAWING, impose
from tests.support.melds import close_hand, yuzbir

TABLES = [
    ("yuzbir", 4, {}),
    ("yuzbir", 4, {"rising": True, "partners": True}),
    ("yuzbir", 2, {"take_fine": True, "swap_fine": True, "opening_bonus": True, "discard_fines": False}),
    ("ellibir", 2, {"threshold": 81, "pairs": True}),
    ("ellibir", 3, {"rising": True}),
    ("ellibir", 4, {"partners": True}),
    ("anastra", 4, {}),
    ("anastra", 4, {"partners": True}),
]
every_table = pytest.mark.parametrize(("game", "seats", "options"), TABLES)


def test_an_okey_rack_is_as_far_from_a_finish_as_the_rules_say_and_finishes_for_their_points():
    rng, pieces, finishes = random.Random(1), okey_tiles("R5"), Counter()
    for _ in range(250):
        hand, position = close_hand(rng, TILES, pieces, HAND + 1), np.zeros(1, okey_readings.POSITION)
        position["rack"] = np.bincount([numbers(pieces)[tile] for tile in hand], minlength=WILD + 1)
        position["unseen"], position["odds"] = 2 - position["rack"], 1
        (worths,), (distances,) = okey_worth.weigh_racks(position)
        throws, options = finishing_throws(pieces, hand), GAME.settle(4, {})[1]
        deeds = [kind_of_finish(pieces, without(hand, [tile]), tile, options) for tile in throws]
        assert worths[WILD] == max((2 * deed.factor for deed in deeds), default=okey_worth.NO_THROW)
        finishes[worths[WILD]] += 1
        if not deeds:
            assert distances[numbers(pieces)[hand[0]]] == Solver(pieces).distance(hand[1:], HAND)
    assert min(finishes[points] for points in (okey_worth.NO_THROW, 2, 4)) > 5


@numba.njit
def packed(notes, hand, debt):
    best = pack(notes[0].packer, hand)
    return points_of(best), pieces_of(best), points_of(pack_with(notes[0].packer, hand, debt))


@pytest.mark.parametrize(
    ("game", "pieces", "whole"), [("yuzbir", tiles("R5"), TILES), ("ellibir", CARDS, ellibir.PACKS)]
)
def test_the_playouts_solver_lays_as_much_as_the_rules_solver_unless_it_runs_out_of_steps(game, pieces, whole):
    rng, exact = random.Random(2), 0
    for _ in range(150):
        hand, solver = close_hand(rng, whole, pieces, rng.randint(6, 22)), Solver(pieces)
        best, owing = ([word for meld in solver.melds(hand, must) for word in meld] for must in (None, hand[0]))
        expected, notes = (pieces.value(best), len(best), pieces.value(owing)), policy.rollouts_of(game).notes.copy()
        found = packed(notes, as_hand(*bag_of(pieces, hand)), 1 << numbers(pieces)[hand[0]])
        if notes[0].packer.work <= policy.PATIENCE:
            assert found == expected
            exact += 1
        assert 0.8 * expected[0] <= found[0] <= expected[0]
    assert exact > 120


def laying_moves(before, after, pieces, opens):
    """What a step of a playout did to the table, as the rules' moves. They are not yet in order."""
    names = list(face_numbers(pieces.grid))

    def word(meld, face):
        return f"*{names[face]}" if after.stood_in[meld] >> face & 1 else pieces.plain(names[face])

    moves, new = [], []
    for meld in range(after.melds):
        if meld >= before.melds:
            words = [word(meld, face) for face in places(after.faces[meld])]
            new.append(words if len(words) > 1 else [pieces.plain(words[0].lstrip("*")), *words])
            continue
        # Cards that were added and then captured in the same step lie between the run's old ends and its new ones.
        old, now = places(before.faces[meld]), places(after.faces[meld])
        is_run = old[-1] - old[0] >= 4
        added = [face for face in (range(now[0], now[-1] + 1, 4) if is_run else now) if face not in old]
        moves += [f"add {word(meld, face)} to {meld}" for face in added if not (is_run and old[0] < face < old[-1])]
        moves += [
            f"swap {word(meld, face)} at {meld}" for face in places(before.stood_in[meld] & ~after.stood_in[meld])
        ]
    return [write_open(new), *moves] if opens and new else moves + [f"meld {' '.join(words)}" for words in new]


@every_table
def test_a_playout_makes_only_moves_that_the_rules_allow_and_ends_with_their_score(game, seats, options):
    rng, verbs, ratings = random.Random(3), Counter(), np.zeros(1, RATINGS)
    for seed in range(6):
        match = Match(game, seats, options | {"deals": 1}, seed=seed)
        search, rollouts = Foresight(match.view(0), 1, rng).search, policy.rollouts_of(game)
        states, pieces = search.chain.worlds(1), match._state.pieces
        state, names = states[0], {number: piece for piece, number in numbers(pieces).items()}
        while state.turn != NONE:
            match = match.imagined(lambda rules: impose(rules, state), 0)  # noqa: B023
            state.viewer = seat = int(state.turn)
            rollouts.rate(search.nets, search.notes, states, ratings)
            count, choices, scores = ratings[0].item()
            choice = choices[scores[:count].argmax() if rng.random() < 0.8 else rng.randrange(count)]
            if state.phase == DRAWING:
                policy.play_choice(search.notes, states, choice)
                match.play(seat, match.legal(seat)[choice])
                continue
            (opening, laying), piece = (
                divmod(choice - choice % policy.A_LAYING, policy.AN_OPENING),
                choice % policy.A_LAYING,
            )
            for part in (opening * policy.AN_OPENING + policy.NO_THROW, laying + policy.NO_THROW, piece):
                before = states.copy()[0].table
                policy.play_choice(search.notes, states, part)
                moves = laying_moves(before, state.table, pieces, opens=part >= policy.AN_OPENING)
                moves += [f"discard {names[piece]}"] * int(part == piece)
                while moves:
                    allowed = [move for move in moves if match._state.allows(seat, move)]
                    assert allowed, moves
                    match.play(seat, allowed[0])
                    moves.remove(allowed[0])
                    verbs[allowed[0].split()[0]] += 1
            assert state.hands[seat].item() == bag_of(pieces, match._state.racks.hands[seat])
        assert match.over
        assert tuple(state.points[: state.sides]) == match.sheet.totals
    assert min(verbs[verb] for verb in ("open", "meld", "add")) > 1


def test_a_seat_that_has_opened_is_seldom_taken_to_hold_what_it_could_have_laid_off():
    match, bot = (
        yuzbir("R11 Y11 B11 R12 Y12 B12 R13 Y13 B13 K1 K4 Y2 Y7 B3 B8 R1 R9 K9 Y5 K6 B5 R3"),
        Bot("yuzbir", "cirak"),
    )
    while match.turn == (0,):
        match.play(0, bot.choose(match.view(0)))
    worlds = Foresight(match.view(1), 1, random.Random(1)).search.chain.worlds(400)
    holding = (worlds["hands"]["one"] & worlds["fits"][:, None] != 0).mean(axis=0)
    assert 0 < holding[0] < holding[2] / 3


@pytest.mark.parametrize("game", ["yuzbir", "ellibir", "anastra"])
def test_the_nets_rate_a_seats_choices_alike_wherever_the_unseen_pieces_lie(game):
    match, bot, rollouts, rated = Match(game, seed=4), Bot(game, "cirak"), policy.rollouts_of(game), 0
    while not match.sheet.rows:
        search, found = Foresight(view := match.view(match.turn[0]), 1, random.Random(1)).search, set()
        for states in (search.known, *search.chain.worlds(2)[:, None]):
            rollouts.rate(search.nets, rollouts.notes.copy(), states, ratings := np.zeros(1, RATINGS))
            found.add(ratings.tobytes())
        assert len(found) == 1
        rated += ratings[0].count > 1
        match.play(view["seat"], bot.choose(view))
    assert rated > 10


def test_in_okey_a_tile_is_less_likely_to_come_when_a_rival_has_taken_its_neighbours():
    view = Match("okey", seed=1).view(0) | {
        "hand": ["R1", "R2", "R3", "R7", "R8", "R9", "K1", "K2", "K3", "K7", "K8", "K9", "K11", "K12", "K13"],
        "indicator": "R12",
    }
    tile = numbers(okey_tiles("R12"))["B6"]
    taken, spurned = (
        {"known": [[], [], [], ["B5", "B7"]]},
        {"discards": [{"seat": 3, "piece": each} for each in ("B5", "B7")]},
    )
    held, free = (okey_worth.look_round(view | clue)[0]["odds"][0, tile] for clue in (taken, spurned))
    assert 0 < held < 0.9 * free
