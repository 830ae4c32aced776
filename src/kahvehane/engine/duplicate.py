"""Duplicate deals: chance that is keyed by deal and draw, so that play in one deal never changes the next."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kahvehane.engine.match import CHANCE, Match

Key = tuple[int, int]
"""A deal, counted from 0, and a draw of it, counted from 1."""


class Draw(NamedTuple):
    """Where a chance move stands in its match. The default stands before the first."""

    number: int = -1
    """Among all of the match's, from 0."""
    deal: int = 0
    in_deal: int = 0
    by_seat: bool = False
    """Whether its deal began with a roll, and so with whoever earlier play had chosen to begin."""

    def following(self, match: Match) -> "Draw":
        """The draw that is due, if this was the match's latest."""
        if (deal := len(match.sheet.rows)) == self.deal:
            return Draw(self.number + 1, deal, self.in_deal + 1, self.by_seat)
        return Draw(self.number + 1, deal, 1, _specimen(match).startswith("roll "))


BEFORE_ANY = Draw()


def key_of(match: Match, draw: Draw) -> Key:
    """The key of the chance move that is due.

    Where the last deal's winner rolls first, a roll takes its own seat's draw of each round of rolls, so that a seat
    has the same dice whoever won.
    """
    if not draw.by_seat:
        return draw.deal, draw.in_deal
    (trial := match.fork()).play(CHANCE, _specimen(match))
    return draw.deal, (draw.in_deal - 1) // match.seats * match.seats + trial.turn[0] + 1


def draws_along(
    match: Match, lines: Iterable[object], first: int = 1, draw: Draw = BEFORE_ANY
) -> Iterator[tuple[int, Draw]]:
    """Play a log on a match with manual chance, stopping before each chance move to give its number and its draw."""
    for number, line in enumerate(lines, first):
        if match.chance_due:
            yield number, (draw := draw.following(match))
        match.restore([line], first=number)


def has_deals_or_dice(match: Match) -> bool:
    """Whether a new match with manual chance has any luck to duplicate. A lot for who starts is neither."""
    return match.chance_due and not _specimen(match).startswith("start ")


def leads_by(points: Sequence[int], lowest_wins: bool) -> list[float]:
    """By side, its points over the average rival's, turned so that more is better."""
    merits = [-each if lowest_wins else each for each in points]
    return [merit - (sum(merits) - merit) / (len(merits) - 1) for merit in merits]


def _specimen(match: Match) -> str:
    return match.draw_chance(random.Random(0))
