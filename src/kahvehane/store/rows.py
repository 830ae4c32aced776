"""What is stored, as plain values. Times are seconds since the Unix epoch.

Deadlines are by the salon's steady clock, and dates, such as when a match began, by the system's.

Those that are made anew for every move are `Struct`s, which cost a tenth of a frozen dataclass to build.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from kahvehane.engine.options import Options
from kahvehane.engine.record import Reseed
from kahvehane.protocol.answers import Ending, Exit, Pace
from kahvehane.protocol.levels import Chooser, Level


@dataclass(frozen=True)
class Person:
    id: str
    nickname: str
    device: str = ""
    """The one from which they are calling."""
    member: bool = False
    host: bool = False
    super_user: bool = False
    muted: bool = False
    banned: bool = False
    maker: str | None = None
    """Of a bot account, the member who made it."""


@dataclass(frozen=True)
class Chair:
    """A seat, and the person or else the bot who has it."""

    seat: int
    person: str | None = None
    name: str | None = None
    device: str | None = None
    program: bool = False
    """Its person is a bot account."""
    bot: Level | None = None
    timeouts: int = 0
    substitute: bool = False
    """Taken over from a bot in mid-match."""
    wants_break: bool = False
    wants_rematch: bool = False
    gone: bool = False
    """Its person went home after the match, or after being knocked out of it."""
    agreed: bool = True
    """Whether its person has accepted the terms as they now stand."""
    exit: Exit | None = None
    """Why its person no longer has it."""
    forfeit: Literal["early", "late"] | None = None
    """Its person walked out of a counted match, before or after enough of it had been played for others to gain."""


class Clock(Struct, frozen=True, array_like=True, gc=False):
    """One person's turn."""

    began: float
    seconds: float
    charged: bool = False
    """Whether it has run out and been counted. The bot then plays the rest of the turn at no more cost."""

    @property
    def deadline(self) -> float:
        return self.began + self.seconds


Clocks = tuple[tuple[int, Clock], ...]
"""The clocks that are running, with their seats."""


class TableRow(Struct, frozen=True, array_like=True, gc=False):
    """What a table keeps from match to match, and the counters that change with every move."""

    code: str
    owner: str
    secret: str
    """The secret for the next match to start."""
    contributions: dict[str, str]
    """The players' own random values for it, by person, in the order given."""
    versions: tuple[int, ...] = ()
    """The version of each seat's view, then of the spectators'."""
    decisions: tuple[int, ...] = ()
    """By seat, how many tickets its player has used in the present match."""
    step: int = 0
    """How many changes have been committed. Each is made only on top of the one before."""
    keeper: str | None = None
    """In a cluster, the node that is to move its bots and run its clocks; None while there is nothing to do."""
    clocks: Clocks = ()
    drafts: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """The seats that have begun on their present ticket, each with the moves that it has not yet confirmed."""


@dataclass(frozen=True)
class Terms:
    """How a table is run, as against the rules of its game."""

    bots: Level
    pace: Pace
    help: bool
    clock: int | None
    partner_bot: Level | None = None
    """The level of a bot whose partner is a person, if not that of the other `bots`."""


class Retry(NamedTuple):
    """The moment of a finished match at which a practice table began."""

    code: str
    match: int
    number: int
    """The number of the first move that is the practice's own."""
    anew: bool
    """Whether what its player had not seen was dealt anew."""


