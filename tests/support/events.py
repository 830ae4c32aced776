"""Events for tests: as plain values, and on the bench."""

from dataclasses import replace

from msgspec import json

from kahvehane import GAMES
from kahvehane.protocol.events import NewEntry, NewEvent
from kahvehane.salon.events import entries, results, rounds
from kahvehane.salon.events.formats import format_of

PISTI = {"game": "pisti", "seats": 2, "options": {"target": 1}, "pace": "instant"}
BY_SIDES = {sides: {"game": "otuzbir", "seats": sides, "options": {"mode": "penalty"}} for sides in range(2, 7)}


def drawn(format, count, rng, setup=None, **choices):
    """An event at real tables, with its first round drawn and its lots seeded."""
    asked = NewEvent(name="Kupa", setup=setup or {"game": "tavla"}, format=format, online=False, **choices)
    event = rounds.new_event("abcdefgh", "organiser", asked, GAMES, 0)
    event = entries.names_entered(event, [f"Oyuncu {n}" for n in range(count * event.rules.side_size)])
    event = event.but(entries=tuple(entry.but(lot=rng.random()) for entry in event.entries), notes=())
    return rounds.settled(entries.started(event))


def with_results(event, score):
    """Every missing result is typed. `score` gives an entry's."""
    for pairing in [each for each in event.pairings() if not each.result]:
        event = results.typed(event, pairing.id, [score(entry) for entry in pairing.entries]).but(notes=())
    return rounds.settled(event)


def played_out(event, score, between=lambda event: event):
    while not (event := with_results(rounds.settled(between(event)), score)).over:
        event = rounds.next_drawn(event) if format_of(event).can_draw(event) else event
    return event


def places(event):
    return {row.entry: row.place for row in format_of(event).standings(event)}


class Cup:
    """An online event on the bench, whose clock is held."""

    @classmethod
    async def open(cls, bench, count, setup=PISTI, format="knockout", **choices):
        cup, bench.held = cls(), True
        cup.bench, cup.organiser = bench, replace(await bench.guest(), member=True)
        cup.code = await bench.events.open(cup.organiser, NewEvent(name="Kupa", setup=setup, format=format, **choices))
        cup.people = []
        for _ in range(count):
            await cup.enter()
        await bench.wait(60)  # They have all put their phones away.
        return cup

    async def enter(self, **body):
        self.people.append(person := await self.bench.guest())
        await self.bench.events.enter(self.code, person, NewEntry(**body))
        return person

    async def start(self):
        await self.bench.events.start(self.code, self.organiser)
        await self.wait(0)

    async def wait(self, seconds):
        """And let the event and its tables do all that they then can."""
        await self.bench.wait(seconds)
        for _ in range(20):
            if not await self.bench.events._store.due(self.bench.time):
                return
            await self.bench.events.conductor.conduct_all()
            await self.bench.wait(0)
        raise AssertionError("the event never comes to rest")

    async def look(self, person=None):
        """For a player, this is to come to their table."""
        return json.decode(await self.bench.events.show(self.code, person))

    async def come(self, *people):
        """Gives the table of the last of them."""
        for person in people:
            code = (await self.look(person))["table"]
        await self.wait(3)
        return code and await self.bench.tables.find(code)

    async def play_round(self, people=None):
        await self.come(*(people := people or self.people))
        for code in {each["table"] for pairings in (await self.look())["rounds"] for each in pairings} - {None}:
            if (table := await self.bench.tables.find(code)).sitting.started:
                await self.bench.play_out(table, people)
        await self.wait(0)

    async def entry_of(self, person):
        return (await self.bench.events.repository.find(self.code)).by_person[person.id].id

    async def place_of(self, person):
        entry = await self.entry_of(person)
        return next(row["place"] for row in (await self.look())["standings"] if row["entry"] == entry)

    async def log(self):
        return [line["kind"] for line in reversed(await self.bench.events.log(self.code, None))]
