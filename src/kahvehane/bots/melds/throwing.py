"""Which piece to throw: the one that the hand will miss least, and that the next seat is least likely to want."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.racks import RackView
from kahvehane.games.melds.solver import without
from kahvehane.protocol.levels import Level

PLAYOUTS = {"kalfa": 120, "usta": 1200}
SHORTLIST = 5
TRUSTED = 40


def unseen_by(view: RackView, pack: Sequence[str], level: Level, on_table: Iterable[str] = ()) -> Counter[str]:
    """What may still be drawn. The çırak counts only its own hand."""
    seen = list(view["hand"])
    if level != "cirak":
        seen += [*(discard["piece"] for discard in view["discards"]), *on_table, view["indicator"] or ""]
        seen += [piece for seat, known in enumerate(view["known"]) if seat != view["seat"] for piece in known]
    return Counter(pack) - Counter(seen)


def completions(pieces: Pieces, one: str, other: str) -> list[str]:
    """The pieces that would make a meld of these two."""
    grid = pieces.grid
    (rank, suit), (other_rank, other_suit) = sorted(grid.place[pieces.face(piece)] for piece in (one, other))
    if rank == other_rank:
        places = [(rank, third) for third in range(4) if suit != other_suit and third not in (suit, other_suit)]
    else:
        top = len(grid.faces)
        if grid.wraps and rank == 0 and other_rank >= top - 2:
            rank, other_rank = other_rank, top
        ranks = {1: (rank - 1, other_rank + 1), 2: (rank + 1,)}.get(other_rank - rank, ()) if suit == other_suit else ()
        places = [(third % top, suit) for third in ranks if 0 <= third < top + grid.wraps]
    return [pieces.plain(grid.faces[rank][suit]) for rank, suit in places]


def promise(pieces: Pieces, piece: str, hand: Sequence[str], unseen: Counter[str]) -> int:
    """How many unseen pieces would make a meld of this one and another in the hand."""
    partners = {other for other in hand if other not in (piece, pieces.wild)}
    return sum(unseen[third] for third in {each for other in partners for each in completions(pieces, piece, other)})


def danger(view: RackView, pieces: Pieces, piece: str) -> float:
    """Roughly the chance that the next seat wants a piece, from what it has taken and thrown."""
    following = (view["turn"][0] + 1) % view["seats"]
    thrown = [discard["piece"] for discard in view["discards"] if discard["seat"] == following]
    if piece in thrown:
        return 0
    near_taken = sum(
        bool(completions(pieces, piece, taken)) for taken in view["known"][following] if taken != pieces.wild
    )
    near_thrown = sum(bool(completions(pieces, piece, other)) for other in thrown if other != pieces.wild)
    return min(1, (0.15 + 0.25 * near_taken) * 0.7**near_thrown)


def best_throw(
    view: RackView,
    pieces: Pieces,
    candidates: Sequence[str],
    unseen: Counter[str],
    draws: int,
    worth: Callable[[list[str]], float],
    feeding_cost: float,
    playouts: float,
    rng: Random,
) -> str:
    """Of candidates in order of preference, the one that leaves the most `worth` after so many sampled draws."""
    if not playouts:
        return candidates[0]
    pool = sorted(unseen.elements())
    # A few samples are noisy, so the fewer there are, the more it takes to overrule the order of preference.
    doubt = (TRUSTED / playouts) ** 0.5
    shortlist = enumerate(candidates[:SHORTLIST])
    costs = {piece: feeding_cost * (danger(view, pieces, piece) + doubt * rank) for rank, piece in shortlist}
    return best_on_average(
        list(costs),
        lambda: rng.sample(pool, min(draws, len(pool))),
        lambda drawn, piece: worth(without(view["hand"], [piece]) + drawn) - costs[piece],
        playouts,
    )
