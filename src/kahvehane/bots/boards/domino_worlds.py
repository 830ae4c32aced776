"""The deals of Domino that a view leaves possible, and how moves fare in them."""

import math
from collections.abc import Iterable
from random import Random

import numpy as np

from kahvehane.bots.bits import first, size
from kahvehane.bots.boards.domino_deal import (
    FAIL,
    HAND_SIZE,
    SCORE,
    SCORER,
    SEATS,
    SET,
    SHOWING,
    SIDES,
    TILES,
    TOP,
    TURN,
    dealt,
    legal,
    play,
)
from kahvehane.bots.boards.domino_instinct import WEIGHTS, appeal, finish
from kahvehane.bots.compiled import Array, below, compilable, kernel, random_state
from kahvehane.bots.instincts import learned
from kahvehane.bots.shuffles import accepts, fitting_order, shuffle, stirred
from kahvehane.games.boards.domino import HALVES, DominoEvent, DominoView, Tile, precedence
from kahvehane.games.boards.domino import TILES as NAMES

SCORES = np.arange(sum(map(sum, HALVES.values())) + 1)
"""All that a deal can bring."""
STEPS_A_WORLD, FIRST_STEPS = 2, 30
SLACK = 1.2
"""In points. A player is taken to choose a move e times less often for each such loss of appeal."""
WHIM = 0.15
"""How often a player is taken to make any legal move at all."""


def mask(tiles: Iterable[Tile]) -> int:
    return sum(1 << NAMES.index(tile) for tile in tiles)


def number(move: str) -> int:
    if not move.startswith("play"):
        return FAIL
    _, tile, *end = move.split()
    return NAMES.index(tile) + TILES * (bool(end) and int(end[0]) != HALVES[tile][0])


def moves_so_far(view: DominoView) -> list[int]:
    """An event does not name the end that was played on, but the ends that follow it do."""

    def made(event: DominoEvent, ends: list[int]) -> int:
        if not (tile := event["tile"]):
            return FAIL
        high, low = HALVES[tile]
        by_high = not event["ends"] or (high in event["ends"] and sum(event["ends"]) - high + low == sum(ends))
        return NAMES.index(tile) + TILES * (not by_high)

    events = view["events"]
    return list(map(made, events, [*(event["ends"] for event in events[1:]), view["ends"]]))


def allowed_tiles(view: DominoView, unseen: int) -> list[int]:
    """For each place of the order, the tiles that may have lain there."""
    dealt_out, opening = HAND_SIZE * view["seats"], view["opening"]
    held = [list(range(start, start + HAND_SIZE)) for start in range(0, dealt_out, HAND_SIZE)]
    # What a place can have held all this while: nothing that would have opened, or fitted when its seat failed.
    possible = [mask(tile for tile in NAMES if not opening or precedence(tile) <= precedence(opening))] * dealt_out
    allowed = [0] * TILES

    def reveal(tiles: int, seat: int) -> None:
        for place in held[seat]:
            allowed[place] |= tiles & possible[place]

    for event in view["events"]:
        if event["tile"]:
            reveal(mask([event["tile"]]), event["seat"])
            continue
        for place in held[event["seat"]]:
            possible[place] &= ~int(np.bitwise_or.reduce(SHOWING[event["ends"]]))
        if event["verb"] == "draw":
            held[event["seat"]].append(len(possible))
            possible.append(SET)
    for seat in range(view["seats"]):
        reveal(mask(view["hand"]) if seat == view["turn"][0] else unseen, seat)
    return allowed[: len(possible)] + [unseen] * (TILES - len(possible))


class Worlds:
    def __init__(self, view: DominoView, rng: Random) -> None:
        unseen = SET ^ mask(view["hand"]) ^ mask(event["tile"] for event in view["events"] if event["tile"])
        allowed = allowed_tiles(view, unseen)
        self.rng, self.seat, self.order = rng, view["turn"][0], fitting_order(allowed, rng)
        self.allowed, self.past = np.array(allowed, np.int64), np.array(moves_so_far(view), np.int64)
        self.hidden = np.array([place for place, tiles in enumerate(allowed) if tiles & unseen], np.int64)
        openers = mask([view["opening"]]) if view["opening"] else SET
        by_difference = view["options"]["blocked"] == "difference"
        self.terms = np.array([view["seats"], len(view["sides"]), by_difference, openers, view["opener"]], np.int64)

    def replayed(self) -> Array:
        """The deal as it stands now, in one of the worlds."""
        deal = dealt(self.order, self.terms)
        for move in self.past.tolist():
            play(deal, self.order, move)
        return deal

    def results(self, moves: list[str], count: int) -> Array:
        """For each move and side, in how many of `count` worlds that side gains each of `SCORES`.

        A deal in which nobody scores counts as nothing for the last side.
        """
        tried, seed = np.array([number(move) for move in moves], np.int64), self.rng.getrandbits(63)
        known = self.order, self.allowed, self.hidden, self.terms, self.past
        return try_moves(*known, tried, learned(WEIGHTS), self.seat, count, seed)


@compilable
def _likelihood(deal: Array, move: int, weights: Array, shedders: int) -> float:
    moves = legal(deal)
    choices = size(moves)
    if choices == 1:
        return 1.0
    chosen = total = 0.0
    while moves:
        odds = math.exp(appeal(deal, first(moves), weights, shedders) / SLACK)
        total += odds
        chosen += odds * (first(moves) == move)
        moves &= moves - 1
    return (1 - WHIM) * chosen / total + WHIM / choices


@kernel(f"({'int64[::1], ' * 6}float32[:, ::1], int64, int64, int64)")
def try_moves(
    order: Array,
    allowed: Array,
    hidden: Array,
    terms: Array,
    past: Array,
    moves: Array,
    weights: Array,
    seat: int,
    worlds: int,
    seed: int,
) -> Array:
    """A world also says which of the other seats are shedders, so that their play so far decides that too."""
    dice, results = random_state(seed), np.zeros((len(moves), terms[SIDES], len(SCORES)), np.int64)
    now, shedders, likelihood = order, 0, 0.0
    for world in range(worlds):
        for _ in range(STEPS_A_WORLD if world else FIRST_STEPS):
            near = stirred(order, allowed, hidden, dice)
            guessed = (shedders ^ 1 << below(dice, terms[SEATS])) & ~(1 << seat)
            deal, explained = dealt(near, terms), 1.0
            for move in past:
                if deal[TURN] != seat:
                    explained *= _likelihood(deal, move, weights, guessed)
                play(deal, near, move)
            if accepts(explained, likelihood, dice):
                order, now, shedders, likelihood = near, deal, guessed, explained
        shuffle(order, now[TOP], TILES, dice)
        for nth in range(len(moves)):
            deal = now.copy()
            play(deal, order, moves[nth])
            finish(deal, order, weights, shedders)
            results[nth, deal[SCORER], deal[SCORE]] += 1
    return results
