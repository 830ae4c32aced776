"""The Dokuz Taş usta against OpenSpiel's C++ MCTSBot: python benchmarks/dokuz_tas.py [--games N] [--effort E]

The peer comes with the `bench` extra. Its `nine_mens_morris` has our moves, but draws otherwise: after 200 turns, which
the usta does not know, and never by repetition, which MCTSBot therefore does not know. Each game is kept under both
sets of rules, and is drawn as soon as either says so. A disagreement about the legal moves stops the run.
"""

import argparse
import time
from collections import Counter
from statistics import fmean

import pyspiel
from rich.progress import track

from kahvehane import Bot, Match
from kahvehane.games.boards.dokuz_tas_board import BIT

POINTS = sorted(BIT, key=lambda name: (-int(name[1]), name[0]))
"""In OpenSpiel's order."""
EXPLORATION, ROLLOUTS, MEGABYTES = 2.0, 1, 1000


def action_of(move: str) -> int:
    *start, end = (POINTS.index(name) for name in move.split()[1:])
    return len(POINTS) * (1 + start[0]) + end if start else end


def play(number: int, effort: float, simulations: int, seconds: dict[str, list[float]]) -> str:
    """The usta starts every other game. Gives its result."""
    game, seat = pyspiel.load_game("nine_mens_morris"), number % 2
    match, state = Match("dokuz_tas", options={"starter": "seat0"}), game.new_initial_state()
    usta = Bot("dokuz_tas", "usta", number, effort)
    usta.prepare()
    evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, number)
    peer = pyspiel.MCTSBot(game, evaluator, EXPLORATION, simulations, MEGABYTES, solve=True, seed=number, verbose=False)
    while not (match.over or state.is_terminal()):
        view = match.view(mover := match.turn[0])
        moves = {action_of(move): move for move in view["legal"]}
        if (state.current_player(), state.legal_actions()) != (mover, sorted(moves)):
            raise SystemExit(f"The two sets of rules disagree after {match.record()['moves']}")
        began = time.process_time()
        move = usta.choose(view) if mover == seat else moves[peer.step(state)]
        seconds["usta" if mover == seat else "MCTSBot"].append(time.process_time() - began)
        match.play(mover, move)
        state.apply_action(action_of(move))
    if match.winners:
        return "won" if seat in match.winners else "lost"
    return "drawn by repetition" if match.over else "drawn at 200 turns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--simulations", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first game")
    given = parser.parse_args()
    seconds: dict[str, list[float]] = {"usta": [], "MCTSBot": []}
    results = Counter({"won": 0, "lost": 0})
    for number in track(range(given.seed, given.seed + given.games), "Playing"):
        results[play(number, given.effort, given.simulations, seconds)] += 1
    print(f"The usta at effort {given.effort}, against MCTSBot at {given.simulations} simulations:")
    print(", ".join(f"{count} {result}" for result, count in results.items()))
    for player, each in seconds.items():
        print(f"{player}: {1000 * fmean(each):.0f} ms a move, over {len(each)} moves")


if __name__ == "__main__":
    main()
