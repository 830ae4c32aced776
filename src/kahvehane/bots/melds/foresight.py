"""The usta's search in 101, 51 and Anastra: the networks' opinion of each action, corrected by playing it out."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.melds.net import nets_of
from kahvehane.bots.melds.packing import packer_for
from kahvehane.bots.melds.policy import NO_ACTION, SPREADS, Policy, leads, prizes
from kahvehane.bots.melds.sampling import Sampler
from kahvehane.bots.structs import as_rows, picked
from kahvehane.games.melds.laying import LayingView
from kahvehane.games.melds.pieces import Pieces

WORK = 4_000_000
"""Steps of the packer for a move, at an effort of 1."""
A_WORLD = 60
"""The steps that copying and scoring a world are as slow as."""
FIRST_BATCH, BATCHES = 4, 6
SHORTLIST = 8
TRUST = (25, 40, 50, 60)
"""By step, the network's opinion counts for as much as so many worlds."""
DOUBT = 1.2
"""In spreads of a deal's score. Divided by the root of the worlds counted, it is the gap that ends a comparison."""
A_DEAL = 100
"""About what the leader adds in a deal of Anastra."""


class Foresight:
    def __init__(self, view: LayingView, pieces: Pieces, effort: float, rng: Random) -> None:
        self.view, self.rng, self.spread = view, rng, SPREADS[view["game"]]
        self.policy = Policy(nets_of(view["game"]), picked(packer_for(pieces.grid), np.zeros(1, int)))
        self.sampler = Sampler(view, pieces, self.policy.packer)
        self.budget, self.width = WORK * effort, SHORTLIST if effort >= 0.5 else SHORTLIST // 2
        self._played = 0

    @property
    def _spent(self) -> int:
        return self.policy.work + A_WORLD * self._played

    def opinions(self, step: int) -> dict[int, float]:
        """The actions that a playout would consider at this step, with the network's points, best first."""
        world = self.sampler.sample(1, self.rng.getrandbits(63))
        world["step"] = step
        points = self.policy.weigh(world)[0][0]
        return {int(each): points[each] for each in np.argsort(-points, kind="stable") if points[each] > NO_ACTION}

    def best(self, step: int, opinions: dict[int, float], share: float = 1) -> int:
        """Of some of those, spending up to this share of the work that is left."""
        actions, priors = np.array([*opinions][: self.width]), np.array([*opinions.values()][: self.width])
        totals, counted, batch = TRUST[step] * priors, TRUST[step], FIRST_BATCH
        budget = (self.budget - self._spent) * share
        stop = self._spent + budget
        while True:
            close = totals >= totals.max() - DOUBT * self.spread * math.sqrt(counted)
            actions, totals, began = actions[close], totals[close], self._spent
            if len(actions) == 1 or began >= stop:
                return int(actions[totals.argmax()])
            worlds = self._branches(batch, len(actions))
            worlds["step"], worlds["forced"] = step, np.tile(actions, batch)
            totals, counted = totals + self._worths(self._play_out(worlds, batch)).sum(0), counted + batch
            batch = max(1, int(batch * min(budget / BATCHES, stop - self._spent) / (self._spent - began)))

    def leads_after(self, moves: Sequence[Array]) -> list[float]:
        """The lead to expect after each move, given as the view's world once it is made."""
        # A move and the sampling change different words of a world, so their changes add up.
        changes = np.concatenate([as_rows(world) for world in moves]) - as_rows(self.sampler.world)
        totals, counted, batch = np.zeros(len(moves)), 0, FIRST_BATCH
        while not counted or self._spent < self.budget:
            began, worlds = self._spent, self._branches(batch, len(moves))
            as_rows(worlds)[:] += np.tile(changes, (batch, 1))
            totals, counted = totals + leads(self._play_out(worlds, batch)).sum(0), counted + batch
            batch = max(1, int(batch * min(self.budget / BATCHES, self.budget - self._spent) / (self._spent - began)))
        return [float(total / counted) for total in totals]

    def _branches(self, batch: int, width: int) -> Array:
        return picked(self.sampler.sample(batch, self.rng.getrandbits(63)), np.arange(batch).repeat(width))

    def _play_out(self, worlds: Array, batch: int) -> Array:
        """Merits by world, branch and side."""
        self._played += len(worlds)
        merits = self.policy.play_out(worlds)
        return merits.reshape(batch, -1, merits.shape[1])

    def _worths(self, merits: Array) -> Array:
        """In points. The fewer deals are to come, the more only the chance of winning the match counts."""
        view, sides = self.view, merits.shape[-1]
        scores = np.roll(view["scores"], -view["turn"][0])[:sides] * (-1 if view["lowest_wins"] else 1)
        to_come = int(view["options"]["deals"]) - view["deals"] - 1
        if "target" in view["options"]:
            to_come = min(to_come, max(0, (view["options"]["target"] - scores.max()) / A_DEAL - 1))
        standing = (scores + merits) / (self.spread * (0.02 + 0.6 * math.sqrt(to_come)))
        odds = np.exp(standing - standing.max(-1, keepdims=True))
        winning = 3 * self.spread * math.sqrt(1 + to_come) * odds[..., 0] / odds.sum(-1)
        urgency = 0.8 / (1 + to_come)
        worths: Array = urgency * winning + (1 - urgency) * prizes(view["game"], merits)
        return worths
