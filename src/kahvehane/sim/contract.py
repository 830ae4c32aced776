"""The contract of a compiled model: a `State` record is one table, and a `Model` holds the functions that play it.

An action is a number from a short list. A move of the rules is one action or, where moves are too many to list,
several in a row by one seat. Chance is no action: `deal` and `step` draw from the state's `luck` as soon as it is due.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import Random
from typing import Annotated, Any, NamedTuple

import numpy as np

from kahvehane.engine.game import Game
from kahvehane.engine.options import Options, Value
from kahvehane.sim import model_of
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.fields import Layout, Spec
from kahvehane.sim.records import Record, record_of

MOST_SEATS = 6
NONE = -1
"""No seat, piece or action."""
UNDECIDED = -1
"""What `winners` gives while the match goes on."""

View = Mapping[str, Any]


class State:
    """The fields that every game's state begins with.

    A game adds its own, and `options`: a record with a whole number for each option that it reads, under that option's
    name. A choice of words is held as its place among them.
    """

    seats: int
    sides: int
    """A seat's side is `seat % sides`."""
    sign: int
    """1 if the highest score wins, and -1 if the lowest."""
    deals: int
    """How many have been scored."""
    scores: Annotated[Array, np.int32, MOST_SEATS]
    """By side, before this deal."""
    turn: int
    """The seat to move, or `NONE` once the deal is over. Seats that may move at once do so from the lowest up."""
    points: Annotated[Array, float, MOST_SEATS]
    """By side, this deal's row of the score sheet. It is zero at the deal, and must be right once that is over."""
    winners: int
    """What the model's `winners` last gave."""
    luck: np.uint64
    viewer: int
    """The seat whose view this state was made from."""
    plain: int
    """A bit for each seat that a playout takes for a plain player. The rules take no notice of it."""


class Unseen(NamedTuple):
    """What a view leaves open: pieces, and as many places for them."""

    pieces: Sequence[int]
    """By number, once for each copy."""
    homes: Sequence[int]
    """For each place, the hand or pile that it is part of, in numbers that only the game's `lay_out` reads."""
    weights: Array
    """By place and piece: 0 if it cannot lie there, and else how likely it is to, beside a plain 1. The places beyond
    its last row are a stock, of whose order nothing is known."""
    stock: int = -1
    """A bit for each piece that may lie in the stock."""


class Hidden(NamedTuple):
    """How a game with hidden pieces deals them anew."""

    unseen: Callable[[Any], Unseen]
    """From any seat's view of a deal in play, in turn or not. Its weights say only what is certain."""
    lay_out: Callable[[Any, Array, Array], int]
    """Compiled. Given a state from that view, the piece at each place and the `homes`, it puts the pieces there. It
    gives 0, or else the number of faults that weights cannot rule out, such as a meld that its seat did not show."""
    impose: Callable[[Any, Any], None]
    """Given the rules' state and one that has been laid out, it overwrites all that the `viewer` cannot know."""
    invent_past: Callable[[Any, Random], bool] = lambda state, rng: True
    """It adds to a state that has been laid out what `impose` needs and no playout does, such as who passed which
    card. It says whether it found a past that leads to that state; if not, another is drawn."""


class Spelling(NamedTuple):
    """How a game's moves are written in actions, if not each as the action of the same name."""

    actions_of: Callable[[Any, str], Sequence[int]]
    """From a view, and any move that the rules allow its seat."""
    move_of: Callable[[Any, Sequence[int]], str | None]
    """From a view and legal actions: their move, or None if it is not finished."""


