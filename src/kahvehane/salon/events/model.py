"""An event at one moment. It is stored as it stands here."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

from kahvehane.engine.options import Value
from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.answers import Pace
from kahvehane.protocol.events import Decision, FormatName, LogKind, ShortTables, Stage
from kahvehane.protocol.levels import Level
from kahvehane.salon.documents import Document
from kahvehane.salon.refusals import Conflict, Invalid, NotFound

FURTHEST_SECONDS = 366 * 24 * 3600
BOTS = 0
"""What stands in place of an entry's id, at a side that none holds."""


class Rules(Document, frozen=True):
    """What the organiser chose, and what follows from the game."""

    format: FormatName
    game: str
    seats: int
    options: dict[str, Value]
    bots: Level
    pace: Pace
    help: bool
    clock: int | None
    counts: bool
    listed: bool
    sides: int
    side_size: int
    """The players of an entry."""
    lowest_wins: bool
    online: bool
    rounds: int | None
    best_of: int
    third_place: bool
    groups: int
    qualifiers: int
    short_tables: ShortTables
    wait: int
    own_times: bool
    teams: bool = False
    deadline: float | None = None
    """The deadline as it was first set; `closes_at` has it as it stands.

    With none, a duplicate ends once all have played.
    """
    effort: float = 1.0
    """The effort of a duplicate's bots."""


class Player(Document, frozen=True):
    """A person of the salon, whose name is never copied here; or else a name that the organiser typed."""

    person: str | None = None
    name: str | None = None
    gone: bool = False
    """They have withdrawn. While their partner stays, a bot takes their chair."""


class Entry(Document, frozen=True):
    """A single player, a fixed pair, or a duplicate's team."""

    id: int
    players: tuple[Player, ...]
    lot: float
    """Drawn at random on entering. It seeds the entry, and settles what nothing else can."""
    invitation: str | None = None
    invited_to: int = 0
    """Whoever has the invitation takes this place among the players."""
    checked_in: bool = True
    group: int = 0
    late: bool = False
    left: int | None = None
    """How many rounds had been drawn when it withdrew."""
    lapsed: bool = False
    """It was withdrawn for not coming to a table."""

    @property
    def people(self) -> list[str]:
        return [player.person for player in self.players if player.person and not player.gone]

    def is_in(self, round_number: int) -> bool:
        """Whether it was still there to be drawn in a round. They count from 0."""
        return self.left is None or round_number < self.left


class Result(Document, frozen=True):
    """A match's or a pairing's scores and places, in the order of the entries.

    Bots take no place, so nobody loses to one.
    """

    scores: tuple[int, ...]
    places: tuple[int, ...]
    decision: Decision
    absent: tuple[int, ...] = ()


class Scorecard(Document, frozen=True):
    """What a duplicate's table scored, deal by deal."""

    holders: tuple[int, ...]
    """By side, the entry that held its cards."""
    points: tuple[tuple[int, ...], ...]
    """The points scored, by finished deal, then by side."""
    whole: bool
    """Whether its match was played to the end."""
    deserted: tuple[int, ...] = ()
    """The sides of a team whose people left, or never came."""


class Played(Document, frozen=True):
    """One match of a pairing. A forfeit has no table, and one at a real table has its score sheet instead."""

    table: str | None
    entries: tuple[int, ...]
    result: Result
    scorecard: Scorecard | None = None
    sheet: str | None = None


class Call(Document, frozen=True):
    """A table that has been opened for a pairing, and whose end the event has yet to take in."""

    table: str
    entries: tuple[int, ...]
    """The entries that play, by side. Bots have any sides beyond them."""
    due: float | None
    """None where one plays alone, at any time before the event's deadline."""
    binding: bool
    """Whether those who have not come by then forfeit. If not, the table is just put away."""
    check_at: float | None = 0.0
    """When its chairs are next to be looked at; None once it has begun."""


class Pairing(Document, frozen=True):
    entries: tuple[int, ...]
    stage: Stage = "points"
    slot: int = 0
    id: int = 0
    real: bool = False
    """It is played at a real table, and its result is typed or comes from score sheets."""
    sheet: str | None = None
    """The score sheet that has been opened there, until its match is over."""
    call: Call | None = None
    played: tuple[Played, ...] = ()
    result: Result | None = None
    time: float | None = None
    accepted: tuple[int, ...] = ()


class Note(Document, frozen=True):
    """A line of the public log."""

    kind: LogKind
    about: tuple[tuple[Player, ...], ...] = ()
    round: int | None = None
    scores: tuple[int, ...] | None = None
    before: tuple[int, ...] | None = None
    decision: Decision | None = None
    time: float | None = None


