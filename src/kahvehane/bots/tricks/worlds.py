"""What a seat can tell about the other hands, and hands dealt to fit it."""

from collections.abc import Callable
from random import Random

from kahvehane.games.tricks.masks import ALL, BIT, SUIT_OF, beaters, bits_of, mask_of
from kahvehane.games.tricks.play import TrickView

Duty = Callable[[int, int, int, int], int]
"""The cards that may be played, from a hand, the suit led (0 to lead), the winning card, and earlier tricks' cards."""


class Knowledge:
    def __init__(self, view: TrickView, trumps: int, duty: Duty) -> None:
        assert view["seat"] is not None
        seats = view["seats"]
        self.seat = view["seat"]
        self.hand = mask_of(view["hand"])
        self.sizes = view["hand_sizes"]
        self.played = [0] * seats
        self.lacks = [0] * seats
        """By seat, the cards that would have made one of its plays illegal: voids, and failures to beat."""
        self.led = self.best = 0
        """Of the trick on the table, if there is one."""
        for trick in view["tricks"] + ([view["trick"]] if view["trick"] else []):
            earlier = sum(self.played)
            for offset, card in enumerate(trick["cards"]):
                seat, bit = (trick["leader"] + offset) % seats, BIT[card]
                self.lacks[seat] |= sum(b for b in SUIT_OF if not duty(bit | b, self.led, self.best, earlier) & bit)
                self.played[seat] |= bit
                if not self.led or bit & beaters(self.best, trumps):
                    self.led, self.best = self.led or SUIT_OF[bit], bit
            if len(trick["cards"]) == seats:
                self.led = self.best = 0
        self.unseen = ALL & ~self.hand & ~sum(self.played)
        others = [seat for seat in range(seats) if seat != self.seat]
        self._holders = {bit: [seat for seat in others if not self.lacks[seat] & bit] for bit in bits_of(self.unseen)}

    def deal(self, rng: Random) -> list[int]:
        """Every seat's hand, in one of the ways that the unseen cards may lie."""
        while True:
            if hands := self._try_deal(rng):
                return hands

    def _try_deal(self, rng: Random) -> list[int] | None:
        hands = [0] * len(self.sizes)
        hands[self.seat] = self.hand
        room, left = list(self.sizes), self.unseen
        for bit in sorted(self._holders, key=lambda bit: len(self._holders[bit]) + rng.random()):
            holders = self._holders[bit]
            needy = [seat for seat in holders if room[seat] == (left & ~self.lacks[seat]).bit_count()]
            slots = [seat for seat in needy or holders for _ in range(room[seat])]
            if not slots:
                return None
            seat = rng.choice(slots)
            hands[seat] |= bit
            room[seat] -= 1
            left ^= bit
        return hands