@dataclass(frozen=True, eq=False)
class Model:
    game: Game
    state: type[State]
    actions: tuple[str, ...]
    """What each action's number stands for."""
    pieces: tuple[str, ...]
    """The distinct pieces, in the order of an observation's fields."""
    most_points: int
    """What an observation divides the scores by."""
    fields: Mapping[str, Spec]

    deal: Callable[[Any], None]
    """Compiled, like the next four. It begins a deal, on a blank state or on one as the last deal left it."""
    legal: Callable[[Any, Array], int]
    """It lists the legal actions, each once, and gives their number. Each leads on to a whole move."""
    step: Callable[[Any, int], None]
    """It makes a legal action. One that does not finish its move reads and shows nothing hidden."""
    winners: Callable[[Any], int]
    """Once a deal has been added to `scores` and `deals`: a bit for each side that has won, or `UNDECIDED`."""
    observe: Callable[[Any, int, Record], None]
    """It writes what a seat sees into a blank record of the `fields`."""

    from_view: Callable[[Any, Any], None]
    """It writes a seat's view into a state that has only `State`'s fields and the options, so that `observe`, and for
    a seat in turn `legal`, give what they would in the true state."""
    hidden: Hidden | None = None
    spelling: Spelling | None = None
    constants: Mapping[str, int] = field(default_factory=dict)
    """Fields to set in a blank state, for games that share their functions, and so their kernels."""

    def __reduce__(self) -> tuple[Callable[[str], "Model"], tuple[str]]:
        """A model is pickled and copied by reference."""
        return model_of, (self.game.id,)

    @cached_property
    def record(self) -> np.dtype[Any]:
        return record_of(self.state)

    @cached_property
    def layout(self) -> Layout:
        return Layout(self.game, len(self.pieces), self.most_points, self.fields)

    @cached_property
    def number(self) -> dict[str, int]:
        """Each action's number, by its name."""
        return {action: number for number, action in enumerate(self.actions)}

    def blank(self, seats: int, options: Options) -> Array:
        """An array of one state: a match with nothing dealt."""
        return np.frombuffer(bytearray(_blank(self, seats, tuple(options.items()))), self.record)

    def known(self, view: View) -> Array:
        """An array of one state: what a seat's view says."""
        states = self.blank(view["seats"], view["options"])
        state = states[0]
        state.deals, state.viewer = view["deals"], view["seat"]
        state.scores[: state.sides] = view["scores"][: state.sides]
        state.turn = view["seat"] if view["legal"] else view["turn"][0] if view["turn"] else NONE
        self.from_view(state, view)
        return states

    def actions_of(self, view: View, move: str) -> Sequence[int]:
        return self.spelling.actions_of(view, move) if self.spelling else [self.number[move]]

    def move_of(self, view: View, actions: Sequence[int]) -> str | None:
        return self.spelling.move_of(view, actions) if self.spelling else self.actions[actions[0]]


@lru_cache(maxsize=256)
def _blank(model: Model, seats: int, settings: tuple[tuple[str, Value], ...]) -> bytes:
    options, states = dict(settings), np.zeros(1, model.record)
    rules, state = model.game.state(seats, options), states[0]
    state.seats, state.sides, state.sign = seats, len(rules.sheet.sides), -1 if rules.lowest_wins else 1
    state.scores[: state.sides], state.turn, state.winners = rules.sheet.totals, NONE, UNDECIDED
    for name, constant in model.constants.items():
        states[name] = constant
    for option in model.game.options:
        if option.name in (states["options"].dtype.names or ()):
            value = options[option.name]
            states["options"][option.name] = option.values.index(value) if isinstance(value, str) else value
    return states.tobytes()


def every(verb: str, words: Sequence[object]) -> list[str]:
    """An action for each distinct word."""
    return [f"{verb} {word}" for word in dict.fromkeys(words)]


def weights_of(allowed: Sequence[int], pieces: int) -> Array:
    """An `Unseen`'s weights, from a mask of the pieces that may lie at each place."""
    return (np.array(allowed, np.int64)[:, None] >> np.arange(pieces) & 1).astype(np.float64)


@compilable
def list_bits(listed: Array, count: int, start: int, mask: int) -> int:
    """Add the action `start` + n for each bit n of a mask to a list of `count`, and give the new count."""
    while mask:
        listed[count], count = start + first(mask), count + 1
        mask &= mask - 1
    return count


@compilable
def after(state: State, seat: int) -> int:
    """The next seat in the order of play."""
    return seat + 1 if seat + 1 < state.seats else 0


@compilable
def side_of(state: State, seat: int) -> int:
    return seat if seat < state.sides else seat - state.sides


@compilable
def relative(state: State, viewer: int, seat: int) -> int:
    """A seat's place in an observation's fields, which begin at the viewer and follow the order of play."""
    return seat - viewer if seat >= viewer else seat - viewer + state.seats


@compilable
def highest_score(state: State) -> int:
    highest = int(state.scores[0])
    for side in range(1, state.sides):
        highest = max(highest, state.scores[side])
    return highest


@compilable
def leaders(state: State) -> int:
    """A bit for each side that has the best score."""
    sides, best = 1, state.sign * state.scores[0]
    for side in range(1, state.sides):
        merit = state.sign * state.scores[side]
        if merit >= best:
            sides, best = 1 << side | (sides if merit == best else 0), merit
    return sides


@compilable
def lead(state: State, side: int) -> float:
    """A side's points in this deal over the average rival's, turned so that more is better."""
    total = 0.0
    for each in range(state.sides):
        total += state.points[each]
    return float(state.sign * (state.points[side] * state.sides - total) / (state.sides - 1))
