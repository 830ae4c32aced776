"""Train the networks of 101, 51 or Anastra from nothing by self-play: python scripts/train_laying.py GAME [--rounds N]

A deal is played up to one of its hero's choices, and then to its end after each of a few actions. The step's network
learns the differences between how they end, and the next round is played with it.
"""

import argparse
from typing import cast

import numpy as np
from fitting import Learner

from kahvehane import Match
from kahvehane.bots.compiled import Array
from kahvehane.bots.melds.describing import POSITION_INPUTS
from kahvehane.bots.melds.mastery import pieces_of
from kahvehane.bots.melds.net import NET, nets_file
from kahvehane.bots.melds.packing import packer_for
from kahvehane.bots.melds.policy import FINISHING, NO_ACTION, Policy, prizes
from kahvehane.bots.melds.sampling import Sampler
from kahvehane.bots.melds.world import GAMES, GET, OVER, THROW
from kahvehane.bots.structs import picked
from kahvehane.games.melds.laying import LayingView
from kahvehane.games.melds.pieces import CARDS, tiles

Table = tuple[int, dict[str, object]]
PLAIN: Table = 4, {}
PARTNERS: Table = 4, {"partners": True}
RISING: Table = 4, {"rising": True}
HIGHER: list[Table] = [(4, {"threshold": 81}), (3, {"threshold": 101})]
TABLES: dict[str, list[Table]] = {
    "yuzbir": [PLAIN, PLAIN, PLAIN, PARTNERS, RISING],
    "ellibir": [PLAIN, PLAIN, PLAIN, PLAIN, (3, {}), (2, {}), PARTNERS, RISING, *HIGHER],
    "anastra": [PLAIN, PLAIN, PLAIN, PLAIN, PARTNERS],
}
DEALS, BATCH = 5000, 500
"""In the first round, and so many more in each after it; and at one kind of table at a time."""
WIDTHS = (2, 2, 2, 4)
"""By step, how many actions are compared."""
SHARES = (1, 1, 1, 0.4)
"""By step, how many of the choices are learned from. Throws are the commonest, and each matters least."""
WHIM = 2.0
"""Noise on the points by which those are picked, so that the ones thought worse are also tried."""

Samples = list[list[tuple[Array, Array]]]


def first_nets() -> Array:
    """Enough to play by: take what can be used, and otherwise the first action, which lays all or throws the lowest."""
    nets = np.zeros(THROW + 1, NET)
    nets["weights"][GET, 0, POSITION_INPUTS], nets["outputs"][GET, 0] = 1, -1
    return nets.view(np.float32).reshape(len(nets), -1)


def fresh_deals(game: str, table: int, policy: Policy, rng: np.random.Generator) -> Array:
    seats, options = TABLES[game][table % len(TABLES[game])]
    view = Match(game, seats, options, seed=int(rng.integers(1 << 62))).view(0)
    unseen = cast(LayingView, view | {"hand": []})  # So that this hand too is dealt anew in each world.
    worlds = Sampler(unseen, pieces_of(unseen), policy.packer).sample(BATCH, int(rng.integers(1 << 62)))
    worlds["hero"] = rng.integers(seats, size=BATCH)
    return worlds


def self_play(game: str, worlds: Array, policy: Policy, rng: np.random.Generator, samples: Samples) -> None:
    passed = np.zeros(len(worlds), np.int64)
    while len(worlds):
        points, inputs = policy.weigh(worlds, passed)
        for step, width in enumerate(WIDTHS):
            open_question = (worlds["step"] == step) & (points.max(1) < FINISHING / 2)
            (rows,) = np.nonzero(open_question & (rng.random(len(worlds)) < SHARES[step]))
            if not len(rows):
                continue
            whims = points[rows] + WHIM * rng.gumbel(size=points[rows].shape)
            actions = np.argsort(-whims, axis=1)[:, :width]
            real = points[rows[:, None], actions] > NO_ACTION
            actions = np.where(real, actions, actions[:, :1])
            branches = picked(worlds, np.repeat(rows, width)[real.ravel()])
            branches["forced"] = actions[real]
            ends = np.zeros(actions.shape)
            ends[real] = prizes(game, policy.play_out(branches))
            samples[step].append((inputs[rows[:, None], actions], np.where(real, ends, ends[:, :1])))
        worlds = picked(worlds, np.nonzero(worlds["step"] != OVER)[0])
        passed = np.ones(len(worlds), np.int64)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=5)
    arguments, rng = parser.parse_args(), np.random.default_rng(0)
    game, rounds = arguments.game, arguments.rounds
    nets = first_nets()
    policy = Policy(nets, packer_for((tiles(None) if game == "yuzbir" else CARDS).grid).copy())
    learners = [Learner(rng) for _ in WIDTHS]
    for number in range(rounds):
        samples: Samples = [[] for _ in WIDTHS]
        for table in range(DEALS * (1 + number) // BATCH):
            self_play(game, fresh_deals(game, table, policy, rng), policy, rng, samples)
        sizes = []
        for step, learner in enumerate(learners):
            inputs, targets = (np.concatenate(part) for part in zip(*samples[step], strict=True))
            learner.remember(inputs, targets - targets.mean(1, keepdims=True), rounds=1 + (number + 1) // 2)
            nets[step] = learner.fit(progress=number / rounds)
            sizes.append(len(inputs))
        print(f"round {number}: {sizes} choices by step", flush=True)
        np.save(nets_file(game), nets)


if __name__ == "__main__":
    main()
