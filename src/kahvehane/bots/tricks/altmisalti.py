"""66. The çırak goes by rules of thumb, the kalfa by a learned instinct, and the usta plays out the likely deals."""

from functools import cache, partial
from random import Random

import numpy as np

from kahvehane.bots.bits import size
from kahvehane.bots.compiled import Array
from kahvehane.bots.instincts import learned
from kahvehane.bots.tricks.altmisalti_deal import (
    BEATERS,
    CLOSE,
    DRAW,
    GONE,
    HAND,
    LED,
    MARRY,
    MOST,
    NONE,
    PACK,
    PAIR_OF,
    POINTS,
    STRICT,
    SUIT,
    TALLY,
    TOOK,
    TRUMPS,
    TURN_UP,
    best_marriage,
    sensible,
)
from kahvehane.bots.tricks.altmisalti_instinct import WEIGHTS, instinct, is_guesswork, masters
from kahvehane.bots.tricks.altmisalti_worlds import Worlds, try_moves
from kahvehane.games.tricks.altmisalti import GOAL, AltmisaltiView
from kahvehane.protocol.levels import Level

KERNELS = (try_moves,)

PLAYOUTS = 50_000
"""Half as many of a closed deal, where each is solved."""
LEAST_WORLDS = 40
KALFAS_WORLDS = 12
FINALISTS = 3
GAINS = np.arange(-MOST, MOST + 1)
USUAL_GAINS = {1: 0.22, 2: 0.19, 3: 0.09}
"""How often a seat wins a deal by so many game points."""
A_GAME_POINT = 0.01
"""Its worth beside the whole match, so that a bot plays on well in a match that is as good as decided."""


def thumb(deal: Array, move: int) -> int:
    """How much a plain player likes a move."""
    hand, count = deal[HAND], deal[TALLY] % TOOK
    unseen = PACK & ~(hand | deal[GONE] | deal[TURN_UP])
    sure, sure_points = masters(hand, unseen)
    if move == CLOSE:
        draws_trumps = size(sure & TRUMPS) >= size(unseen & TRUMPS) - 1
        return 90 if draws_trumps and count + best_marriage(hand) + sure_points >= GOAL else -90
    if move >= MARRY:
        return 0 if move >= DRAW else 80 + (move == MARRY)
    points, is_trump, pair, led = int(POINTS[move]), move < SUIT, PAIR_OF[move], deal[LED]
    keep = 12 * is_trump
    if pair >> move & 1 and not pair & deal[GONE]:
        keep += 20 if hand & pair == pair else 3
    if led == NONE:
        return 20 + points + 12 * is_trump if deal[STRICT] and sure >> move & 1 else -points - keep
    if not BEATERS[led] >> move & 1:
        return -points - keep
    if count + POINTS[led] + points + best_marriage(hand ^ 1 << move) * (not deal[STRICT]) >= GOAL:
        return 60 + points
    return int(POINTS[led]) + 8 * bool(best_marriage(hand)) + (2 - points // 3 if is_trump else 4 + points) - keep


@cache
def match_chance(need: int, rivals_need: int, deals_left: int) -> float:
    if min(need, rivals_need, deals_left) <= 0:
        return 0.5 if need == rivals_need else float(need < rivals_need)
    # Each deal brings someone nearer, so more deals than this are as good as no limit.
    later = min(deals_left, need + rivals_need) - 1
    return sum(
        often * (match_chance(need - gain, rivals_need, later) + match_chance(need, rivals_need - gain, later))
        for gain, often in USUAL_GAINS.items()
    )


def worth_of_gains(view: AltmisaltiView) -> Array:
    seat, options = view["turn"][0], view["options"]
    need, rivals_need = (int(options["target"]) - view["scores"][each] for each in (seat, 1 - seat))
    later = int(options["deals"]) - view["deals"] - 1
    chances = [match_chance(need - max(gain, 0), rivals_need + min(gain, 0), later) for gain in GAINS.tolist()]
    return np.array(chances + A_GAME_POINT * GAINS)


def _worlds_for(deal: Array, effort: float, moves: list[str]) -> int:
    return max(LEAST_WORLDS, round(PLAYOUTS * effort / (2 if deal[STRICT] else 1) / len(moves)))


def choose(view: AltmisaltiView, level: Level, effort: float, rng: Random) -> str:
    worlds = Worlds(view, rng)
    deal, number = worlds.deal, worlds.number
    worthy = sensible(deal)
    moves = [move for move in view["legal"] if worthy >> number[move] & 1]
    # Of moves that do equally well, the earlier is played.
    moves.sort(key=lambda move: -thumb(deal, number[move]))
    if level == "cirak" or len(moves) == 1:
        return moves[0]
    if level == "kalfa":
        if not is_guesswork(deal):
            return moves[int((worlds.results(moves, KALFAS_WORLDS) @ GAINS).argmax())]
        liked = instinct(deal, learned(WEIGHTS))
        return next(move for move in moves if number[move] == liked)
    worth, count = worth_of_gains(view), partial(_worlds_for, deal, effort / 2)
    heats = worlds.results(moves, count(moves)) @ worth
    finalists = sorted(np.argsort(-heats.round(6), kind="stable")[:FINALISTS])
    moves = [moves[nth] for nth in finalists]
    final = worlds.results(moves, count(moves)) @ worth
    return moves[int((heats[finalists] + final).round(6).argmax())]


def appraise(view: AltmisaltiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In game points, with the rival's counted against the seat."""
    worlds = Worlds(view, rng)
    results = worlds.results(moves, _worlds_for(worlds.deal, effort / 2, moves))
    return list(results @ GAINS / results[0].sum())
