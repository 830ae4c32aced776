"""Okey. Every level keeps its rack as near a finish as it can; the higher ones choose among equals by sampled draws."""

from random import Random

from kahvehane.bots.melds.throwing import PLAYOUTS, best_throw, promise, unseen_by
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.okey import HAND, OkeyView, okey_tiles
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without
from kahvehane.protocol.levels import Level

PAIRS = HAND // 2
FEEDING = 0.25


def draws_needed(solver: Solver, hand: list[str]) -> float:
    """By runs and groups, or by pairs if that is nearer. A missing twin is harder to come by, so it counts for more."""
    return min(solver.distance(hand, HAND), 1.6 * (PAIRS - len(best_pairs(solver.pieces, hand))))


def choose(view: OkeyView, level: Level, effort: float, rng: Random) -> str:
    legal, hand, pieces = view["legal"], view["hand"], okey_tiles(view["indicator"])
    solver = Solver(pieces, "pieces")
    if "show" in legal:
        return "show"
    if view["phase"] == "draw":
        tile = view["discards"][-1]["piece"]
        return "take" if _is_worth_taking(solver, hand, tile) else "draw"
    if finishes := [move for move in legal if move.startswith("finish")]:
        return max(finishes, key=lambda move: move == f"finish {pieces.wild}")

    unseen = unseen_by(view, TILES, level)
    needed = {tile: draws_needed(solver, without(hand, [tile])) for tile in dict.fromkeys(hand) if tile != pieces.wild}
    loose = without(hand, used_by(pieces, solver.melds(hand)))
    nearest = [tile for tile in needed if needed[tile] == min(needed.values())]
    nearest.sort(key=lambda tile: (tile not in loose, promise(pieces, tile, loose, unseen) * (hand.count(tile) == 1)))

    def worth(rack: list[str]) -> float:
        """Tiles in melds, with a finish counted for more."""
        laid = min(HAND, sum(map(len, solver.melds(rack))))
        return laid + 3 * (laid == HAND or len(best_pairs(pieces, rack)) >= PAIRS + 1)

    draws = max(1, min(view["stock"] // view["seats"], 2 + 2 * int(needed[nearest[0]]), 7))
    playouts = PLAYOUTS.get(level, 0) * effort
    return f"discard {best_throw(view, pieces, nearest, unseen, draws, worth, FEEDING, playouts, rng)}"


def _is_worth_taking(solver: Solver, hand: list[str], tile: str) -> bool:
    """It must bring the finish nearer, and make a meld or a pair now rather than only the hope of one."""
    pieces, more = solver.pieces, [*hand, tile]
    needed = draws_needed(solver, more)
    if tile == pieces.wild or not needed:
        return True
    by_pairs = needed < solver.distance(more, HAND)
    lays_more = sum(map(len, solver.melds(more))) > sum(map(len, solver.melds(hand)))
    return needed < draws_needed(solver, hand) and (by_pairs or lays_more or needed <= 2)
