"""A match written down: its game, its options in full, and every move, chance included."""

from collections.abc import Mapping
from reprlib import repr as brief
from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.game import Game
from kahvehane.engine.options import Options

FORMAT = 1


class Reseed(TypedDict):
    """The secret that a salon has dealt from since it was restored in mid-match."""

    draw: int
    """The first chance move that follows from it, counted from 0."""
    secret: str


class Record(TypedDict):
    format: int
    game: str
    revision: int
    seats: int
    options: Options
    manual_chance: bool
    moves: list[str]
    """Who moved, then the move: `0 play 7H`, `chance roll 6 3`."""
    secret: NotRequired[str]
    values: NotRequired[list[str]]
    """From a salon, what its deals and dice were derived from."""
    reseeds: NotRequired[list[Reseed]]
    duplicate: NotRequired[bool]
    """Whether its chance is keyed by deal and draw."""
    draws: NotRequired[list[tuple[int, int]]]
    """Those keys, for a checker that knows no rules."""
    ending: NotRequired[str]
    """From a salon: `played`, or else why the moves stop short."""


_FIELDS = {"game": str, "revision": int, "seats": int, "options": dict, "manual_chance": bool, "moves": list}


def revised_options(game: Game, revision: int, options: Options) -> Options:
    """Options that were chosen under an earlier revision, with those that bring its rules back."""
    for former in range(revision, game.revision):
        options = {**game.former_rules.get(former, {}), **options}
    return options


def read_record(record: Mapping[str, Any], games: Mapping[str, Game]) -> tuple[Game, Record]:
    """Check all of a record but its moves, which only playing them can check.

    One of an earlier revision is given the options that bring its rules back.
    """
    if not isinstance(record, Mapping) or "format" not in record:
        raise BadRecord("this is not a match record: it has no format number")
    if record["format"] != FORMAT:
        raise BadRecord(f"the record has format {brief(record['format'])}, and this release reads format {FORMAT}")
    for name, kind in _FIELDS.items():
        if name not in record:
            raise BadRecord(f"the record has no {name!r}")
        if type(record[name]) is not kind:
            raise BadRecord(f"the record's {name!r} must be of type {kind.__name__}, not {brief(record[name])}")
    if (game := games.get(record["game"])) is None:
        raise BadRecord(f"the record is of {brief(record['game'])}, a game that this release does not have")
    if not 1 <= (revision := record["revision"]) <= game.revision:
        raise BadRecord(
            f"the record follows revision {brief(revision)} of {game.id}, and this release knows 1 to {game.revision}"
        )
    options = revised_options(game, revision, record["options"])
    try:
        game.settle(record["seats"], options)
    except ValueError as error:
        raise BadRecord(f"the record's table is impossible: {error}") from None
    return game, cast(Record, {**record, "options": options})
