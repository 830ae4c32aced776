"""The HTTP calls for puzzles. In place of a game, `own` asks for the caller's own mistakes."""

import asyncio
from typing import Any

from kahvehane.protocol.puzzles import PosedPuzzle, PuzzleBoard, PuzzleVerdict
from kahvehane.protocol.requests import Solution
from kahvehane.salon.refusals import NotFound
from kahvehane.server.api.callers import Caller, TheSalon, Visitor
from kahvehane.server.middleware.routes import api_router, limited

router = api_router("/api/puzzles")


@router.get("")
@limited("heavy")
async def board(salon: TheSalon, visitor: Visitor) -> PuzzleBoard:
    return await salon.puzzles.board(visitor)


@router.get("/{game}")
@limited("heavy")
async def next_puzzle(game: str, salon: TheSalon, caller: Caller) -> PosedPuzzle:
    return await salon.puzzles.next(caller, game)


@router.post("/{game}/{puzzle}")
@limited("heavy")
async def answer_puzzle(game: str, puzzle: str, body: Solution, salon: TheSalon, caller: Caller) -> PuzzleVerdict:
    return await salon.puzzles.answer(caller, game, puzzle, body.moves)


@router.get("/{game}/{puzzle}/earlier")
@limited("heavy")
async def earlier_views(game: str, puzzle: str, salon: TheSalon, caller: Caller) -> list[dict[str, Any]]:
    """How the deal came to this, as the solver's seat saw it."""
    return await asyncio.to_thread((await salon.puzzles.position(caller, game, puzzle)).earlier_views)


@router.get("/{game}/{puzzle}/help/{name}")
@limited("heavy")
async def help_with_puzzle(game: str, puzzle: str, name: str, salon: TheSalon, caller: Caller) -> object:
    """A help that a table gives too, such as a rack's arrangement."""
    position = await salon.puzzles.position(caller, game, puzzle)
    if name not in position.match.game.helps:
        raise NotFound("unknown_help", "this game has no such help")
    return await salon.workers.help(position.match.view(position.seat), name)
