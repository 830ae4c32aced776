"""Going through a record for one player's decisions, where nothing says how their moves were batched."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kahvehane.coach.judging import Verdict
from kahvehane.coach.plays import Play, goes_on
from kahvehane.engine.match import CHANCE, Match
from kahvehane.protocol.coach import Decision


class Moment(NamedTuple):
    """A play, and the match as it stood before it."""

    match: Match
    seat: int
    play: Play
    number: int
    """The number of its first move in the record, from 1."""

    def decision(self, verdict: Verdict) -> Decision:
        return Decision(
            number=self.number,
            deal=len(self.match.sheet.rows) + 1,
            seat=self.match.player_of(self.seat),
            played=self.play,
            cost=round(verdict.cost, 3),
            usta=verdict.usta,
            why=verdict.why,
        )


def moments_of(played: Match, player: int) -> Iterator[Moment]:
    """Every play of one player, those made for an open hand too."""
    match, number = Match(played.game, played.seats, played.options, manual_chance=True), 1
    for lines in _plays_among(played.game.id, played.record()["moves"]):
        mover = lines[0].partition(" ")[0]
        if mover != CHANCE and match.player_of(int(mover)) == player:
            yield Moment(match.fork(), int(mover), [line.partition(" ")[2] for line in lines], number)
        match.restore(lines, number)
        number += len(lines)


def _plays_among(game: str, lines: Sequence[str]) -> Iterator[list[str]]:
    def kind(line: str) -> tuple[str, bool]:
        mover, _, move = line.partition(" ")
        return mover, goes_on(game, move)

    for (_, is_one_play), run in groupby(lines, kind):
        moves = list(run)
        yield from [moves] if is_one_play else ([line] for line in moves)
