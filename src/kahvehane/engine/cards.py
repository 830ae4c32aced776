"""Playing cards, written rank then suit: `TS`, `7H`."""

from collections.abc import Iterable
from reprlib import repr as brief

from kahvehane.engine.errors import IllegalMove

Card = str

SUITS = "SHDC"
RANKS = "AKQJT98765432"
PACK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

_PLACE = {card: place for place, card in enumerate(PACK)}


def in_order(cards: Iterable[Card]) -> list[Card]:
    """The cards sorted by suit, then from the ace down."""
    return sorted(cards, key=_PLACE.__getitem__)


def named_card(move: str) -> Card:
    """The card of a move such as `play 7H`."""
    return move.partition(" ")[2]


def not_held(card: str) -> IllegalMove:
    """The refusal for naming something that is not in the hand."""
    if card not in _PLACE:
        return IllegalMove("malformed", f"{brief(card)} is not a card; one is written like TS or 7H")
    return IllegalMove("not_in_hand", f"you do not hold {card}")
