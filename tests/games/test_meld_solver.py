"""The solver against a brute force that knows nothing but the definition of a meld."""

import random
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kahvehane.games.melds.anastra import PACKS
from kahvehane.games.melds.pieces import CARDS, OKEY_GRID, tiles
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without

DEALS = [tiles("R1"), tiles("Y13", OKEY_GRID), tiles("B5", OKEY_GRID), CARDS]


@st.composite
def hands(draw, most=9):
    """Crowded into a few ranks and suits, so that melds compete for pieces."""
    pieces = draw(st.sampled_from(DEALS))
    ranks = draw(st.sampled_from([(0, 1, 2, 3), (10, 11, 12, 0, 1), (4, 5), (3, 4, 5, 6, 7, 8)]))
    suits = range(4 if len(ranks) < 6 else 2)
    pool = [pieces.plain(pieces.grid.faces[rank][suit]) for rank in ranks for suit in suits] * 2
    wilds = draw(st.integers(0, 2))
    return pieces, draw(st.permutations(pool))[: draw(st.integers(1, most - wilds))] + [pieces.wild] * wilds


@cache
def meld_value(pieces, chosen):
    """The most that these pieces are worth as one meld, or None."""
    faces = [pieces.face(piece) for piece in chosen if piece != pieces.wild]
    fitting = (
        meld for meld in pieces.grid.melds if len(meld) == len(chosen) and len(set(faces) & set(meld)) == len(faces)
    )
    return max(map(pieces.value, fitting), default=None)


def pair_value(pieces, chosen):
    return 0 if chosen[0] == chosen[1] or pieces.wild in chosen else None


def layings(pieces, hand, sizes, value):
    """Every way to lay some of a hand: its points, and the pieces laid."""
    if not hand:
        return {(0, ())}
    first, rest = hand[0], hand[1:]
    found = layings(pieces, rest, sizes, value)
    for others in {others for size in sizes for others in combinations(rest, size - 1)}:
        if (worth := value(pieces, (first, *others))) is not None:
            after = layings(pieces, tuple(without(rest, others)), sizes, value)
            found |= {(worth + points, tuple(sorted((first, *others, *laid)))) for points, laid in after}
    return found


def allowed(found, hand, must, keep_one):
    return [
        (points, laid) for points, laid in found if (not must or must in laid) and len(laid) <= len(hand) - keep_one
    ]


@settings(max_examples=400)
@given(hands(), st.booleans(), st.data())
def test_the_most_points_and_the_most_pieces_are_exact(dealt, keep_one, data):
    pieces, hand = dealt
    must = data.draw(st.none() | st.sampled_from(hand))
    possible = allowed(layings(pieces, tuple(hand), range(3, 10), meld_value), hand, must, keep_one)
    for goal, order in (("points", 1), ("pieces", -1)):
        melds = Solver(pieces, goal).melds(hand, must, keep_one)
        assert all(pieces.kind(meld) in ("run", "group") for meld in melds)
        points, laid = sum(map(pieces.value, melds)), tuple(sorted(used_by(pieces, melds)))
        assert not melds or (points, laid) in possible
        assert (points, len(laid))[::order] == max(((p, len(each))[::order] for p, each in possible), default=(0, 0))
        if not must and not keep_one:
            most = (points, len(laid))[::order][0]
            assert [Solver(pieces, goal).lays_at_least(hand, most + more) for more in (0, 1)] == [True, False]


@settings(max_examples=400)
@given(hands(), st.booleans(), st.data())
def test_the_most_pairs_are_exact(dealt, keep_one, data):
    pieces, hand = dealt
    must = data.draw(st.none() | st.sampled_from(hand))
    possible = [laid for _, laid in allowed(layings(pieces, tuple(hand), [2], pair_value), hand, must, keep_one)]
    pairs = best_pairs(pieces, hand, must, keep_one)
    assert all(pieces.kind(pair) == "pair" for pair in pairs)
    assert not pairs or tuple(sorted(used_by(pieces, pairs))) in possible
    assert 2 * len(pairs) == max(map(len, possible), default=0)


@settings(max_examples=150)
@given(hands(most=8), st.integers(0, 1))
def test_the_distance_is_the_fewest_wilds_that_would_finish(dealt, spare):
    pieces, hand = dealt
    size = max(3, len(hand) - spare)

    def finishes(extra):
        found = layings(pieces, (*hand, *[pieces.wild] * extra), range(3, 6), meld_value)
        return any(len(laid) == size for _, laid in found)

    assert Solver(pieces).distance(hand, size) == next(extra for extra in range(size) if finishes(extra))


@pytest.mark.parametrize(
    ("hand", "distance"),
    [
        ("R12 R13 R1 Y1 Y2 Y3 K7 B7 Y7 R7 B9 B10 B11 B12", 0),
        ("R13 R1 R2 Y1 Y2 Y3 K7 B7 Y7 R7 B9 B10 B11 B12", 1),
        ("R1 Y1 B1 K1 R5 Y5 B5 K5 R9 Y9 B9 K9 K13 Y13", 1),
        ("F R4 R5 R6 R6 K1 K4 K8 K11 Y2 Y9 Y12 B3 B10", 4),
    ],
)
def test_the_distance_of_an_okey_rack(hand, distance):
    assert Solver(tiles("R5", OKEY_GRID)).distance(hand.split(), 14) == distance


def test_a_hand_of_forty_cards_is_solved_with_little_search():
    rng = random.Random(0)
    for _ in range(30):
        solver, hand = Solver(CARDS), rng.sample(PACKS, 40)
        assert len(without(hand, used_by(CARDS, solver.melds(hand, keep_one=True)))) < 20
        assert len(solver._packer._solved) + len(solver._packer._ceilings) < 5000
