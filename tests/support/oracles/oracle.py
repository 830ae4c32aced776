from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Oracle:
    pack: tuple
    pieces: Callable
    hidden: Callable | None
    """None for a game in which everything is public."""
    short: dict
    """Options for a short match."""
    packs: Callable = lambda seats: 1

    def pack_for(self, seats):
        return self.pack * self.packs(seats)


def flat(piles):
    return [piece for pile in piles for piece in pile]


def others(piles, viewer):
    return flat(pile for seat, pile in enumerate(piles) if seat != viewer)
