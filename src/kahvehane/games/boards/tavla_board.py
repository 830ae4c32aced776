"""The tavla board, and the steps that a roll allows on it.

Each side counts the points from its own end, so my point p is your 25 - p.
"""

from collections.abc import Iterator
from typing import NamedTuple

OFF = 0
HOME = 6
BAR = 25
CHECKERS = 15

Side = tuple[int, ...]
"""How many checkers a player has at each place, from `OFF` through the 24 points to the `BAR`."""

START: Side = tuple({24: 2, 13: 5, 8: 3, 6: 5}.get(point, 0) for point in range(BAR + 1))


class Step(NamedTuple):
    start: int
    die: int

    @property
    def end(self) -> int:
        return self.start - self.die if self.start > self.die else OFF

    def __str__(self) -> str:
        return f"move {'bar' if self.start == BAR else self.start} {self.die}"


_STEP = [[Step(start, die) for start in range(BAR + 1)] for die in range(HOME + 1)]


def rearmost(side: Side) -> int:
    point = BAR
    while point and not side[point]:
        point -= 1
    return point


def pips(side: Side) -> int:
    return sum(point * count for point, count in enumerate(side))


def is_race(mine: Side, theirs: Side) -> bool:
    """Whether the sides have passed each other, so that nothing can be hit any more."""
    return rearmost(mine) + rearmost(theirs) < BAR


def can_start(theirs: Side, point: int, die: int, last: int) -> bool:
    """Whether one die can be played by a checker on this point, when the rearmost of its side is on `last`."""
    if last == BAR and point != BAR:
        return False
    if point > die:
        return theirs[BAR - point + die] < 2
    is_exact, is_rearmost = point == die, point == last
    return last <= HOME and (is_exact or is_rearmost)


def starts(mine: Side, theirs: Side, die: int) -> Iterator[int]:
    """The places from which one die can be played, whatever becomes of the others."""
    last = rearmost(mine)
    for point in range(last, OFF, -1):
        if mine[point] and can_start(theirs, point, die, last):
            yield point


def hits(theirs: Side, end: int) -> bool:
    return end != OFF and theirs[BAR - end] == 1


def is_hitter(mine: Side, hitters: int, point: int) -> bool:
    """Whether the checker to leave a point has hit at home. From a point that a hitter shares, the others go first."""
    return hitters >> point & 1 == 1 and mine[point] == 1


def is_banned_run(mine: Side, hitters: int, start: int, end: int) -> bool:
    return is_hitter(mine, hitters, start) and (end == OFF or mine[end] > 0)


def hitters_after(mine: Side, theirs: Side, hitters: int, start: int, end: int) -> int:
    if is_hitter(mine, hitters, start):
        return hitters & ~(1 << start) | 1 << end
    return hitters | 1 << end if end <= HOME and hits(theirs, end) else hitters


def points_lost(loser: Side, katmerli: bool) -> int:
    """What the loser gives up: one for a game, two for a mars and three for a katmerli."""
    if loser[OFF]:
        return 1
    return 3 if katmerli and rearmost(loser) >= BAR - HOME else 2


def moved(mine: Side, theirs: Side, step: Step) -> tuple[Side, Side]:
    if hits(theirs, end := step.end):
        theirs = _shifted(theirs, BAR - end, BAR)
    return _shifted(mine, step.start, end), theirs


def _shifted(side: Side, start: int, end: int) -> Side:
    counts = list(side)
    counts[start] -= 1
    counts[end] += 1
    return tuple(counts)


class Turn(NamedTuple):
    """A roll, part played. Every step that it offers begins a full play."""

    mine: Side
    theirs: Side
    dice: tuple[int, ...]
    """Those that may still be played, larger first."""
    due: int
    """How many more steps complete the play."""
    hitters: int | None
    """A bit for the point of each checker that has hit at home and may not run; None when running is allowed."""

    def steps(self) -> Iterator[Step]:
        """The steps that may be played next."""
        for die in dict.fromkeys(self.dice) if self.due else ():
            for start in starts(self.mine, self.theirs, die):
                step = _STEP[die][start]
                if self.hitters and is_banned_run(self.mine, self.hitters, start, step.end):
                    continue
                if self.due == 1 or self.after(step).can_finish():
                    yield step

    def can_finish(self) -> bool:
        return not self.due or any(self.steps())

    def after(self, step: Step) -> "Turn":
        mine, theirs, dice, due, hitters = self
        if hitters is not None:
            hitters = hitters_after(mine, theirs, hitters, step.start, step.end)
        return Turn(*moved(mine, theirs, step), dice[1:] if step.die == dice[0] else dice[:1], due - 1, hitters)


def begin_turn(mine: Side, theirs: Side, high: int, low: int, hit_and_run: bool) -> Turn:
    """The turn for a new roll. A full play uses as many dice as any can, and the larger if that is one of two."""
    plays = [(high,) * count for count in (4, 3, 2, 1)] if high == low else [(high, low), (high,), (low,)]
    for dice in plays:
        turn = Turn(mine, theirs, dice, len(dice), None)
        if turn.can_finish():
            without_runs = turn._replace(hitters=0)
            return without_runs if not hit_and_run and without_runs.can_finish() else turn
    return Turn(mine, theirs, (), 0, None)


def drawn(first: Side, second: Side) -> list[str]:
    """The board as lines of text.

    Seat 0's checkers are x and seat 1's o, and the points are numbered from seat 0's end.
    """

    def row(cells: list[str]) -> str:
        return " |".join("".join(f"{cell:>4}" for cell in half) for half in (cells[:HOME], cells[HOME:]))

    def checkers(point: int) -> str:
        return f"{first[point]}x" if first[point] else f"{second[BAR - point]}o" if second[BAR - point] else "."

    far, near = range(13, BAR), range(12, OFF, -1)
    rows = [map(str, far), map(checkers, far), map(checkers, near), map(str, near)]
    return [
        *(row(list(cells)) for cells in rows),
        f"  bar {first[BAR]}x {second[BAR]}o   off {first[OFF]}x {second[OFF]}o",
    ]
