"""How much can be won from an usta's network by one that is trained against it alone.

    python benchmarks/best_response.py GAME [--deals N] [--duels N] [--out FOLDER]

The first side learns, from the shipped weights on, while all the others keep to the shipped network's favourite. Then
each side in turn plays by what was learnt, on fresh deals at the usual table, and nobody searches. The lead is a lower
bound of what a rival who knew the network could take: a larger network, or a longer run, might find more.
"""

import argparse
import os
import tempfile
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np

from kahvehane.bots import course_of
from kahvehane.bots.matching import pisti_playout
from kahvehane.bots.nets.lessons import Course, by_rollouts
from kahvehane.bots.nets.policy import RATINGS, Policy, Ratings, favourite
from kahvehane.bots.search.rollouts import Rollouts
from kahvehane.bots.tricks import ihaleli, king, koz_maca
from kahvehane.lab.arena import Estimate
from kahvehane.lab.train.self_play import duel_leads
from kahvehane.lab.train.training import Plan, Training
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, side_of
from kahvehane.sim.records import Record, scratch
from kahvehane.sim.tables import DEAL, Tables

ROLLOUTS = {
    "ihaleli": ihaleli.BOT.rollouts,
    "king": king.BOT.rollouts,
    "koz_maca": koz_maca.BOT.rollouts,
    "pisti": pisti_playout.ROLLOUTS,
}
LEARNER = 0
GENTLER = 0.1
"""Of the course's step size. With all of it, the noise of learning loses more than there is to win."""


def against_the_shipped(game: str) -> Course:
    """The game's own course, in which the rivals have one choice and so learn nothing."""
    course, rollouts = course_of(game), ROLLOUTS[game]
    assert rollouts.policy
    own_rate, play, shipped = rollouts.policy.rate, rollouts.play, course.network.shipped

    @compilable
    def rate(state: Record, nets: Array, notes: Record, ratings: Ratings) -> None:
        state.viewer = state.turn
        if side_of(state, state.turn) == LEARNER:
            own_rate(state, nets, notes, ratings)
        else:
            own_rate(state, shipped, notes, ratings)
            ratings.choices[0], ratings.count = favourite(ratings), 1

    @compilable
    def finish(state: Record, nets: Array, notes: Record) -> None:
        ratings = scratch(RATINGS)
        while state.turn != NONE:
            rate(state, nets, notes, ratings)
            play(state, favourite(ratings), notes)

    policy = Policy(course.network, rollouts.policy.choices, rollouts.policy.describe, rate)
    lopsided = Rollouts(course.model, finish, policy, course.notes, play)
    teach = by_rollouts(lopsided, course.loss, course.slack, course.deals).teach
    return replace(course, teach=teach, rate=GENTLER * course.rate)


def lead_of(course: Course, nets: Array, deals: int) -> Estimate:
    model = course.model
    states = model.blank(*model.game.settle(None, {})).repeat(deals)
    states["luck"] = np.random.default_rng(deals).integers(1 << 63, size=deals)
    Tables(model, states, np.empty(0)).play(np.full(deals, DEAL))
    return Estimate.of(duel_leads(course, states, nets, course.network.shipped).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=ROLLOUTS)
    parser.add_argument("--deals", type=int, default=700_000, metavar="N")
    parser.add_argument("--duels", type=int, default=100_000, metavar="N")
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="keep the run there, so that it can be resumed")
    asked = parser.parse_args()
    course = against_the_shipped(asked.game)
    with tempfile.TemporaryDirectory() as passing:
        os.environ["KAHVEHANE_CACHE"] = passing  # The shipped weights are compiled in, so no kernel may be kept.
        warnings.filterwarnings("ignore", "Cannot cache")
        training = Training(Plan(asked.game, fresh=False, seed=1), asked.deals, asked.out or Path(passing), 1, course)
        for _ in training.rounds():
            pass
        lead = lead_of(course, course.network.read(training.weights_file), asked.duels)
    print(f"| `{asked.game}` | {training.done:,} | {lead.mean:.3g} ± {lead.high - lead.mean:.2g} |")


if __name__ == "__main__":
    main()
