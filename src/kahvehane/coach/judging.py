"""The usta's turn for a hint, and what one of a person's decisions cost. He is given only the views that they had."""

import math
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean, stdev
from typing import Any, NamedTuple, Self

from kahvehane.bots import Bot
from kahvehane.coach import weighing
from kahvehane.coach.plays import Play, View, goes_on, plays_in
from kahvehane.engine.match import Match
from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.coach import Why

MOST_STEPS = 40
T_QUANTILES = {2: 31.82, 3: 6.965, 4: 4.541, 5: 3.747}
"""By the number of samples, the 99th percentile of Student's t."""
TOLERANCE = 0.01
"""The share of what is usually at stake in a deal."""
SCAN_EFFORT, MISTAKE_EFFORT = 0.1, 0.5
"""The shares of the full effort: for going through a match, and for a mistake that has been found in it."""

Consult = Callable[[str, Callable[[Bot], Any], int | None, float], Awaitable[Any]]
"""Has a game's usta do some work, given a seed and a share of the full effort."""


def tolerance_in(sheet: Sheet) -> float:
    """The cost below which a move is no mistake, however sure the usta is: games' points differ a thousandfold."""
    rows = [[sum(item.points for item in cell) for cell in row] for row in sheet.rows]
    return TOLERANCE * max(1, fmean([max(row) - min(row) for row in rows] or [0]))


class Verdict(NamedTuple):
    cost: float
    usta: list[str]
    """The usta's turn, which departs from the person's where that first went wrong."""
    why: Why | None


FAULTLESS = Verdict(0, [], None)


@dataclass(frozen=True)
class Usta:
    """Each is given a view first and a seed last. With fixed seeds a match gets the same review every time."""

    choose: Callable[[View, int | None], Awaitable[str]]
    appraise: Callable[[View, Sequence[Play], int], Awaitable[list[float]]]
    """The points to expect from each play."""
    explain: Callable[[View, Play, Play | None, int | None], Awaitable[Why]]
    """As `weighing.explain`."""

    @classmethod
    def advising(cls, consult: Consult) -> Self:
        """An usta for one position, with all his effort."""
        return cls._consulted(consult, 1, 1)

    @classmethod
    def reviewing(cls, consult: Consult) -> Self:
        """An usta for the hundreds of decisions in a match."""
        return cls._consulted(consult, SCAN_EFFORT, MISTAKE_EFFORT)

    @classmethod
    def _consulted(cls, consult: Consult, choosing: float, explaining: float) -> Self:
        def asking(work: Callable[..., Any], share: float) -> Callable[..., Awaitable[Any]]:
            return lambda view, *rest: consult(view["game"], partial(work, view, *rest[:-1]), rest[-1], share)

        return cls(
            asking(weighing.choose, choosing), asking(weighing.appraise, choosing), asking(weighing.explain, explaining)
        )

    async def hint(self, match: Match, seat: int, seed: int | None = None) -> tuple[list[str], Why | None]:
        """His turn, and why he makes the first play of it in which there is a choice."""
        moves, why = list[str](), None
        async for play, view in self._plays(match, seat, seed):
            if view and not why:
                why = await self.explain(view, play, None, seed)
                if (best := why["candidates"][0]["moves"]) != play:
                    return await self._turn(match, seat, seed, moves + best), why
            moves += play
        return moves, why

    async def judge(self, match: Match, seat: int, played: Sequence[str], tolerance: float) -> Verdict | None:
        """The verdict on one batch of moves; None if there was no choice in it."""
        if played[0] in match.concessions(seat):
            return None
        match, verdict, before = match.fork(), None, list[str]()
        for play in plays_in(match.game.id, played):
            start = match.fork()
            if _make(match, seat, play):
                verdict = verdict or FAULTLESS
                if why := await self._fault(start, seat, play, tolerance):
                    cost = verdict.cost + _cost(why)
                    if not verdict.why:
                        best = await self._turn(start, seat, 0, why["candidates"][0]["moves"])
                        verdict = Verdict(0, before + best, why)
                    verdict = verdict._replace(cost=cost)
            before += play
        return FAULTLESS if verdict and sorted(verdict.usta) == sorted(played) else verdict

    async def _turn(self, match: Match, seat: int, seed: int | None, first: Sequence[str]) -> list[str]:
        return [move async for play, _ in self._plays(match, seat, seed, first) for move in play]

    async def _plays(
        self, match: Match, seat: int, seed: int | None, first: Sequence[str] = ()
    ) -> AsyncIterator[tuple[Play, View | None]]:
        """His plays until the seat's turn passes, or until a move could show it something new, which is not tried out.

        Each comes with the view that it begins in, if there was a choice in it. The turn begins with the `first` moves.
        """
        match, play, has_choice = match.fork(), list[str](), False
        for step in range(MOST_STEPS):
            view = match.view(seat)
            if not play:
                start = view
            has_choice |= len(view["legal"]) > 1
            if step < len(first):
                play.append(first[step])
            else:
                play.append(await self.choose(view, seed) if len(view["legal"]) > 1 else view["legal"][0])
            if is_in_sight := match.shows_nothing(seat, play[-1]):
                match.play(seat, play[-1])
            is_last = not is_in_sight or seat not in match.turn
            if is_last or not goes_on(match.game.id, play[-1]):
                yield play, start if has_choice else None
                play, has_choice = [], False
            if is_last:
                return

    async def _fault(self, match: Match, seat: int, play: Play, tolerance: float) -> Why | None:
        """A play is wrong if he would make another, which is surely worth more, and a longer look bears that out."""
        (best, _), view = await anext(self._plays(match, seat, 0)), match.view(seat)
        if Counter(play) <= Counter(best) or not await self._is_surely_worse(view, best, play, tolerance):
            return None
        why = await self.explain(view, best, play, 0)
        return why if _cost(why) >= tolerance else None

    async def _is_surely_worse(self, view: View, best: Play, play: Play, tolerance: float) -> bool:
        """An appraisal samples the unseen pieces, so it is repeated until the difference is sure, or plainly is not."""
        samples = []
        for seed in range(1, max(T_QUANTILES) + 1):
            ustas, mine = await self.appraise(view, [best, play], seed)
            samples.append(ustas - mine)
            if (mean := fmean(samples)) < tolerance:
                break
            if seed in T_QUANTILES and mean > T_QUANTILES[seed] * stdev(samples) / math.sqrt(seed):
                return True
        return False


def _make(match: Match, seat: int, play: Play) -> bool:
    """Make a play, and say whether there was a choice in it."""
    had_choice = False
    for move in play:
        had_choice = had_choice or len(match.legal(seat)) > 1
        match.play(seat, move)
    return had_choice


def _cost(why: Why) -> float:
    return why["candidates"][0]["points"] - why["candidates"][why["against"]]["points"]
