"""From a view to worlds that agree with it, and lean towards what the others' play suggests."""

from collections import Counter

import numpy as np

from kahvehane.bots.compiled import Array, below, inner, kernel, random_state
from kahvehane.bots.melds.bits import SUITS, WILD, bag_of, count, mask_of, minus, near, numbers, thirds
from kahvehane.bots.melds.packing import PACKER, left_by, pack, points_of
from kahvehane.bots.melds.throwing import off_the_hands, unseen_on_table
from kahvehane.bots.melds.world import (
    BY_MELDS,
    BY_PAIRS,
    GAMES,
    GET,
    LAY,
    NEVER,
    NONE,
    OPEN,
    UNOPENED,
    WORLD,
    hand_of,
    receive,
)
from kahvehane.bots.structs import Record, as_rows, picked
from kahvehane.games.melds.laying import LayingView, lay_offs
from kahvehane.games.melds.pieces import Pieces

MOST_TURNS = 6
"""Of a seat's past turns, so many are replayed on its sampled hand."""
DOUBT = 8
"""One hand in so many is left as it was dealt, since not everyone lays all that they can."""


def world_of(view: LayingView, pieces: Pieces) -> Array:
    """One world, with only the known pieces in the other hands and nothing yet in the stock's places."""
    worlds, number, seat = np.zeros(1, WORLD), numbers(pieces), view["turn"][0]
    world, options, wild = worlds[0], view["options"], pieces.wild
    world["game"], world["seats"] = GAMES.index(view["game"]), view["seats"]
    world["partners"], world["rising"] = options["partners"], options.get("rising", False)
    world["thresholds"][1:] = view["thresholds"]["melds"], view["thresholds"].get("pairs", NEVER)
    world["hero"] = world["seat"] = seat
    world["step"] = GET if view["phase"] == "draw" else LAY if view["opened"][seat] else OPEN
    world["forced"], world["debt"] = NONE, NONE if view["debt"] in (None, wild) else number[view["debt"] or ""]
    for each, (known, opening) in enumerate(zip(view["known"], view["opened"], strict=True)):
        world["one"][each], world["two"][each], world["wilds"][each] = bag_of(
            pieces, view["hand"] if each == seat else known
        )
        world["way"][each] = UNOPENED if not opening else BY_PAIRS if opening["way"] == "pairs" else BY_MELDS
        world["known"][each] = bag_of(pieces, known)[0]
        thrown = {discard["piece"] for discard in view["discards"] if discard["seat"] == each}
        world["thrown"][each] = mask_of(pieces, thrown - {wild})
    world["merits"][: view["seats"]] = view.get("laid") or -np.array(view.get("fines", 0))
    pile = [discard["piece"] for discard in view["discards"]]
    shown = [*pile, *off_the_hands(view, pieces), *filter(None, [view["indicator"]])]
    world["shown_one"], world["shown_two"], _ = bag_of(pieces, shown)
    world["piled"], world["pile"][: len(pile)] = len(pile), [number[piece] for piece in pile]
    world["stocked"] = world["stock_places"] = view["stock"]
    world["melds"] = len(view["melds"])
    for index, meld in enumerate(view["melds"]):
        span = mask_of(pieces, meld["words"])
        if meld["kind"] == "run":  # With the gaps that captures have left.
            span = sum(1 << face for face in range((span & -span).bit_length() - 1, span.bit_length(), SUITS))
        world["span"][index], world["owner"][index] = span, meld["owner"]
        world["stood_in"][index] = mask_of(pieces, (word for word in meld["words"] if word.startswith("*")))
    for move, piece in lay_offs(pieces, view["melds"]).items():
        if piece != wild:
            world["frees" if move.startswith("swap") else "fits"] |= 1 << number[piece]
    return worlds


