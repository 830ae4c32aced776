"""Dokuz Taş. The çırak judges the position after its turn, and the others search."""

import math
from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple

from kahvehane.bots.boards.dokuz_tas_position import (
    BIT,
    RIVALS_TURN,
    WIN,
    can_mill,
    completing,
    is_lost,
    judge,
    packed,
    takeable,
)
from kahvehane.bots.boards.dokuz_tas_search import A_DRAW, DECIDED, LEAST_DEPTH, MOST_DEPTH, OutOfWork, Search, search
from kahvehane.games.boards.dokuz_tas import DokuzTasView
from kahvehane.protocol.levels import Level
from kahvehane.sim.bits import places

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


def _stones(view: DokuzTasView) -> list[int]:
    """Those of the seat in turn, then its rival's."""
    seat = view["turn"][0]
    return [sum(BIT[point] for point in view["stones"][each] if point) for each in (seat, 1 - seat)]


def _points(move: str) -> list[int]:
    return [BIT[name] for name in move.split()[1:]]


def _closes_mill(own: int, move: str) -> bool:
    return not move.startswith("take") and bool(_points(move)[-1] & completing(own ^ sum(_points(move))))


def turns_of(view: DokuzTasView, move: str) -> list[Turn]:
    (own, theirs), to_place = _stones(view), sum(view["to_place"])
    if view["taking"]:
        return [Turn(move, packed(theirs ^ _points(move)[0], own, to_place, RIVALS_TURN), 0)]
    after = packed(theirs, own ^ sum(_points(move)), max(to_place - 1, 0), RIVALS_TURN)
    if _closes_mill(own, move):
        return [Turn(move, after ^ 1 << victim, 0) for victim in places(takeable(theirs))]
    return [Turn(move, after, 0 if to_place else view["quiet"] + 1)]


def positions_so_far(view: DokuzTasView) -> list[int]:
    """The recent ones that can come back, from the present one backwards."""
    if view["taking"]:
        return [0]
    (own, theirs), turn = _stones(view), 0
    positions = [packed(own, theirs, sum(view["to_place"]), turn)]
    for move in reversed(view["quiet_moves"]):
        own, theirs, turn = theirs ^ sum(_points(move)), own, turn ^ RIVALS_TURN
        positions.append(packed(own, theirs, 0, turn))
    return positions


def _search_from(view: DokuzTasView, work: int) -> Search:
    positions, options = positions_so_far(view), view["options"]
    twice = [position for position, times in Counter(positions).items() if times > 1]
    twice += [turns_of(view, move)[0].after for move in view["drawing"]]  # These may be older than the view's moves.
    return Search(work, bool(options["flying"]), int(options["quiet_limit"]), positions[0], twice)


def _at_a_glance(view: DokuzTasView, turn: Turn) -> int:
    flying = int(view["options"]["flying"])
    if is_lost(turn.after, flying):
        return WIN
    return A_DRAW if turn.move in view["drawing"] else -int(judge(turn.after, flying))


def _leaning(view: DokuzTasView, move: str, rng: Random) -> int:
    """Where the search sees little between them, a bot closes a mill rather than waits, and blocks one rather than not.

    Unless it is behind, it also keeps away from a position seen before.
    """
    own, theirs = _stones(view)
    whim = rng.randint(0, OPENING_WHIM if sum(map(len, view["stones"])) < OPENING_STONES else WHIM)
    if _closes_mill(own, move):
        return whim + A_MILL_NOW
    repeats = move in view["repeats"] and own.bit_count() >= theirs.bit_count()
    gives_mill = can_mill(turns_of(view, move)[0].after, int(view["options"]["flying"]))
    return whim - A_REPEAT * repeats - A_MILL_GIVEN * gives_mill


def choose(view: DokuzTasView, level: Level, effort: float, rng: Random) -> str:
    leaning = {move: _leaning(view, move, rng) for move in view["legal"]}
    turns = [turn for move in view["legal"] for turn in turns_of(view, move)]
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
    tree, worths = _search_from(view, round(WORK * effort)), []
    with suppress(OutOfWork):
        for depth in range(LEAST_DEPTH, MOST_DEPTH):
            worths = [max(tree.worth(*turn[1:], depth) for turn in turns_of(view, move)) for move in moves]
    return [(1 + math.tanh(worth / A_CLEAR_LEAD)) / 2 for worth in worths]
