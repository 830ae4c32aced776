"""Rules of thumb for which piece a hand will miss least."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from typing import cast

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir, yuzbir
from kahvehane.games.melds.laying import LayingView
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.racks import RackView
from kahvehane.games.melds.solver import used_by

PACKS = {"yuzbir": TILES, "ellibir": ellibir.PACKS, "anastra": anastra.PACKS}
FEEDS, FEEDS_A_NUMBER = 0.05, 0.012
"""The chance that a seat which has not opened does so with the discard, as kalfas play; and more for each number."""


def unseen_by(view: RackView, pack: Sequence[str], on_table: Iterable[str] = ()) -> Counter[str]:
    """What lies in the stock, or in other hands for all that the seat knows."""
    seen = [*view["hand"], *(discard["piece"] for discard in view["discards"]), *on_table, view["indicator"] or ""]
    seen += [piece for seat, known in enumerate(view["known"]) if seat != view["seat"] for piece in known]
    return Counter(pack) - Counter(seen)


def off_the_hands(view: LayingView, pieces: Pieces) -> list[str]:
    """What is in melds, and what has been captured."""
    won = cast(list[list[str]], view.get("won", []))
    return [*used_by(pieces, (meld["words"] for meld in view["melds"])), *(card for cards in won for card in cards)]


def unseen_on_table(view: LayingView, pieces: Pieces) -> Counter[str]:
    """`unseen_by`, in a game whose melds are laid."""
    return unseen_by(view, PACKS[view["game"]], off_the_hands(view, pieces))


def feeding_fine(view: LayingView, pieces: Pieces, piece: str) -> float:
    """The `take_fine` to expect for this throw. A tile whose twin was left lying is half as likely to be taken."""
    if (
        not view["options"].get("take_fine")
        or not view["stock"]
        or view["opened"][(view["turn"][0] + 1) % view["seats"]]
    ):
        return 0
    number, is_spurned = pieces.value([piece]), any(discard["piece"] == piece for discard in view["discards"])
    return yuzbir.take_fine(number, by_pairs=False) * (FEEDS + FEEDS_A_NUMBER * number) / (1 + is_spurned)


@cache
def _completions(pieces: Pieces) -> dict[str, dict[str, list[str]]]:
    """For two plain pieces that could share a meld of three, what would complete it."""
    found: dict[str, dict[str, list[str]]] = {}
    for faces in pieces.grid.melds:
        for one, other, third in permutations(map(pieces.plain, faces)) if len(faces) == 3 else ():
            found.setdefault(one, {}).setdefault(other, []).append(third)
    return found


def company(pieces: Pieces, piece: str, hand: Iterable[str]) -> int:
    """How many pieces of the hand could share a meld with this one."""
    return len(_completions(pieces)[piece].keys() & hand)


def promise(pieces: Pieces, piece: str, hand: Iterable[str], unseen: Counter[str]) -> int:
    """How many unseen pieces would make a meld of this one and another in the hand."""
    partners = _completions(pieces)[piece]
    return sum(unseen[third] for third in {each for other in partners.keys() & hand for each in partners[other]})
