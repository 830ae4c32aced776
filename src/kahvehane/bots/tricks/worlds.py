"""What a seat can tell about the other hands, and hands dealt to fit it."""

from random import Random

from kahvehane.games.tricks.duties import Duty
from kahvehane.games.tricks.masks import FULL, Pack, bits_of, lowest
from kahvehane.games.tricks.play import TrickView
from kahvehane.games.tricks.position import Position

World = list[int]
"""Every seat's hand, and then the cards that nobody holds: the kitty, if there is one."""


class Knowledge:
    """It starts from the tricks. A game then adds what else its seat knows, before the first world is dealt."""

    def __init__(self, view: TrickView, duty: Duty, pack: Pack = FULL) -> None:
        assert view["seat"] is not None
        seats = view["seats"]
        self.seat, self.pack = view["seat"], pack
        self.position = Position(pack, [0] * seats, self.seat, duty, pack.suit[view["trump"]] if view["trump"] else 0)
        """The deal as it stands, with empty hands."""
        self.played = [0] * seats
        self.lacks = [0] * (seats + 1)
        """For each pile of a world, the cards that cannot be in it."""
        self.history: list[int] = []
        tricks = view["tricks"] + ([view["trick"]] if view["trick"] else [])
        self.position.turn = tricks[0]["leader"] if tricks else self.seat
        self.unseen = pack.all
        for card in (card for trick in tricks for card in trick["cards"]):
            bit = lowest(pack.copies[card] & self.unseen)
            self._infer(bit)
            self.history.append(bit)
            self.unseen ^= bit
            self.played[self.position.turn] |= bit
            self.position.put(bit)
        self.hand = pack.mask_of(view["hand"], used=sum(self.played))
        self.unseen ^= self.hand
        self.sure = [self.hand if seat == self.seat else 0 for seat in range(seats + 1)]
        """For each pile, the cards known to be in it."""
        self.sizes = [*view["hand_sizes"]]
        self.sizes.append(self.unseen.bit_count() + self.hand.bit_count() - sum(self.sizes))

    def _infer(self, card: int) -> None:
        """A seat holds no card that would have made its play illegal: so voids are found, and failures to beat."""
        now, may_hold = self.position, self.unseen & ~self.lacks[self.position.turn]
        trick = now.led, now.winning, now.trumps, now.earlier
        if now.turn != self.seat and not now.duty(card | may_hold, *trick) & card:
            self.lacks[now.turn] |= sum(bit for bit in bits_of(may_hold) if not now.duty(card | bit, *trick) & card)

    def place(self, pile: int, cards: int) -> None:
        """These cards, unless they have been played, are in that pile."""
        self.sure[pile] |= cards & self.unseen
        self.unseen &= ~cards

    def deal(self, rng: Random) -> World:
        """One of the ways in which the unseen cards may lie."""
        while True:
            if world := self._try_deal(rng):
                return world

    def _try_deal(self, rng: Random) -> World | None:
        """Cards that some pile cannot hold are placed first, those with fewest homes before the rest."""
        world = list(self.sure)
        room = [size - cards.bit_count() for size, cards in zip(self.sizes, world, strict=True)]
        piles = [pile for pile, spaces in enumerate(room) if spaces]
        left, barred, barred_twice = self.unseen, 0, 0
        for pile in piles:
            barred, barred_twice = barred | self.lacks[pile] & left, barred_twice | barred & self.lacks[pile]
        for bit in _shuffled(barred_twice, rng) + _shuffled(barred & ~barred_twice, rng):
            homes = [pile for pile in piles if room[pile] and not self.lacks[pile] & bit]
            if not homes:
                return None
            needy = [pile for pile in homes if room[pile] == (left & ~self.lacks[pile]).bit_count()]
            pile = needy[0] if needy else rng.choices(homes, [room[home] for home in homes])[0]
            world[pile] |= bit
            room[pile] -= 1
            left ^= bit
        rest = _shuffled(left, rng)
        for pile in piles:
            world[pile] |= sum(rest[: room[pile]])
            del rest[: room[pile]]
        return world


def _shuffled(cards: int, rng: Random) -> list[int]:
    return sorted(bits_of(cards), key=lambda _: rng.random())
