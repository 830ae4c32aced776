"""Bulmacalar: the shipped puzzles, with an Elo rating for each solver in each game, and a person's own mistakes."""

import asyncio
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from kahvehane.coach.judging import Usta, Verdict, tolerance_in
from kahvehane.coach.puzzles import CLEAR, outcome, shipped
from kahvehane.engine.match import Match
from kahvehane.protocol.coach import Why
from kahvehane.protocol.puzzles import PosedPuzzle, PuzzleBoard, PuzzleStanding, PuzzleVerdict
from kahvehane.salon.coach.slow_answers import SlowAnswers
from kahvehane.salon.history.replays import sheet_of, undealt
from kahvehane.salon.lobby.registry import Tables
from kahvehane.salon.refusals import NotFound
from kahvehane.salon.table.views import Views
from kahvehane.store.puzzles import PuzzleStore, PuzzleTry, StoredMistake
from kahvehane.store.rows import Person

OWN = "own"
"""The name that stands in place of a game, for a person's own mistakes in any."""
FIRST_RATING = 1200
FIRST_K, LATER_K, SETTLING_TRIES = 80, 32, 10
"""Elo's K falls from the first to the second over so many puzzles, so that a rating soon finds its level."""
SEED = 0
MOST_EARLIER = 120

Tries = Mapping[str, PuzzleTry]


def rating_in(game: str, tries: Tries) -> int:
    return FIRST_RATING + sum(each.change for each in tries.values() if each.game == game)


def elo_change(rating: int, difficulty: int, solved: bool, tried: int) -> int:
    k = LATER_K + (FIRST_K - LATER_K) * max(0, 1 - tried / SETTLING_TRIES)
    change = k * (solved - 1 / (1 + 10 ** ((difficulty - rating) / 400)))
    return math.ceil(change) if solved else math.floor(change)


def next_among(ids: Iterable[str], tries: Tries) -> str | None:
    """The first that is untried; or else the longest unsolved; or else the longest unseen."""
    ids = list(ids)
    if untried := next((id for id in ids if id not in tries), None):
        return untried
    return min(ids, key=lambda id: (tries[id].solved, tries[id].tried_at), default=None)


class PuzzlePosition(NamedTuple):
    match: Match
    player: int
    tolerance: float = 0

    @property
    def seat(self) -> int:
        return Views(self.match).acting[self.player]

    def earlier_views(self) -> list[dict[str, Any]]:
        """The latest that the player had in this deal, which at a table they would remember."""
        match = Match(self.match.game, self.match.seats, self.match.options, manual_chance=True)
        lines = self.match.record()["moves"]
        match.restore(lines[:-MOST_EARLIER])
        views: list[dict[str, Any]] = []
        for line in lines[-MOST_EARLIER:-1]:
            match.restore([line])
            view: dict[str, Any] = match.view(self.player) | {"legal": [], "concessions": []}
            if len(match.sheet.rows) == len(self.match.sheet.rows) and match.turn and view not in views[-1:]:
                views.append(view)
        return views


