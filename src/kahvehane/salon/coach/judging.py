"""What one of a person's decisions cost, as the usta sees it from the view that they had."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Any

from kahvehane.engine.match import Match
from kahvehane.engine.sheet import Sheet
from kahvehane.salon.coach.hints import ustas_turn

SURELY = {2: 31.82, 3: 6.965, 4: 4.541, 5: 3.747}
"""By the number of samples, the 99th percentile of Student's t."""
TRIFLE = 0.01
"""Of what is usually at stake in a deal."""


def trifle_in(sheet: Sheet) -> float:
    """The cost below which a move is no mistake, however sure the usta is: games' points differ a thousandfold."""
    rows = [[sum(item.points for item in cell) for cell in row] for row in sheet.rows]
    return TRIFLE * max(1, fmean([max(row) - min(row) for row in rows] or [0]))


@dataclass(frozen=True)
class Usta:
    """Each is given a view and a seed. With fixed seeds a match gets the same review whenever it is asked for."""

    choose: Callable[[dict[str, Any], int], Awaitable[str]]
    appraise: Callable[[dict[str, Any], Sequence[str], int], Awaitable[list[float]]]

    async def judge(
        self, match: Match, seat: int, played: Sequence[str], trifle: float
    ) -> tuple[float, list[str]] | None:
        """The cost of a batch, and the usta's turn from where it first went wrong; None if there was no choice."""
        if played[0] in match.concessions(seat):
            return None
        match, costs, better = match.copy(), [], list[str]()
        for place, move in enumerate(played):
            if len((view := match.view(seat))["legal"]) > 1:
                best = await self._advise(view)
                costs.append(await self._cost(view, best, move, trifle) if best != move else 0)
                if costs[-1] and not better:
                    better = [*played[:place], *await ustas_turn(match, seat, self._advise, first=best)]
            match.play(seat, move)
        if not costs:
            return None
        return (0, []) if sorted(better) == sorted(played) else (sum(costs), better)

    async def _advise(self, view: dict[str, Any]) -> str:
        return await self.choose(view, 0)

    async def _cost(self, view: dict[str, Any], best: str, move: str, trifle: float) -> float:
        """An appraisal samples the unseen pieces, so it is repeated until the difference is sure, or plainly is not."""
        samples = []
        for seed in range(1, max(SURELY) + 1):
            ustas, mine = await self.appraise(view, [best, move], seed)
            samples.append(mine - ustas)
            if (mean := fmean(samples)) < trifle:
                break
            if seed in SURELY and mean > SURELY[seed] * stdev(samples) / math.sqrt(seed):
                return mean
        return 0
