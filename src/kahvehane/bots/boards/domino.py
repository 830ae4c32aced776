"""Domino. The çırak sheds pips, the kalfa minds the ends that it leaves, and the usta plays out the likely deals."""

from dataclasses import replace
from random import Random

import numpy as np

from kahvehane.bots.boards.domino_playout import HEFT, POLICY, Notes, doubt, finish
from kahvehane.bots.nets.lessons import by_rollouts
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, match_equity
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Stride
from kahvehane.games.boards.domino import HALVES, DominoEvent, DominoView
from kahvehane.protocol.levels import Level
from kahvehane.sim.bits import size
from kahvehane.sim.boards.domino import COVERED_BY, MODEL, PIPS, SET, SHOWING, TILE_OF, Domino, laying
from kahvehane.sim.contract import NONE
from kahvehane.sim.records import record_of

ROLLOUTS = Rollouts(MODEL, finish, POLICY, np.zeros(1, record_of(Notes)), doubt=doubt, stride=Stride(2, 1.5))
KERNELS = ROLLOUTS.kernels
COURSE = replace(
    by_rollouts(ROLLOUTS, "points", 2.5, deals=600_000, rate=0.03), batch=8192, signal=0.1, decay=0.03, tables=1024
)

PLAYOUTS = 60_000
LEAST_WORLDS = 150
RACES = {2: Race(spread=28, pace=13), 3: Race(spread=26, pace=11), 4: Race(spread=26, pace=10)}
"""By the number of sides."""


def thumb(view: DominoView, move: str) -> int:
    """Shed weight, and rather leave a number of which the hand has more."""
    tile, action = move.split()[1], MODEL.number[move]
    left = PIPS[TILE_OF[action]] - COVERED_BY[action]
    return int(HEFT[action]) + 3 * sum(left in HALVES[other] for other in view["hand"] if other != tile)


def prospect(state: Domino, action: int) -> float:
    """Keep a varied hand, and leave ends that suit it and a partner's but that the rivals will find hard."""
    tile, _, left, kept = laying(state, action)
    hand, fitting = state.hands[state.turn], SHOWING[left] | SHOWING[kept]
    rest, answers = hand ^ 1 << tile, SET & fitting & ~(hand | state.laid)
    worth = HEFT[action] / 2 + 2 * size(rest & fitting) + 1.5 * np.count_nonzero(rest & SHOWING)
    for later in range(1, state.seats):
        is_partner = later == state.sides
        stuck = 0.6 ** size(answers & ~state.lacks[(state.turn + later) % state.seats])
        worth += stuck * (-6 if is_partner else 12 if later == 1 else 3)
    return float(worth)


def actions_so_far(view: DominoView) -> list[int]:
    """An event does not name the end that was played on, but the ends that follow it do."""

    def written(event: DominoEvent, ends: list[int]) -> str:
        if not (tile := event["tile"]) or not event["ends"]:
            return f"play {tile}" if tile else event["verb"]
        high, low = HALVES[tile]
        by_high = high in event["ends"] and sum(event["ends"]) - high + low == sum(ends)
        return f"play {tile} {high if by_high else low}"

    events = view["events"]
    return [MODEL.number[move] for move in map(written, events, [*(each["ends"] for each in events[1:]), view["ends"]])]


def _search(view: DominoView, rng: Random) -> Search:
    search, past = Search(ROLLOUTS, view, rng), [*actions_so_far(view), NONE]
    search.notes["past"][0, : len(past)] = past
    return search


def choose(view: DominoView, level: Level, effort: float, rng: Random) -> str:
    # Of moves that do equally well, the earlier is played.
    moves = sorted(view["legal"], key=lambda move: -thumb(view, move))
    if level == "cirak":
        return moves[0]
    if level == "kalfa":
        state = MODEL.known(view)[0]
        return max(moves, key=lambda move: prospect(state, MODEL.number[move]))
    actions, worth = [MODEL.number[move] for move in moves], match_equity(view, RACES[len(view["sides"])])
    playouts = max(PLAYOUTS * up_to_the_knee(effort), LEAST_WORLDS * len(moves))
    return moves[_search(view, rng).best(actions, playouts, worth)]


def appraise(view: DominoView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In points, with the average rival's counted against the seat."""
    actions = [MODEL.number[move] for move in moves]
    return _search(view, rng).leads(actions, max(PLAYOUTS * effort, LEAST_WORLDS * len(moves)))
