"""3-5-8. Every trick counts alike, and the trades tell where some cards lie."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import search
from kahvehane.bots.tricks.counts import HIGHEST, Many, in_suit, longest_suit, spares
from kahvehane.bots.tricks.deals import UC_BES_SEKIZ, WIDTH, new_deals
from kahvehane.bots.tricks.declaring import KITTY_PILE, after_burying, ways_to_bury, ways_to_name_trumps
from kahvehane.bots.tricks.habits import take
from kahvehane.bots.tricks.player import Player, cards_in, plan_for, suit_in
from kahvehane.bots.tricks.sampling import BURIED, TRICKS
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.masks import FULL, highest, lowest
from kahvehane.games.tricks.uc_bes_sekiz import KNOCKOUT, SEATS, UcBesSekizView, duty

THE_MATCH = 100
"""In points: more than any lead."""
NO_SUIT = 4


def knowledge(view: UcBesSekizView) -> Knowledge:
    """Follow where each card may have gone, through the trades and the dealer's burying."""
    known = Knowledge(view, duty(view["options"]))
    may_hold = [FULL.all] * (SEATS + 1)
    for trade in view["trades"][: view["traded"]]:
        giver, taker = trade["giver"], trade["taker"]
        if trade["given"] and trade["returned"]:
            given, returned = FULL.copies[trade["given"]], FULL.copies[trade["returned"]]
            may_hold = [cards & ~(given | returned) for cards in may_hold]
            may_hold[taker] = (may_hold[taker] | given) & ~FULL.above[returned] & ~returned
            may_hold[giver] |= returned
        else:
            # A card that outranks all the taker's of its suit comes straight back.
            tops = (cards for suit in FULL.suit.values() if (cards := may_hold[taker] & suit))
            stays = sum(FULL.suit_of[highest(cards)] & highest(cards) - 1 for cards in tops)
            may_hold[giver], may_hold[taker] = (
                may_hold[giver] | may_hold[taker],
                may_hold[taker] | may_hold[giver] & stays,
            )
    dealer = view["dealer"]
    if view["phase"] == "play" and known.seat != dealer:
        may_hold[dealer] = may_hold[KITTY_PILE] = may_hold[dealer] | may_hold[KITTY_PILE]
    known.lacks = [lacks | FULL.all & ~cards for lacks, cards in zip(known.lacks, may_hold, strict=True)]
    known.place(KITTY_PILE, FULL.mask_of(view["buried"]))
    return known


class UcBesSekiz(Player[UcBesSekizView]):
    sides, spread, tallies = SEATS, 3.2, 17

    def __init__(self, view: UcBesSekizView) -> None:
        super().__init__(view, knowledge(view))
        self.dealer = view["dealer"]

    def habit(self, allowed: int) -> int:
        return take(self.now, allowed)

    def plans(self) -> list[str]:
        if self.view["phase"] == "trump":
            return ways_to_name_trumps(self.hand)
        if self.view["phase"] == "bury":
            return ways_to_bury(self.hand, self.trumps, self.view["to_bury"])
        lows = [lowest(self.hand & suit) for suit in FULL.suit.values() if self.hand & suit]
        return [plan_for("give", card) for card in dict.fromkeys([int(spares(self.hand, NO_SUIT, 1)), *lows])]

    def read(self, clues: Array) -> None:
        if self.in_play:
            clues["about"][[self.dealer, KITTY_PILE]], clues["chose"][self.dealer] = (TRICKS, BURIED), True

    def deals(self, hands: Array, trumps: Many = None) -> Array:
        leader = (self.dealer + 1) % SEATS
        deals = new_deals(UC_BES_SEKIZ, self.now.duty, hands, leader, self.trumps if trumps is None else trumps)
        deals["bidder"] = self.dealer
        return deals

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        view, phase = self.view, self.view["phase"]
        for plan in plans:
            hands = self._after_trade(worlds, cards_in(plan)) if phase == "give" else worlds
            trumps = longest_suit(hands[:, self.dealer]) if phase == "give" else suit_in(plan, self.trumps)
            chosen = FULL.mask_of(view["buried"]) | (cards_in(plan) if phase == "bury" else 0)
            hands = after_burying(hands, self.dealer, trumps, chosen, not self.options["kitty_first"])
            yield self.deals(hands, trumps)

    def _after_trade(self, worlds: Array, card: int) -> Array:
        hands, suit = worlds.copy(), (card.bit_length() - 1) // WIDTH
        taker = self.view["trades"][self.view["traded"]]["taker"]
        change = card ^ HIGHEST[in_suit(hands[:, taker] | card, suit)] << WIDTH * suit
        hands[:, [self.seat, taker]] ^= change[:, None]
        return hands

    def points(self, ends: Array) -> Array:
        points: Array = ends["tally"][:, :SEATS] - np.array(self.view["targets"], float)
        return points

    def prospects(self, ends: Array, deals_left: Array) -> Many:
        return THE_MATCH * bool(self.options["knockout"]) * (ends["tally"][:, :SEATS] >= KNOCKOUT)


choose, appraise = partial(search.choose_as, UcBesSekiz), partial(search.appraise_as, UcBesSekiz)
KERNELS = search.KERNELS
