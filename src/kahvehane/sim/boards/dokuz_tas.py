"""The compiled model of Dokuz Taş. An action is a move: a stone placed, taken, or moved between two points."""

from collections import Counter
from itertools import permutations
from typing import Annotated

import numpy as np

from kahvehane.games.boards import dokuz_tas as rules
from kahvehane.games.boards.dokuz_tas import REPETITIONS, DokuzTasView
from kahvehane.games.boards.dokuz_tas_board import FEWEST, STONES
from kahvehane.sim.bits import first, size
from kahvehane.sim.boards.dokuz_tas_position import (
    BIT,
    BOARD,
    POINTS,
    RIVALS_TURN,
    closes_mill,
    is_lost,
    moved,
    packed,
    reach,
    takeable,
    unpacked,
)
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, Model, State, every, highest_score, leaders, relative
from kahvehane.sim.fields import by_seat, number, pieces, pieces_by_seat
from kahvehane.sim.records import Record

NAMES = tuple(sorted(BIT))
ACTIONS = (*every("place", NAMES), *every("take", NAMES), *every("move", [*map(" ".join, permutations(NAMES, 2))]))
TAKE, MOVE = POINTS, 2 * POINTS
"""The first action of each of those verbs."""
PIECE_OF = np.array([NAMES.index(name) for name in BIT])
"""By a point's place in a position, its place in an observation and among the actions."""
START_OF = np.array([BIT[action.split()[1]] if action.startswith("move") else 0 for action in ACTIONS])
END_OF = np.array([BIT[action[-2:]] for action in ACTIONS])
BY_LOT = 0
REMEMBERED = 1024
"""More than any `quiet_limit`. With no limit, a position is forgotten after so many others."""


class Options:
    quiet_limit: int
    flying: int
    starter: int


class DokuzTas(State):
    options: Options
    position: int
    mover: int
    """The seat that the position has in turn. While the other is `taking`, it is the one that will be."""
    taking: int
    quiet: int
    known: int
    """How many distinct positions have arisen since the last placement or take."""
    positions: Annotated[Array, REMEMBERED]
    times: Annotated[Array, np.int8, REMEMBERED]


@compilable
def deal(state: DokuzTas) -> None:
    state.turn = state.mover = below(state, 2) if state.options.starter == BY_LOT else state.options.starter - 1
    state.position, state.taking, state.quiet, state.known = packed(0, 0, 2 * STONES, 0), False, 0, 0


@compilable
def _list_points(listed: Array, count: int, start: int, points: int, skipped: int) -> int:
    """Add the action `start` + n for each point n. Those after the `skipped` point are numbered one lower."""
    while points:
        piece = PIECE_OF[first(points)]
        listed[count], count = start + piece - (piece > skipped), count + 1
        points &= points - 1
    return count


@compilable
def legal(state: DokuzTas, listed: Array) -> int:
    (own, _, to_place), flying, count = unpacked(state.position), state.options.flying, 0
    if state.taking or to_place:
        points = takeable(own) if state.taking else reach(state.position, flying, 0)
        return _list_points(listed, count, TAKE if state.taking else 0, points, POINTS)
    while own:
        piece, ends = PIECE_OF[first(own)], reach(state.position, flying, own & -own)
        count, own = _list_points(listed, count, MOVE + piece * (POINTS - 1), ends, piece), own & own - 1
    return count


@compilable
def step(state: DokuzTas, action: int) -> None:
    start, end = START_OF[action], END_OF[action]
    state.quiet, state.known = (state.quiet + 1, state.known) if start else (0, 0)
    if state.taking:
        state.position, state.taking = state.position ^ end, False
    else:
        state.taking = closes_mill(state.position, start, end)
        state.position, state.mover = moved(state.position, start, end), 1 - state.mover
    if state.taking:
        return
    state.turn = state.mover
    if is_lost(state.position, state.options.flying):
        state.points[1 - state.mover], state.turn = 1, NONE
    elif _count_position(state) == REPETITIONS or 0 < state.options.quiet_limit <= state.quiet:
        state.turn = NONE


