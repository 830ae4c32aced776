"""Shuffling, and the `deal` move, for any kind of piece."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice
from reprlib import repr as brief

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Randomness


def shuffled(pieces: Sequence[str], source: Randomness) -> list[str]:
    """The pieces after a Fisher-Yates shuffle from alphabetical order, so that a browser can do the same with no
    knowledge of the game."""
    order = sorted(pieces)
    below = source.randrange
    for last in range(len(order) - 1, 0, -1):
        pick = below(last + 1)
        order[last], order[pick] = order[pick], order[last]
    return order


def write_deal(pieces: Sequence[str], sizes: Sequence[int]) -> str:
    """The move that cuts `pieces`, in order, into piles of these sizes."""
    rest, words = iter(pieces), ["deal"]
    for size in sizes:
        words += *islice(rest, size), "|"
    return " ".join(words[:-1])


def read_deal(move: str, pack: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    """The piles of a `deal` move, which must have these sizes and hold exactly the pack."""
    verb, _, rest = move.partition(" ")
    if verb != "deal":
        raise IllegalMove("bad_chance", f"a deal is due, not {brief(move)}")
    piles = [pile.split() for pile in rest.split("|")]
    if (found := [len(pile) for pile in piles]) != list(sizes):
        raise IllegalMove("bad_chance", f"the piles must have sizes {list(sizes)}, not {brief(found)}")
    dealt = [*chain.from_iterable(piles)]
    each_once = len(set(dealt).intersection(pack)) == len(dealt)
    if not each_once and (extra := Counter(dealt) - Counter(pack)):
        raise IllegalMove("bad_chance", f"the deal has {brief(next(iter(extra)))} more often than the pack does")
    return piles


def deal_again(hands: list[list[str]], stock: list[str], dealer: int, each: int) -> None:
    """Take new hands off the top of the stock, for the seat after the dealer first."""
    for step in range(1, len(hands) + 1):
        hands[(dealer + step) % len(hands)] = stock[:each]
        del stock[:each]
