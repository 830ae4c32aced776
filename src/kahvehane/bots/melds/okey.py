"""Okey. The çırak keeps its melds, the kalfa goes the shortest way to a finish, and the usta weighs every way."""

from collections.abc import Sequence
from random import Random

from kahvehane.bots.melds import racing
from kahvehane.bots.melds.okey_course import teach
from kahvehane.bots.melds.okey_search import Expectimax
from kahvehane.bots.melds.throwing import company, promise, unseen_by
from kahvehane.bots.nets.lessons import Course
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.okey import COSTS, OkeyView, finishing_throws, kind_of_finish, okey_tiles
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without
from kahvehane.protocol.levels import Level
from kahvehane.sim.melds.bags import numbers
from kahvehane.sim.melds.okey import MODEL, PAIRS

KERNELS = racing.KERNELS
COURSE = Course(MODEL, racing.NETWORK, teach, "values", deals=30_000, rate=0.01, batch=512)

ENOUGH_PAIRS = 5
NEARLY_DONE = 12
"""Until so many tiles would lie in melds, the çırak minds only its own rack."""
A_TWIN = 1.6
"""A missing twin is as hard to come by as so many missing tiles of melds."""


def choose(view: OkeyView, level: Level, effort: float, rng: Random) -> str:
    legal, pieces = view["legal"], okey_tiles(view["indicator"])
    if "show" in legal:
        return "show"
    if finishes := [move for move in legal if move.startswith("finish")]:
        return max(finishes, key=lambda move: _finish_points(pieces, view["hand"], move.split()[1]))
    if view["phase"] == "draw":
        return "take" if _wants_offer(view, pieces, level, effort) else "draw"
    if level == "usta":
        worths = Expectimax(view, effort).throws()
        return f"discard {max(worths, key=worths.__getitem__)}"
    return f"discard {(_furthest_tile if level == 'kalfa' else _loneliest_tile)(view, pieces)}"


def appraise(view: OkeyView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In points of lead over the other sides."""
    pieces, search = okey_tiles(view["indicator"]), Expectimax(view, effort)
    if view["phase"] == "draw":
        worths = search.getting()
    else:
        finishes = [move for move in view["legal"] if move.startswith("finish")]
        worths = {move: _finish_points(pieces, view["hand"], move.split()[1]) for move in finishes}
        tiles = [move.split()[1] for move in moves if move.startswith("discard")]
        if "show" in moves and not finishes:
            tiles += search.throws()
        if tiles:
            worths |= {f"discard {tile}": worth for tile, worth in search.throws(tiles).items()}
    return [COSTS["shown"] + max(worths.values()) if move == "show" else worths[move] for move in moves]


def _finish_points(pieces: Pieces, hand: Sequence[str], thrown: str) -> int:
    return COSTS[kind_of_finish(pieces, without(hand, [thrown]), thrown)]


def _wants_offer(view: OkeyView, pieces: Pieces, level: Level, effort: float) -> bool:
    """Below the usta, a tile is taken only if it goes into a meld or a pair at once."""
    hand, offered = view["hand"], view["discards"][-1]["piece"]
    if offered == pieces.wild or finishing_throws(pieces, [*hand, offered]):
        return True
    if level == "usta":
        worths = Expectimax(view, effort).getting()
        return worths["take"] > worths["draw"]
    if not company(pieces, offered, hand) and offered not in hand:
        return False
    solver = Solver(pieces, "pieces")
    placed = len(_placed(solver, [*hand, offered]))
    if (level == "cirak" and placed < NEARLY_DONE) or placed <= len(_placed(solver, hand)):
        return False
    needed = _tiles_needed({**view, "hand": [*hand, offered]}, pieces) if level == "kalfa" else None
    return needed is None or needed[offered] > min(needed.values())


def _placed(solver: Solver, rack: list[str]) -> list[str]:
    """The tiles in melds; or those in pairs, if the rack is plainly nearer to seven of these."""
    in_melds, pairs = used_by(solver.pieces, solver.melds(rack)), best_pairs(solver.pieces, rack)
    by_pairs = len(pairs) >= ENOUGH_PAIRS and 2 * len(pairs) > len(in_melds) + 1
    return used_by(solver.pieces, pairs) if by_pairs else in_melds


def _loneliest_tile(view: OkeyView, pieces: Pieces) -> str:
    plain = [tile for tile in view["hand"] if tile != pieces.wild]
    loose = without(view["hand"], _placed(Solver(pieces, "pieces"), view["hand"]))
    return min(plain, key=lambda tile: (tile not in loose, company(pieces, tile, plain)))


def _tiles_needed(view: OkeyView, pieces: Pieces) -> dict[str, float]:
    """After each plain throw, by melds or by pairs."""
    hand, number = view["hand"], numbers(pieces)
    distances = racing.weigh_racks(racing.look_round(view)[0])[1][0]
    lacking = PAIRS - len(best_pairs(pieces, hand))
    return {
        tile: min(distances[number[tile]], A_TWIN * (lacking + hand.count(tile) - 1))
        for tile in hand
        if tile != pieces.wild
    }


def _furthest_tile(view: OkeyView, pieces: Pieces) -> str:
    hand, needed, unseen = view["hand"], _tiles_needed(view, pieces), unseen_by(view, TILES)
    loose = without(hand, _placed(Solver(pieces, "pieces"), hand))

    def keenness(tile: str) -> tuple[float, bool, int]:
        return needed[tile], tile not in loose, promise(pieces, tile, loose, unseen) * (hand.count(tile) == 1)

    return min(needed, key=keenness)
