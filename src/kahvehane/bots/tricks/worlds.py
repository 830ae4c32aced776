"""What a seat can tell about the other hands, and hands dealt to fit it."""

from collections.abc import Callable
from random import Random

from kahvehane.games.tricks.duties import Duty, follow
from kahvehane.games.tricks.masks import FULL, Pack, bits_of
from kahvehane.games.tricks.play import TrickView
from kahvehane.games.tricks.position import Position

World = list[int]
"""Every seat's hand, and then the cards that nobody holds: a kitty, or the stock."""
Misfit = Callable[[int, int], float]
"""How badly a seat's whole hand, with the cards it has played, sits with what it has said or shown; 0 if it fits."""
BACKSTEP = 0.1
"""How often a swap for the worse is kept, to get out of a dead end."""


class Knowledge:
    """It starts from the tricks. A game then adds what else its seat knows, before the first world is dealt."""

    def __init__(self, view: TrickView, duty: Duty = follow, pack: Pack = FULL, duty_from: int | None = 0) -> None:
        """The `duty` has bound every trick from number `duty_from`, or with None, none yet."""
        assert view["seat"] is not None
        seats = view["seats"]
        self.seat, self.pack = view["seat"], pack
        self.position = Position(pack, [0] * seats, self.seat, duty, pack.suit[view["trump"]] if view["trump"] else 0)
        """The deal as it stands, with empty hands."""
        self.played = [0] * seats
        self.lacks = [0] * (seats + 1)
        """For each pile of a world, the cards that cannot be in it."""
        for number, trick in enumerate(view["tricks"] + ([view["trick"]] if view["trick"] else [])):
            self.position.turn = trick["leader"]
            for card in trick["cards"]:
                bit = pack.mask_of([card], used=sum(self.played))
                if duty_from is not None and number >= duty_from:
                    self._infer(bit)
                self.played[self.position.turn] |= bit
                self.position.put(bit)
        self.hand = pack.mask_of(view["hand"], used=sum(self.played))
        self.unseen = pack.all & ~self.hand & ~sum(self.played)
        self.sure = [self.hand if seat == self.seat else 0 for seat in range(seats + 1)]
        """For each pile, the cards known to be in it."""
        self.sizes = [*view["hand_sizes"]]
        self.sizes.append(self.unseen.bit_count() + self.hand.bit_count() - sum(self.sizes))

    def _infer(self, card: int) -> None:
        """A seat holds no card that would have made its play illegal: so voids are found, and failures to beat."""
        now = self.position
        if now.turn != self.seat:
            trick = now.led, now.winning, now.trumps, now.earlier
            self.lacks[now.turn] |= sum(bit for bit in self.pack.card if not now.duty(card | bit, *trick) & card)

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

    def mend(self, world: World, misfit: Misfit, tries: int, rng: Random, at_least: int = 0) -> World:
        """Swap unseen cards between piles, within what is known, while a hand misfits and tries are left.

        `at_least` so many swaps are tried, which stirs a world that fits into another that does.
        """

        def cost(pile: int, cards: int) -> float:
            return misfit(pile, cards | self.played[pile]) if pile < len(self.played) else 0

        world = list(world)
        piles = [pile for pile, cards in enumerate(world) if cards & self.unseen]
        costs = {pile: cost(pile, world[pile]) for pile in piles}
        for tried in range(tries if len(piles) > 1 else 0):
            misfits = [pile for pile in piles if costs[pile]]
            if not misfits and tried >= at_least:
                break
            one = rng.choice(misfits or piles)
            other = rng.choice([pile for pile in piles if pile != one])
            out, back = (world[a] & self.unseen & ~self.lacks[b] for a, b in ((one, other), (other, one)))
            if out and back:
                swap = rng.choice(bits_of(out)) | rng.choice(bits_of(back))
                after = {pile: cost(pile, world[pile] ^ swap) for pile in (one, other)}
                if sum(after.values()) <= costs[one] + costs[other] or (misfits and rng.random() < BACKSTEP):
                    world[one] ^= swap
                    world[other] ^= swap
                    costs |= after
        return world


def _shuffled(cards: int, rng: Random) -> list[int]:
    return sorted(bits_of(cards), key=lambda _: rng.random())
