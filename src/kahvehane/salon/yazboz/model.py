"""A real table's score sheet as it is stored: what was said of each deal. Its sums are always worked out anew."""

from kahvehane.engine.options import Value
from kahvehane.salon.events.model import Stored


class Deal(Stored, frozen=True):
    ticket: str
    answers: dict[str, Value]
    corrected: bool = False


class Rules(Stored, frozen=True):
    seats: int
    game: str | None = None
    revision: int = 1
    options: dict[str, Value] = {}  # noqa: RUF012 (msgspec makes one for each)
    lowest_wins: bool = False
    """Where there is no game to say."""


class Fixture(Stored, frozen=True):
    """The match of an event that a sheet is for."""

    event: str
    pairing: int
    entries: tuple[int, ...]
    """By side."""


class Yazboz(Stored, frozen=True):
    code: str
    key: str
    """Whoever has it may write."""
    rules: Rules
    opened_at: float
    names: tuple[str, ...] = ()
    """By seat. An event's sheet has none: it shows the event's, so that no copy of a person's name outlives them."""
    fixture: Fixture | None = None
    step: int = 0
    deals: tuple[Deal, ...] = ()
    tickets: tuple[str, ...] = ()
    """Of every change that has been made."""
    ended_at: float | None = None
