"""The deals of 66 that a view leaves possible, and how moves fare in them. The viewer is always seat 0 here."""

import math
from collections.abc import Iterable
from functools import cache
from random import Random

import numpy as np

from kahvehane.bots.bits import first, size
from kahvehane.bots.compiled import Array, compilable, kernel, random_state
from kahvehane.bots.instincts import learned
from kahvehane.bots.shuffles import accepts, fitting_order, shuffle, stirred
from kahvehane.bots.tricks.altmisalti_deal import (
    ABOVE,
    CARDS,
    CLOSE,
    DECLARE,
    DRAW,
    MARRY,
    MOST,
    NONE,
    PACK,
    PAIR,
    PASS,
    RANKS,
    STOCK_TOP,
    STRICT,
    SUIT,
    SUIT_OF,
    SWAP,
    TOP,
    TRUMP_NINE,
    TRUMPS,
    TURN,
    TURN_UP_PLACE,
    dealt,
    exact,
    legal,
    play,
    sensible,
)
from kahvehane.bots.tricks.altmisalti_instinct import WEIGHTS, appeal, finish, is_guesswork
from kahvehane.engine.cards import SUITS
from kahvehane.games.tricks.altmisalti import AltmisaltiView

LAST_DRAW = 6
STEPS_A_WORLD, FIRST_STEPS = 3, 20
SLACK = 0.2
"""In game points. A rival is taken to choose a move e times less often for each such loss of appeal."""
WHIM = 0.12
"""How often a rival is taken to make any legal move at all."""


@cache
def numbers(trump: str) -> dict[str, int]:
    """The number of each move, as it is written."""
    suits = trump + SUITS.replace(trump, "")
    moves = [f"play {rank}{suit}" for suit in suits for rank in RANKS] + [f"marry {suit}" for suit in suits]
    others = {"draw": DRAW, "swap": SWAP, "close": CLOSE, "declare": DECLARE, "pass": PASS}
    return {move: number for number, move in enumerate(moves)} | others


def moves_so_far(view: AltmisaltiView) -> list[tuple[int, str]]:
    """With the seat that made each. A view does not say whether a swap or a draw came first, unless one had to."""
    draws = (TURN_UP_PLACE - STOCK_TOP - view["stock"] + 1) // 2
    tricks, moves = view["tricks"], []
    for taken, trick in enumerate([*tricks, view["trick"]]):
        calls = [(call["seat"], call["move"]) for call in view["calls"] if call["trick"] == taken]
        if 0 < taken <= draws:
            winner = tricks[taken - 1]["winner"]
            calls.insert(taken == LAST_DRAW and (winner, "swap") in calls, (winner, "draw"))
        moves += calls
        if trick:
            moves += [((trick["leader"] + nth) % 2, f"play {card}") for nth, card in enumerate(trick["cards"])]
    return moves


