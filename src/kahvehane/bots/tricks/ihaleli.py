"""İhaleli Batak, alone, in pairs and with a kitty."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import search
from kahvehane.bots.tricks.counts import Many, likely_tricks, longest_suit
from kahvehane.bots.tricks.deals import ESLI_IHALELI, GOMMELI, IHALELI, new_deals
from kahvehane.bots.tricks.declaring import KITTY_PILE, after_burying, ways_to_bury, ways_to_name_trumps
from kahvehane.bots.tricks.habits import take
from kahvehane.bots.tricks.player import Player, Scores, cards_in, suit_in, word_of
from kahvehane.bots.tricks.sampling import BURIED, TRICKS, UNNAMED
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.ihaleli import FORCED_BID, LOWEST_BID_OF_A_PAIR, POINTS_A_TRICK, IhaleliView, duty, score
from kahvehane.games.tricks.masks import FULL

HELP = {IHALELI: 0.3, ESLI_IHALELI: 3.0, GOMMELI: 2.5}
"""What a plain bidder expects beyond its own count: from the lead, a partner, or a kitty and a longer hand."""
SPREADS = {IHALELI: 3.6, ESLI_IHALELI: 9.5, GOMMELI: 6.5}
LEEWAY, OVER_A_PARTNER = 0.6, 1.5
"""How far others' bids may lie from plain ones; and the tricks to spare that it takes to outbid a partner."""
MOST_TRICKS, MOST_BELIEVED = 16, 7
NOBODY = -1


@cache
def scores(scoring: str, partners: bool) -> Scores:
    return Scores(partial(score, options={"scoring": scoring, "partners": partners}), 2, *[MOST_TRICKS + 1] * 2)


def knowledge(view: IhaleliView) -> Knowledge:
    known = Knowledge(view, duty(view["options"]))
    known.place(view["seats"], FULL.mask_of(view["buried"]))
    if view["open_seat"] is not None:
        known.place(view["open_seat"], FULL.mask_of(view["open_hand"]))
        known.place(view["open_seat"] ^ 2, FULL.mask_of(view["bidder_hand"]))
    return known


