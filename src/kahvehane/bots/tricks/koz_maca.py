"""Koz Maça. A plain player bids a little under its count, takes that many tricks, and then ducks."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import search
from kahvehane.bots.tricks.counts import SPADES, Many, likely_tricks
from kahvehane.bots.tricks.deals import KOZ_MACA, new_deals
from kahvehane.bots.tricks.declaring import bids_near
from kahvehane.bots.tricks.habits import duck, take
from kahvehane.bots.tricks.player import Player, Scores, word_of
from kahvehane.bots.tricks.sampling import TRICKS as ITS_TRICKS
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.koz_maca import NIL, SEATS, TRICKS, KozMacaView, duty, score

UNDER, OVER = 0.5, 1.4
"""How far a hand's count may lie from its bid."""


def plain_bid(hand: Many) -> Many:
    """A little under the count, since an extra trick is cheap and a missing one is dear."""
    return np.maximum(1, np.int64(likely_tricks(hand, SPADES) - 0.1))


@cache
def scores(overshoot: int, nil: int) -> Scores:
    return Scores(partial(score, options={"overshoot": overshoot, "nil": nil}), TRICKS + 1, TRICKS + 1)


class KozMaca(Player[KozMacaView]):
    spread = 35

    def __init__(self, view: KozMacaView) -> None:
        super().__init__(view, Knowledge(view, duty(view["options"])))
        self.overshoot = int(self.options["overshoot"])

    def habit(self, allowed: int) -> int:
        """Past its bid a seat ducks for fear of overshooting; once sunk, it takes what the others need."""
        bid = self.view["bids"][self.seat] or NIL
        has_enough = bid <= self.now.taken[self.seat] < bid + (1 if bid == NIL else self.overshoot)
        return duck(self.now, allowed) if has_enough else take(self.now, allowed)

    def plans(self) -> list[str]:
        return bids_near(int(plain_bid(self.hand)), self.view["legal"])

    def read(self, clues: Array) -> None:
        for clue, bid in zip(clues, self.view["bids"], strict=True):
            if bid is not None:
                clue["about"], clue["least"], clue["most"] = ITS_TRICKS, min(bid, 7) - UNDER, bid + OVER

    def deals(self, hands: Array) -> Array:
        deals = new_deals(KOZ_MACA, self.now.duty, hands, (self.view["dealer"] + 1) % SEATS, SPADES)
        deals["overshoot"] = self.overshoot
        for seat, bid in enumerate(self.view["bids"]):
            deals["bids"][:, seat] = plain_bid(hands[:, seat]) if bid is None else bid
        return deals

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        plain = self.deals(worlds)
        for plan in plans:
            deals = plain.repeat(1)
            deals["bids"][:, self.seat] = int(word_of(plan))
            yield deals

    def points(self, ends: Array) -> Array:
        return scores(self.overshoot, self.options["nil"])(ends["bids"], ends["tally"])


choose, appraise = partial(search.choose_as, KozMaca), partial(search.appraise_as, KozMaca)
KERNELS = search.KERNELS
