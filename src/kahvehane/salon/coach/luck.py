"""A finished match's result, split into what the cards or dice gave and what the play did."""

import asyncio
from collections.abc import Mapping
from functools import partial

from kahvehane.coach.luck import MEASURED, deals_of, leads_in, luck_of
from kahvehane.engine.game import Game
from kahvehane.protocol.progress import MatchLuck, SideLuck
from kahvehane.salon.coach.slow_answers import SlowAnswers, Workers
from kahvehane.salon.history.replays import sheet_of, undealt
from kahvehane.store.rows import MatchRow


class LuckMeter:
    def __init__(self, workers: Workers, games: Mapping[str, Game], effort: float) -> None:
        self._workers, self._games, self._effort = workers, games, effort
        self._answers = SlowAnswers[MatchLuck]()

    async def of(self, row: MatchRow, lines: list[str]) -> MatchLuck:
        if row.game not in MEASURED:
            return MatchLuck(sides=[])
        return await self._answers.to(row.id, partial(self._measure, row, lines))

    async def close(self) -> None:
        await self._answers.under_way.cancel()

    async def _measure(self, row: MatchRow, lines: list[str]) -> MatchLuck:
        """A deal at a time, so that no worker is kept from the tables for long."""
        if not (deals := await asyncio.to_thread(lambda: list(deals_of(undealt(row, self._games), lines)))):
            return MatchLuck(sides=[])
        lucks = [await self._workers(row.game, partial(luck_of, *deal, self._effort)) for deal in deals]
        sheet, lowest_wins = sheet_of(row), deals[0][0].lowest_wins
        leads = [leads_in(cells, lowest_wins) for cells in sheet.rows]
        return MatchLuck(
            sides=[
                SideLuck(seats=list(seats), lead=_sum_for(side, leads), luck=_sum_for(side, lucks))
                for side, seats in enumerate(sheet.sides)
            ]
        )


def _sum_for(side: int, deals: list[list[float]]) -> float:
    return round(sum(deal[side] for deal in deals), 2)
