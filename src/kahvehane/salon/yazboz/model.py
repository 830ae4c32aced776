"""A real table's score sheet as it is stored: what was said of each deal. Its sums are always worked out anew."""

from kahvehane.engine.options import Value
from kahvehane.salon.documents import Document


class Deal(Document, frozen=True):
    ticket: str
    answers: dict[str, Value]
    corrected: bool = False


class Rules(Document, frozen=True):
    seats: int
    game: str | None = None
    revision: int = 1
    options: dict[str, Value] = {}  # noqa: RUF012 (msgspec makes one for each)
    lowest_wins: bool = False
    """Where there is no game to say."""


class Fixture(Document, frozen=True):
    """The match of an event that a sheet is for."""

    event: str
    pairing: int
    entries: tuple[int, ...]
    """The entries that play, by side."""


class Yazboz(Document, frozen=True):
    code: str
    key: str
    """Whoever has it may write."""
    rules: Rules
    opened_at: float
    names: tuple[str, ...] = ()
    """The players' names, by seat.

    An event's sheet has none: it shows the event's, so that no copy of a person's name outlives them.
    """
    fixture: Fixture | None = None
    step: int = 0
    deals: tuple[Deal, ...] = ()
    tickets: tuple[str, ...] = ()
    """The tickets of every change that has been made."""
    ended_at: float | None = None
