"""Which puzzles each person has tried, and the mistakes that come back as puzzles."""

from typing import NamedTuple

from sqlalchemy import Connection, select

from kahvehane.protocol.coach import Decision
from kahvehane.store.database import Database
from kahvehane.store.people import lock_person
from kahvehane.store.schema import matches, puzzle_tries, reviews

LATEST_REVIEWS, MOST_OF_A_MATCH = 20, 3
"""Of so many reviews, so many of the costliest mistakes each come back."""


class PuzzleTry(NamedTuple):
    puzzle: str
    game: str
    solved: bool
    """Whether it was solved at any try."""
    change: int
    """The change of the rating, by the first try."""
    tried_at: float
    """When it was last tried."""


class StoredMistake(NamedTuple):
    code: str
    match: int
    decision: Decision

    @property
    def id(self) -> str:
        return f"{self.code}-{self.match}-{self.decision['number']}"


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def tries(self, person: str) -> dict[str, PuzzleTry]:
        """A person's tries, by puzzle."""
        query = select(*puzzle_tries.c[PuzzleTry._fields]).where(puzzle_tries.c.person == person)
        return {row.puzzle: PuzzleTry(*row) for row in await self._database.rows(query)}

    async def note(self, person: str, tried: PuzzleTry) -> bool:
        """Says whether it was the first at that puzzle, which alone keeps its `change`."""
        again = puzzle_tries.update().where(puzzle_tries.c.person == person, puzzle_tries.c.puzzle == tried.puzzle)
        again = again.values(solved=puzzle_tries.c.solved | tried.solved, tried_at=tried.tried_at)

        def write(connection: Connection) -> bool:
            if is_first := lock_person(connection, person) and not connection.execute(again).rowcount:
                connection.execute(puzzle_tries.insert(), {"person": person, **tried._asdict()})
            return is_first

        return await self._database.write(write)

    async def mistakes(self, person: str) -> list[StoredMistake]:
        """A person's costliest mistakes, those of the latest match first."""
        query = select(matches.c.table_code, matches.c.number, reviews.c.decisions).join(reviews)
        query = query.where(reviews.c.person == person, reviews.c.mistakes > 0).order_by(matches.c.finished_at.desc())
        return [
            StoredMistake(row.table_code, row.number, decision)
            for row in await self._database.rows(query.limit(LATEST_REVIEWS))
            for decision in sorted(row.decisions, key=lambda each: -each["cost"])[:MOST_OF_A_MATCH]
            if decision["cost"]
        ]
