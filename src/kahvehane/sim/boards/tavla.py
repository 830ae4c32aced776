"""The compiled model of Tavla. An action is one checker's step, a pass, or the answer to an offer to give up."""

from typing import Annotated, Any

import numpy as np

from kahvehane.games.boards import tavla as rules
from kahvehane.games.boards import tavla_board
from kahvehane.games.boards.tavla import FACES, STAKES, STEPS, TavlaView
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, OFF, START
from kahvehane.sim.bits import first
from kahvehane.sim.boards.tavla_plays import move_checker, starts
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable, recursive
from kahvehane.sim.contract import NONE, UNDECIDED, Model, State, highest_score, leaders, relative
from kahvehane.sim.fields import by_seat, mark, number, numbers
from kahvehane.sim.records import Record, twin

ACTIONS = (*STEPS, "pass", "accept", "decline")
PASS, ACCEPT, DECLINE = map(ACTIONS.index, ACTIONS[len(STEPS) :])
FACE_COUNT, OPENING = len(FACES), np.array(START, np.int8)

compilable(tavla_board.is_hitter)
is_banned_run: Any = compilable(tavla_board.is_banned_run)
hitters_after: Any = compilable(tavla_board.hitters_after)
points_lost: Any = compilable(tavla_board.points_lost)


class Options:
    target: int
    hit_and_run: int
    katmerli: int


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
    offer: int
    """The points that the roller has offered to give up, or 0. Only a view brings one about."""


@compilable
def deal(state: Tavla) -> None:
    first_die = second_die = 0
    while first_die == second_die and not state.deals:
        first_die, second_die = below(state, FACE_COUNT), below(state, FACE_COUNT)
        state.roller = second_die > first_die
    for place in range(BAR + 1):
        state.rest.board[0, place] = state.rest.board[1, place] = OPENING[place]
    state.offer = 0
    _roll(state)


@compilable
def _roll(state: Tavla) -> None:
    """A full play uses as many dice as any can, and keeps hitters from running if any full play does."""
    rest, one, other = state.rest, below(state, FACE_COUNT) + 1, below(state, FACE_COUNT) + 1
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
    if state.offer:
        listed[0], listed[1] = ACCEPT, DECLINE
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
    if action == ACCEPT:
        state.roller, state.points[state.turn], state.turn = state.turn, state.offer, NONE
    elif action == DECLINE:
        state.turn, state.offer = state.roller, 0
    else:
        if action != PASS:
            _advance(state.rest, action // FACE_COUNT + 1, action % FACE_COUNT + 1)
        if not state.rest.due:
            end_turn(state)


@compilable
def end_turn(state: Tavla) -> None:
    """Score the game if the roller has borne off, and else let the other roll."""
    board = state.rest.board
    if board[0, OFF] == CHECKERS:
        state.points[state.roller], state.turn = points_lost(board[1], state.options.katmerli != 0), NONE
        return
    for place in range(BAR + 1):
        board[0, place], board[1, place] = board[1, place], board[0, place]
    state.roller = 1 - state.roller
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


def from_view(state: Tavla, view: TavlaView) -> None:
    rest, dice, hitters = state.rest, view["dice"], view["hitters"]
    state.roller = roller = view["roll"]["seat"] if view["roll"] else 0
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
