"""The usta as a teacher: the best plays of any position with their figures and a reason, and reviews of matches."""

from collections.abc import Callable, Coroutine, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from kahvehane.bots import Bot
from kahvehane.coach.judging import Usta, tolerance_in
from kahvehane.coach.positions import BadPosition, position
from kahvehane.coach.reviewing import moments_of
from kahvehane.coach.wording import sentence, table
from kahvehane.engine.match import Match
from kahvehane.protocol.coach import Decision, Why

__all__ = ["Advice", "BadPosition", "advise", "position", "review", "sentence", "table"]

T = TypeVar("T")


class Advice(NamedTuple):
    moves: list[str]
    """The usta's turn, up to and including the first move that could show the seat something new."""
    why: Why | None
    """None if there is no choice."""


def advise(match: Match, seat: int | None = None, seed: int = 0, effort: float = 1.0) -> Advice:
    """What the usta would play, from the view of this seat, or else of the first in turn."""
    if not match.turn or seat not in (None, *match.turn):
        raise ValueError(f"{'no seat is' if seat is None else f'seat {seat!r} is not'} in turn, so there is no advice")
    usta = Usta.advising(partial(_consult, effort))
    return Advice(*_run_without_loop(usta.hint(match, match.turn[0] if seat is None else seat, seed)))


def review(match: Match, seat: int, effort: float = 1.0) -> Iterator[Decision]:
    """Each of a seat's decisions so far, as it is judged. One that has a `cost` is a mistake."""
    match.view(seat)  # Which refuses a seat that the match does not have, before the first decision is asked for.
    usta, tolerance = Usta.reviewing(partial(_consult, effort)), tolerance_in(match.sheet)
    verdicts = (
        (each, _run_without_loop(usta.judge(each.match, each.seat, each.play, tolerance)))
        for each in moments_of(match, seat)
    )
    return (moment.decision(verdict) for moment, verdict in verdicts if verdict)


async def _consult(effort: float, game: str, ask: Callable[[Bot], T], seed: int | None, share: float) -> T:
    return ask(Bot(game, "usta", seed, effort * share))


def _run_without_loop(work: Coroutine[Any, Any, T]) -> T:
    """An usta in this process never waits, so his work needs no event loop, and may run inside a notebook's."""
    try:
        work.send(None)
    except StopIteration as done:
        answer: T = done.value
        return answer
    raise AssertionError("the usta has waited")
