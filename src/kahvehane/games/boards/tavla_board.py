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
        return max(self.start - self.die, OFF)

    def __str__(self) -> str:
        return f"move {'bar' if self.start == BAR else self.start} {self.die}"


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


def starts(mine: Side, theirs: Side, die: int) -> list[int]:
    """The places from which one die can be played, whatever becomes of the others."""
    last = rearmost(mine)
    points = range(last, BAR - 1 if last == BAR else OFF, -1)
    return [
        point
        for point in points
        if mine[point] and (theirs[BAR - point + die] < 2 if point > die else last <= HOME and (point in (die, last)))
    ]


def hits(theirs: Side, step: Step) -> bool:
    return step.end != OFF and theirs[BAR - step.end] == 1


def moved(mine: Side, theirs: Side, step: Step) -> tuple[Side, Side]:
    if hits(theirs, step):
        theirs = _shifted(theirs, BAR - step.end, BAR)
    return _shifted(mine, step.start, step.end), theirs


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
    hitters: frozenset[int] | None
    """The points of the checkers that have hit at home and may not run; None when running is allowed."""

    def steps(self) -> Iterator[tuple[Step, "Turn"]]:
        """Each legal step, with the turn as it would then stand."""
        if not self.due:
            return
        for die in dict.fromkeys(self.dice):
            for start in starts(self.mine, self.theirs, die):
                after = self._after(step := Step(start, die))
                if after and after.can_finish():
                    yield step, after

    def can_finish(self) -> bool:
        return not self.due or any(self.steps())

    def _after(self, step: Step) -> "Turn | None":
        """None if the step is a banned run."""
        hitters = self.hitters
        if hitters is not None:
            # From a point that a hitter shares, the other checkers leave first.
            is_hitter = step.start in hitters and self.mine[step.start] == 1
            if is_hitter and (step.end == OFF or self.mine[step.end]):
                return None
            if is_hitter:
                hitters = hitters - {step.start} | {step.end}
            elif step.end <= HOME and hits(self.theirs, step):
                hitters |= {step.end}
        rest = self.dice[1:] if step.die == self.dice[0] else self.dice[:1]
        return Turn(*moved(self.mine, self.theirs, step), rest, self.due - 1, hitters)


def begin_turn(mine: Side, theirs: Side, high: int, low: int, hit_and_run: bool) -> Turn:
    """A full play uses as many dice as any can, and the larger if that is one of two."""
    plays = [(high,) * count for count in (4, 3, 2, 1)] if high == low else [(high, low), (high,), (low,)]
    for dice in plays:
        turn = Turn(mine, theirs, dice, len(dice), None)
        if turn.can_finish():
            without_runs = turn._replace(hitters=frozenset())
            return without_runs if not hit_and_run and without_runs.can_finish() else turn
    return Turn(mine, theirs, (), 0, None)
