"""Learn the instinct of 66 or Domino from nothing, by self-play: python scripts/train_instincts.py GAME [--deals N]

At each choice every move is played out on the same cards, by the instinct as it stands. The weights are then nudged
so that the moves' appeals differ as their results did, with most care for the moves that it likes best.
"""

import argparse
from collections.abc import Callable

import numpy as np
from numba import njit
from rich.progress import track

from kahvehane.bots.bits import first, size
from kahvehane.bots.boards import domino_deal as domino
from kahvehane.bots.boards import domino_instinct
from kahvehane.bots.compiled import Array, random_state
from kahvehane.bots.instincts import Traits
from kahvehane.bots.shuffles import shuffle
from kahvehane.bots.tricks import altmisalti_deal as sixty_six
from kahvehane.bots.tricks import altmisalti_instinct

ROUND = 1000
FIRST_RATE, LAST_RATE = 0.04, 0.0005
LEAST_CARE = 0.01
SIXTY_SIX_SLACK, DOMINO_SLACK = 0.25, 2.5
"""In each game's points: a move gets e times less care, and is played that much less, for such a loss of appeal."""

TraitsOf = Callable[[Array, int], Traits]
ResultOf = Callable[[Array, Array, int, Array], float]
"""It plays a move and then the rest of the deal, and gives the mover's lead."""
sixty_six_traits, domino_traits = njit()(altmisalti_instinct.traits), njit()(domino_instinct.traits)


@njit()
def learn(weights: Array, places: Array, results: Array, slack: float, rate: float) -> int:
    """`places` has a row for each move, of its traits' places among the weights. Gives the row to play on with."""
    moves, traits = places.shape
    appeals, care = np.zeros(moves), np.zeros(moves)
    for move in range(moves):
        for trait in range(traits):
            appeals[move] += weights[trait, places[move, trait]]
    best, total, mean_error, chosen = max(appeals), 0.0, 0.0, 0
    for move in range(moves):
        care[move] = np.exp((appeals[move] - best) / slack) + LEAST_CARE
        total += care[move]
        mean_error += care[move] * (results[move] - appeals[move])
        if np.random.random() * total < care[move]:
            chosen = move
    for move in range(moves):
        step = rate * care[move] / total * (results[move] - appeals[move] - mean_error / total)
        for trait in range(traits):
            weights[trait, places[move, trait]] += step
    return chosen


@njit(error_model="numpy")
def study(
    deal: Array, order: Array, moves: int, traits: TraitsOf, result: ResultOf, weights: Array, slack: float, rate: float
) -> int:
    """Learn from how each of a mask of moves turns out, and give the one to play on with."""
    count = size(moves)
    if count == 1:
        return first(moves)
    tried, results, places = np.zeros(count, np.int64), np.zeros(count), np.zeros((count, len(weights)), np.int64)
    for nth in range(count):
        tried[nth], moves = first(moves), moves & moves - 1
        start, values = traits(deal, tried[nth])
        for trait, value in enumerate(values):
            places[nth, trait] = start + value
        results[nth] = result(deal.copy(), order, tried[nth], weights)
    return int(tried[learn(weights, places, results, slack, rate)])


@njit(error_model="numpy")
def sixty_six_result(deal: Array, order: Array, move: int, weights: Array) -> float:
    sign = 1 - 2 * deal[sixty_six.TURN]
    sixty_six.play(deal, order, move)
    return float(sign * altmisalti_instinct.finish(deal, order, weights))


@njit(error_model="numpy")
def domino_result(deal: Array, order: Array, move: int, weights: Array) -> float:
    """What the mover's side gains, less what the average rival does."""
    side = deal[domino.TURN] % deal[domino.SIDES]
    domino.play(deal, order, move)
    domino_instinct.finish(deal, order, weights, 0)
    score = float(deal[domino.SCORE])
    return score if deal[domino.SCORER] == side else -score / float(deal[domino.SIDES] - 1)


@njit(error_model="numpy")
def play_sixty_six(weights: Array, rate: float, seed: int) -> None:
    np.random.seed(seed)
    dice, order = random_state(seed), np.arange(sixty_six.CARDS)
    for _ in range(ROUND):
        shuffle(order, 0, sixty_six.CARDS, dice)
        while order[sixty_six.TURN_UP_PLACE] >= sixty_six.SUIT:
            shuffle(order, 0, sixty_six.CARDS, dice)
        deal = sixty_six.dealt(order, 0, 1)
        while altmisalti_instinct.is_guesswork(deal):
            moves = sixty_six.sensible(deal)
            move = study(deal, order, moves, sixty_six_traits, sixty_six_result, weights, SIXTY_SIX_SLACK, rate)
            sixty_six.play(deal, order, move)


@njit(error_model="numpy")
def play_domino(weights: Array, rate: float, seed: int) -> None:
    np.random.seed(seed)
    dice, order = random_state(seed), np.arange(domino.TILES)
    for number in range(ROUND):
        seats, sides = domino_instinct.TABLES[number % len(domino_instinct.TABLES)]
        shuffle(order, 0, domino.TILES, dice)
        deal = domino.dealt(order, np.array((seats, sides, 0, domino.SET, 0)))
        while deal[domino.TURN] != domino.NONE:
            move = study(deal, order, domino.legal(deal), domino_traits, domino_result, weights, DOMINO_SLACK, rate)
            domino.play(deal, order, move)


GAMES = {
    "altmisalti": (play_sixty_six, altmisalti_instinct, 230_000),
    "domino": (play_domino, domino_instinct, 1_000_000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--deals", type=int)
    arguments = parser.parse_args()
    play_round, instinct, usual_deals = GAMES[arguments.game]
    weights = np.zeros(instinct.SHAPE, np.float32)
    rates = np.geomspace(FIRST_RATE, LAST_RATE, (arguments.deals or usual_deals) // ROUND)
    for seed, rate in enumerate(track(rates, "Playing")):
        play_round(weights, rate, seed)
    np.savez_compressed(instinct.WEIGHTS, weights=weights.astype(np.float16))


if __name__ == "__main__":
    main()
