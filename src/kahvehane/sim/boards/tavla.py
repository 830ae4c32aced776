"""The compiled model of Tavla. An action is one checker's step, a pass, a use of the cube, or an answer to an offer."""

from typing import Annotated, Any

import numpy as np

from kahvehane.games.boards import tavla as rules
from kahvehane.games.boards import tavla_board, tavla_cube
from kahvehane.games.boards.tavla import FACES, STAKES, STEPS, TavlaView
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF, START
from kahvehane.sim.bits import first
from kahvehane.sim.boards.tavla_plays import move_checker, starts
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable, recursive
from kahvehane.sim.contract import NONE, UNDECIDED, Model, State, highest_score, leaders, relative
from kahvehane.sim.fields import by_seat, mark, number, numbers
from kahvehane.sim.records import Record, twin

ACTIONS = (*STEPS, "pass", "accept", "decline", *tavla_cube.CUBE_MOVES)
PASS, ACCEPT, DECLINE, DOUBLE, HOLD, TAKE, DROP = map(ACTIONS.index, ACTIONS[len(STEPS) :])
FACE_COUNT, OPENING = len(FACES), np.array(START, np.int8)
PHASES = ("move", "cube", "doubled", "roll")
MOVING, DOUBLING, DOUBLED, ROLLING = range(len(PHASES))
HIGHEST_CUBE = 32
"""In a match to 25 it is then dead for both."""

compilable(tavla_board.is_hitter)
is_banned_run: Any = compilable(tavla_board.is_banned_run)
hitters_after: Any = compilable(tavla_board.hitters_after)
points_lost: Any = compilable(tavla_board.points_lost)
game_score = compilable(tavla_cube.game_score)
is_crawford = compilable(tavla_cube.is_crawford)
may_double = compilable(tavla_cube.may_double)


class Options:
    target: int
    hit_and_run: int
    katmerli: int
    opening_played: int
    cube: int


class Turn:
    """A roll, part played."""

    board: Annotated[Array, np.int8, 2, BAR + 1]
    """The roller's side, then the other."""
    high: int
    low: int
    """The dice that are not yet played. Once one of two is, both are the other."""
    unplayed: int
    due: int
    """How many more steps complete the play."""
    hitters: int
    """A bit for the point of each checker that has hit at home and may not run; `NONE` when running is allowed."""


class Tavla(State):
    options: Options
    roller: int
    """Once a game is over, its winner, who begins the next."""
    rest: Turn
    phase: int
    """One of `PHASES`. An offer leaves it as it was, and only under one does it rest at `ROLLING`."""
    offer: int
    """The stake at which the seat not in turn has offered to give up, or 0. Only a view brings one about."""
    cube: int
    owner: int
    crawford: int
    highest: int
    """The highest score as this game began."""


@compilable
def deal(state: Tavla) -> None:
    for place in range(BAR + 1):
        state.rest.board[0, place] = state.rest.board[1, place] = OPENING[place]
    highest = highest_score(state)
    state.crawford = state.options.cube and is_crawford(state.highest, highest, state.options.target)
    state.offer, state.cube, state.owner, state.highest = 0, 1, NONE, highest
    first_die = second_die = 0
    while first_die == second_die and (state.options.opening_played or not state.deals):
        first_die, second_die = below(state, FACE_COUNT) + 1, below(state, FACE_COUNT) + 1
        state.roller = second_die > first_die
    if state.options.opening_played:
        _begin_play(state, first_die, second_die)
    else:
        _roll(state)


@compilable
def _roll(state: Tavla) -> None:
    _begin_play(state, below(state, FACE_COUNT) + 1, below(state, FACE_COUNT) + 1)


@compilable
def _begin_play(state: Tavla, one: int, other: int) -> None:
    """A full play uses as many dice as any can, and keeps hitters from running if any full play does."""
    rest, state.phase = state.rest, MOVING
    state.turn, rest.high, rest.low, rest.hitters = state.roller, max(one, other), min(one, other), NONE
    rest.due = rest.unplayed = 4 if one == other else 2
    while not _can_finish(rest):
        rest.due -= 1
    if rest.due and not state.options.hit_and_run:
        rest.hitters = 0
        rest.hitters = 0 if _can_finish(rest) else NONE


@compilable
def _starts(turn: Turn, die: int) -> int:
    """A bit for each place from which a die can be played, if no hitter runs."""
    allowed = starts(turn.board, die)
    for point in range(1, HOME + 1 if turn.hitters > 0 else 0):
        if is_banned_run(turn.board[0], turn.hitters, point, max(point - die, OFF)):
            allowed &= ~(1 << point)
    return allowed


@compilable
def _advance(turn: Turn, start: int, die: int) -> None:
    if turn.hitters != NONE:
        turn.hitters = hitters_after(turn.board[0], turn.board[1], turn.hitters, start, max(start - die, OFF))
    move_checker(turn.board, start, die)
    turn.high = turn.low = turn.low if die == turn.high else turn.high
    turn.due, turn.unplayed = turn.due - 1, turn.unplayed - 1


@recursive
def _can_finish(turn: Turn) -> bool:
    if not turn.due:
        return True
    for nth in range(1 if turn.high == turn.low else 2):
        die = turn.low if nth else turn.high
        places = _starts(turn, die)
        while places:
            later = twin(turn)
            _advance(later, first(places), die)
            if _can_finish(later):
                return True
            places &= places - 1
    return False


