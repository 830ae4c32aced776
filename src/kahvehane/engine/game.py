"""The contract of a game: a `Game` describes it, and a `State` is one match of it."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pkgutil import resolve_name
from reprlib import repr as brief
from typing import Any, Protocol, Self

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.options import Option, Options, Value, either
from kahvehane.engine.sheet import Sheet, Sides, alone


class Randomness(Protocol):
    def randrange(self, stop: int, /) -> int:
        """A whole number from 0 up to but not including `stop`, each as likely."""


class View(TypedDict):
    """What every game's view holds. Each game adds its own keys."""

    game: str
    seat: int | None
    seats: int
    options: dict[str, Value]
    deals: int
    """How many rows the score sheet has."""
    turn: list[int]
    legal: list[str]
    concessions: list[str]
    scores: list[int]
    lowest_wins: bool
    over: bool
    winners: list[int]


_UNCHANGING = frozenset((int, bool, str, bytes, tuple, type(None), Sheet))


class Part:
    """A large piece of a state, which shares nothing that changes with the rest.

    A salon copies the state for every move, and a part that knows its own shape does that far quicker than `pickle`.
    """

    def copy(self) -> Self:
        """A twin, in which each list is copied, but not what is in it."""
        twin = object.__new__(type(self))
        vars(twin).update({name: value.copy() if type(value) is list else value for name, value in vars(self).items()})
        return twin


class State(ABC):
    """One match, as a pure state machine: no clock, no I/O, and no random numbers but those handed to `chance`.

    It starts with nothing dealt, and stays as a deal ended until the next is dealt; it has a view at both times.
    """

    turn: tuple[int, ...] = ()
    """The seats that may move, ascending. Empty when chance is due or the match is over."""
    winners: tuple[int, ...] | None = None
    """None until the match is over, and empty after a draw."""
    lowest_wins = False

    def __init__(self, seats: int, options: Options, sides: Sides | None = None, start: int = 0) -> None:
        self.seats = seats
        self.options = options
        self.sheet = Sheet.blank(sides or alone(seats), start)

    @abstractmethod
    def chance(self, source: Randomness) -> str:
        """Draw the chance move that is due, without playing it."""

    @abstractmethod
    def play_chance(self, move: str) -> None:
        """Play the chance move that is due. If it is impossible, raise `IllegalMove` before changing anything."""

    @abstractmethod
    def legal(self, seat: int) -> list[str]:
        """The moves of a seat in turn: never none, and each once."""

    @abstractmethod
    def play(self, seat: int, move: str) -> None:
        """Play a move that `allows` or `concessions` has passed."""

    @abstractmethod
    def refusal(self, seat: int, move: str) -> IllegalMove:
        """Why `allows` said no, judged only by what the seat may know."""

    @abstractmethod
    def view(self, seat: int | None, common: View) -> View:
        """Add to `common` what this seat, or a spectator, may know. Build it up from that; never delete from more."""

    def present(self, seat: int | None, common: View) -> View:
        """The view without the game's `past`."""
        return self.view(seat, common)

    def past(self, seat: int | None, start: int) -> list[Any]:
        """The entries, from `start` on, of the list that the game's `past` names."""
        return []

    def hand_alone(self, seat: int) -> list[str] | None:
        """The `hand` of this seat's view, if in all of the game's other keys it equals a spectator's; or else None.

        A salon then builds the rest once for the whole table. None is always right, and only slower.
        """
        return None

    def allows(self, seat: int, move: str) -> bool:
        """Whether a seat in turn may make this move. A game overrides it if its moves are too many to list."""
        return move in self.legal(seat)

    def ends_batch(self, seat: int) -> bool:
        """Whether the seat's next move must be the last of its batch, whatever its verb: it may show new cards."""
        return False

    def player_of(self, seat: int) -> int:
        """The seat whose player moves for this one."""
        return seat

    def patience(self, seat: int) -> float:
        """How many times the table's clock this turn may take. It must follow from what everyone knows."""
        return 1

    def is_out(self, seat: int) -> bool:
        """Whether a seat has been knocked out of the match, and so will never move again."""
        return False

    def places(self) -> list[int]:
        """Each seat's place, from 1, once the match is over: the winners, then the rest by score.

        Partners and ties share one.
        """
        scores, winners = self.sheet.scores(), self.winners or ()
        merits = [(seat in winners, -score if self.lowest_wins else score) for seat, score in enumerate(scores)]
        return [1 + sum(merits[side[0]] > merit for side in self.sheet.sides) for merit in merits]

    def concessions(self, seat: int) -> list[str]:
        """The ways in which a seat, in turn or not, may give up. They are table manners, so `legal` omits them."""
        return []

    def staging(self, seat: int) -> object:
        """What a client needs to let a seat in turn try moves out before it sends them, JSON-ready."""
        return None

    def picture(self) -> list[str]:
        """The lines of a board that everyone sees, for a terminal."""
        return []

    def rematch_options(self) -> Options:
        """The options of the next match at the same table."""
        return self.options

    def copy(self) -> Self:
        """An independent twin. It shares tuples, so nothing inside one may ever be changed."""
        twin, attributes, others = object.__new__(type(self)), vars(self).copy(), {}
        for name, value in attributes.items():
            if type(value) not in _UNCHANGING and name != "options":
                if isinstance(value, Part):
                    attributes[name] = value.copy()
                else:
                    others[name] = value
        vars(twin).update(attributes, **pickle.loads(pickle.dumps(others)))
        return twin


