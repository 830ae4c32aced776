"""Seri diz and çift diz: a hand in the groups that a player would lay out on the rack, and then the rest."""

from collections.abc import Callable, Mapping
from typing import Any

from kahvehane.engine.game import Help
from kahvehane.games.melds.packing import Goal
from kahvehane.games.melds.pieces import Pieces, Words
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without


def arrangements(pieces_of: Callable[[str | None], Pieces], pairs: bool) -> Mapping[str, Help]:
    """`pieces_of` is given the deal's indicator."""

    def in_melds(view: Mapping[str, Any]) -> list[list[str]]:
        pieces, hand = pieces_of(view["indicator"]), view["hand"]
        to_open = "opened" in view and not view["opened"][view["seat"]]
        goal: Goal = "points" if to_open else "pieces"
        solver, keep_one = Solver(pieces, goal), view["phase"] == "discard" and view["seat"] in view["turn"]
        return _laid_out(pieces, hand, solver.melds(hand, _owed(view), keep_one) or solver.melds(hand))

    def in_pairs(view: Mapping[str, Any]) -> list[list[str]]:
        pieces, hand = pieces_of(view["indicator"]), view["hand"]
        return _laid_out(pieces, hand, best_pairs(pieces, hand, _owed(view)) or best_pairs(pieces, hand))

    return {"melds": in_melds, "pairs": in_pairs} if pairs else {"melds": in_melds}


def _owed(view: Mapping[str, Any]) -> str | None:
    return view.get("debt") if view["seat"] in view["turn"] else None


def _laid_out(pieces: Pieces, hand: list[str], melds: list[Words]) -> list[list[str]]:
    return [*(used_by(pieces, [meld]) for meld in melds), without(hand, used_by(pieces, melds))]
