"""Train the tavla network from random weights by self-play: python scripts/train_tavla.py [--games N]

It plays for tavla's own scoring: a mars is two, and there is no cube. Each position is taught what the network thinks
of the best reply to the roll that followed, which is TD(0), in shuffled batches with Adam.
"""

import argparse
from pathlib import Path

import numpy as np
from numba import njit
from rich.progress import track

from kahvehane.bots.boards import tavla_net as network
from kahvehane.bots.boards.tavla_bearoff import rolls_needed
from kahvehane.bots.boards.tavla_inputs import INPUTS, encode
from kahvehane.bots.boards.tavla_net import NARROW, OUTCOMES, SHAPES, Net, best_play, is_settled, new_desk
from kahvehane.bots.compiled import Array, below, random_state
from kahvehane.games.boards.tavla_board import START

ROUND, BATCH = 100, 256
"""Games between lessons, and positions in one step of a lesson."""
FIRST_RATE, LAST_RATE = 1e-3, 1e-5
STAKES = np.array([2.0, 1, -1, 0, 0])
CARELESS = 12
"""One play in so many is made for whimsical stakes, so that the network meets what it would avoid."""
OPENING = np.array([(START, START)], np.int8)


@njit(fastmath=True, error_model="numpy")
def self_play(net: Net, table: Array, seed: int, inputs: Array, targets: Array) -> int:
    """Fill in a round's positions and their targets, and give how many there are."""
    dice, count, chances = random_state(seed), 0, np.zeros(OUTCOMES, np.float32)
    for _ in range(ROUND):
        desk, boards = new_desk(), OPENING.copy()
        while not is_settled(boards, 0) and count < len(inputs):
            one, other = below(dice, 6) + 1, below(dice, 6) + 1
            high, low = max(one, other), min(one, other)
            best, _ = best_play(net, table, boards[0], high, low, STAKES, desk, chances)
            encode(boards, 0, inputs[count])
            win, mars, marsed, katmerli, katmerli_lost = chances
            targets[count] = np.array((1 - win, marsed, mars, katmerli_lost, katmerli))
            count += 1
            if not below(dice, CARELESS):
                whim = np.array([below(dice, 5) - 1.0, below(dice, 5) - 2.0, below(dice, 5) - 2.0, 0, 0])
                best, _ = best_play(net, table, boards[0], high, low, whim, desk, chances)
            boards[0] = desk.plays[best]
    return count


def gradients(net: Net, inputs: Array, targets: Array) -> Net:
    """Of the cross-entropy."""
    first, second, third = net
    wide = np.maximum(inputs @ first, 0)
    narrow = np.maximum(wide @ second[:NARROW].T + second[NARROW, :NARROW], 0)
    errors = 1 / (1 + np.exp(-(narrow @ third[:, :NARROW].T + third[:, NARROW]).clip(-30, 30))) - targets
    narrow_blame = errors @ third[:, :NARROW] * (narrow > 0)
    wide_blame = narrow_blame @ second[:NARROW] * (wide > 0)
    of_second = np.zeros_like(second)
    of_second[:NARROW], of_second[NARROW, :NARROW] = narrow_blame.T @ wide, narrow_blame.sum(axis=0)
    return inputs.T @ wide_blame, of_second, np.column_stack((errors.T @ narrow, errors.sum(axis=0)))


@njit(fastmath=True, error_model="numpy")
def adam(weights: Array, gradient: Array, mean: Array, square: Array, rate: float) -> None:
    """On flat arrays. The floors keep denormal numbers, which are slow, out of the averages."""
    fast, slow, floor, step = np.float32(0.1), np.float32(0.001), np.float32(1e-12), np.float32(rate)
    for place in range(len(weights)):
        mean[place] += fast * (gradient[place] + floor - mean[place])
        square[place] += slow * (gradient[place] * gradient[place] + floor - square[place])
        weights[place] -= step * mean[place] / (np.sqrt(square[place]) + slow)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--out", type=Path, default=network.WEIGHTS)
    args = parser.parse_args()
    rng = np.random.default_rng(0)
    first, second, third = (rng.normal(0, 0.08, shape).astype(np.float32) for shape in SHAPES)
    net, table = (first, second, third), rolls_needed()
    averages = [(np.zeros(layer.size, np.float32), np.ones(layer.size, np.float32)) for layer in net]
    inputs, targets = np.zeros((200 * ROUND, INPUTS), np.float32), np.zeros((200 * ROUND, OUTCOMES), np.float32)
    rates = LAST_RATE + (FIRST_RATE - LAST_RATE) * np.linspace(1, 0, args.games // ROUND) ** 2
    for number, rate in enumerate(track(rates, "Self-play"), 1):
        order = rng.permutation(self_play(net, table, int(rng.integers(1 << 62)), inputs, targets))
        for batch in np.array_split(order, len(order) // BATCH):
            steps = zip(net, gradients(net, inputs[batch], targets[batch]), averages, strict=True)
            for layer, gradient, (mean, square) in steps:
                adam(layer.ravel(), gradient.ravel(), mean, square, rate)
        if number % 100 == 0 or number == len(rates):
            np.savez(args.out, first=first, second=second, third=third)


if __name__ == "__main__":
    main()
