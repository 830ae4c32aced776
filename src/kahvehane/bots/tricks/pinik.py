"""Pinik. A plain player bids up to its melds and likely tricks, and gives its partner points."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import search
from kahvehane.bots.tricks.counts import Many, meld_points, pinik_points, pinik_trumps
from kahvehane.bots.tricks.deals import PINIK, SUIT_NAMES, as_counts, new_deals
from kahvehane.bots.tricks.habits import cheapest, dearest, partner_has_it, sparing_partner, take
from kahvehane.bots.tricks.player import Player, suit_in, word_of
from kahvehane.bots.tricks.sampling import MELDS, PINIK_BID
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.duties import follow_or_trump
from kahvehane.games.tricks.masks import PINOCHLE, lowest
from kahvehane.games.tricks.pinik import IN_PLAY, LOWEST_BID, SEATS, STEP, PinikView
from kahvehane.games.tricks.position import Position

ACES = PINOCHLE.every("A")
HELP = 160
"""What a bidder can be fairly sure of beyond its own count, from its partner's melds and tricks."""
LEEWAY, MARGIN = 60, 40
"""How far others' limits may lie from a plain one; and how far under its own a seat may jump, to save time."""


def habit(deal: Position, allowed: int) -> int:
    """Points go on the partner's tricks, and a ten is not risked under an ace still out."""
    if partner_has_it(deal):
        gifts = allowed & ~deal.winning & ~deal.trumps & ~ACES
        return dearest(deal, gifts) if gifts else cheapest(deal, allowed & ~deal.winning or allowed)
    card = take(deal, allowed, partners=True)
    return card if card & ACES or not deal.to_come or not card & deal.led else lowest(allowed)


def limit(hand: Many) -> Many:
    """The most that a plain player bids."""
    return pinik_points(hand, pinik_trumps(hand)) + HELP


def knowledge(view: PinikView) -> Knowledge:
    known = Knowledge(view, follow_or_trump, PINOCHLE)
    for seat, shown in enumerate(view["shown"]):
        if seat != known.seat:
            held = list(shown)
            for card in PINOCHLE.cards_of(known.played[seat]):
                if card in held:
                    held.remove(card)
            known.place(seat, PINOCHLE.mask_of(held, used=~known.unseen))
    return known


class Pinik(Player[PinikView]):
    sides, spread, pace, kalfa_worlds = 2, 420, 620, 20
    tallies, radix, by_rank = IN_PLAY + 1, 1, PINOCHLE.all

    def __init__(self, view: PinikView) -> None:
        super().__init__(view, knowledge(view))
        self.out = {call["seat"] for call in view["calls"] if not call["bid"]}

    def packed(self, cards: int) -> int:
        return as_counts(cards)

    def habit(self, allowed: int) -> int:
        return habit(self.now, allowed)

    def sensible(self) -> int:
        return sparing_partner(self.now)

    def plans(self) -> list[str]:
        view, hand = self.view, as_counts(self.hand)
        if view["phase"] == "trump":
            return [f"trump {suit}" for suit in dict.fromkeys(SUIT_NAMES[pinik_trumps(hand)] + SUIT_NAMES)]
        bids, most = [int(word_of(move)) for move in view["legal"][:6] if move != "pass"], int(limit(hand))
        bid = max((bid for bid in bids if bid <= most - MARGIN), default=bids[0]) if view["contract"] else bids[0]
        if "pass" not in view["legal"]:
            return [f"bid {bid}"]
        if view["bidder"] == self.seat ^ 2 and ({self.seat ^ 1, self.seat ^ 3} <= self.out or most < bid + 2 * LEEWAY):
            return ["pass"]
        return [f"bid {bid}", "pass"] if bid <= most else ["pass", f"bid {bid}"]

    def read(self, clues: Array) -> None:
        """Every meld is shown, so a hand holds no other. Before that, a bid promises points and a pass denies them."""
        if self.in_play:
            clues["about"], clues["most"], clues["chose"][self.view["bidder"]] = MELDS, self._melds_shown(), True
            return
        high, bidder = LOWEST_BID - STEP, None
        for call in self.view["calls"]:
            clue = clues[call["seat"]]
            clue["about"] = PINIK_BID
            if call["bid"]:
                high, bidder, clue["least"] = call["bid"], call["seat"], call["bid"] - HELP - LEEWAY
            else:
                clue["most"] = high - HELP + LEEWAY * (3 if bidder == call["seat"] ^ 2 else 1)

    def _melds_shown(self) -> list[int]:
        return [sum(meld["points"] for meld in melds) for melds in self.view["melds"]]

    def deals(self, hands: Array) -> Array:
        return self._contracts(hands, self.view["bidder"], self.view["contract"], self.trumps)

    def _contracts(self, hands: Array, bidder: Many, bid: Many, trumps: Many) -> Array:
        deals = new_deals(PINIK, follow_or_trump, hands, bidder, trumps)
        deals["bids"][np.arange(len(hands)), bidder] = bid
        deals["melds"] = self._melds_shown() if self.in_play else meld_points(hands, np.reshape(trumps, (-1, 1)))
        return deals

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        if self.view["phase"] == "trump":
            yield from (self._contracts(worlds, self.seat, self.view["contract"], suit_in(plan)) for plan in plans)
            return
        trumps = pinik_trumps(worlds)
        limits = pinik_points(worlds, trumps) + HELP
        for plan in plans:
            bidder, bid = self._auction(limits, 0 if plan == "pass" else int(word_of(plan)))
            yield self._contracts(worlds, bidder, bid, trumps[np.arange(len(worlds)), bidder])

    def _auction(self, limits: Array, own: int) -> tuple[Array, Array]:
        """Who wins it and at what bid, which is 0 if all pass. Each seat still in goes on to its limit."""
        holder, high = (self.seat, own) if own else (self.view["bidder"], self.view["contract"])
        limits = limits // STEP * STEP
        limits[:, self.seat] -= LEEWAY
        limits[:, [*self.out, *([] if own else [self.seat])]] = 0
        limits[limits < max(LOWEST_BID, high + STEP)] = 0
        if holder is not None:
            limits[:, holder ^ 2] *= limits[:, holder ^ 2] >= high + 2 * LEEWAY
            limits[:, holder] = np.maximum(limits[:, holder], high)
        rows, bidder = np.arange(len(limits)), limits.argmax(1)
        rivals = np.maximum(limits[rows, bidder ^ 1], limits[rows, bidder ^ 3])
        least = np.maximum(LOWEST_BID, high + STEP * (bidder != holder))
        return bidder, np.minimum(limits[rows, bidder], np.maximum(rivals + STEP, least))

    def points(self, ends: Array) -> Array:
        made, bids = ends["tally"] + ends["melds"], ends["bids"]
        results, contracts = made[:, : SEATS // 2] + made[:, SEATS // 2 :], bids[:, :2] + bids[:, 2:]
        is_played = contracts[:, :1] + contracts[:, 1:] > 0
        points: Array = np.where(results < contracts, -contracts, results).astype(float) * is_played
        return points


choose, appraise = partial(search.choose_as, Pinik), partial(search.appraise_as, Pinik)
KERNELS = search.KERNELS
