"""Train the tavla network from random weights by TD(0) self-play: python scripts/train_tavla.py [--games N]

It plays tavla's own scoring (a mars is two, and there is no cube) by the rules' own `starts`, compiled with Numba.
"""

import argparse
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable
from rich.progress import track

from kahvehane.bots.boards.tavla_net import INPUTS, UNITS, WEIGHTS
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, OFF, START, rearmost, starts

HIDDEN = 128
ROUND = 1000
FIRST_RATE, LAST_RATE = 0.03, 0.002
MOST_PLAYS = 8192
OPENING = np.array((START, START), np.int8)

Array = np.ndarray[Any, Any]
Net = tuple[Array, Array, Array, Array]

for rule in (rearmost, starts):
    register_jitable(rule)


@njit()
def list_plays(board: Array, high: int, low: int, plays: Array, ceilings: Array) -> tuple[int, int]:
    """Fill `plays` with the boards after each step, and give the range of those that are full plays."""
    plays[0], ceilings[0] = board, BAR
    first, end = 0, 1
    for depth in range(4 if high == low else 2):
        count = end
        for parent in range(first, end):
            for die in (high, low):
                # A ceiling keeps a double's steps in order; for another roll it names the die already played.
                if high != low and depth and ceilings[parent] == die:
                    continue
                for start in starts(plays[parent, 0], plays[parent, 1], die):
                    if high != low or start <= ceilings[parent]:
                        plays[count], ceilings[count] = plays[parent], start if high == low else die
                        step(plays[count], start, max(start - die, OFF))
                        count += 1
                if high == low:
                    break
        if count == end:
            break
        first, end = end, count
    if high != low and first == 1 and ceilings[first] == high:
        end = first + np.sum(ceilings[first:end] == high)
    return first, end


@njit()
def step(board: Array, start: int, end: int) -> None:
    board[0, start] -= 1
    board[0, end] += 1
    if end != OFF and board[1, BAR - end]:
        board[1, BAR - end] = 0
        board[1, BAR] += 1


@njit(fastmath=True)
def forward(net: Net, board: Array, hidden: Array, chances: Array) -> float:
    """Fill in the hidden layer and the three chances, and give the equity."""
    inner, inner_bias, outer, outer_bias = net
    if board[0, OFF] == CHECKERS:
        chances[0], chances[1], chances[2] = 1, board[1, OFF] == 0, 0
        return float(1 + chances[1])
    for cell in range(HIDDEN):
        hidden[cell] = inner_bias[cell]
    for place, count in enumerate(board.flat):
        for unit in range(min(count, 4)):
            row, value = inner[4 * place + unit], UNITS[count, unit]
            for cell in range(HIDDEN):
                hidden[cell] += value * row[cell]
    for cell in range(HIDDEN):
        hidden[cell] /= np.float32(1) + abs(hidden[cell])
    for output in range(3):
        total = outer_bias[output]
        for cell in range(HIDDEN):
            total += hidden[cell] * outer[output, cell]
        chances[output] = 1 / (1 + np.exp(-total))
    chances[1] *= board[1, OFF] == 0
    chances[2] *= board[0, OFF] == 0
    return float(2 * chances[0] - 1 + chances[1] - chances[2])


@njit(fastmath=True)
def learn(net: Net, board: Array, target: Array, rate: float, hidden: Array, chances: Array) -> None:
    """One step of gradient descent on the cross-entropy."""
    inner, inner_bias, outer, outer_bias = net
    forward(net, board, hidden, chances)
    errors = (target - chances) * np.float32(rate)
    blame = (errors[0] * outer[0] + errors[1] * outer[1] + errors[2] * outer[2]) * (1 - np.abs(hidden)) ** 2
    for output in range(3):
        outer[output] += errors[output] * hidden / 8
    outer_bias += errors / 8
    inner_bias += blame
    for place, count in enumerate(board.flat):
        for unit in range(min(count, 4)):
            row, value = inner[4 * place + unit], UNITS[count, unit]
            for cell in range(HIDDEN):
                row[cell] += value * blame[cell]


@njit()
def self_play(net: Net, games: int, rate: float, rng: np.random.Generator) -> None:
    plays, ceilings = np.zeros((MOST_PLAYS, 2, BAR + 1), np.int8), np.zeros(MOST_PLAYS, np.int8)
    hidden, chances, target = np.zeros(HIDDEN, np.float32), np.zeros(3, np.float32), np.zeros(3, np.float32)
    for _ in range(games):
        board = OPENING.copy()
        while board[0, OFF] < CHECKERS:
            one, other = int(rng.integers(1, 7)), int(rng.integers(1, 7))
            first, end = list_plays(board[::-1], max(one, other), min(one, other), plays, ceilings)
            best, best_equity = first, -np.inf
            for play in range(first, end):
                equity = forward(net, plays[play], hidden, chances)
                if equity > best_equity:
                    best, best_equity = play, equity
                    target[0], target[1], target[2] = 1 - chances[0], chances[2], chances[1]
            learn(net, board, target, rate, hidden, chances)
            board = plays[best].copy()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    rounds = parser.parse_args().games // ROUND
    rng = np.random.default_rng(0)
    shapes = ((INPUTS, HIDDEN), HIDDEN, (3, HIDDEN), 3)
    inner, inner_bias, outer, outer_bias = (rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes)
    for rate in track(np.geomspace(FIRST_RATE, LAST_RATE, rounds), "Self-play"):
        self_play((inner, inner_bias, outer, outer_bias), ROUND, rate, rng)
    np.savez(WEIGHTS, inner=inner, inner_bias=inner_bias, outer=outer.T, outer_bias=outer_bias)


if __name__ == "__main__":
    main()
