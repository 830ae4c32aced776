"""A model-based test: people sit, change, start, leave, are banned and deleted at random, and the salon restarts.

The model knows only what each person has said yes to. After every step the tables and the standings are held to it.
"""

import asyncio
import random
from collections import Counter
from contextlib import suppress

import pytest

from kahvehane.protocol.requests import Ruling, Seek, Setup
from kahvehane.salon.history.ratings import rating
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.table import seating

pytestmark = pytest.mark.anyio

GAMES = [
    {"game": "pisti", "seats": 2, "options": {"target": 1}},
    {"game": "pisti", "seats": 4, "options": {"target": 1, "partners": True}},
    {"game": "otuzbir", "seats": 3, "options": {"mode": "single"}},
]
TERMS = [
    {"public": True},
    {"public": True},
    {"public": True, "clock": 3},
    {"public": True, "clock": None},
    {"counted": True},
    {},
]
ACTIONS = {
    "open": 2, "seek": 3, "sit": 12, "remove": 1, "change": 3, "start": 5, "play": 8, "leave": 4, "rematch": 8,
    "wait": 2, "ban": 0.4, "delete": 0.4, "close": 0.4, "restart": 1,
}  # fmt: skip


def terms_of(row):
    return row.game, len(row.chairs), row.options, row.terms.clock, row.policy.counts


class Model:
    def __init__(self, bench, seed):
        self.bench, self.rng = bench, random.Random(seed)
        self.people, self.codes, self.expelled = [], [], set()
        self.agreed = {}
        """By table and person: the number of the match that they said yes to, and its terms."""
        self.private, self.begun, self.ended, self.walkers = set(), set(), set(), {}
        self.seen = Counter()

    async def step(self):
        while len(self.people) < 6:
            self.people.append(await self.bench.guest())
        (action,) = self.rng.choices(list(ACTIONS), list(ACTIONS.values())) if self.codes else ["open"]
        table = await self.bench.tables.find(self.rng.choice(self.codes[-2:])) if self.codes else None
        seated = [each for each in self.people if table and each.id in table.sitting.people]
        person = self.rng.choice(self.people if action in ("open", "seek", "sit") else seated or self.people)
        self.bench.presence.seen(person.id)
        with suppress(Refusal):
            await getattr(self, action)(table, person)
            self.seen[action] += 1
        await self.bench.wait(0)
        await asyncio.gather(*self.bench.context.tasks)
        for code in self.codes[-4:]:
            await self.check((await self.bench.tables.find(code)).sitting.row)

    def setup(self, kind=Setup):
        return kind(pace="instant", **self.rng.choice(GAMES), **self.rng.choice(TERMS))

    def says_yes(self, table, person):
        row = table.sitting.row
        self.agreed[row.table_code, person.id] = row.number, terms_of(row)
        if row.table_code not in self.codes:
            self.codes.append(row.table_code)

    async def open(self, _, person):
        self.says_yes(await self.bench.lobby.open(person, self.setup()), person)

    async def seek(self, _, person):
        wish = Seek(pace="instant", clock=20, **self.rng.choice(GAMES))
        self.says_yes(await self.bench.matchmaker.seek(person, wish), person)

    async def sit(self, table, person):
        await self.bench.lobby.sit(table, person, None)
        if not table.sitting.started:
            self.says_yes(table, person)

    async def remove(self, table, person):
        seat = self.rng.randrange(2)
        await table.do(lambda sitting: seating.vacate(sitting, person, seat))

    async def change(self, table, person):
        await self.bench.lobby.change_game(table, person, self.setup())
        self.says_yes(table, person)

    async def start(self, table, person):
        waiting = not table.sitting.started
        await self.bench.lobby.start(table, person)
        if waiting:
            self.says_yes(table, person)

    async def rematch(self, table, person):
        row = table.sitting.row
        await self.bench.lobby.ask_rematch(table, person)
        self.agreed[row.table_code, person.id] = row.number + 1, terms_of(row)

    async def play(self, table, _):
        for _ in range(self.rng.choice((5, 25, 60))):
            looks = [(person, table.sitting.snapshot(person)) for person in self.people]
            for person, seen in [each for each in looks if each[1]["ticket"]][:1]:
                self.bench.presence.seen(person.id)
                await table.move(person, seen["ticket"], [self.rng.choice(seen["view"]["legal"])])
                await self.bench.wait(0)

    async def leave(self, table, person):
        await self.bench.lobby.leave(table, person)
        if self.rng.random() < 0.7:
            self.bench.date_shift += 1200

    async def wait(self, *_):
        await self.bench.wait(self.rng.choice((3, 8, 8, 21)))
        await self.bench.matchmaker.drop_absent()

    async def ban(self, _, person):
        await self.bench.desk.rule(person.id, Ruling(banned=True))
        self.expel(person)

    async def delete(self, _, person):
        await self.bench.erasure.erase(person)
        self.expel(person)

    def expel(self, person):
        self.people.remove(person)
        self.expelled.add(person.id)

    async def close(self, table, _):
        await self.bench.lobby.close(table)

    async def restart(self, *_):
        await self.bench.restart()

    async def check(self, row):
        code = row.table_code
        if not row.policy.listed:
            self.private.add(code)
        assert not (code in self.private and row.policy.listed), "a private table became public"
        assert not self.expelled & {chair.person for chair in row.chairs if chair and not chair.gone}
        if row.started_at is not None and row.id not in self.begun:
            self.begun.add(row.id)
            self.check_start(row)
        if row.counted and row.finished_at is None:
            assert len(row.people) > 1, "somebody has only bots to beat"
        if row.ending and row.id not in self.ended:
            self.ended.add(row.id)
            await self.check_end(row)

    def check_start(self, row):
        if row.counted:
            self.seen["counted"] += 1
            assert row.terms.clock
            for chair in (*row.chairs, *row.departed):
                if chair.person and not chair.substitute:
                    assert self.agreed[row.table_code, chair.person] == (row.number, terms_of(row))

    async def check_end(self, row):
        self.seen[row.ending] += 1
        walker = row.departed[0].person if row.counted and row.departed else None
        for each in await self.bench.history.results_of(row.id):
            assert each["points"] == (-15 if each["person"] == walker else 0)
            if not row.counted:
                assert each["rating_change"] == 0
            elif each["person"] == walker:
                assert each["rating_change"] <= 0
            elif walker:
                assert each["rating_change"] >= 0 if each["won"] else each["rating_change"] == 0

    async def check_books(self):
        """Once every table is closed, each standing is the sum of its results, so nothing else has touched it."""
        for code in self.codes:
            await self.bench.lobby.close(await self.bench.tables.find(code))
        for person in self.people:
            results = await self.bench.history.matches_of(person.id, None)
            for standing in await self.bench.history.standings_of(person.id):
                own = [each for each in results if each["game"] == standing["game"]]
                assert standing["points"] == sum(each["points"] for each in own)
                assert rating(standing["mu"], standing["sigma"]) == 1000 + sum(each["rating_change"] for each in own)


@pytest.mark.parametrize("seed", range(3))
async def test_whatever_people_do_nobody_is_counted_unasked_and_nobody_pays_for_another(bench, seed):
    bench.held, model = True, Model(bench, seed)

    async def think(view, level):
        return view["legal"][-1] if len(view.get("events", ())) % 7 else model.rng.choice(view["legal"])

    bench.think = think
    for _ in range(450):
        await model.step()
    await model.check_books()
    assert all(model.seen[each] for each in ("counted", "played", "change", "restart", "leave")), model.seen
