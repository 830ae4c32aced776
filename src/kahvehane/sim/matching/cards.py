"""The pack of 52 for the matching games' models. A card is its place in `PACK`, and a set has a bit for each."""

from collections.abc import Iterable

import numpy as np

from kahvehane.engine.cards import PACK, RANKS, SUITS, Card
from kahvehane.sim.bits import places
from kahvehane.sim.chance import alphabetical

NUMBER = {card: number for number, card in enumerate(PACK)}
WHOLE_PACK = (1 << len(PACK)) - 1
UNSHUFFLED = alphabetical(PACK, PACK)
RANK_OF = np.array([RANKS.index(card[0]) for card in PACK])
SUIT_OF = np.array([SUITS.index(card[1]) for card in PACK])


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBER[card] for card in cards)


def cards_of(mask: int) -> list[Card]:
    return [PACK[card] for card in places(mask)]


OF_RANK = np.array([mask_of(rank + suit for suit in SUITS) for rank in RANKS])
OF_SUIT = np.array([mask_of(rank + suit for rank in RANKS) for suit in SUITS])