@compilable
def legal(state: Tavla, listed: Array) -> int:
    rest, count = state.rest, 0
    if state.offer or state.phase != MOVING:
        listed[0] = ACCEPT if state.offer else DOUBLE if state.phase == DOUBLING else TAKE
        listed[1] = listed[0] + 1
        return 2
    for nth in range(0 if not rest.due else 1 if rest.high == rest.low else 2):
        die = rest.low if nth else rest.high
        # Where only one of two dice can be played, it must be the larger if that can.
        places = 0 if count and rest.due == 1 else _starts(rest, die)
        while places:
            later = twin(rest)
            _advance(later, first(places), die)
            if _can_finish(later):
                listed[count], count = (first(places) - 1) * FACE_COUNT + die - 1, count + 1
            places &= places - 1
    if not count:
        listed[0], count = PASS, 1
    return count


@compilable
def step(state: Tavla, action: int) -> None:
    if action <= PASS:
        if action != PASS:
            _advance(state.rest, action // FACE_COUNT + 1, action % FACE_COUNT + 1)
        if not state.rest.due:
            end_turn(state)
    elif action == ACCEPT:
        _score(state, state.turn, state.offer)
    elif action == DROP:
        _score(state, state.roller, 1)
    elif action == DOUBLE:
        state.phase, state.turn = DOUBLED, 1 - state.roller
    elif action == DECLINE and state.phase != ROLLING:
        state.turn, state.offer = state.roller, 0
    else:
        if action == TAKE:
            state.cube, state.owner = 2 * state.cube, state.turn
        state.offer = 0
        _roll(state)


@compilable
def _score(state: Tavla, winner: int, worth: int) -> None:
    state.roller, state.points[winner], state.turn = winner, game_score(worth, state.cube), NONE


@compilable
def end_turn(state: Tavla) -> None:
    """Score the game if the roller has borne off, and else let the other double or roll."""
    rest, board = state.rest, state.rest.board
    if board[0, OFF] == CHECKERS:
        _score(state, state.roller, points_lost(board[1], state.options.katmerli != 0))
        return
    for place in range(BAR + 1):
        board[0, place], board[1, place] = board[1, place], board[0, place]
    is_theirs, state.roller = state.owner == state.roller, 1 - state.roller
    needed = state.options.target - state.scores[state.roller]
    if state.options.cube and may_double(state.cube, is_theirs, state.crawford != 0, needed):
        state.phase, state.turn, rest.unplayed = DOUBLING, state.roller, 0
    else:
        _roll(state)


@compilable
def winners(state: Tavla) -> int:
    return leaders(state) if highest_score(state) >= state.options.target else UNDECIDED


FIELDS = {
    "mine": numbers(BAR + 1, CHECKERS),
    "mine_blots": numbers(BAR - 1),
    "mine_closed": numbers(BAR - 1),
    "theirs": numbers(BAR + 1, CHECKERS),
    "theirs_blots": numbers(BAR - 1),
    "theirs_closed": numbers(BAR - 1),
    "pips": by_seat(CHECKERS * BAR),
    "dice": numbers(FACE_COUNT, 4),
    "due": number(4),
    "hitters": numbers(HOME),
    "cube_value": number(HIGHEST_CUBE),
    "cube_owner": by_seat(),
    "doubled": number(),
    "crawford": number(),
}


@compilable
def _observe_side(side: Array, counts: Array, blots: Array, closed: Array) -> int:
    """It gives the side's pips."""
    pips = 0
    for place in range(BAR + 1):
        counts[place], pips = side[place], pips + place * side[place]
    for point in range(1, BAR):
        blots[point - 1], closed[point - 1] = side[point] == 1, side[point] > 1
    return pips


@compilable
def observe(state: Tavla, viewer: int, seen: Record) -> None:
    rest, own = state.rest, relative(state, state.roller, viewer)
    seen.pips[0] = _observe_side(rest.board[own], seen.mine, seen.mine_blots, seen.mine_closed)
    seen.pips[1] = _observe_side(rest.board[1 - own], seen.theirs, seen.theirs_blots, seen.theirs_closed)
    for nth in range(rest.unplayed):
        seen.dice[(rest.low if nth else rest.high) - 1] += 1
    seen.due = rest.due
    mark(seen.hitters, max(rest.hitters, 0) >> 1)
    seen.cube_value, seen.doubled, seen.crawford = state.cube, state.phase == DOUBLED, state.crawford
    if state.owner != NONE:
        seen.cube_owner[relative(state, viewer, state.owner)] = 1


def from_view(state: Tavla, view: TavlaView) -> None:
    rest, dice, hitters = state.rest, view["dice"], view["hitters"]
    state.roller = roller = view["roller"] or 0
    phase, cube = view["resumes"] or view["phase"], view["cube"] or {"value": 1, "owner": None, "crawford": False}
    state.phase = PHASES.index(phase) if phase in PHASES else MOVING
    state.cube, state.owner = cube["value"], NONE if cube["owner"] is None else cube["owner"]
    state.crawford, state.highest = cube["crawford"], max(view["scores"])
    state.offer = STAKES[view["offer"]] if view["offer"] and view["phase"] == "answer" else 0
    rest.board[:] = view["board"][roller], view["board"][1 - roller]
    rest.high, rest.low, rest.unplayed, rest.due = max(dice, default=0), min(dice, default=0), len(dice), view["due"]
    rest.hitters = NONE if hitters is None else sum(1 << point for point in hitters)


MODEL = Model(
    game=rules.GAME,
    state=Tavla,
    actions=ACTIONS,
    pieces=(),
    most_points=25,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
)
