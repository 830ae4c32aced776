"""The Dokuz Taş usta against another program: python benchmarks/dokuz_tas.py [--sanmill PROGRAM] [--games N]

Each opening is a few stones placed at random, and is played twice, with the usta on each side. The interval is taken
over the openings. An illegal move stops the run.

PROGRAM is the UCI engine of Sanmill 7.4.6 (github.com/calcitem/Sanmill). It keeps its defaults, which have no perfect
database, except that it has a minute a move, so that only its skill limits it, and draws after our 200 quiet moves. Its
rules are then ours, but that it draws even if the 200th closes a mill. By default it searches less deeply while it
places stones: `--set DrawOnHumanExperience=false` ends that. It shuffles its moves by the clock, so no run repeats.
At skill 12 a long game can take it minutes; `--set MoveTime=1` is its own limit, in seconds by the clock.

Without it the peer is OpenSpiel's C++ `MCTSBot`, from the `bench` extra. Its `nine_mens_morris` has our moves, but
draws after 200 turns and never by repetition. With either peer, a game is drawn as soon as one set of rules says so.
"""

import argparse
import os
import subprocess
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import fmean

import psutil

from kahvehane import Bot, Match
from kahvehane.games.boards.dokuz_tas_board import BIT
from kahvehane.lab.arena import Estimate

SCORES = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
OPENING_STONES, QUIET_LIMIT = 2, 200


class Sanmill:
    def __init__(self, process: subprocess.Popen[str], skill: int, settings: Sequence[str]) -> None:
        self.name, self._process = ", ".join((f"Sanmill at skill {skill}", *settings)), process
        limits = f"NMoveRule={QUIET_LIMIT}", f"EndgameNMoveRule={QUIET_LIMIT}"
        for setting in (f"SkillLevel={skill}", "MoveTime=60", *limits, *settings):
            print("setoption name", setting.replace("=", " value "), file=process.stdin)
        self._ask("isready", "readyok")
        self._at_start = sum(psutil.Process(process.pid).cpu_times()[:2])

    def choose(self, moves: Sequence[str], legal: Sequence[str]) -> str | None:
        """Its move after these, or None if its rules have drawn the game."""
        if "m" * QUIET_LIMIT in "".join(move[0] for move in moves):
            return None
        answer = self._ask(f"position startpos moves {' '.join(map(self._spelled, moves))}\ngo", "bestmove")
        if answer not in (spelled := {self._spelled(move): move for move in legal}):
            raise SystemExit(f"Sanmill answered {answer!r} after {moves}")
        return spelled[answer]

    def seconds(self) -> float:
        return sum(psutil.Process(self._process.pid).cpu_times()[:2]) - self._at_start

    def _ask(self, command: str, awaited: str) -> str:
        """The last word of the line that answers it."""
        print(command, file=self._process.stdin, flush=True)
        for line in self._process.stdout or ():
            if line.startswith("No such option"):
                raise SystemExit(line.strip())
            if awaited in line:
                return line.split()[-1]
        raise SystemExit(f"The program ended without saying {awaited!r}")

    @staticmethod
    def _spelled(move: str) -> str:
        verb, *points = move.split()
        return "x" * (verb == "take") + "-".join(points)


class OpenSpiel:
    POINTS = sorted(BIT, key=lambda name: (-int(name[1]), name[0]))
    EXPLORATION, ROLLOUTS, MEGABYTES = 2.0, 1, 1000

    def __init__(self, simulations: int, seed: int) -> None:
        import pyspiel

        self.name, self._seconds = f"MCTSBot at {simulations} simulations", 0.0
        self._game, evaluator = (
            pyspiel.load_game("nine_mens_morris"),
            pyspiel.RandomRolloutEvaluator(self.ROLLOUTS, seed),
        )
        limits = self.EXPLORATION, simulations, self.MEGABYTES
        self._bot = pyspiel.MCTSBot(self._game, evaluator, *limits, solve=True, seed=seed, verbose=False)

    def choose(self, moves: Sequence[str], legal: Sequence[str]) -> str | None:
        """Its move after these, or None if its rules have drawn the game."""
        state, actions = self._game.new_initial_state(), {self._action(move): move for move in legal}
        for move in moves:
            state.apply_action(self._action(move))
            if state.is_terminal():
                return None
        if state.legal_actions() != sorted(actions):
            raise SystemExit(f"The two sets of rules disagree after {moves}")
        began = time.process_time()
        action = self._bot.step(state)
        self._seconds += time.process_time() - began
        return actions[action]

    def seconds(self) -> float:
        return self._seconds

    def _action(self, move: str) -> int:
        *start, end = (self.POINTS.index(name) for name in move.split()[1:])
        return len(self.POINTS) * (1 + start[0]) + end if start else end


