"""What a format of event must say. Entries, tables, results, the log and storage are the same for all."""

from abc import ABC, abstractmethod
from typing import ClassVar

from kahvehane.engine.match import Match
from kahvehane.protocol.events import TieBreak
from kahvehane.salon.events.model import Entry, Event, Pairing
from kahvehane.salon.events.standings import Standing
from kahvehane.salon.refusals import Conflict


class Format(ABC):
    """Every method is a pure function. Rounds count from 0."""

    choices: ClassVar[tuple[str, ...]] = ()
    """Of the fields of `NewEvent` that only some formats have, this one's."""
    tie_breaks: ClassVar[tuple[TieBreak, ...]] = ()

    def opened(self, event: Event, match: Match) -> Event:
        """The event as it is first stored, given one of its matches with nothing dealt. It may raise `Refusal`."""
        return event

    def fewest_entries(self, event: Event) -> int:
        """The fewest entries with which it may be started."""
        return 2

    def prepared(self, event: Event) -> Event:
        """The event as its first round is about to be drawn, when the field is known. It may raise `Refusal`."""
        return event

    @abstractmethod
    def has_more(self, event: Event) -> bool:
        """Whether another round follows those drawn. It is asked at every change, so it must be quick."""

    def can_draw(self, event: Event) -> bool:
        """Whether the next round may be drawn now."""
        return all(pairing.result for pairing in event.pairings()) and self.has_more(event)

    @abstractmethod
    def draw(self, event: Event, number: int) -> list[Pairing]:
        """A round, without ids. It runs off the event loop."""

    def follows_from_results(self, event: Event) -> range:
        """The rounds that are drawn again after every change, and so mended after a correction."""
        return range(0)

    @abstractmethod
    def standings(self, event: Event) -> list[Standing]:
        """The whole field, best first."""

    @abstractmethod
    def admit(self, event: Event, entry: Entry) -> tuple[Event, Pairing | None]:
        """Let in a latecomer or someone who returns, perhaps with a pairing for a slot of the last round.

        The entry is among the event's already. Raises `too_late()`.
        """

    def is_eliminated(self, event: Event, entry: Entry) -> bool:
        """Whether it has nothing more to play, though others may."""
        return False


def too_late() -> Conflict:
    return Conflict("entries_closed", "this event has gone too far to take another entry")