class Puzzles:
    def __init__(
        self, store: PuzzleStore, tables: Tables, usta: Usta, reviewer: Usta, date: Callable[[], float]
    ) -> None:
        """The `reviewer` must judge as the reviews' does, so that a mistake is one in both."""
        self._store, self._tables, self._usta, self._reviewer, self._date = store, tables, usta, reviewer, date
        self._reasons, self._verdicts = SlowAnswers[Why](), SlowAnswers[Verdict | None]()

    async def board(self, person: Person | None) -> PuzzleBoard:
        tries = await self._store.tries(person.id) if person else {}
        games = [
            PuzzleStanding(
                game=game,
                rating=rating_in(game, tries),
                solved=sum(tries[id].solved for id in shipped(game) if id in tries),
                total=len(shipped(game)),
            )
            for game in CLEAR
        ]
        return PuzzleBoard(games=games, mistakes=len(await self._waiting(person, tries)) if person else 0)

    async def next(self, person: Person, game: str) -> PosedPuzzle:
        """The same one until it is tried. Of a game's, it is the nearest to the solver's rating."""
        tries, difficulty = await self._store.tries(person.id), None
        if game == OWN:
            id = next_among(await self._waiting(person, tries), tries)
        else:
            puzzles, rating = shipped(_known(game)), rating_in(game, tries)
            id = next_among(sorted(puzzles, key=lambda id: abs(puzzles[id].difficulty - rating)), tries)
            difficulty = puzzles[id].difficulty if id else None
        if id is None:
            raise NotFound("no_puzzles", "no mistake of yours is waiting; a review of a match finds them")
        position = await self.position(person, game, id)
        return PosedPuzzle(
            id=id,
            seat=position.player,
            view=position.match.view(position.seat) | {"concessions": []},
            staging=position.match.staging(position.seat),
            sheet=position.match.sheet,
            difficulty=difficulty,
            rated=game != OWN and id not in tries,
        )

    async def position(self, person: Person, game: str, id: str) -> PuzzlePosition:
        if game != OWN:
            if id not in shipped(_known(game)):
                raise _unknown()
            return PuzzlePosition(match := shipped(game)[id].match(), match.turn[0])
        code, number, decision = await self._mistake(person, id)
        row, lines = await self._tables.finished(code, number)
        await asyncio.to_thread((match := undealt(row, self._tables.games)).restore, lines[: decision["number"] - 1])
        return PuzzlePosition(match, decision["seat"], tolerance_in(sheet_of(row)))

    async def answer(self, person: Person, game: str, id: str, moves: Sequence[str]) -> PuzzleVerdict:
        """Moves that the rules refuse raise `IllegalMove`, and are no try."""
        position = await self.position(person, game, id)
        position.match.fork().play_batch(position.seat, moves)
        if game == OWN:
            return await self._answer_own(person, id, position, moves)
        match, puzzle, tries = position.match, shipped(game)[id], await self._store.tries(person.id)
        solved, rating = outcome(match, moves) == outcome(match, puzzle.answer), rating_in(game, tries)
        change = elo_change(rating, puzzle.difficulty, solved, sum(each.game == game for each in tries.values()))
        answer, played = list(puzzle.answer), None if solved else list(moves)

        async def explain() -> Why:
            return await self._usta.explain(match.view(position.seat), answer, played, SEED)

        why = await self._reasons.to((id, *(played or ())), explain)
        is_borne_out = outcome(match, why["candidates"][0]["moves"]) == outcome(match, answer)  # By a shorter search.
        change *= await self._store.note(person.id, PuzzleTry(id, game, solved, change, self._date()))
        return PuzzleVerdict(
            solved=solved, answer=answer, why=why if is_borne_out else None, rating=rating + change, change=change
        )

    async def close(self) -> None:
        await self._reasons.under_way.cancel()
        await self._verdicts.under_way.cancel()

    async def _answer_own(
        self, person: Person, id: str, position: PuzzlePosition, moves: Sequence[str]
    ) -> PuzzleVerdict:
        """Any play will do that a review would find no fault in."""
        judge = partial(self._reviewer.judge, position.match, position.seat, moves, position.tolerance)
        verdict, decision = await self._verdicts.to((id, *moves), judge), (await self._mistake(person, id)).decision
        fault = verdict if verdict and verdict.cost else None
        await self._store.note(person.id, PuzzleTry(id, OWN, fault is None, 0, self._date()))
        answer, why = (fault.usta, fault.why) if fault else (decision["usta"], decision["why"])
        return PuzzleVerdict(solved=fault is None, answer=answer, why=why, rating=None, change=0)

    async def _waiting(self, person: Person, tries: Tries) -> list[str]:
        ids = (mistake.id for mistake in await self._store.mistakes(person.id))
        return [id for id in ids if id not in tries or not tries[id].solved]

    async def _mistake(self, person: Person, id: str) -> StoredMistake:
        if found := next((each for each in await self._store.mistakes(person.id) if each.id == id), None):
            return found
        raise _unknown()


def _known(game: str) -> str:
    if game not in CLEAR:
        raise NotFound("no_puzzles", f"there are puzzles of {', '.join(CLEAR)}, and your {OWN}")
    return game


def _unknown() -> NotFound:
    return NotFound("no_puzzles", "there is no such puzzle")