class Series:
    """Games against one peer, and what they have cost."""

    def __init__(self, peer: Sanmill | OpenSpiel, effort: float) -> None:
        self.peer, self.effort = peer, effort
        self.endings, self.seconds, self.peers_moves = Counter[tuple[str, str]](), list[float](), 0

    def play(self, seed: int, seat: int) -> float:
        """The usta's score in one game."""
        match = Match("dokuz_tas", options={"starter": "seat0", "quiet_limit": QUIET_LIMIT})
        moves = [f"place {point}" for point in Random(seed).sample(sorted(BIT), OPENING_STONES)]
        for placed in moves:
            match.play(match.turn[0], placed)
        (usta := Bot("dokuz_tas", "usta", seed, self.effort)).prepare()
        while not match.over:
            view, began = match.view(mover := match.turn[0]), time.process_time()
            if mover == seat:
                moves.append(usta.choose(view))
                self.seconds.append(time.process_time() - began)
            elif move := self.peer.choose(moves, view["legal"]):
                moves.append(move)
                self.peers_moves += 1
            else:
                break
            match.play(mover, moves[-1])
        result = "won" if seat in match.winners else "lost" if match.winners else "drawn"
        self.endings[result, match.view(None)["ending"] or "the peer's limit"] += 1
        return SCORES[result]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--sanmill", type=Path, metavar="PROGRAM")
    parser.add_argument("--skill", type=int, default=8, choices=range(1, 31), metavar="1..30", help="Sanmill's")
    parser.add_argument("--set", action="append", default=[], metavar="NAME=VALUE", help="a UCI option of Sanmill's")
    parser.add_argument("--simulations", type=int, default=5000, help="MCTSBot's")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--effort", type=float, default=0.1)
    parser.add_argument("--seed", type=int, default=0, help="that of the first opening")
    given = parser.parse_args()
    if given.games < 4 or given.games % 2:
        parser.error("--games is an even number, and at least 4")
    if given.sanmill and not (given.sanmill.is_file() and os.access(given.sanmill, os.X_OK)):
        parser.error(f"{given.sanmill} is not a program")
    with ExitStack() as stack:
        if given.sanmill:
            process = subprocess.Popen(
                [given.sanmill.resolve()], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
            )
            series = Series(Sanmill(stack.enter_context(process), given.skill, given.set), given.effort)
        else:
            series = Series(OpenSpiel(given.simulations, given.seed), given.effort)
        scores = []
        for seed in range(given.seed, given.seed + given.games // 2):
            scores.append(fmean(pair := [series.play(seed, seat) for seat in range(2)]))
            print(f"Opening {seed}: {pair}; the peer has taken {series.peer.seconds():.0f} s so far", flush=True)
        score, peers_seconds = Estimate.of(scores), series.peer.seconds() / series.peers_moves
    print(f"The usta at effort {given.effort}, against {series.peer.name}:")
    for result in SCORES:
        ways = {ending: count for (each, ending), count in series.endings.items() if each == result}
        print(sum(ways.values()), result, ways or "")
    print(f"It scores {score.mean:.3f} a game (95%: {score.low:.3f} to {score.high:.3f}).")
    print(f"A move takes it {1000 * fmean(series.seconds):.1f} ms of CPU, and the peer {1000 * peers_seconds:.1f} ms.")


if __name__ == "__main__":
    main()
