"""Kill a salon of our own at seeded moments all through a tournament: python benchmarks/event_faults.py [--nodes 0]

Then hold what its players and its organiser were told against what is stored. The event is a league of two groups and a
knockout, in which two entries have no phone, so that results are both played and typed. With --duplicate it is a
duplicate, whose entrants all play alike, so that their tables' logs must be equal.
"""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
from collections import Counter
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from faults import Salon, open_own_salon
from msgspec import json
from rig.services import own_postgres
from rig.wire import Refused, call, member
from sqlalchemy import Connection, select

from kahvehane.games.daily import DAILY_SETUPS
from kahvehane.salon.events.daily import day_of
from kahvehane.salon.events.model import Event, Note, is_bye
from kahvehane.store.packing import read_lines
from kahvehane.store.schema import event_log, events, facts, matches

SETUP = {"game": "pisti", "seats": 2, "options": {"target": 1}, "pace": "instant", "counted": True, "clock": 300}
LEAGUE = {"setup": SETUP, "format": "league", "groups": 2}
DUPLICATE = {"setup": SETUP | {"options": {"target": 21}, "counted": False, "bots": "cirak"}, "format": "duplicate"}
MOVES_A_MATCH = 48
STUCK_SECONDS = 120


@dataclass
class Witness:
    """All that anyone was shown or promised."""

    rounds: dict[int, set[str]] = field(default_factory=dict)
    """By round, each draw of it that was seen."""
    scores: set[tuple[int, tuple[int, ...]]] = field(default_factory=set)
    """With their pairings' ids."""
    moves: int = 0
    kills: int = 0

    def see(self, event: Any) -> None:
        for number, pairings in enumerate(event["rounds"]):
            self.rounds.setdefault(number, set()).add(str([(each["id"], each["entries"]) for each in pairings]))
            self.scores |= {(each["id"], tuple(each["scores"])) for each in pairings if each["scores"]}


class Evening:
    def __init__(self, salon: Salon, rng: random.Random) -> None:
        self.witness, self._salon, self._rng = Witness(), salon, rng

    async def run(self, players: int, moves_a_kill: int, kind: Mapping[str, object] = LEAGUE) -> None:
        organiser = await member(self._salon.nodes[0].port, "Nuri")
        opened = await self._call("POST", "/api/events", organiser, name="Kupa", **kind)
        self._path = f"/api/events/{opened['code']}"
        tokens = [(await self._call("POST", "/api/guests", nickname=f"Konuk {n}"))["token"] for n in range(players)]
        for token in tokens:
            await self._call("POST", f"{self._path}/entries", token)
        if kind is LEAGUE:
            await self._call("POST", f"{self._path}/entries", organiser, names=["Ali", "Veli"])
        playing = asyncio.gather(self._organise(organiser), *map(self._play, tokens))
        while not playing.done():
            due = self.witness.moves + self._rng.randint(0, 2 * moves_a_kill)
            async with asyncio.timeout(STUCK_SECONDS):
                while self.witness.moves <= due and not playing.done():  # noqa: ASYNC110 (a plain counter)
                    await asyncio.sleep(0.01)
            await asyncio.to_thread((node := self._rng.choice(self._salon.nodes)).stop, signal.SIGKILL)
            await asyncio.to_thread(node.start)
            self.witness.kills += 1
        await playing

    async def _call(self, method: str, path: str, token: str = "", **body: object) -> Any:
        """At any node, and again until one answers."""
        while True:
            try:
                return await call(self._rng.choice(self._salon.nodes).port, method, path, token, **body)
            except Refused as refusal:
                if refusal.status != 503:
                    raise
            except (OSError, EOFError):
                pass
            await asyncio.sleep(0.2)

    async def _look(self, token: str) -> Any:
        await asyncio.sleep(0.3)
        self.witness.see(event := await self._call("GET", self._path, token))
        return event

    async def _organise(self, token: str) -> None:
        with suppress(Refused):  # The answer to the first try was lost.
            await self._call("POST", f"{self._path}/start", token)
        while not (event := await self._look(token))["over"]:
            for pairing in event["rounds"][-1]:
                if pairing["real"] and not pairing["scores"]:
                    scores = self._rng.sample(range(20), 2)
                    await self._call("PUT", f"{self._path}/pairings/{pairing['id']}/result", token, scores=scores)
                    self.witness.scores.add((pairing["id"], tuple(scores)))

    async def _play(self, token: str) -> None:
        while not (event := await self._look(token))["over"]:
            table = f"/api/tables/{event['table']}"
            while event["table"] and not (seen := await self._call("GET", table, token))["over"]:
                if seen["ticket"]:
                    await self._call(
                        "POST", f"{table}/moves", token, ticket=seen["ticket"], moves=seen["view"]["legal"][:1]
                    )
                    self.witness.moves += 1
                else:
                    await asyncio.sleep(0.03 if seen["table"]["started"] else 0.5)


def wrongs(witness: Witness, database: Connection) -> list[str]:
    stored_events = [json.decode(each, type=Event) for each in database.scalars(select(events.c.document))]
    (event,) = (each for each in stored_events if each.organiser)
    dailies = Counter((day_of(each.created_at), each.rules.game) for each in stored_events if not each.organiser)
    lines = database.scalars(select(event_log.c.line).filter_by(event=event.code))
    notes = [json.decode(line, type=Note) for line in lines]
    logs = {tuple(read_lines(database, match)) for match in database.scalars(select(matches.c.id)).all()}
    draws = Counter(note.round for note in notes if note.kind == "drawn")
    stored = {(each.id, each.result.scores) for each in event.pairings() if each.result}
    taken = [(match.table, match.result.scores) for each in event.pairings() for match in each.played]
    rows = database.execute(select(matches.c.table_code, matches.c.result))
    sides = 1 if event.is_duplicate else None
    played = [(row.table_code, row.result and tuple(row.result["sheet"]["totals"][:sides])) for row in rows]
    checks = {
        "not over": event.over,
        "a round drawn twice": set(draws.values()) == {1} and all(len(seen) == 1 for seen in witness.rounds.values()),
        "a result lost or changed": witness.scores <= stored,
        "a match not counted once": Counter(taken) == Counter(played),
        "a result not logged once": sum(note.kind == "result" for note in notes)
        == sum(not is_bye(each) for each in event.pairings()),
        "tables that differ": not event.is_duplicate or len(logs) == 1,
        "a daily not opened once": len(dailies) >= len(DAILY_SETUPS) and set(dailies.values()) == {1},
        "a match left untaken": not database.execute(select(facts)).all(),
    }
    return [wrong for wrong, holds in checks.items() if not holds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=2, help="0 for one server on SQLite")
    parser.add_argument("--players", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--duplicate", action="store_true")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        own_postgres() if asked.nodes else nullcontext() as postgres,
        open_own_salon(Path(folder), asked.nodes, postgres) as salon,
    ):
        evening = Evening(salon, random.Random(asked.seed))
        asyncio.run(evening.run(asked.players, MOVES_A_MATCH, DUPLICATE if asked.duplicate else LEAGUE))
        with salon.engine() as engine, engine.connect() as database:
            found = wrongs(witness := evening.witness, database)
    print(f"{witness.kills} kills, {len(witness.rounds)} rounds, {len(witness.scores)} results: {found or 'no fault'}")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
