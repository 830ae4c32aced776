"""Eşli Koz Maça. A nil comes first: the seat's own, then its partner's, then breaking a rival's."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import search
from kahvehane.bots.tricks.counts import SPADES, Many, likely_tricks
from kahvehane.bots.tricks.deals import ESLI_KOZ_MACA, new_deals
from kahvehane.bots.tricks.declaring import bids_near
from kahvehane.bots.tricks.habits import dearest, duck, sparing_partner, take
from kahvehane.bots.tricks.player import Player, Scores, word_of
from kahvehane.bots.tricks.sampling import TRICKS as ITS_TRICKS
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.esli_koz_maca import FULL_BAG, NIL, SEATS, TRICKS, EsliKozMacaView, duty, score
from kahvehane.games.tricks.masks import FULL, highest, lowest
from kahvehane.games.tricks.position import Position

BAG, DEALS_TO_FILL = 9, 6
"""What a bag costs in the end, in a match with so many deals to go."""
UNDER, OVER, OVER_NIL = 0.7, 0.9, 1.4
"""How far a hand's count may lie from its bid."""
FAR_BEHIND = 100
HIGH_CARDS = FULL.every("AKQJ")


def plain_bid(hand: Many) -> Many:
    return np.maximum(1, np.int64(likely_tricks(hand, SPADES) + 0.3))


@lru_cache(64)
def scores(bags: int, counts_bags: bool, nil: int, blind: tuple[bool, ...]) -> Scores:
    """Of a side, by its two bids and the tricks of each."""

    def cell(*numbers: int) -> list[Item]:
        return score((0, 1), numbers[:2], blind, numbers[2:], bags, {"bags": counts_bags, "nil": nil})[0]

    return Scores(cell, *[TRICKS + 1] * 4)


def is_nil(bids: list[int], deal: Position, seat: int) -> bool:
    return bids[seat] == NIL and not deal.taken[seat]


def cover(deal: Position, allowed: int) -> int:
    """The cards that best keep the partner's nil: any that overtakes it, or before it plays, the highest."""
    winners = allowed & deal.winning
    if not deal.led or not winners:
        return allowed
    if deal.winner == deal.turn ^ 2:
        return winners
    if deal.to_come < 2 or not deal.winning & deal.led & ~HIGH_CARDS:
        return allowed
    return highest(winners) if winners & deal.led else winners


def habit(bids: list[int], deal: Position, allowed: int) -> int:
    seat = deal.turn
    if is_nil(bids, deal, seat):
        return duck(deal, allowed)
    if is_nil(bids, deal, seat ^ 2):
        if not deal.led:
            return dearest(deal, allowed)
        allowed = cover(deal, allowed)
        return take(deal, allowed) if deal.to_come > 1 or deal.winner == seat ^ 2 else lowest(allowed)
    if deal.led and deal.winner % 2 != seat % 2 and is_nil(bids, deal, deal.winner):
        return duck(deal, allowed)
    ours, theirs = (bids[side] + bids[side ^ 2] - deal.taken[side] - deal.taken[side ^ 2] for side in (seat, seat ^ 1))
    still_to_play = [(seat + step) % SEATS for step in (1, 3) if step <= deal.to_come]
    can_spare_it = 3 * ours < deal.hands[seat].bit_count()
    if can_spare_it and any(is_nil(bids, deal, rival) for rival in still_to_play):
        return duck(deal, allowed)
    can_sink_them = 0 <= deal.hands[seat].bit_count() - theirs < 2
    return take(deal, allowed, partners=True) if ours > 0 or can_sink_them else duck(deal, allowed)


def sensible(bids: list[int], deal: Position) -> int:
    """No search talks a seat out of keeping its own nil or its partner's."""
    allowed = deal.playable()
    if is_nil(bids, deal, deal.turn):
        return allowed & ~deal.winning or allowed
    return cover(deal, allowed) if is_nil(bids, deal, deal.turn ^ 2) else sparing_partner(deal)


class EsliKozMaca(Player[EsliKozMacaView]):
    sides, spread, pace = 2, 85, 60
    tallies, radix = (TRICKS + 1) ** 2, TRICKS + 1

    def __init__(self, view: EsliKozMacaView) -> None:
        super().__init__(view, Knowledge(view, duty))
        self.bids = [bid or NIL for bid in view["bids"]]

    def habit(self, allowed: int) -> int:
        return habit(self.bids, self.now, allowed)

    def sensible(self) -> int:
        return sensible(self.bids, self.now)

    def plans(self) -> list[str]:
        view = self.view
        if "look" in view["legal"]:
            return self._unseen_plans()
        return bids_near(min(int(plain_bid(self.hand)), len(view["legal"]) - 1), view["legal"])

    def _unseen_plans(self) -> list[str]:
        """Blind nil fails more often than not, so it is for a match that any ordinary deal would lose."""
        view = self.view
        ours, theirs = view["scores"][self.seat], view["scores"][self.seat ^ 1]
        last_deal = theirs + self.pace >= int(self.options["target"]) or view["deals"] + 1 == self.options["deals"]
        if not last_deal or theirs - ours < FAR_BEHIND or view["bids"][self.seat ^ 2] == NIL:
            return ["look"]
        return ["bid blind", "look"] if theirs - ours >= 2 * FAR_BEHIND else ["look", "bid blind"]

    def read(self, clues: Array) -> None:
        for clue, bid, blind in zip(clues, self.view["bids"], self.view["blind"], strict=True):
            if bid is not None and not blind:
                clue["about"], clue["least"] = ITS_TRICKS, min(bid, 7) - UNDER - (bid == 1)
                clue["most"] = bid + OVER if bid else OVER_NIL

    def deals(self, hands: Array) -> Array:
        deals = new_deals(ESLI_KOZ_MACA, duty, hands, (self.view["dealer"] + 1) % SEATS, SPADES)
        for seat, bid in enumerate(self.view["bids"]):
            plain = np.minimum(plain_bid(hands[:, seat]), TRICKS - self.bids[seat ^ 2]) if bid is None else bid
            deals["bids"][:, seat] = plain
        deals["blind"] = sum(blind << seat for seat, blind in enumerate(self.view["blind"]))
        return deals

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        plain = self.deals(worlds)
        for plan in plans:
            deals = plain.repeat(1)
            if plan != "look":
                deals["bids"][:, self.seat] = NIL if plan == "bid blind" else int(word_of(plan))
                deals["blind"] |= (plan == "bid blind") << self.seat
            yield deals

    def points(self, ends: Array) -> Array:
        points = np.empty((len(ends), self.sides))
        for blind in np.flatnonzero(np.bincount(ends["blind"])).tolist():
            rows = ends["blind"] == blind
            bids, tally = ends["bids"][rows].T, ends["tally"][rows].T
            for side, bags in enumerate(self.view["bags"]):
                pair = (bool(blind >> side & 1), bool(blind >> side + 2 & 1))
                cell = scores(bags, self.options["bags"], self.options["nil"], pair)
                points[rows, side] = cell(*bids[side::2], *tally[side::2])
        return points

    def prospects(self, ends: Array, deals_left: Array) -> Many:
        extra = ends["tally"] - ends["bids"]
        bags = (np.maximum(0, extra[:, :2] + extra[:, 2:]) + self.view["bags"]) % FULL_BAG
        return -BAG * bool(self.options["bags"]) * bags * np.minimum(1, deals_left / DEALS_TO_FILL)[:, None]


choose, appraise = partial(search.choose_as, EsliKozMaca), partial(search.appraise_as, EsliKozMaca)
KERNELS = search.KERNELS