class Event(Document, frozen=True, dict=True):
    code: str
    name: str
    organiser: str | None
    """None for Günün eli, which the salon opens."""
    rules: Rules
    created_at: float
    step: int = 0
    entries: tuple[Entry, ...] = ()
    rounds: tuple[tuple[Pairing, ...], ...] = ()
    last_entry: int = 0
    last_pairing: int = 0
    """An id is never used twice, so a result for a pairing that a correction has undone is refused."""
    checking_in: bool = False
    rests_until: float = 0.0
    """The end of the rest between rounds, by the steady clock.

    No round is drawn before it, so that the last to finish can draw breath.
    """
    dropped: tuple[str, ...] = ()
    """Tables that are no longer wanted, and have yet to be closed."""
    secret: str = ""
    """That a duplicate's deals follow from. `store/secrecy.py` knows it by this name, and `closes_at` and `usta`."""
    closes_at: float | None = None
    closed: bool = False
    """A duplicate's deadline has passed, so its tables are to be closed as they stand."""
    usta: Sheet | None = None
    """What he made of a duplicate's deals."""
    over: bool = False
    cancelled: bool = False
    finished_at: float | None = None
    notes: tuple[Note, ...] = ()
    """What the next commit adds to the log."""

    @cached_property
    def by_id(self) -> dict[int, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def by_person(self) -> dict[str, Entry]:
        return {player.person: entry for entry in self.entries for player in entry.players if player.person}

    @cached_property
    def calls(self) -> dict[int, Call]:
        """The present table of each entry that has one."""
        return {entry: each.call for each in self.pairings() if each.call for entry in each.call.entries}

    @cached_property
    def calls_by_person(self) -> dict[str, Call]:
        calls = (each.call for each in self.pairings() if each.call)
        return {person: call for call in calls for person in self.lineup(call) if person}

    @property
    def is_duplicate(self) -> bool:
        return self.rules.format == "duplicate"

    @property
    def is_sealed(self) -> bool:
        """Whether its results and standings are withheld, since somebody may have yet to play its deals."""
        return self.is_duplicate and not self.over

    @property
    def field(self) -> list[Entry]:
        """All who take part or have done so, in the order of their lots."""
        return sorted((entry for entry in self.entries if entry.is_in(0)), key=lambda entry: entry.lot)

    @property
    def active(self) -> list[Entry]:
        return [entry for entry in self.field if entry.left is None]

    def pairings(self) -> Iterator[Pairing]:
        return (pairing for pairings in self.rounds for pairing in pairings)

    def lineup(self, call: Call) -> list[str | None]:
        """By seat, who is now to play there. Sides take seats in turn, and a team's players each have their own."""
        rules, people = self.rules, list[str | None]([None] * self.rules.seats)
        for side, entry in enumerate(map(self.by_id.get, call.entries)):
            seats, players = (
                range(side, rules.seats, rules.sides),
                entry.players if entry and entry.left is None else (),
            )
            for seat, player in zip(seats, players[side :: rules.sides] if rules.teams else players, strict=False):
                people[seat] = None if player.gone else player.person
        return people

    def entry(self, id: int) -> Entry:
        if id not in self.by_id:
            raise NotFound("unknown_entry", f"this event has no entry {id}")
        return self.by_id[id]

    def locate(self, id: int) -> tuple[int, Pairing]:
        """A pairing, with the number of its round."""
        for number in reversed(range(len(self.rounds))):
            for pairing in self.rounds[number]:
                if pairing.id == id:
                    return number, pairing
        raise NotFound("unknown_pairing", f"this event has no pairing {id}")

    def with_entry(self, new: Entry) -> Self:
        return self.but(entries=tuple(new if entry.id == new.id else entry for entry in self.entries))

    def with_round(self, number: int, pairings: tuple[Pairing, ...]) -> Self:
        return self.but(rounds=(*self.rounds[:number], pairings, *self.rounds[number + 1 :]))

    def with_pairing(self, new: Pairing) -> Self:
        number, old = self.locate(new.id)
        return self.with_round(number, tuple(new if each is old else each for each in self.rounds[number]))

    def without_call(self, pairing: Pairing) -> Self:
        """Its table, if it has one, is closed at no cost to anyone."""
        if pairing.call is None:
            return self
        return self.with_pairing(pairing.but(call=None)).but(dropped=(*self.dropped, pairing.call.table))

    def noted(self, kind: LogKind, *entries: int, **details: Any) -> Self:
        about = details.pop("about", None) or tuple(self.by_id[entry].players for entry in entries)
        return self.but(notes=(*self.notes, Note(kind, about, **details)))

    def check_not_over(self) -> None:
        if self.over:
            raise Conflict("event_over", "this event is over")


def check_time(time: float, date: float) -> None:
    if not date < time < date + FURTHEST_SECONDS:
        raise Invalid("bad_time", "the time must be in the future, and within a year")


def played_on_phones() -> Conflict:
    return Conflict("phones_only", "a duplicate is dealt by the salon, so all of it is played and scored online")


def bye(entry: int, stage: Stage = "points", slot: int = 0) -> Pairing:
    return Pairing((entry,), stage, slot, result=Result((0,), (1,), "bye"))


def is_bye(pairing: Pairing) -> bool:
    return pairing.result is not None and pairing.result.decision == "bye"
