"""66. The çırak goes by rules of thumb, the kalfa by a learned policy, and the usta plays out the likely deals."""

from dataclasses import replace
from random import Random

import numpy as np

from kahvehane.bots.nets.lessons import by_rollouts
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, deal_lead, match_equity
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Stride
from kahvehane.bots.tricks.altmisalti_ending import sensible
from kahvehane.bots.tricks.altmisalti_playout import (
    POLICY,
    Notes,
    doubt,
    finish,
    is_guesswork,
    masters,
    play,
    unseen_by_mover,
)
from kahvehane.games.tricks.altmisalti import GOAL, AltmisaltiView
from kahvehane.protocol.levels import Level
from kahvehane.sim.bits import size
from kahvehane.sim.contract import NONE
from kahvehane.sim.records import record_of
from kahvehane.sim.tricks.altmisalti import (
    CLOSE,
    DRAW,
    MARRY,
    MODEL,
    MOVE,
    PAIR_OF,
    POINTS,
    SUIT,
    SixtySix,
    beaters,
    best_marriage,
    moves_so_far,
)

ROLLOUTS = Rollouts(MODEL, finish, POLICY, np.zeros(1, record_of(Notes)), play, doubt, Stride(3, 1.5))
KERNELS = (*ROLLOUTS.kernels, ROLLOUTS.rate)
COURSE = replace(by_rollouts(ROLLOUTS, "odds", 0.25, deals=200_000, rate=0.03), batch=4096, signal=0.2, decay=0.03)

PLAYOUTS = 50_000
"""Half as many of a closed deal, where each is solved."""
LEAST_WORLDS = 80
KALFAS_WORLDS = 12
RACE = Race(spread=1.9, pace=1.1)


def thumb(state: SixtySix, move: int) -> int:
    """How much a plain player likes a move."""
    hand, count, trumps, unseen = (
        int(state.hands[state.turn]),
        state.tallies[state.turn],
        state.trumps,
        unseen_by_mover(state),
    )
    sure, sure_points = masters(hand, unseen)
    if move == CLOSE:
        draws_trumps = size(sure & trumps) >= size(unseen & trumps) - 1
        return 90 if draws_trumps and count + best_marriage(hand, trumps) + sure_points >= GOAL else -90
    if move >= MARRY:
        return 0 if move >= DRAW else 80 + (trumps >> (move - MARRY) * SUIT & 1)
    points, is_trump, pair, led = int(POINTS[move]), trumps >> move & 1, PAIR_OF[move], state.led
    keep = 12 * is_trump
    if pair >> move & 1 and not pair & state.gone:
        keep += 20 if hand & pair == pair else 3
    if led == NONE:
        return 20 + points + 12 * is_trump if state.strict and sure >> move & 1 else -points - keep
    if not beaters(led, trumps) >> move & 1:
        return -points - keep
    if count + POINTS[led] + points + best_marriage(hand ^ 1 << move, trumps) * (not state.strict) >= GOAL:
        return 60 + points
    wants_the_lead = bool(best_marriage(hand, trumps))
    return int(POINTS[led]) + 8 * wants_the_lead + (2 - points // 3 if is_trump else 4 + points) - keep


def _search(view: AltmisaltiView, rng: Random) -> Search:
    search, past = Search(ROLLOUTS, view, rng), [*(move for _, move in moves_so_far(view)), NONE]
    search.notes["past"][0, : len(past)], search.notes["is_solved"] = past, view["strict_from"] is not None
    return search


def _playouts(view: AltmisaltiView, effort: float, moves: list[str]) -> float:
    """With the stock gone, only one world is possible."""
    if not view["stock"]:
        return len(moves)
    return max(LEAST_WORLDS * len(moves), PLAYOUTS * effort / (1 if view["closer"] is None else 2))


def choose(view: AltmisaltiView, level: Level, effort: float, rng: Random) -> str:
    state = MODEL.known(view)[0]
    worthy = sensible(state)
    # Of moves that do equally well, the earlier is played.
    moves = sorted(
        (move for move in view["legal"] if worthy >> MOVE[move] & 1), key=lambda move: -thumb(state, MOVE[move])
    )
    if level == "cirak" or len(moves) == 1:
        return moves[0]
    search, choices = _search(view, rng), [MOVE[move] for move in moves]
    if level == "usta":
        return moves[search.best(choices, _playouts(view, up_to_the_knee(effort), moves), match_equity(view, RACE))]
    if is_guesswork(state):
        return moves[choices.index(next(iter(search.opinions())))]
    return moves[search.best(choices, KALFAS_WORLDS * len(moves), deal_lead(view))]


def appraise(view: AltmisaltiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In game points, with the rival's counted against the seat."""
    return _search(view, rng).leads([MOVE[move] for move in moves], _playouts(view, effort / 2, moves))
