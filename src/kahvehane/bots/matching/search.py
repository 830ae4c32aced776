"""The search that these games share: play each move out in the same sampled worlds, and keep the best.

A game keeps a deal in a NumPy record, which kernels and plain Python read alike, and has one kernel:
`play_out(deals, packs, moves, points, seed, *tables)`. `deals[0]` is what the viewer knows and the other two are room
to work in. Each row of `packs` lays out the unseen cards of one world. It fills `points[world, move, side]`.
Each game spells that loop out, since Numba cannot cache a kernel that is handed the game's functions.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, TypeVar

import numba
import numpy as np

from kahvehane.bots.compiled import Array, Signature, below, compilable, kernel, random_state
from kahvehane.engine.cards import PACK

Move = TypeVar("Move")
Deal = Any
"""A record of some game's `layout`."""
Merit = Callable[[Array], Array]
"""From `points[world, move, side]` to what each is worth to the searcher, by world and move."""

KNOWN, WORLD, TRIAL = range(3)
ROUNDS = 5
FEWEST_WORLDS = 24
"""In a round."""
AT_A_TIME = 4096
SURELY = 2.7
"""A move this many standard errors behind the best is dropped."""
SETTLING_SWEEPS, SWEEPS = 200, 2
FINE = 1 << 24
RULED_OUT = 1e-9
"""The least weight of a card in a place. It is not zero, so that a pack can be mended one swap at a time."""


def layout(numbers: str, **arrays: int | tuple[int, ...]) -> np.dtype[Any]:
    """A record of whole numbers, named in one string, of arrays of them, and of `luck` for `below`."""
    fields = [(name, np.int64, ()) for name in numbers.split()]
    shaped = [(name, np.int64, shape) for name, shape in arrays.items()]
    return np.dtype((np.record, [*fields, *shaped, ("luck", np.uint64, (1,))]))


def signature(deal: np.dtype[Any], *tables: object) -> Signature:
    """That of a game's `play_out`."""
    whole, real = numba.int64, numba.float64
    return (deal, whole[:, ::1], whole[::1], real[:, :, ::1], whole, *tables)


def written(deal: np.dtype[Any], **fields: int | Sequence[Any]) -> Array:
    """The `deals` of a kernel. What is not given is zero, and so is the rest of an array."""
    deals = np.zeros(TRIAL + 1, deal)
    for name, value in fields.items():
        if isinstance(value, Sequence):
            deals[name][KNOWN, : len(value)] = value
        else:
            deals[name][KNOWN] = value
    return deals


@compilable
def luck_of(seed: int, world: int) -> int:
    """Scattered, since `below` answers alike at first from states that are close."""
    return (seed + world) * 0x2545F4914F6CDD1D


@compilable
def deal_hidden(hands: Array, hidden: Array, pack: Array) -> int:
    """Give each seat its `hidden` number of cards from the start of the pack. The answer is how many that took."""
    place = 0
    for seat in range(len(hands)):
        for _ in range(hidden[seat]):
            hands[seat] |= 1 << pack[place]
            place += 1
    return place


@compilable
def stock_up(deal: Deal, pack: Array, start: int) -> None:
    """The rest of the pack becomes the deal's `stock`, top first."""
    for depth in range(len(pack) - start):
        deal.stock[depth] = pack[start + depth]


@compilable
def deal_again(deal: Deal, seats: int, each: int) -> None:
    """New hands, from the seat in turn on. The deal's `drawn` counts the cards that have left its stock."""
    for place in range(each * seats):
        deal.hands[(deal.turn + place // each) % seats] |= 1 << deal.stock[deal.drawn + place]
    deal.drawn += each * seats


@kernel("(int64[::1], float64[:, ::1], int64[:, ::1], int64)")
def shuffle(pack: Array, weights: Array, packs: Array, seed: int) -> None:
    """Fill `packs` with orders of `pack`, each as likely as the product of its `weights[place, card]`.

    It is a Metropolis chain of swaps, which unlike dealing in turn favours no place.
    """
    luck = random_state(seed)
    for world in range(len(packs)):
        for _ in range(SWEEPS if world else SETTLING_SWEEPS):
            for here in range(len(pack)):
                there = below(luck, len(pack))
                one, other = pack[here], pack[there]
                now, swapped = weights[here, one] * weights[there, other], weights[here, other] * weights[there, one]
                if below(luck, FINE) * now < FINE * swapped:
                    pack[here], pack[there] = other, one
        for place in range(len(pack)):
            packs[world, place] = pack[place]


class Search:
    """`leanings` has a row for each of the pack's first places: how likely each card is there, beside a plain 1."""

    def __init__(
        self,
        play_out: Callable[..., None],
        deals: Array,
        sides: int,
        unseen: Sequence[int],
        leanings: Sequence[Array] | Array,
        rng: Random,
        *tables: Array,
    ) -> None:
        self._play_out, self._deals, self._sides, self._rng, self._tables = play_out, deals, sides, rng, tables
        self._pack, self._weights = np.array(unseen, np.int64), np.ones((len(unseen), len(PACK)))
        if len(leanings):
            self._weights[: len(leanings)] = np.maximum(leanings, RULED_OUT)

    def packs(self, worlds: int) -> Array:
        packs = np.empty((worlds, len(self._pack)), np.int64)
        shuffle(self._pack, self._weights, packs, self._rng.getrandbits(62))
        return packs

    def points(self, moves: Sequence[int], playouts: float) -> Array:
        """By world, move and side."""
        worlds = max(FEWEST_WORLDS, round(playouts / len(moves)))
        points, codes = np.empty((worlds, len(moves), self._sides)), np.array(moves, np.int64)
        for start in range(0, worlds, AT_A_TIME):
            some = points[start : start + AT_A_TIME]
            self._play_out(self._deals, self.packs(len(some)), codes, some, self._rng.getrandbits(62), *self._tables)
        return points

    def best(self, moves: Mapping[Move, int], merit: Merit, playouts: float) -> Move:
        """Each round drops the worse half of the moves, and any that is surely worse. The earlier wins a tie."""
        running, merits = list(moves), np.empty((0, len(moves)))
        for share in _shares(len(moves)):
            if len(running) == 1:
                break
            merits = np.vstack([merits, merit(self.points([moves[move] for move in running], share * playouts))])
            order = np.argsort(-merits.mean(axis=0), kind="stable")[: max(3, (len(running) + 1) // 2)]
            behind = merits[:, order[:1]] - merits[:, order]
            kept = order[behind.mean(axis=0) <= SURELY * behind.std(axis=0) / len(merits) ** 0.5]
            running, merits = [running[place] for place in kept], merits[:, kept]
        return running[0]


def _shares(moves: int) -> Array:
    """Of the playouts, by round. Among a few moves the rounds start small, since often one is plainly best."""
    shares = (1.0 if moves > 8 else 1.6) ** np.arange(ROUNDS)
    return np.asarray(shares / shares.sum())


def lead(points: Array, side: int) -> Array:
    """Over the average rival."""
    sides = points.shape[-1]
    return np.asarray(points @ np.where(np.arange(sides) == side, 1, -1 / (sides - 1)))


def chance_of_most(totals: Array, side: int, spread: float | Array) -> Array:
    """The chance of ending with the highest total, where a lead of `spread` over one rival wins 73 times in 100."""
    gaps = (np.minimum((totals[..., rival] - totals[..., side]) / spread, 50) for rival in range(totals.shape[-1]))
    return np.asarray(1 / sum(np.exp(gap) for gap in gaps))