@dataclass(frozen=True)
class Policy:
    """What kind of table a match is played at. `salon/table/policy.py` has the kinds."""

    listed: bool = False
    """Strangers are shown it, and may take over from its bots."""
    counts: bool = False
    """Whether the match is counted if it starts with a person in every chair."""
    starts: Literal["owner", "when_full", "event"] = "owner"
    """A table that its event starts has no owner."""
    open_terms: tuple[str, ...] = ()
    """The terms on which nobody seated has insisted, so that the matchmaker may change them to suit a newcomer."""
    reserved: tuple[str | None, ...] = ()
    """By seat, the one person who may sit there. If it is empty, anyone may sit anywhere."""
    retry: Retry | None = None
    """The origin of a practice table, whose match is nobody's result and has no secret to check."""
    goes_on: bool = True
    """Whether a rematch or another game may follow."""
    sealed: bool = False
    """Whether others have yet to play its deals, so that only its own players see it, and nobody its secret or record.

    It is read as false once its event is over.
    """
    duplicate: bool = False
    """Whether its secret is its event's, and its chance is keyed by deal and draw. It takes no player's value."""
    effort: float = 1.0
    """The effort of the bots of a duplicate, however busy the salon is."""
    event: str | None = None
    daily: bool = False
    """Whether that event is a Günün eli."""
    due: float | None = None
    """Until when its event waits for those who have not come."""


@dataclass(frozen=True)
class MatchRow:
    id: str
    table_code: str
    number: int
    game: str
    revision: int
    options: Options
    terms: Terms
    policy: Policy
    chairs: tuple[Chair | None, ...]
    claims: tuple[Chair, ...] = ()
    """People who get a bot's chair at the next deal."""
    departed: tuple[Chair, ...] = ()
    """People who left in mid-match, or were put off."""
    unseated: tuple[Chair, ...] = ()
    """The latest people to lose their chairs before the start against their will, so that they can be told why."""
    counted: bool = False
    conceded: bool = False
    """Whether anyone has offered to give up a deal."""
    stand_in: bool = False
    """Whether the çırak is moving for its bots while their kernels compile. It is not stored."""
    secret: str = ""
    contributions: tuple[str, ...] = ()
    reseeds: tuple[Reseed, ...] = ()
    breaks: int = 0
    """How many have been taken."""
    break_until: float | None = None
    starts_at: float | None = None
    """The deadline at which a full table starts by itself."""
    started_at: float | None = None
    finished_at: float | None = None
    result: dict[str, Any] | None = None
    """How it ended, its score sheet, winners and places, so that it can be read without a replay."""

    @property
    def ending(self) -> Ending | None:
        return self.result["ending"] if self.result else None

    @property
    def everyone(self) -> list[Chair]:
        """All who have, are to have, or have had a chair."""
        lists = *self.chairs, *self.claims, *self.departed, *self.unseated
        return [chair for chair in lists if chair and chair.person]

    @cached_property
    def people(self) -> dict[str, int]:
        """The seat of each person at the table, by their id."""
        return {chair.person: chair.seat for chair in self.chairs if chair and chair.person}

    @cached_property
    def bots(self) -> dict[int, Level]:
        """The bots' levels, by seat."""
        return {chair.seat: chair.bot for chair in self.chairs if chair and chair.bot}


class MoveRow(Struct, frozen=True, array_like=True, gc=False):
    match_id: str
    number: int
    line: str
    """The move, as in a match record."""
    ticket: str | None = None
    sender: str | None = None
    """The person who sent it; None for a bot and for chance."""
    bot: Chooser | None = None
    """What chose it, if no person did. Older releases left this out, and `absent` too."""
    absent: str | None = None
    """The person whose time ran out."""


@dataclass(frozen=True)
class Standing:
    """A person's counted matches of one game."""

    mu: float = 25.0
    sigma: float = 25 / 3
    matches: int = 0
    wins: int = 0
    points: int = 0
    played_out: int = 0
    """Of the matches, those that went to their end with this person in them."""
    rivals: Sequence[str] = ()
    """The first few different people met in those."""
    ranked: bool = False
    """Whether those are enough for a place on the leaderboard."""


@dataclass(frozen=True)
class Result:
    """How one match went for one person."""

    person: str
    place: int
    won: bool
    points: int = 0
    rating_change: int = 0


@dataclass(frozen=True)
class Penalty:
    """The penalty for a walk-out; or with points above zero, its refund."""

    person: str
    points: int
    bars: Mapping[str, float]
    """Until when each person or device may join no table."""


Rater = Callable[[Mapping[str, Standing], set[str]], tuple[Sequence[Result], Mapping[str, Standing]]]
"""From people's standings and who is a super user, a match's results and the standings that it changes."""
