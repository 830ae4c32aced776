"""Dokuz Taş. The çırak judges the position after its turn by rules of thumb, and the others search with a network."""

import math
from contextlib import suppress
from random import Random
from typing import NamedTuple

from kahvehane.bots.boards import dokuz_tas_lessons
from kahvehane.bots.boards.dokuz_tas_judgement import can_mill, judge
from kahvehane.bots.boards.dokuz_tas_net import A_LOGIT
from kahvehane.bots.boards.dokuz_tas_search import A_DRAW, DECIDED, DEPTHS, TURN, WIN, OutOfWork, Search, search
from kahvehane.games.boards.dokuz_tas import DokuzTasView
from kahvehane.protocol.levels import Level
from kahvehane.sim.bits import places
from kahvehane.sim.boards.dokuz_tas import points_named, position_of, times_arisen
from kahvehane.sim.boards.dokuz_tas_position import BOARD, closes_mill, is_lost, moved, takeable, unpacked

KERNELS = (search,)
COURSE = dokuz_tas_lessons.COURSE

WORK, WORK_TO_APPRAISE = 300_000, 2_000_000
"""About one for each position judged."""
A_GAME = 4 * A_LOGIT
"""So that in an even game a part is one of the search's units."""
OPENING_STONES = 6
CLEARLY_WORSE, SURE_DEPTH = 120, 7 * TURN
"""The usta stops once every other move is so much worse than the best, at such a depth."""


class Leanings(NamedTuple):
    """What a level adds to a turn's worth, or takes from it, in parts of `A_GAME`."""

    a_repeat: int
    a_mill_now: int
    a_mill_given: int
    whim: int
    """The most that chance adds, so that no two games are alike."""
    opening_whim: int


OF_A_LEARNER, OF_AN_USTA = Leanings(10, 25, 60, 2, 12), Leanings(10, 0, 40, 0, 3)


class Turn(NamedTuple):
    move: str
    after: int
    """The position that it leads to. A move that closes a mill has a turn for each take."""
    quiet: int


def turns_of(view: DokuzTasView, position: int, move: str) -> list[Turn]:
    start, end = points_named(move)
    if view["taking"]:
        return [Turn(move, position ^ end, 0)]
    after = moved(position, start, end)
    if closes_mill(position, start, end):
        return [Turn(move, after ^ 1 << victim, 0) for victim in places(takeable(after & BOARD))]
    return [Turn(move, after, view["quiet"] + 1 if start else 0)]


def _search_from(view: DokuzTasView, work: int) -> Search:
    twice, options = [position for position, times in times_arisen(view).items() if times > 1], view["options"]
    return Search(work, bool(options["flying"]), int(options["quiet_limit"]), position_of(view), twice)


def _at_a_glance(view: DokuzTasView, turn: Turn) -> int:
    flying = int(view["options"]["flying"])
    if is_lost(turn.after, flying):
        return WIN
    return A_DRAW if turn.move in view["drawing"] else -int(judge(turn.after, flying))


def _leaning(view: DokuzTasView, position: int, move: str, leanings: Leanings, rng: Random) -> int:
    """A bot closes a mill rather than waits, and blocks one rather than not.

    Unless it is behind, it also keeps away from a position seen before.
    """
    own, theirs, _ = unpacked(position)
    whim = rng.randint(0, leanings.opening_whim if sum(map(len, view["stones"])) < OPENING_STONES else leanings.whim)
    if not view["taking"] and closes_mill(position, *points_named(move)):
        return whim + leanings.a_mill_now
    repeats = move in view["repeats"] and own.bit_count() >= theirs.bit_count()
    gives_mill = can_mill(turns_of(view, position, move)[0].after, int(view["options"]["flying"]))
    return whim - leanings.a_repeat * repeats - leanings.a_mill_given * gives_mill


def choose(view: DokuzTasView, level: Level, effort: float, rng: Random) -> str:
    position, leanings = position_of(view), OF_AN_USTA if level == "usta" else OF_A_LEARNER
    leaning = {move: _leaning(view, position, move, leanings, rng) for move in view["legal"]}
    turns = [turn for move in view["legal"] for turn in turns_of(view, position, move)]
    rng.shuffle(turns)
    if level == "cirak":
        return max(turns, key=lambda turn: _at_a_glance(view, turn) + leaning[turn.move]).move
    tree = _search_from(view, round(WORK * effort) if level == "usta" else 0)
    turns.sort(key=lambda turn: -tree.worth(turn.after, turn.quiet, TURN) - leaning[turn.move])
    with suppress(OutOfWork):
        for depth in DEPTHS if level == "usta" else DEPTHS[:1]:
            best = _rank(tree, turns, leaning, depth)
            if abs(best) > DECIDED or (depth >= SURE_DEPTH and _is_clear(tree, turns, best - CLEARLY_WORSE, depth)):
                break
    return turns[0].move


def _score(worth: int) -> float:
    """From 0 for a lost game to 1 for a won one."""
    return (1 + math.tanh(worth / A_LOGIT / 2)) / 2


def _to_beat(best: int, handicap: int) -> int:
    """The worth that a turn must exceed, if leanings put it so far behind the best. They count in the score, so that a
    bot still blocks where it is all but lost. Once the game is decided, only the length of the way counts."""
    if not handicap or abs(best) > DECIDED:
        return best
    score = _score(best) + handicap / A_GAME
    return DECIDED if score >= 1 else -DECIDED if score <= 0 else round(A_LOGIT * math.log(score / (1 - score)))


def _rank(tree: Search, turns: list[Turn], leaning: dict[str, int], depth: int) -> int:
    """Bring each turn that beats those before it to the front, and give the best one's worth."""
    best = tree.worth(turns[0].after, turns[0].quiet, depth)
    for nth, turn in enumerate(turns[1:], 1):
        floor = _to_beat(best, leaning[turns[0].move] - leaning[turn.move])
        if not tree.exceeds(turn.after, turn.quiet, depth, floor):
            continue
        if (worth := tree.worth(turn.after, turn.quiet, depth, floor)) > floor:
            best = worth
            turns.insert(0, turns.pop(nth))
    return best


def _is_clear(tree: Search, turns: list[Turn], floor: int, depth: int) -> bool:
    """Whether no other move than the first is worth more than `floor`."""
    return not any(tree.exceeds(turn.after, turn.quiet, depth, floor) for turn in turns if turn.move != turns[0].move)


def appraise(view: DokuzTasView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """From 0 for a lost game to 1 for a won one, with a draw as about a half."""
    position, tree, worths = position_of(view), _search_from(view, round(WORK_TO_APPRAISE * effort)), []
    with suppress(OutOfWork):
        for depth in DEPTHS:
            worths = [max(tree.worth(*turn[1:], depth) for turn in turns_of(view, position, move)) for move in moves]
    return [_score(worth) for worth in worths]
