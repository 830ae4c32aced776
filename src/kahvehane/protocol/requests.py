"""What callers send. Nothing is coerced, and an unknown field is an error rather than a silent no-op."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from kahvehane.protocol.answers import Pace
from kahvehane.protocol.levels import Level

MAX_MESSAGE_BYTES = 16_384
MAX_BATCH = 32
MAX_MOVE_LENGTH = 400


class _Request(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Naming(_Request):
    nickname: str


class Setup(_Request):
    """A game and its house rules."""

    game: str
    seats: int | None = None
    options: dict[str, Any] | None = None
    bots: Level = "kalfa"
    clock: int | None = None
    pace: Pace = "normal"
    help: bool = True


class Seating(_Request):
    seat: int | None = None
    """Left out, it is the first free one."""


class Moves(_Request):
    ticket: Annotated[str, Field(max_length=64)] | None
    moves: Annotated[list[Annotated[str, Field(max_length=MAX_MOVE_LENGTH)]], Field(min_length=1, max_length=MAX_BATCH)]
