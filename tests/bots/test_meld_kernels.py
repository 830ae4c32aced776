"""The meld bots' compiled code agrees with the rules."""

import random
from collections import Counter

import numba
import numpy as np
import pytest

from kahvehane import Bot, Match
from kahvehane.bots.melds import bits, packing, racing
from kahvehane.bots.melds import world as worlds
from kahvehane.bots.melds.foresight import Foresight
from kahvehane.bots.melds.mastery import pieces_of
from kahvehane.bots.melds.net import nets_of
from kahvehane.bots.melds.policy import NO_ACTION
from kahvehane.bots.melds.sampling import world_of
from kahvehane.bots.melds.throwing import PACKS
from kahvehane.bots.structs import picked
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.laying import write_open
from kahvehane.games.melds.okey import COSTS, HAND, finished_rack, finishing_throws, okey_tiles
from kahvehane.games.melds.pieces import CARDS, tiles
from kahvehane.games.melds.solver import Solver, without

TABLES = [
    ("yuzbir", 4, {}),
    ("yuzbir", 4, {"rising": True, "partners": True}),
    ("ellibir", 2, {"threshold": 81}),
    ("ellibir", 3, {"rising": True}),
    ("ellibir", 4, {"partners": True}),
    ("anastra", 4, {}),
    ("anastra", 4, {"partners": True}),
]
every_table = pytest.mark.parametrize(("game", "seats", "options"), TABLES)


