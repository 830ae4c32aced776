"""Dokuz Taş. The çırak judges the position after its turn, and the others search."""

import math
from contextlib import suppress
from random import Random
from typing import NamedTuple

from kahvehane.bots.boards.dokuz_tas_judgement import WIN, can_mill, judge
from kahvehane.bots.boards.dokuz_tas_search import A_DRAW, DECIDED, LEAST_DEPTH, MOST_DEPTH, OutOfWork, Search, search
from kahvehane.games.boards.dokuz_tas import DokuzTasView
from kahvehane.protocol.levels import Level
from kahvehane.sim.bits import places
from kahvehane.sim.boards.dokuz_tas import points_named, position_of, times_arisen
from kahvehane.sim.boards.dokuz_tas_position import BOARD, closes_mill, is_lost, moved, takeable, unpacked

KERNELS = (search,)

WORK = 10_000_000
"""About one for each position judged."""
A_REPEAT, A_MILL_NOW, A_MILL_GIVEN = 10, 25, 60
WHIM, OPENING_WHIM, OPENING_STONES = 2, 12, 6
"""The most that chance adds to a turn's worth, so that no two games are alike."""
A_CLEAR_LEAD = 250


class Turn(NamedTuple):
    move: str
    after: int
    """The position that it leads to. A move that closes a mill has a turn for each take."""
    quiet: int


def turns_of(view: DokuzTasView, position: int, move: str) -> list[Turn]:
    start, end = points_named(move)
    if view["taking"]:
        return [Turn(move, position ^ end, 0)]
    after = moved(position, start, end)
    if closes_mill(position, start, end):
        return [Turn(move, after ^ 1 << victim, 0) for victim in places(takeable(after & BOARD))]
    return [Turn(move, after, view["quiet"] + 1 if start else 0)]


def _search_from(view: DokuzTasView, work: int) -> Search:
    twice, options = [position for position, times in times_arisen(view).items() if times > 1], view["options"]
    return Search(work, bool(options["flying"]), int(options["quiet_limit"]), position_of(view), twice)


def _at_a_glance(view: DokuzTasView, turn: Turn) -> int:
    flying = int(view["options"]["flying"])
    if is_lost(turn.after, flying):
        return WIN
    return A_DRAW if turn.move in view["drawing"] else -int(judge(turn.after, flying))


def _leaning(view: DokuzTasView, position: int, move: str, rng: Random) -> int:
    """Where the search sees little between them, a bot closes a mill rather than waits, and blocks one rather than not.

    Unless it is behind, it also keeps away from a position seen before.
    """
    own, theirs, _ = unpacked(position)
    whim = rng.randint(0, OPENING_WHIM if sum(map(len, view["stones"])) < OPENING_STONES else WHIM)
    if not view["taking"] and closes_mill(position, *points_named(move)):
        return whim + A_MILL_NOW
    repeats = move in view["repeats"] and own.bit_count() >= theirs.bit_count()
    gives_mill = can_mill(turns_of(view, position, move)[0].after, int(view["options"]["flying"]))
    return whim - A_REPEAT * repeats - A_MILL_GIVEN * gives_mill


def choose(view: DokuzTasView, level: Level, effort: float, rng: Random) -> str:
    position = position_of(view)
    leaning = {move: _leaning(view, position, move, rng) for move in view["legal"]}
    turns = [turn for move in view["legal"] for turn in turns_of(view, position, move)]
    rng.shuffle(turns)
    turns.sort(key=lambda turn: -_at_a_glance(view, turn) - leaning[turn.move])
    if level == "cirak":
        return turns[0].move
    tree = _search_from(view, round(WORK * effort) if level == "usta" else 0)
    with suppress(OutOfWork):
        for depth in range(LEAST_DEPTH, MOST_DEPTH if level == "usta" else LEAST_DEPTH + 1):
            if abs(_rank(tree, turns, leaning, depth)) > DECIDED:
                break
    return turns[0].move


def _rank(tree: Search, turns: list[Turn], leaning: dict[str, int], depth: int) -> int:
    """Bring each turn that beats those before it to the front, and give the best one's worth."""
    best = -2 * WIN
    for nth, turn in enumerate(list(turns)):
        # Once the game is decided, only the length of the way counts.
        extra = 0 if abs(best) > DECIDED else leaning[turn.move]
        floor = max(best - extra, -WIN)
        if nth and tree.worth(turn.after, turn.quiet, depth, floor, floor + 1) <= floor:
            continue
        if (worth := tree.worth(turn.after, turn.quiet, depth, floor)) > floor:
            best = worth + (0 if abs(worth) > DECIDED else leaning[turn.move])
            turns.insert(0, turns.pop(nth))
    return best


def appraise(view: DokuzTasView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """From 0 for a lost game to 1 for a won one, with a draw as about a half."""
    position, tree, worths = position_of(view), _search_from(view, round(WORK * effort)), []
    with suppress(OutOfWork):
        for depth in range(LEAST_DEPTH, MOST_DEPTH):
            worths = [max(tree.worth(*turn[1:], depth) for turn in turns_of(view, position, move)) for move in moves]
    return [(1 + math.tanh(worth / A_CLEAR_LEAD)) / 2 for worth in worths]
