"""Maça Kızı. A plain player passes its most dangerous cards, and ducks."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import counts, search
from kahvehane.bots.tricks.counts import HIGHEST, HOLDINGS, LENGTH, Many, in_suit, shed
from kahvehane.bots.tricks.deals import MACA_KIZI, new_deals
from kahvehane.bots.tricks.habits import duck, take
from kahvehane.bots.tricks.player import Player, cards_in, plan_for
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.duties import Duty
from kahvehane.games.tricks.maca_kizi import MOON, OPENER, PASSED, PENALTY_CARDS, QUEEN, SEATS, MacaKiziView, duty
from kahvehane.games.tricks.masks import FULL, bits_of, highest, lowest

QUEEN_CATCHERS = FULL.every("AK", "S")
HIGH_HEARTS = FULL.every("AKQJT9", "H")
SHORT, GUARDED = 2, 5
SUSPECTS = 6
"""A pass is picked from so many of the worst cards, and those of one short suit."""


def _dangers() -> tuple[Array, Array]:
    """For `shed`: first high spades with too few guards, then high cards, the more so in a short suit."""
    cards = np.tile(HIGHEST, (4, 1))
    urges = np.bitwise_count(cards - 1) - LENGTH + (np.arange(4) == counts.HEARTS)[:, None]
    queen = in_suit(QUEEN, counts.SPADES)
    cards[counts.SPADES] = np.where(HOLDINGS & queen, queen, HIGHEST)
    urges[counts.SPADES] = np.where(queen > HIGHEST, -20, np.where(LENGTH < GUARDED, 20, 4))
    return cards, urges


_WORST, _DANGER = _dangers()


def unwanted(hand: Many, count: int) -> Many:
    return shed(hand, count, _WORST, _DANGER)


def first_leads(rule: Duty, hands: Array) -> Array:
    return new_deals(MACA_KIZI, rule, hands, (hands & OPENER).argmax(1), None)


def knowledge(view: MacaKiziView) -> Knowledge:
    """While cards are being chosen, every hand is taken as it was dealt."""
    known = Knowledge(view, duty(view["options"]))
    passed = FULL.mask_of(view["passed"])
    if view["phase"] == "pass":
        known.sizes = [13] * SEATS + [0]
    known.place(known.seat if view["phase"] == "pass" else (known.seat + view["pass_to"]) % SEATS, passed)
    return known


class MacaKizi(Player[MacaKiziView]):
    spread, pace, tallies, by_rank = 9, 9, MOON + 1, QUEEN

    def __init__(self, view: MacaKiziView) -> None:
        super().__init__(view, knowledge(view))

    def habit(self, allowed: int) -> int:
        """Duck; but a seat that alone has taken the queen and most hearts goes on for the moon."""
        deal = self.now
        gone = deal.earlier & PENALTY_CARDS
        if gone & QUEEN and gone.bit_count() > 6 and not gone & ~deal.won[deal.turn]:
            return take(deal, allowed)
        if deal.led and not deal.earlier and allowed & deal.led:
            return highest(allowed)
        if deal.earlier & QUEEN:
            return duck(deal, allowed, (HIGH_HEARTS,) if deal.led else ())
        return duck(deal, allowed, (QUEEN, QUEEN_CATCHERS, HIGH_HEARTS))

    def sensible(self) -> int:
        """Once every point has been taken, any card will do."""
        allowed = self.now.playable()
        return allowed if PENALTY_CARDS & ~self.now.earlier else lowest(allowed)

    def plans(self) -> list[str]:
        count = self.view["to_pass"][self.seat]
        short = [cards for suit in "DCH" if 0 < (cards := self.hand & FULL.suit[suit]).bit_count() <= SHORT]
        suspects = int(unwanted(self.hand, SUSPECTS + PASSED - count)) | min(short, key=int.bit_count, default=0)
        ways = [int(unwanted(self.hand, count)), *map(sum, combinations(bits_of(suspects), count))]
        return [plan_for("pass", cards) for cards in dict.fromkeys(ways)]

    def deals(self, hands: Array) -> Array:
        return first_leads(self.now.duty, hands)

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        gifts, givers = unwanted(worlds, PASSED), np.arange(SEATS) - self.view["pass_to"]
        for plan in plans:
            chosen = FULL.mask_of(self.view["passed"]) | cards_in(plan)
            gifts[:, self.seat] = chosen | unwanted(self.hand & ~chosen, PASSED - chosen.bit_count())
            yield self.deals(worlds ^ gifts | gifts[:, givers])

    def points(self, ends: Array) -> Array:
        tally = ends["tally"]
        points: Array = -tally.astype(float)
        shots, shooters = np.nonzero(tally == MOON)
        points[shots, shooters] = MOON
        points[shots] -= MOON * (self.options["moon"] == "add")
        return points


choose, appraise = partial(search.choose_as, MacaKizi), partial(search.appraise_as, MacaKizi)
KERNELS = search.KERNELS
