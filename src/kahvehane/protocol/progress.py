"""What a person is told of how they are getting on, and of a second try at a finished match."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from kahvehane.protocol.coach import Decision
from kahvehane.protocol.levels import Level
from kahvehane.protocol.requests import StrictRequest


class NewRetry(StrictRequest):
    """The moment of a table's finished match at which a practice table is to begin."""

    match: Annotated[int, Field(ge=1, le=10**9)] | None = None
    """Left out, it is the latest."""
    number: Annotated[int, Field(ge=1)]
    """The number of the first move of its record that is not kept."""
    seat: int | None = None
    """Left out, it is the one that the caller had, or else 0."""
    anew: bool = False
    """Whether all that the seat has not seen is dealt anew, and later deals and dice too."""


class SecondTry(TypedDict):
    decision: Decision | None
    """The caller's first choice at a practice table, once they have made one."""
    before: Decision | None
    """What they did at that moment of the real match, if its review has it."""


class SideLuck(TypedDict):
    seats: list[int]
    lead: float
    """Its points over the average rival's. More is better, also where the lowest score wins."""
    luck: float
    """How much of that the cards or dice were worth. The rest is the play's."""


class MatchLuck(TypedDict):
    sides: list[SideLuck]
    """None of them if this game's luck cannot be measured, or no deal was played out."""


class PlayedMatch(TypedDict):
    code: str
    number: int
    finished_at: float
    rating: int | None
    """The rating after it, if it was counted."""
    choices: int | None
    """How many decisions its review has judged; null until that is complete."""
    cost: float
    """What all those decisions cost."""


class Rivalry(TypedDict):
    """With one other person."""

    id: str
    nickname: str
    ahead: int
    level: int
    behind: int
    """In so many matches on different sides the caller was placed above, with, or below them."""
    together: int
    won_together: int


class AgainstBots(TypedDict):
    level: Level
    played: int
    won: int


class GameProgress(TypedDict):
    matches: list[PlayedMatch]
    """The latest, oldest first."""
    people: list[Rivalry]
    """Those most often met come first."""
    bots: list[AgainstBots]