@compilable
def _count_position(state: DokuzTas) -> int:
    """Note that the position has arisen once more, and give how often it has."""
    for nth in range(min(state.known, REMEMBERED)):
        if state.positions[nth] == state.position:
            state.times[nth] += 1
            return int(state.times[nth])
    state.positions[state.known % REMEMBERED], state.times[state.known % REMEMBERED] = state.position, 1
    state.known += 1
    return 1


@compilable
def winners(state: DokuzTas) -> int:
    return leaders(state) if highest_score(state) else 0


FIELDS = {
    "stones": pieces_by_seat(),
    "to_place": by_seat(STONES),
    "flying": by_seat(),
    "taking": number(),
    "quiet": number(200),
    "drawing_from": pieces(),
    "drawing_to": pieces(),
}


@compilable
def observe(state: DokuzTas, viewer: int, seen: Record) -> None:
    position, flying = state.position, state.options.flying
    own, theirs, to_place = unpacked(position)
    for later in range(2):
        place, stones = relative(state, viewer, state.mover ^ later), theirs if later else own
        seen.to_place[place] = (to_place + 1 - later) // 2
        seen.flying[place] = flying != 0 and not to_place and size(stones) == FEWEST
        while stones:
            seen.stones[place, PIECE_OF[first(stones)]], stones = 1, stones & stones - 1
    seen.taking, seen.quiet = state.taking, state.quiet
    for nth in range(0 if state.taking or state.turn == NONE else min(state.known, REMEMBERED)):
        if state.times[nth] == REPETITIONS - 1:
            changed = own ^ state.positions[nth] >> POINTS & BOARD
            start, end = changed & own, changed & ~own
            is_a_move = size(start) == 1 and end & reach(position, flying, start) != 0
            leads_there = is_a_move and moved(position, start, end) == state.positions[nth]
            if leads_there and not closes_mill(position, start, end):
                seen.drawing_from[PIECE_OF[first(start)]] = seen.drawing_to[PIECE_OF[first(end)]] = 1


def points_named(move: str) -> tuple[int, int]:
    """Where its stone starts, which is 0 unless it is moved, and where it ends or is taken."""
    action = MODEL.number[move]
    return int(START_OF[action]), int(END_OF[action])


def _mover(view: DokuzTasView) -> int:
    return 1 - view["last"]["seat"] if view["last"] else view["starter"] or 0


def position_of(view: DokuzTasView) -> int:
    """As the model holds it. Its bit of `RIVALS_TURN` is set only while a take is due."""
    own, theirs = (sum(BIT[point] for point in view["stones"][_mover(view) ^ later] if point) for later in range(2))
    return packed(own, theirs, sum(view["to_place"]), RIVALS_TURN if view["taking"] else 0)


def times_arisen(view: DokuzTasView) -> Counter[int]:
    """How often each position that can come back has arisen, as far as a view tells."""
    if view["taking"]:
        return Counter()
    positions = [position_of(view)]
    for move in reversed(view["quiet_moves"]):
        own, theirs, _ = unpacked(positions[-1])
        positions.append(packed(theirs ^ sum(points_named(move)), own, 0, ~positions[-1] & RIVALS_TURN))
    # The positions that a move would bring back may be older than the view's moves.
    repeats = {moved(positions[0], *points_named(move)): times for move, times in view["repeats"].items()}
    return Counter(positions) | Counter(repeats)


def from_view(state: DokuzTas, view: DokuzTasView) -> None:
    times = times_arisen(view)
    state.position, state.mover = position_of(view), _mover(view)
    state.taking, state.quiet, state.known = view["taking"], view["quiet"], len(times)
    state.positions[: len(times)], state.times[: len(times)] = list(times), list(times.values())


MODEL = Model(
    game=rules.GAME,
    state=DokuzTas,
    actions=ACTIONS,
    pieces=NAMES,
    most_points=1,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
)