Help = Callable[[Mapping[str, Any]], object]
"""Works something out for a player from their view alone, JSON-ready."""


@dataclass(frozen=True)
class Preset:
    """A set of options that people know by a name of its own."""

    id: str
    seats: int
    options: Mapping[str, Value]


@dataclass(frozen=True)
class Customs:
    """How a salon runs a game. None of it touches the rules."""

    clock: int = 20
    """The usual seconds a turn."""
    fixed_clock: bool = False
    """Whether a public table must have just that clock."""
    mid_turn: tuple[str, ...] = ()
    """The verbs, beside the batchable ones, after which a seat that is still to move is in the same turn."""
    in_sight: tuple[str, ...] = ()
    """The verbs of `mid_turn` that show the seat nothing new, so that the coach may plan past them."""
    passive: tuple[str, ...] = ()
    """The moves that only let a choice go by. A time-out makes one if it can, and the turn's clock runs on after it."""
    yielding: tuple[str, ...] = ()
    """The moves that give a deal up unplayed, as a concession does."""
    random_on_timeout: bool = False
    calls: tuple[str, ...] = ()
    """The endings of moves that a player must remember to say, and so a time-out never says for them."""
    points: Callable[[int, Options, bool, bool], int] | None = None
    """Salon points, from a place, the options, whether the player is a super user, and whether a substitute."""


@dataclass(frozen=True)
class Game:
    id: str
    name: str
    family: str
    seats: tuple[int, ...]
    usual_seats: int
    options: tuple[Option, ...]
    state: type[State] = field(repr=False)
    verbs: tuple[str, ...]
    """The first word of every move that a seat can make."""
    batchable: tuple[str, ...] = ()
    """The verbs that another move may follow in one batch. None of them may show its sender anything new."""
    past: str = ""
    """The key of a list in the view that would make a long match's moves ever dearer to send. An entry never changes,
    and is added only by a move that changes everyone's view in some other way too."""
    presets: tuple[Preset, ...] = ()
    helps: Mapping[str, Help] = field(default_factory=dict, repr=False)
    """What a player may ask for by name, such as a sorted rack, at a table that allows help."""
    customs: Customs = field(default=Customs(), repr=False)
    revision: int = 1
    """Raised whenever a change of rule would make a stored match replay differently."""
    former_rules: Mapping[int, Options] = field(default_factory=dict, repr=False)
    """By earlier revision, the options that undo the change after it. A changed rule lives on as such an option."""

    @cached_property
    def has_concessions(self) -> bool:
        """Whether a seat can ever give up, so that a salon need not ask every seat after every move."""
        return self.state.concessions is not State.concessions

    def __reduce__(self) -> tuple[Callable[[str], "Game"], tuple[str]]:
        """A game is pickled by reference, as the `GAME` of the module that holds its state."""
        return resolve_name, (f"{self.state.__module__}:GAME",)

    def settle(self, seats: object, options: Mapping[str, Any] | None) -> tuple[int, Options]:
        """The number of seats and every option, with defaults filled in. Raises `ValueError`."""
        seats = self.usual_seats if seats is None else seats
        if type(seats) is not int or seats not in self.seats:
            raise ValueError(f"{self.id} is played with {either(self.seats)} seats, not {brief(seats)}")
        given = {} if options is None else options
        if not isinstance(given, Mapping):
            raise ValueError(f"options must map names to values, not be {brief(given)}")
        settled = {option.name: given.get(option.name, option.default) for option in self.options}
        if unknown := [name for name in given if name not in settled]:
            raise ValueError(f"{self.id} has no option {brief(unknown[0])}; it has {', '.join(settled)}")
        for option in self.options:
            option.check(settled[option.name], seats)
        return seats, settled
