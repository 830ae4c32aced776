"""Decisions a second in random play, beside OpenSpiel and RLCard: python benchmarks/library.py [GAME...]

Each side lists the legal moves, picks one at random and plays it, dealing and rolling included. The two take turns in
short spells, timed in processor seconds. Tavla is counted in whole turns, as OpenSpiel's backgammon is.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import pyspiel
import rlcard

from kahvehane import GAMES, Match

Play = Callable[[random.Random], int]
"""Plays one match, and gives the number of its decisions."""

SPELLS = 5


def ours(game: str, rng: random.Random) -> int:
    match, decisions = Match(game, seed=rng.getrandbits(32)), 0
    while turn := match.turn:
        match.play(turn[0], rng.choice(match.legal(turn[0])))
        decisions += 1
    return sum(line.startswith("chance roll") for line in match.record()["moves"]) if game == "tavla" else decisions


def open_spiel(game: Any, rng: random.Random) -> int:
    state, decisions = game.new_initial_state(), 0
    while (player := state.current_player()) != -4:  # The end; -1 is chance, whose outcomes are taken as even.
        state.apply_action(rng.choice(state.legal_actions()))
        decisions += player >= 0
    return decisions


def rl_card(env: Any, rng: random.Random) -> int:
    (state, _), decisions = env.reset(), 0
    while not env.is_over():
        state, _ = env.step(rng.choice(list(state["legal_actions"])))
        decisions += 1
    return decisions


def peer_of(game: str) -> tuple[str, Play] | None:
    if name := {"maca_kizi": "hearts", "tavla": "backgammon", "dokuz_tas": "nine_mens_morris"}.get(game):
        return f"OpenSpiel's {name}", partial(open_spiel, pyspiel.load_game(name))
    if name := {"ihaleli": "bridge", "pis_yedili": "uno"}.get(game):
        return f"RLCard's {name}", partial(rl_card, rlcard.make(name, {"seed": 0}))
    return None


def rates(plays: list[Play], seconds: float) -> list[float]:
    decisions, spent, rng = [0] * len(plays), [0.0] * len(plays), random.Random(0)
    for spell in range(1, SPELLS + 1):
        for which, play in enumerate(plays):
            while spent[which] < seconds * spell / SPELLS:
                began = time.process_time()
                decisions[which] += play(rng)
                spent[which] += time.process_time() - began
    return [count / taken for count, taken in zip(decisions, spent, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seconds", type=float, default=1.0, help="for each side of each game")
    args = parser.parse_args()
    print("| game | decisions a second | peer | the peer's | ratio |\n| --- | --- | --- | --- | --- |")
    for game in args.games:
        peer = peer_of(game)
        own, *theirs = rates([partial(ours, game), *([peer[1]] if peer else [])], args.seconds)
        beside = f"{peer[0]} | {theirs[0]:,.0f} | {own / theirs[0]:.2f}×" if peer else "| |"
        print(f"| `{game}` | {own:,.0f} | {beside} |", flush=True)


if __name__ == "__main__":
    main()