class Ihaleli(Player[IhaleliView]):
    tallies = MOST_TRICKS + 1

    def __init__(self, view: IhaleliView) -> None:
        super().__init__(view, knowledge(view))
        self.partners, rate = bool(self.options["partners"]), POINTS_A_TRICK[str(self.options["scoring"])]
        self.contract = ESLI_IHALELI if self.partners else IHALELI if self.seats == 4 else GOMMELI
        self.sides, self.radix = 2 if self.partners else self.seats, int(self.partners)
        self.spread, self.pace = rate * SPREADS[self.contract], rate * 12 / self.sides
        if self.partners:
            self.kalfa_worlds = 5  # With a hand open there is less to guess.
        self.lowest_bid = LOWEST_BID_OF_A_PAIR if self.partners else int(self.options["min_bid"])
        if view["open_seat"] in (self.seat, self.seat ^ 2):
            self.own_seats.add(self.seat ^ 2)

    def reach(self, hand: Many) -> Many:
        return likely_tricks(hand, longest_suit(hand)) + HELP[self.contract]

    def habit(self, allowed: int) -> int:
        return take(self.now, allowed, self.partners)

    def plans(self) -> list[str]:
        view = self.view
        if view["phase"] == "trump":
            return ways_to_name_trumps(self.hand)
        if view["phase"] == "bury":
            return ways_to_bury(self.hand, self.trumps, view["to_bury"])
        least, reach = int(word_of(view["legal"][1])), float(self.reach(self.hand))
        reach -= OVER_A_PARTNER * (self.partners and view["bidder"] == self.seat ^ 2)
        cannot_answer = self.options["auction"] == "once" and len(view["calls"]) + 1 < self.seats
        may_jump = cannot_answer or self.options["scoring"] == "tens"
        bids = [bid for bid in range(least, int(reach) + 4) if bid == least or (may_jump and bid > reach - 3)]
        plain = "pass" if reach < least else f"bid {max(least, int(reach - 0.5)) if may_jump else least}"
        return [
            plan for plan in dict.fromkeys([plain, "pass", *(f"bid {bid}" for bid in bids)]) if plan in view["legal"]
        ]

    def read(self, clues: Array) -> None:
        """A bid promises tricks, a pass denies them, and trumps are the bidder's longest suit."""
        view, high, holder = self.view, self.lowest_bid - 1, NOBODY
        for call in view["calls"]:
            clue = clues[call["seat"]]
            clue["about"], clue["trumps"] = TRICKS, UNNAMED
            if call["bid"]:
                high, holder = call["bid"], call["seat"]
                clue["least"] = min(high - HELP[self.contract] - LEEWAY, MOST_BELIEVED)
            elif not (self.partners and holder == call["seat"] ^ 2):
                clue["most"] = high + 1 - HELP[self.contract] + LEEWAY
        if self.in_play:
            clue = clues[view["bidder"]]
            clue["trumps"], clue["chose"] = self.trumps, True
            if self.contract == GOMMELI:
                clues["about"][KITTY_PILE], clue["most"] = BURIED, np.inf

    def deals(self, hands: Array) -> Array:
        return self._contracts(hands, self.view["bidder"], self.view["contract"], self.trumps)

    def _contracts(self, hands: Array, bidder: Many, bid: Many, trumps: Many) -> Array:
        deals = new_deals(self.contract, self.now.duty, hands, bidder, trumps)
        deals["bids"][np.arange(len(hands)), bidder] = bid
        return deals

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        view, rows = self.view, np.arange(len(worlds))
        reaches, longest = self.reach(worlds), longest_suit(worlds)
        for plan in plans:
            if view["phase"] == "bid":
                bidder, bid = self._auction(reaches, 0 if plan == "pass" else int(word_of(plan)))
                trumps = longest[rows, bidder]
            else:
                bidder, bid, trumps = self.seat, view["contract"], suit_in(plan, self.trumps)
            hands = worlds
            if self.contract == GOMMELI:
                chosen = FULL.mask_of(view["buried"]) | (cards_in(plan) if view["phase"] == "bury" else 0)
                hands = after_burying(worlds, bidder, trumps, chosen, bool(self.options["bury_first"]))
            yield self._contracts(hands, bidder, bid, trumps)

    def _auction(self, reaches: Array, own: int) -> tuple[Many, Many]:
        """Each seat still to speak takes the contract if its count allows."""
        view = self.view
        holder = self.seat if own else NOBODY if view["bidder"] is None else view["bidder"]
        bidder, bid = np.full(len(reaches), holder), np.full(len(reaches), own or view["contract"])
        silenced = {call["seat"] for call in view["calls"] if self.options["auction"] == "once" or not call["bid"]}
        for seat in ((self.seat + step) % self.seats for step in range(1, self.seats)):
            needed = np.maximum(self.lowest_bid, bid + 1)
            reach = reaches[:, seat] - OVER_A_PARTNER * self.partners * (bidder == seat ^ 2)
            outbids = (reach >= needed) & (needed <= self.hand.bit_count()) & (bidder != seat) & (seat not in silenced)
            bidder, bid = np.where(outbids, seat, bidder), np.where(outbids, needed, bid)
        first = (view["dealer"] + 1) % self.seats
        return np.where(bid, bidder, first), np.where(bid, bid, FORCED_BID[self.partners])

    def points(self, ends: Array) -> Array:
        tally, bidder = ends["tally"], ends["bidder"]
        taken = tally[:, :2] + tally[:, 2:] if self.partners else tally[:, : self.seats]
        is_bidder = bidder[:, None] % self.sides == np.arange(self.sides)
        bid = ends["bids"][np.arange(len(ends)), bidder]
        return scores(self.options["scoring"], self.partners)(is_bidder, bid[:, None], taken)


choose, appraise = partial(search.choose_as, Ihaleli), partial(search.appraise_as, Ihaleli)
KERNELS = search.KERNELS
