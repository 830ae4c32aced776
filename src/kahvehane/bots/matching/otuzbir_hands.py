"""Every hand of 31 at once: what each is worth, and how likely a rival is to hold it after the turns that it took."""

from functools import cache
from itertools import combinations

import numpy as np

from kahvehane.games.matching.otuzbir import OtuzbirView
from kahvehane.games.matching.otuzbir_hands import BEST, HAND
from kahvehane.sim.compiled import Array
from kahvehane.sim.matching.cards import CARDS, NUMBER
from kahvehane.sim.matching.otuzbir import HALF_POINTS, HANDS

POINT = 8
"""Worths are in eighths of a point, so that one fits a byte."""
NOW, AFTER_A_DRAW, AFTER_TWO = range(3)
ALWAYS_ENOUGH = 28
"""To knock on."""
MOST_EVENTS = 60
"""Of one rival's, the latest that are read."""

LOW, MIDDLE, HIGH = np.array(list(combinations(range(CARDS), HAND))).T.copy()
MASKS = 1 << LOW | 1 << MIDDLE | 1 << HIGH
PAIRS = np.array([LOW * CARDS + MIDDLE, LOW * CARDS + HIGH, MIDDLE * CARDS + HIGH])
"""By hand, its three pairs, as places in a square of cards; and next, the card that each leaves out."""
THIRDS = np.array([HIGH, MIDDLE, LOW])


@cache
def worths(trips: bool) -> Array:
    """By `NOW`, `AFTER_A_DRAW` or `AFTER_TWO` and three cards in any order: the value that the hand can expect."""
    worth = np.zeros((AFTER_TWO + 1, *[CARDS] * HAND), np.uint8)
    now = HALF_POINTS[int(trips)] * (POINT // 2)
    for one, two, three in ((LOW, MIDDLE, HIGH), (MIDDLE, HIGH, LOW), (HIGH, LOW, MIDDLE)):
        worth[NOW, one, two, three] = worth[NOW, one, three, two] = now
    for draws in (NOW, AFTER_A_DRAW):
        kept, total = worth[draws], np.zeros(worth.shape[1:], np.int32)
        for traded in kept:
            total += np.maximum(np.maximum(kept, traded), np.maximum(traded[:, None, :], traded[:, :, None]))
        # Drawing one of its own three cards changed nothing, and cannot happen.
        worth[draws + 1] = np.rint((total - HAND * kept.astype(np.int32)) / (CARDS - HAND)) * (kept > 0)
    return worth


def knocks_on(seats: int, single: bool, fined: bool) -> tuple[float, float]:
    """The value on which a sharp player knocks in its first turn, and how much more it wants in each turn after."""
    if single:
        return 20 + 0.7 * seats, 1.3
    return (25 - 0.8 * seats, 2.0) if fined else (22 - 0.6 * seats, 1.0)


@cache
def worths_by_number(trips: bool) -> Array:
    return np.ascontiguousarray(worths(trips)[:, LOW, MIDDLE, HIGH])


def _values(trips: bool) -> Array:
    return np.asarray(worths_by_number(trips)[NOW])


@cache
def _gains(trips: bool, card: int) -> Array:
    """By hand, what its value would gain by trading one of its cards for this one."""
    return np.asarray(worths(trips)[NOW, card].take(PAIRS).max(axis=0).clip(_values(trips)) - _values(trips))


@cache
def _discarding(trips: bool, card: int) -> Array:
    """By the hand kept, the chance of discarding this card. Cards that are as useless share it."""
    as_useless = (worths(trips)[NOW, card].take(PAIRS) >= _values(trips)).sum(axis=0, dtype=np.float32)
    return np.asarray(THROWS.take(_gains(trips, card)) / (1 + as_useless))


def _falling(middle: float, width: float, floor: float) -> Array:
    """By eighths of a point, a chance that falls from 1 towards `floor`, and is half way at `middle`."""
    return np.asarray(floor + (1 - floor) / (1 + np.exp((np.arange(256) / POINT - middle) / width)), np.float32)


THROWS = _falling(0.5, 0.5, 0.004)
"""The chance of discarding a card, by what keeping it would have gained. The next is of leaving it on the discards."""
LEAVES = _falling(3.0, 1.3, 0.02)


class Reading:
    """A forward pass over one rival's turns, for all the hands that it might have had."""

    def __init__(self, view: OtuzbirView, seat: int) -> None:
        options = view["options"]
        self._trips = bool(options["trips"])
        self._knocks_on = knocks_on(len(view["playing"]), options["mode"] == "single", bool(options["knock_penalty"]))
        self.odds = np.ones(HANDS, np.float32)
        """By hand, in proportion."""
        events = view["events"]
        own = [number for number, event in enumerate(events) if event["seat"] == seat]
        knock = next((number for number, event in enumerate(events) if event["verb"] == "knock"), len(events))
        tops = _tops(view)
        for number in own[-MOST_EVENTS:]:
            if events[number]["verb"] == "discard":
                self._see_trade(events[number - 1]["card"], str(events[number]["card"]))
            else:
                self._see_choice(events[number]["verb"], tops[number], own.index(number) // 2, is_open=number < knock)
            self.odds /= self.odds.max()

    def _see_choice(self, verb: str, top: int, turns: int, is_open: bool) -> None:
        first, rise = self._knocks_on
        # Most players wait for a fixed high value, and some knock by the odds.
        plays_on = 0.7 * _falling(25.7, 1.3, 0.2) + 0.3 * _falling(min(ALWAYS_ENOUGH, first + rise * turns), 1.3, 0.4)
        if verb == "knock":
            self.odds *= (1.001 - plays_on).take(_values(self._trips))
        elif is_open:
            self.odds *= plays_on.take(_values(self._trips))
        if verb in ("draw", "pass"):
            self.odds *= LEAVES.take(_gains(self._trips, top))
        elif verb == "take":
            self.odds *= (1.01 - LEAVES).take(_gains(self._trips, top))

    def _see_trade(self, taken: str | None, discarded: str) -> None:
        """A hand is now what it was, or else it had the discarded card in place of the one that came."""
        out = NUMBER[discarded]
        had_it = np.flatnonzero(MASKS & 1 << out)
        beside = np.zeros(CARDS**2, np.float32)
        beside[PAIRS[(THIRDS[:, had_it] == out).argmax(axis=0), had_it]] = self.odds[had_it]
        if taken is None:
            self.odds += beside.take(PAIRS).sum(axis=0)
        elif taken != discarded:
            self.odds = (beside.take(PAIRS) * np.equal(THIRDS, NUMBER[taken])).sum(axis=0)
        self.odds[had_it] = 0
        self.odds *= _discarding(self._trips, out)


def _tops(view: OtuzbirView) -> list[int]:
    """By event, the top discard before it."""
    pile, tops = list(view["discards"]), []
    for event in reversed(view["events"]):
        if event["verb"] == "discard":
            pile.pop()
        elif event["verb"] == "take":
            pile.append(str(event["card"]))
        tops.append(NUMBER[pile[-1]] if pile else 0)
    return tops[::-1]


def doubts(view: OtuzbirView, seat: int) -> Array:
    """By hand, minus the log of how well it explains a rival's turns. A 31 would have been shown."""
    is_under_31 = _values(bool(view["options"]["trips"])) < BEST * POINT
    return np.asarray(-np.log(Reading(view, seat).odds * is_under_31 + 1e-30))