def close_hand(rng, pack, pieces, size):
    """From a few neighbouring ranks, which may go round the corner, so that it is full of melds and pairs."""
    start, width, number = rng.randrange(13), size // 8 + rng.choice((1, 2, 2, 4, 10)), bits.numbers(pieces)
    plain = [piece for piece in pack if piece != pieces.wild and (number[piece] // 4 - start) % 13 < width]
    wilds = rng.randrange(3)
    return rng.sample(plain, size - wilds) + [pieces.wild] * wilds


def test_an_okey_rack_is_as_far_from_a_finish_as_the_rules_say_and_finishes_for_their_points():
    rng, pieces, finishes = random.Random(1), okey_tiles("R5"), Counter()
    number, solver = bits.numbers(pieces), Solver(pieces, "pieces")
    for _ in range(250):
        hand = close_hand(rng, TILES, pieces, HAND + 1)
        position = np.zeros(1, racing.POSITION)
        position["rack"] = np.bincount([number[tile] for tile in hand], minlength=bits.WILD + 1)
        position["unseen"] = 2 - position["rack"]
        (worths,), (distances,), _ = racing.weigh_racks(position, nets_of("okey"))
        deeds = [
            "pairs_" * (len(finished_rack(solver, without(hand, [tile]))[0]) == 2) + "okey_" * (tile == pieces.wild)
            for tile in finishing_throws(pieces, hand)
        ]
        assert worths[bits.WILD] == max((COSTS[f"{deed}finish"] for deed in deeds), default=racing.NO_THROW)
        finishes[worths[bits.WILD]] += 1
        if not deeds:
            assert distances[number[hand[0]]] == Solver(pieces).distance(hand[1:], HAND)
    assert min(finishes[points] for points in (racing.NO_THROW, 2, 4)) > 5


@numba.njit
def packed(packers, hand, face):
    best = packing.pack(packers[0], hand)
    return (
        packing.points_of(best),
        packing.pieces_of(best),
        packing.points_of(packing.pack_with(packers[0], hand, face)),
    )


@pytest.mark.parametrize(("pieces", "pack"), [(tiles("R5"), TILES), (CARDS, PACKS["ellibir"])])
def test_the_playouts_solver_lays_as_much_as_the_rules_solver_unless_it_runs_out_of_steps(pieces, pack):
    rng, exact = random.Random(2), 0
    for _ in range(150):
        hand, solver = close_hand(rng, pack, pieces, rng.randint(6, 22)), Solver(pieces)
        best, owing = ([word for meld in solver.melds(hand, must) for word in meld] for must in (None, hand[0]))
        expected = pieces.value(best), len(best), pieces.value(owing)
        packer = picked(packing.packer_for(pieces.grid), [0])
        found = packed(packer, bits.bag_of(pieces, hand), bits.numbers(pieces)[hand[0]])
        if packer["work"][0] <= packing.MOST_STEPS:
            assert found == expected
            exact += 1
        assert 0.8 * expected[0] <= found[0] <= expected[0]
    assert exact > 120


def faces_in(mask):
    return [face for face in range(bits.FACES) if mask >> face & 1]


def laying_moves(before, after, pieces, opens):
    """What a step of a playout did to the table, as the rules' moves. They are not yet in order."""

    def word(meld, face):
        name = pieces.grid.faces[face // 4][face % 4]
        return f"*{name}" if after["stood_in"][meld] >> face & 1 else pieces.plain(name)

    moves, new = [], []
    for meld in range(after["melds"]):
        words = [word(meld, face) for face in faces_in(after["span"][meld] & ~before["span"][meld])]
        if meld < before["melds"]:
            moves += [f"add {each} to {meld}" for each in words]
            freed = faces_in(before["stood_in"][meld] & ~after["stood_in"][meld])
            moves += [f"swap {word(meld, face)} at {meld}" for face in freed]
        else:
            new.append(words if len(words) > 1 else [pieces.plain(words[0].lstrip("*")), *words])
    return [write_open(new), *moves] if opens and new else moves + [f"meld {' '.join(words)}" for words in new]


@every_table
def test_a_playout_makes_only_moves_that_the_rules_allow_and_ends_with_their_score(game, seats, options):
    rng, verbs = random.Random(3), Counter()
    for seed in range(6):
        match = Match(game, seats, options | {"deals": 1}, seed=seed)
        view, racks = match.view(0), match._state.racks
        pieces = pieces_of(view)
        number, policy, rows = bits.numbers(pieces), Foresight(view, pieces, 1, rng).policy, world_of(view, pieces)
        world, names = rows[0], {number: piece for piece, number in number.items()}
        for seat, hand in enumerate(racks.hands):
            world["one"][seat], world["two"][seat], world["wilds"][seat] = bits.bag_of(pieces, hand)
        while world["step"] != worlds.OVER:
            world["hero"] = seat = int(world["seat"])
            world["stock"][:] = number[racks.stock[0]] if racks.stock else worlds.NONE
            points, step, before = policy.weigh(rows)[0][0], world["step"], rows.copy()[0]
            world["forced"] = action = (
                points.argmax() if rng.random() < 0.8 else rng.choice(np.flatnonzero(points > NO_ACTION))
            )
            policy.weigh(rows)
            if step == worlds.GET:
                match.play(seat, match.legal(seat)[action])
            moves = laying_moves(before, world, pieces, opens=step == worlds.OPEN)
            moves += [f"discard {names[action]}"] * int(step == worlds.THROW)
            while moves:
                allowed = [move for move in moves if match._state.allows(seat, move)]
                assert allowed, moves
                match.play(seat, allowed[0])
                moves.remove(allowed[0])
                verbs[allowed[0].split()[0]] += 1
            assert (world["one"][seat], world["two"][seat], world["wilds"][seat]) == bits.bag_of(
                pieces, racks.hands[seat]
            )
            if not match.over:
                seen = world_of(match.view(match.turn[0]), pieces)[0]
                for field in ("seat", "thresholds", "way", "merits", "fits", "frees", "span", "stocked", "shown_two"):
                    assert np.array_equal(seen[field], world[field]), field
        sides = [sum(world["merits"][seat] for seat in side) for side in match.sheet.sides]
        assert match.over
        assert sides == [-total if match.lowest_wins else total for total in match.sheet.totals]
    assert min(verbs[verb] for verb in ("open", "meld", "add")) > 2


@every_table
def test_a_sampled_world_agrees_with_all_that_the_view_shows(game, seats, options):
    match, bot = Match(game, seats, options | {"deals": 1}, seed=4), Bot(game, "kalfa", seed=4)
    while not match.over:
        view, racks = match.view(match.turn[0]), match._state.racks
        pieces = pieces_of(view)
        number = bits.numbers(pieces)
        (world,) = Foresight(view, pieces, 1, random.Random(4)).sampler.sample(1, len(racks.stock))
        hands = [
            Counter(faces_in(world["one"][seat]) + faces_in(world["two"][seat]) + [bits.WILD] * world["wilds"][seat])
            for seat in range(seats)
        ]
        assert [hand.total() for hand in hands] == view["hand_sizes"]
        assert hands[view["seat"]] == Counter(map(number.get, view["hand"]))
        assert all(hand >= Counter(map(number.get, known)) for hand, known in zip(hands, view["known"], strict=True))
        hidden = Counter(number[piece] for pile in (*racks.hands, racks.stock) for piece in pile)
        assert sum(hands, Counter(world["stock"][: view["stock"]].tolist())) == hidden
        match.play(match.turn[0], bot.choose(view))
