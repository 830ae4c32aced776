"""Any game in plain numbers. The players work out each deal's points, and say which deal is the last."""

from collections.abc import Iterator
from dataclasses import dataclass

from kahvehane.engine.scorekeeping import Question, Said, Scored, Scorekeeper, whether
from kahvehane.engine.sheet import Item, Sheet

MOST_POINTS = 9999
"""The most points in one deal, either way."""


@dataclass
class Columns:
    """A match of a game that is not in the catalogue."""

    sheet: Sheet
    lowest_wins: bool
    winners: tuple[int, ...] | None = None


class PlainKeeper(Scorekeeper[Scored]):
    def ask(self) -> Iterator[Question]:
        yield from Question("points", "number", low=-MOST_POINTS, high=MOST_POINTS).of_each(self.match.sheet.sides)
        yield whether("last")

    def score(self, said: Said) -> None:
        match = self.match
        points = said.numbers("points", len(match.sheet.sides))
        match.sheet = match.sheet.written([Item("points", each)] for each in points)
        if said["last"]:
            match.winners = match.sheet.lowest() if match.lowest_wins else match.sheet.highest()
