"""Okey. The çırak keeps its melds, the kalfa goes the shortest way to a finish, and the usta weighs every way."""

from random import Random

from kahvehane.bots.melds import okey_worth
from kahvehane.bots.melds.okey_clues import NETWORK
from kahvehane.bots.melds.okey_course import teach
from kahvehane.bots.melds.okey_search import FAR_EFFORT, Expectimax
from kahvehane.bots.melds.okey_stakes import USUAL, Stakes, stakes_of
from kahvehane.bots.melds.throwing import company, promise, unseen_by
from kahvehane.bots.nets.lessons import Course
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.okey import Finish, OkeyView, finishing_throws, kind_of_finish, okey_tiles
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without
from kahvehane.protocol.levels import Level
from kahvehane.sim.melds.bags import numbers
from kahvehane.sim.melds.okey import MODEL, PAIRS

KERNELS = okey_worth.KERNELS
COURSE = Course(MODEL, NETWORK, teach, "values", deals=75_000, rate=0.008, batch=2048, notes=USUAL)

ENOUGH_PAIRS = 5
NEARLY_DONE = 12
"""Until so many tiles would lie in melds, the çırak minds only its own rack."""
A_TWIN = 1.6
"""A missing twin is as hard to come by as so many missing tiles of melds."""
COACHS_EFFORT = 10
"""An appraisal has so many times the effort of a move."""
WORTH_WAITING = 0.3
"""By how much holding a finish back must look better than taking it."""
A_POINT = 0.3
"""With `cezali`, what the kalfa gives for each point off its count, in unseen tiles that would make a meld."""


def choose(view: OkeyView, level: Level, effort: float, rng: Random) -> str:
    pieces = okey_tiles(view["indicator"])
    if "show" in view["legal"]:
        return "show"
    if level == "usta":
        return _ustas_move(view, pieces, effort)
    if view["phase"] == "draw":
        return "take" if _wants_offer(view, pieces, level) else "draw"
    if finishes := _finishes(view, pieces):
        return f"finish {max(finishes, key=lambda tile: (finishes[tile].is_whole_run, finishes[tile].factor))}"
    return f"discard {(_furthest_tile if level == 'kalfa' else _loneliest_tile)(view, pieces)}"


def appraise(view: OkeyView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In points of lead over the other sides."""
    stakes = stakes_of(view, for_the_match=False)
    search = Expectimax(view, COACHS_EFFORT * effort, stakes)
    if view["phase"] == "draw":
        worths = search.getting()
    else:
        finishes = _finishes(view, okey_tiles(view["indicator"]))
        worths = {f"finish {tile}": stakes.worth(finish) for tile, finish in finishes.items()}
        tiles = [move.split()[1] for move in moves if move.startswith("discard")]
        if "show" in moves and not finishes:
            tiles += search.throws()
        if tiles:
            worths |= {f"discard {tile}": worth for tile, worth in search.throws(tiles).items()}
    worths["show"] = stakes.shown + max(worths.values())
    return [stakes.unit * worths[move] for move in moves]


def _finishes(view: OkeyView, pieces: Pieces) -> dict[str, Finish]:
    """By the tile thrown; before the draw, those that taking the discard would give."""
    if view["phase"] == "draw":
        hand = [*view["hand"], view["discards"][-1]["piece"]]
        throws = finishing_throws(pieces, hand)
    else:
        hand, throws = view["hand"], [move.split()[1] for move in view["legal"] if move.startswith("finish")]
    return {tile: kind_of_finish(pieces, without(hand, [tile]), tile, view["options"]) for tile in throws}


def _ustas_move(view: OkeyView, pieces: Pieces, effort: float) -> str:
    stakes, finishes = stakes_of(view, for_the_match=True), _finishes(view, pieces)
    last = max(finishes, key=lambda tile: stakes.worth(finishes[tile]), default=None)
    goes_out = last is not None and not _may_wait(view, stakes, finishes[last])
    if view["phase"] == "draw":
        if goes_out or view["discards"][-1]["piece"] == pieces.wild:
            return "take"
        worths = Expectimax(view, effort, stakes).getting()
        return "take" if worths["take"] > worths["draw"] else "draw"
    if goes_out:
        return f"finish {last}"
    if last is None:
        worths = Expectimax(view, effort, stakes).throws()
        return f"discard {max(worths, key=worths.__getitem__)}"
    plain = [tile for tile in dict.fromkeys(view["hand"]) if tile != pieces.wild]
    worths = Expectimax(view, min(effort, FAR_EFFORT / 2), stakes).throws(plain)
    tile = max(worths, key=worths.__getitem__)
    waiting = worths[tile] if view["stock"] >= view["seats"] else stakes.drawn
    return f"discard {tile}" if waiting > stakes.worth(finishes[last]) + WORTH_WAITING else f"finish {last}"


def _may_wait(view: OkeyView, stakes: Stakes, finish: Finish) -> bool:
    """Only for a finish that would lose the match; or with `cezali` a plain one, a tenth of what a doubled one is."""
    is_small = view["options"]["scoring"] == "cezali" and finish.factor == 1
    return not finish.is_whole_run and (is_small or finish.factor in stakes.losing)


def _wants_offer(view: OkeyView, pieces: Pieces, level: Level) -> bool:
    """Below the usta, a tile is taken only if it goes into a meld or a pair at once."""
    hand, offered = view["hand"], view["discards"][-1]["piece"]
    if offered == pieces.wild or _finishes(view, pieces):
        return True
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
    return min(plain, key=lambda tile: (tile not in loose, company(pieces, tile, plain), -_cost(view, pieces, tile)))


def _cost(view: OkeyView, pieces: Pieces, tile: str) -> int:
    """What a tile that is left loose would count."""
    return pieces.value([tile]) if view["options"]["scoring"] == "cezali" else 0


def _tiles_needed(view: OkeyView, pieces: Pieces) -> dict[str, float]:
    """After each plain throw, by melds or by pairs."""
    hand, number = view["hand"], numbers(pieces)
    distances = okey_worth.weigh_racks(okey_worth.look_round(view)[0])[1][0]
    lacking = PAIRS - len(best_pairs(pieces, hand))
    return {
        tile: min(distances[number[tile]], A_TWIN * (lacking + hand.count(tile) - 1))
        for tile in hand
        if tile != pieces.wild
    }


def _furthest_tile(view: OkeyView, pieces: Pieces) -> str:
    hand, needed, unseen = view["hand"], _tiles_needed(view, pieces), unseen_by(view, TILES)
    loose = without(hand, _placed(Solver(pieces, "pieces"), hand))

    def keenness(tile: str) -> tuple[float, bool, float]:
        hope = promise(pieces, tile, loose, unseen) * (hand.count(tile) == 1)
        return needed[tile], tile not in loose, hope - A_POINT * _cost(view, pieces, tile)

    return min(needed, key=keenness)
