"""Reading the pieces that someone has typed or tapped in, and dealing them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from reprlib import repr as brief

from kahvehane.engine.match import CHANCE, Match


class BadPosition(ValueError):
    """A position that cannot be, or in which there is nothing to decide. `code` names the cause for programs."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message

    def __str__(self) -> str:
        return self.message


def words_in(text: str) -> list[str]:
    """Parted by spaces or commas."""
    return re.findall(r"[^\s,]+", text)


def pieces_in(text: str, pack: Sequence[str], example: str) -> list[str]:
    """The pieces named in a text, in either case, and with a ten of cards as T or 10."""
    pieces = [re.sub("^10", "T", word.upper()) for word in words_in(text)]
    if strangers := [word for word, piece in zip(words_in(text), pieces, strict=True) if piece not in pack]:
        raise BadPosition("bad_piece", f"{brief(strangers[0])} is not in this game; its pieces are like {example}")
    return pieces


def check_copies(pieces: Sequence[str], pack: Sequence[str]) -> None:
    if extra := Counter(pieces) - Counter(pack):
        piece = next(iter(extra))
        message = f"{piece} is there {pieces.count(piece)} times, and the game has {pack.count(piece)}"
        raise BadPosition("too_many_copies", message)


def pile_sizes(match: Match) -> list[int]:
    """The sizes of the piles of the deal that is due."""
    return [len(pile.split()) for pile in match.draw_chance(Random(0)).removeprefix("deal").split("|")]


def deal(match: Match, pack: Sequence[str], given: Mapping[int, Sequence[str]]) -> None:
    """Deal piles that begin as given, by their places in the deal. The rest of the pack fills them up, unseen."""
    rest = (Counter(pack) - Counter(piece for pile in given.values() for piece in pile)).elements()
    piles = [[*given.get(place, ())] for place in range(len(pile_sizes(match)))]
    for pile, size in zip(piles, pile_sizes(match), strict=True):
        pile += [next(rest) for _ in range(size - len(pile))]
    match.play(CHANCE, "deal " + " | ".join(map(" ".join, piles)))
