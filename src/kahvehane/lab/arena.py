"""One player against another on duplicate deals.

A round plays the same cards or dice once for each side, with A on that side and B on all the others, so that most of
the luck cancels. Rounds are independent, and the intervals are taken over them.
"""

import math
import multiprocessing
import random
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from statistics import fmean, stdev
from typing import NamedTuple

from kahvehane.engine.duplicate import BEFORE_ANY, key_of, leads_by
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import CHANCE, Match
from kahvehane.games import find_game
from kahvehane.lab.players import make_player

MAX_MOVES = 20_000
"""In one deal. It stops players who keep one going with no end in sight."""


class BadPlayer(Exception):
    """A player broke the rules, or failed."""


@dataclass(frozen=True)
class Contest:
    game: str
    a: str
    b: str
    seats: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    effort: float = 1.0
    seed: int = 0
    whole_matches: bool = False
    """Else a round stops when the first deal is scored."""

    def match(self) -> Match:
        return Match(find_game(self.game), self.seats, self.options, manual_chance=True)


class Round(NamedTuple):
    lead: float
    """A's points over the average rival's, turned so that more is better."""
    share: float
    """How much of the winning was A's. Those who tie share a win."""
    seconds: list[float]
    """Of processor time, for each of A's unforced moves."""


@dataclass(frozen=True)
class Estimate:
    """A mean, with its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        mean, margin = fmean(samples), _student(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples))
        return cls(mean, mean - margin, mean + margin)


@dataclass(frozen=True)
class Result:
    rounds: int
    lead: Estimate
    share: Estimate
    fair_share: float
    mean_ms: float
    most_ms: float

    @classmethod
    def of(cls, contest: Contest, rounds: Sequence[Round]) -> "Result":
        """From two rounds or more."""
        millis = [1000 * second for each in rounds for second in each.seconds] or [0]
        lead, share = Estimate.of([each.lead for each in rounds]), Estimate.of([each.share for each in rounds])
        share = Estimate(share.mean, max(0, share.low), min(1, share.high))
        return cls(len(rounds), lead, share, 1 / len(contest.match().sheet.sides), fmean(millis), max(millis))


def play_rounds(contest: Contest, rounds: int, workers: int | None = None) -> Iterator[Round]:
    """In order, and the same whatever the number of workers. Raises `ValueError` and `BadPlayer`."""
    contest.match()
    for name in (contest.a, contest.b):  # Which also compiles the bots once, rather than in every worker.
        make_player(name, contest.game, 0, contest.effort)
    if workers == 1:
        yield from (play_round(contest, number) for number in range(rounds))
        return
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(play_round, [contest] * rounds, range(rounds), chunksize=1 + rounds // 500)
    finally:
        pool.shutdown(cancel_futures=True)


def play_round(contest: Contest, number: int) -> Round:
    own_leads, shares, seconds = [], [], list[float]()
    sides = contest.match().sheet.sides
    for side in sides:
        match = _play(contest, f"{contest.seed} {number}", side, seconds)
        merits = leads(match)
        own_leads.append(merits[sides.index(side)])
        best = [each for each, merit in zip(sides, merits, strict=True) if merit == max(merits)]
        if contest.whole_matches:
            best = [each for each in sides if each[0] in match.winners] or list(sides)
        shares.append((side in best) / len(best))
    return Round(fmean(own_leads), fmean(shares), seconds)


def leads(match: Match) -> list[float]:
    """By side, its points over the average rival's, turned so that more is better."""
    return leads_by(match.sheet.totals, match.lowest_wins)


def _play(contest: Contest, seed: str, side: tuple[int, ...], seconds: list[float]) -> Match:
    match = contest.match()
    names = [contest.a if seat in side else contest.b for seat in range(match.seats)]
    players = [
        make_player(name, contest.game, random.Random(f"{seed} seat {seat}").getrandbits(32), contest.effort)
        for seat, name in enumerate(names)
    ]
    draw, moves = BEFORE_ANY, Counter[int]()
    while not match.over and (contest.whole_matches or not match.sheet.rows):
        deal = len(match.sheet.rows)
        if match.chance_due:
            _, place = key_of(match, draw := draw.following(match))
            match.play(CHANCE, match.draw_chance(random.Random(f"{seed} {deal} {place}")))
            continue
        moves[deal] += 1
        if moves[deal] > MAX_MOVES:
            raise BadPlayer(f"{contest.a} and {contest.b} did not finish a deal in {MAX_MOVES} moves")
        player = match.player_of(seat := match.turn[0])
        view = match.view(seat)
        timed, began = player in side and len(view["legal"]) > 1, time.process_time()
        try:
            move = players[player].choose(view)
        except Exception as error:
            raise BadPlayer(f"{names[player]} failed at seat {seat}: {error!r}") from error
        if timed:
            seconds.append(time.process_time() - began)
        try:
            match.play(seat, move)
        except IllegalMove as error:
            raise BadPlayer(f"{names[player]} made an illegal move at seat {seat}: {error}") from None
    return match


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: exact up to four degrees of freedom, and beyond by Fisher's expansion."""
    if freedom <= 4:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return 1.960 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