class Sampler:
    def __init__(self, view: LayingView, pieces: Pieces, packer: Array) -> None:
        self.world, self._packer, number = world_of(view, pieces), packer, numbers(pieces)
        self._pool = np.array(sorted(number[piece] for piece in unseen_on_table(view, pieces).elements()), np.int64)
        hidden = [size - len(known) for size, known in zip(view["hand_sizes"], view["known"], strict=True)]
        hidden[view["turn"][0]] = view["hand_sizes"][view["turn"][0]] - len(view["hand"])
        thrown = Counter(discard["seat"] for discard in view["discards"])
        # A dive may have left nothing of a seat's throws.
        turns = [
            max(thrown[seat], thrown.total() >= view["seats"], bool(each)) for seat, each in enumerate(view["opened"])
        ]
        self._seats = np.array([hidden, turns], np.int64)

    def sample(self, worlds: int, seed: int) -> Array:
        sampled = picked(self.world, np.zeros(worlds, int))
        _deal(as_rows(sampled), self._pool.copy(), self._seats, as_rows(self._packer), seed)
        return sampled


@inner
def _give_back(world: Record, seat: int, piece: int) -> None:
    if piece == WILD:
        world.wilds[seat] -= 1
    else:
        world.one[seat], world.two[seat] = minus(world.one[seat], world.two[seat], 1 << piece)


@inner
def _unlikely(world: Record, packer: Record, seat: int) -> int:
    """Pieces that a plain player would by now have laid. A wild is one more face."""
    hand = one, two, wilds = hand_of(world, seat)
    if world.way[seat] != UNOPENED:
        laid = two if world.way[seat] == BY_PAIRS else one & thirds(one)
        return int(laid | one & (world.fits | world.frees) | int(wilds > 0) << WILD)
    packing = pack(packer, hand)
    if points_of(packing) < world.thresholds[BY_MELDS]:
        return 0
    return one & ~left_by(packer, hand, packing)[0] | int(wilds > 0) << WILD


@inner
def _least_wanted(world: Record, seat: int, pool: Array, start: int, stop: int) -> int:
    """The place in the pool of the seat's loneliest piece."""
    one, place, least = world.one[seat], start, NEVER
    for index in range(start, stop):
        bit = 1 << pool[index]
        company = NEVER if pool[index] == WILD else count(near(bit) & one) + 3 * count(thirds(one) & bit)
        if company < least:
            place, least = index, company
    return place


@kernel("(int64[:, ::1], int64[::1], int64[:, ::1], int64[:, ::1], int64)")
def _deal(rows: Array, pool: Array, seats: Array, packers: Array, seed: int) -> None:
    """The pool's first places go to the hands, seat by seat, and the rest are the stock."""
    worlds, packer, state = rows.view(WORLD)[:, 0], packers.view(PACKER)[0, 0], random_state(seed)
    for row in range(len(worlds)):
        world, start = worlds[row], 0
        for place in range(len(pool)):
            other = below(state, place + 1)
            pool[place], pool[other] = pool[other], pool[place]
        for seat in range(world.seats):
            stop, turns = start + seats[0, seat], min(seats[1, seat], MOST_TURNS)
            for place in range(start, stop):
                receive(world, seat, pool[place])
            # Half of its past turns bettered its hand; and then it has laid, or would have, whatever it could.
            trades = turns // 2 + 2 * MOST_TURNS if turns and start < stop < len(pool) and below(state, DOUBT) else 0
            for trade in range(trades):
                place = _least_wanted(world, seat, pool, start, stop)
                if trade >= turns // 2:
                    unlikely, place = _unlikely(world, packer, seat), start
                    while place < stop and not unlikely >> pool[place] & 1:
                        place += 1
                    if place == stop:
                        break
                other = stop + below(state, len(pool) - stop)
                _give_back(world, seat, pool[place])
                receive(world, seat, pool[other])
                pool[place], pool[other] = pool[other], pool[place]
            start = stop
        for place in range(start, len(pool)):
            world.stock[place - start] = pool[place]


KERNELS = (_deal,)