class Worlds:
    def __init__(self, view: AltmisaltiView, rng: Random) -> None:
        assert view["trump"]
        self.number, self.rng, self.seat = numbers(view["trump"]), rng, view["turn"][0]
        self.past = [(seat ^ self.seat, self.number[move]) for seat, move in moves_so_far(view)]
        self.leader, self.late_marriages = view["dealer"] ^ self.seat ^ 1, int(view["options"]["late_marriages"])
        self.unseen, self.allowed = PACK, [0] * CARDS
        self._recall(view)
        self.order = fitting_order(self.allowed, rng)
        self.deal = dealt(self.order, self.leader, self.late_marriages)
        """As it stands now, in one of the worlds."""
        for _, move in self.past:
            play(self.deal, self.order, move)

    def _mask(self, cards: Iterable[str]) -> int:
        return sum(1 << self.number[f"play {card}"] for card in cards)

    def _reveal(self, cards: int, among: Iterable[int]) -> None:
        for place in among:
            self.allowed[place] |= cards & self.unseen
        self.unseen &= ~cards

    def _recall(self, view: AltmisaltiView) -> None:
        """Work out which cards may have lain at each place of the order."""
        held = [list(range(SUIT)), list(range(SUIT, STOCK_TOP))]
        top, led, is_closed, lacked = STOCK_TOP, NONE, False, 0
        for seat, move in self.past:
            if move < MARRY:
                self._reveal(1 << move, held[seat])
                if seat and is_closed and led != NONE:
                    lacked |= lacked_by(move, led)
                led = move if led == NONE else NONE
            elif move < DRAW:
                self._reveal(PAIR << (move - MARRY) * SUIT, held[seat])
            elif move == SWAP:
                self._reveal(TRUMP_NINE, held[seat])
                held[seat].append(TURN_UP_PLACE)
            elif move == DRAW:
                held[seat].append(top)
                if top + 1 != TURN_UP_PLACE or TURN_UP_PLACE not in held[0] + held[1]:
                    held[1 - seat].append(top + 1)
                top += 2
            is_closed |= move == CLOSE
        self._reveal(self._mask(view["hand"]), held[0])
        self._reveal(self._mask(view["shown"][1 - self.seat]), held[1])
        self._reveal(self._mask(filter(None, [view["turn_up"]])), [TURN_UP_PLACE])
        for place in held[1]:
            self.allowed[place] |= self.unseen & ~lacked
        for place in range(top, TURN_UP_PLACE):
            self.allowed[place] = self.unseen
        # Whoever took the turn-up has played it or is known to hold it.
        self.allowed[TURN_UP_PLACE] &= TRUMPS & ~self.unseen

    @property
    def are_one(self) -> bool:
        return bool(self.deal[TOP] > TURN_UP_PLACE)

    def results(self, moves: list[str], count: int) -> Array:
        """For each move, in how many worlds it gains -3 to 3 game points. Where one world is possible, one is tried."""
        hidden = [place for place, cards in enumerate(self.allowed) if cards & self.unseen]
        arrays = (self.allowed, hidden, [move for _, move in self.past], [self.number[move] for move in moves])
        allowed, places, past, tried = (np.array(each, np.int64) for each in arrays)
        seed, count = self.rng.getrandbits(63), 1 if self.are_one else count
        rules = self.leader, self.late_marriages
        return try_moves(self.order, allowed, places, past, *rules, tried, learned(WEIGHTS), count, seed)


def lacked_by(reply: int, led: int) -> int:
    """The cards that a seat cannot hold if it had to follow suit and made this reply."""
    duties = [int(ABOVE[led]), int(SUIT_OF[led]), TRUMPS, PACK]
    lacked = 0
    while not duties[0] >> reply & 1:
        lacked |= duties.pop(0)
    return lacked


@compilable
def _likelihood(deal: Array, move: int, weights: Array) -> float:
    moves, chosen, total = sensible(deal), 0.0, 0.0
    is_judged = moves & moves - 1 and is_guesswork(deal)
    while moves:
        each = first(moves)
        moves &= moves - 1
        odds = math.exp(appeal(deal, each, weights) / SLACK) if is_judged else 1.0
        total += odds
        chosen += odds * (each == move)
    return (1 - WHIM) * chosen / total + WHIM / size(legal(deal))


@kernel("(int64[::1], int64[::1], int64[::1], int64[::1], int64, int64, int64[::1], float32[:, ::1], int64, int64)")
def try_moves(
    order: Array,
    allowed: Array,
    hidden: Array,
    past: Array,
    leader: int,
    late_marriages: int,
    moves: Array,
    weights: Array,
    worlds: int,
    seed: int,
) -> Array:
    dice, results = random_state(seed), np.zeros((len(moves), 2 * MOST + 1), np.int64)
    now, likelihood = order, 0.0
    for world in range(worlds):
        for _ in range(STEPS_A_WORLD if world else FIRST_STEPS):
            near = stirred(order, allowed, hidden, dice)
            deal, explained = dealt(near, leader, late_marriages), 1.0
            for move in past:
                if deal[TURN]:
                    explained *= _likelihood(deal, move, weights)
                play(deal, near, move)
            if accepts(explained, likelihood, dice):
                order, now, likelihood = near, deal, explained
        shuffle(order, now[TOP], TURN_UP_PLACE, dice)
        for nth in range(len(moves)):
            deal = now.copy()
            play(deal, order, moves[nth])
            results[nth, MOST + (exact(deal, order) if now[STRICT] else finish(deal, order, weights))] += 1
    return results
