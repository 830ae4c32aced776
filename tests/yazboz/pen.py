"""Someone who writes on a sheet, on the bench."""

import secrets

import pytest

from kahvehane.engine.errors import IllegalMove
from kahvehane.protocol.yazboz import YazbozChange
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.yazboz.sheets import Sheets
from kahvehane.store.yazboz import YazbozStore


def sheets_of(bench):
    """A new one each time, as if on another node: it keeps nothing in memory."""
    return Sheets(bench.context, YazbozStore(bench.database), bench.tables.games, bench.people, bench.events)


class Pen:
    def __init__(self, bench, code, writer):
        self.sheets, self.code, self.writer = sheets_of(bench), code, writer

    async def look(self):
        return await self.sheets.show(self.code, self.writer)

    async def write(self, answers, number=None, **more):
        """The next deal, or else a correction. Gives the sheet as it then is."""
        deals = (await self.look())["deals"]
        place = {"number": number, "replaces": deals[number - 1]["ticket"]} if number else {"number": len(deals) + 1}
        self.last = YazbozChange(ticket=secrets.token_hex(4), answers=answers, **place, **more)
        await self.sheets.change(self.code, self.writer, self.last)
        return await self.look()


def won(winner, how="oyun"):
    """A game of tavla."""
    return {"winner": winner, "won": how}


async def refusal(call):
    with pytest.raises((Refusal, IllegalMove)) as caught:
        await call
    return caught.value.code
