"""Seri diz and çift diz: a hand in the groups that a player would lay out on the rack, and then the rest."""

from collections.abc import Callable, Mapping
from typing import Any

from kahvehane.engine.game import Help
from kahvehane.games.melds.packing import Goal
from kahvehane.games.melds.pieces import Pieces, Words
from kahvehane.games.melds.solver import Solver, best_pairs, finishing_melds, used_by, without


def arrangements(pieces_of: Callable[[str | None], Pieces], pairs: bool) -> Mapping[str, Help]:
    """The ways to sort a seat's hand. `pieces_of` is given the deal's indicator."""

    def in_melds(view: Mapping[str, Any]) -> list[list[str]]:
        pieces, hand, owed = pieces_of(view["indicator"]), view["hand"], _owed(view)
        to_open = "opened" in view and not view["opened"][view["seat"]]
        goal: Goal = "points" if to_open else "pieces"
        solver, keep_one = Solver(pieces, goal), view["phase"] == "discard" and view["seat"] in view["turn"]
        threshold = view["thresholds"]["melds"] if to_open and not view["options"].get("free_finish") else 0
        finish = _finish(pieces, hand, owed, keep_one, threshold)
        return _laid_out(pieces, hand, finish or solver.melds(hand, owed, keep_one) or solver.melds(hand))

    def in_pairs(view: Mapping[str, Any]) -> list[list[str]]:
        pieces, hand = pieces_of(view["indicator"]), view["hand"]
        return _laid_out(pieces, hand, best_pairs(pieces, hand, _owed(view)) or best_pairs(pieces, hand))

    return {"melds": in_melds, "pairs": in_pairs} if pairs else {"melds": in_melds}


def _finish(pieces: Pieces, hand: list[str], owed: str | None, keep_one: bool, threshold: int) -> list[Words]:
    """Melds that leave nothing but the piece to throw, a wild if it can be spared; none if the hand has no finish."""
    finishes = [
        (pieces.wild in without(hand, used_by(pieces, melds)), points, melds)
        for melds in finishing_melds(pieces, hand, owed, keep_one)
        if (points := sum(map(pieces.value, melds))) >= threshold
    ]
    return max(finishes)[-1] if finishes else []


def _owed(view: Mapping[str, Any]) -> str | None:
    return view.get("debt") if view["seat"] in view["turn"] else None


def _laid_out(pieces: Pieces, hand: list[str], melds: list[Words]) -> list[list[str]]:
    return [*(used_by(pieces, [meld]) for meld in melds), without(hand, used_by(pieces, melds))]
