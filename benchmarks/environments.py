"""Steps a CPU-second of `batch_env` in random play, with the observation and the mask at every step.

    python benchmarks/environments.py [GAME...] [--released PYTHON] [--pgx PYTHON]

`--released` names the Python of an environment that holds release 0.1.0, whose `Match`, `view` and `Encoding.observe`
are then timed in the same run. `--pgx` names one that holds Pgx, whose backgammon is timed beside Tavla: on one
core, which suits it best, and without dealing again, which would slow it.
"""

import argparse
import subprocess
import time

from kahvehane import GAMES, lab

TABLES = 1024

RELEASED = """
import random, sys, time, kahvehane
from kahvehane.lab.encodings import Encoding
game, seconds = sys.argv[1], float(sys.argv[2])
encoding, rng, match, steps, began = Encoding(game), random.Random(0), None, 0, time.process_time()
while time.process_time() - began < seconds:
    if not match or match.over:
        match = kahvehane.Match(game, seed=steps)
    view = match.view(match.turn[0])
    encoding.observe(view)
    match.play(match.turn[0], rng.choice(view["legal"]))
    steps += 1
print(steps / (time.process_time() - began))
"""

PGX = """
import os, sys, time
os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
import jax, jax.numpy as jnp, pgx
env, tables, seconds = pgx.make("backgammon"), int(sys.argv[1]), float(sys.argv[2])
step = jax.vmap(env.step)
@jax.jit
def advance(state, key):
    key, choosing, rolling = jax.random.split(key, 3)
    actions = jax.random.categorical(choosing, jnp.where(state.legal_action_mask, 0.0, -jnp.inf))
    return step(state, actions, jax.random.split(rolling, tables)), key
key = jax.random.PRNGKey(0)
state, key = advance(jax.jit(jax.vmap(env.init))(jax.random.split(key, tables)), key)
state, key = jax.block_until_ready(advance(state, key))
steps, began = 0, time.process_time()
while time.process_time() - began < seconds:
    state, key = jax.block_until_ready(advance(state, key))
    steps += tables
print(steps / (time.process_time() - began))
"""


def batched(game: str, seconds: float) -> float:
    envs = lab.batch_env(game, TABLES, seed=0)
    for _ in range(60):  # Until the tables are no longer all at the same point of a deal.
        envs.step(envs.sample())
    steps, began = 0, time.process_time()
    while time.process_time() - began < seconds:
        envs.step(envs.sample())
        steps += TABLES
    return steps / (time.process_time() - began)


def peer(python: str, program: str, *arguments: object) -> float:
    command = [python, "-I", "-c", program, *map(str, arguments)]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--released", metavar="PYTHON")
    parser.add_argument("--pgx", metavar="PYTHON")
    parser.add_argument("--seconds", type=float, default=1.0, help="of CPU time for each figure")
    given = parser.parse_args()
    for game in given.games:
        ours, beside = batched(game, given.seconds), []
        if given.released:
            theirs = peer(given.released, RELEASED, game, given.seconds)
            beside.append(f"{ours / theirs:.0f}× 0.1.0's {theirs:,.0f}")
        if given.pgx and game == "tavla":
            theirs = peer(given.pgx, PGX, TABLES, given.seconds)
            beside.append(f"{ours / theirs:.0f}× Pgx's {theirs:,.0f}")
        print(f"| `{game}` | {round(ours, -4):,.0f} | {'; '.join(beside)} |", flush=True)


if __name__ == "__main__":
    main()
