"""What the draws, passes and reshuffles of Pis Yedili rule out of each hand."""

from collections import Counter

import numpy as np

from kahvehane.engine.cards import PACK, RANKS, SUITS, Card
from kahvehane.games.matching.pis_yedili import FITS, HAND, JACK, PisYediliView, YediliEvent, packs_for
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import NONE, Unseen
from kahvehane.sim.matching.cards import CARDS, NUMBER, STOCK, other_hands

HAS = {mark: np.array([mark in card for card in PACK]) for mark in RANKS + SUITS}
"""By rank or suit, which cards have it."""
_FITTING = {top: np.array([card in cards for card in PACK]) for top, cards in FITS.items()}


def has_just_drawn(last: YediliEvent) -> bool:
    """Whether this event leaves its seat to play or keep a card."""
    return last["verb"] == "draw" and not last["penalty"]


def is_silent(event: YediliEvent) -> bool:
    """A silent seat draws or passes whatever its card, so that says nothing of it."""
    return event.get("tek") == "silent"


class Holdings:
    """For each card that a seat holds, oldest first, a weight for each of the pack that it may be.

    Here that is 1, or 0 for what it certainly is not. A bot adds its guesses by extending `see`.
    """

    def __init__(self, view: PisYediliView) -> None:
        self.view, self.hands = view, [np.ones((HAND, CARDS)) for _ in view["hand_sizes"]]
        self._packs = packs_for(view["seats"])
        self.last = YediliEvent(seat=NONE, verb="pass", card=None, suit="C", count=0, penalty=0)
        # After a reshuffle, a view no longer says which card was turned up first.
        self._discards = [] if view["reshuffles"] < int(view["options"]["reshuffles"]) else view["discards"][:1]
        for event in view["events"]:
            self.see(event)
            self.last = event

    def unseen(self) -> Unseen:
        view = self.view
        rivals = [hand for seat, hand in enumerate(self.hands) if seat != view["seat"]]
        seen = Counter(view["hand"] + view["discards"])
        cards = [number for number, card in enumerate(PACK) for _ in range(self._packs - seen[card])]
        return Unseen(cards, other_hands(view) + [STOCK] * view["stock"], np.concatenate(rivals))

    def fitting(self) -> Array:
        """Which cards could be played after the `last` event, if no penalty stood."""
        rank = self._discards[-1][0] if self._discards else JACK
        return _FITTING[rank + self.last["suit"]]

    def see(self, event: YediliEvent) -> None:
        seat, verb, hand = event["seat"], event["verb"], self.hands[event["seat"]]
        if event["card"]:
            self._see_play(seat, event["card"])
        elif verb == "shuffle":
            gone = [NUMBER[card] for card, copies in Counter(self._discards).items() if copies == self._packs]
            for each in self.hands:
                each[:, gone] = 0
            del self._discards[:-1]
        elif verb == "draw":
            if not (event["penalty"] or self.view["options"]["free_draw"] or is_silent(event)):
                hand[:, self.fitting()] = 0
            self.hands[seat] = np.concatenate([hand, np.ones((event["count"], CARDS))])
        elif not has_just_drawn(self.last) and not is_silent(event):
            hand[:, self.fitting()] = 0

    def _see_play(self, seat: int, card: Card) -> None:
        hand = self.hands[seat]
        # Most is ruled out of the oldest cards, so to strike the oldest that it can be claims nothing false.
        place = len(hand) - 1 if has_just_drawn(self.last) else int((hand[:, NUMBER[card]] > 0).argmax())
        self.hands[seat] = np.concatenate([hand[:place], hand[place + 1 :]])
        self._discards.append(card)
