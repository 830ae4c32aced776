"""The games of the Turkish coffeehouse: their rules, and bots that play them."""

from collections.abc import Mapping
from typing import Any

from kahvehane import coach, lab
from kahvehane.bots import LEVELS, Bot
from kahvehane.engine import match as _engine
from kahvehane.engine.errors import BadRecord, IllegalMove
from kahvehane.engine.match import CHANCE
from kahvehane.engine.record import read_record
from kahvehane.games import GAMES, find_game

__all__ = ["CHANCE", "GAMES", "LEVELS", "BadRecord", "Bot", "IllegalMove", "Match", "coach", "lab", "replay"]


class Match(_engine.Match):
    """A match of one of `GAMES`. It shuffles and rolls from `seed`, or else from the system's secure source."""

    def __init__(
        self,
        game: str,
        seats: int | None = None,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        manual_chance: bool = False,
    ) -> None:
        super().__init__(find_game(game), seats, options, seed, manual_chance)


def replay(record: Mapping[str, Any]) -> Match:
    """The match that `Match.record` wrote down, with no random numbers involved. Raises `BadRecord`."""
    game, checked = read_record(record, GAMES)
    match = Match(game.id, checked["seats"], checked["options"], manual_chance=True)
    match.restore(checked["moves"])
    match.manual_chance = checked["manual_chance"]
    return match
