"""The one search: every choice is played out in the same sampled worlds, and those that lag are dropped by rounds.

That is determinized Monte Carlo with common random numbers and successive halving. It stops as soon as more
playouts could gain next to nothing, so most moves take a small part of what they are allowed.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any

import numpy as np
from numba import float64, int64

from kahvehane.bots.nets.policy import RATINGS, Policy
from kahvehane.bots.search.equity import Worth, deal_lead, win_chances
from kahvehane.bots.search.sampler import NOTHING, Chain, Stride, no_doubt, sampling_kernel
from kahvehane.sim.compiled import Array, Kernel, compilable, named_apart
from kahvehane.sim.contract import Model, Unseen, View
from kahvehane.sim.records import Record, copy_of, twin

ROUNDS, FEWEST_WORLDS = 6, 8
"""A round has at most this share of a search, and at least so many worlds. A small search has fewer rounds."""
FIRST_WORLDS, FIRST_SHARE = 64, 0.01
"""A large search begins with so many worlds, or this share of its playouts, and then doubles: often that will do."""
AT_A_TIME = 2048
FINALISTS = 4
"""Beyond so many choices, a third go after each full round."""
SURELY, NEGLIGIBLE = 2.3, 0.025
"""A choice also goes when so many standard errors would not put it ahead by more than this share of the deal's luck,
which is the standard deviation of the results."""


class Rollouts:
    """What the search is told of a game. All three functions are compiled.

    - `finish(state, nets, notes)` plays a deal to its end, or else writes an estimate in its `points`. Each seat must
      choose by what it can know.
    - `play(state, choice, notes)` makes a choice. Without it a choice is one of the model's actions.
    - `doubt(world, nets, notes)` is minus the log of how likely the play so far would be in that world.

    `notes` is an array of one record that is the game's own, for clues and tables. Each search has a copy.
    """

    def __init__(
        self,
        model: Model,
        finish: Callable[[Any, Array, Any], None],
        policy: Policy | None = None,
        notes: Array = NOTHING,
        play: Callable[[Any, int, Any], None] | None = None,
        doubt: Callable[[Any, Array, Any], float] = no_doubt,
        stride: Stride = Stride(),  # noqa: B008
    ) -> None:
        assert model.hidden, "a game with nothing hidden has a tree search of its own"
        self.model, self.hidden, self.policy, self.notes, self.stride = model, model.hidden, policy, notes, stride
        self.finish, self.play = finish, play or _as_an_action(model.step)
        self.types = (policy.network.record if policy else NOTHING.dtype), notes.dtype, model.record
        self.sample = sampling_kernel(self.types, model.hidden.lay_out, doubt)
        self.play_out = _playout_kernel(self.types, self.play, finish)
        self.kernels = (self.sample, self.play_out, win_chances)

    @cached_property
    def rate(self) -> Kernel[..., None]:
        """The kernel behind `Search.opinions`. A game that asks for those lists it beside `kernels`."""
        assert self.policy
        return _rating_kernel(self.types, self.policy.rate)


class Search:
    """One decision. `unseen` is the model's, with the weights that the game believes. Fill `notes` before asking."""

    def __init__(self, rollouts: Rollouts, view: View, rng: Random, unseen: Unseen | None = None) -> None:
        self._rollouts, self._view, self._rng, self._unseen = rollouts, view, rng, unseen
        self.nets = rollouts.policy.network.weights() if rollouts.policy else NOTHING
        self.notes, self.known = copy_of(rollouts.notes), rollouts.model.known(view)
        self.playouts = 0
        """How many it has made."""

    @cached_property
    def chain(self) -> Chain:
        rollouts, extras = self._rollouts, (self.nets, self.notes)
        unseen = self._unseen or rollouts.hidden.unseen(self._view)
        return Chain(rollouts.sample, extras, copy_of(self.known), unseen, rollouts.stride, self._rng)

    def opinions(self) -> dict[int, float]:
        """The policy's rating of each of its choices, the best first."""
        ratings = np.zeros(1, RATINGS)
        self._rollouts.rate(self.nets, self.notes, self.known, ratings)
        count, choices, scores = ratings[0].item()
        return {int(choices[nth]): float(scores[nth]) for nth in np.argsort(-scores[:count], kind="stable")}

    def points(self, choices: Sequence[int], worlds: int) -> Array:
        """The deal's points, by world, choice and side."""
        points, tried = np.empty((worlds, len(choices), self.known[0].sides)), np.array(choices, np.int64)
        for start in range(0, worlds, AT_A_TIME):
            some = points[start : start + AT_A_TIME]
            self._rollouts.play_out(self.nets, self.notes, self.chain.worlds(len(some)), tried, some)
        self.playouts += worlds * len(choices)
        return points

    def leads(self, choices: Sequence[int], playouts: float, worth: Worth | None = None) -> list[float]:
        """The lead over the average rival to expect from each choice, or else its `worth`."""
        points = self.points(choices, max(ROUNDS * FEWEST_WORLDS, round(playouts / len(choices))))
        return [float(lead) for lead in (worth or deal_lead(self._view))(points).mean(axis=0)]

    def best(
        self,
        choices: Sequence[int],
        playouts: float,
        worth: Worth,
        priors: Sequence[float] | None = None,
        trust: float = 0,
        bonuses: Sequence[float] | None = None,
    ) -> int:
        """The place among `choices` of the one that is worth the most, in at most so many playouts.

        `priors` are what each is thought to be worth beforehand, and count for as much as `trust` worlds. `bonuses`
        are added to what each proves to be worth. The earlier wins a tie.
        """
        running, worths, none = np.arange(len(choices)), np.empty((0, len(choices))), [0.0] * len(choices)
        believed, added = trust * np.array(priors or none), np.array(bonuses or none)
        full_round = playouts / min(max(int(playouts / len(choices) / FEWEST_WORLDS), 1), ROUNDS)
        spent, leader = 0.0, 0
        while len(running) > 1 and not math.isclose(spent, playouts):
            size = min(max(spent, FIRST_WORLDS * len(choices), FIRST_SHARE * playouts), full_round, playouts - spent)
            points = self.points([choices[nth] for nth in running.tolist()], max(1, round(size / len(running))))
            spent, worths = spent + size, np.vstack([worths, worth(points)])
            means = ((worths.sum(axis=0) + believed[running]) / (len(worths) + trust) + added[running]).round(9)
            stays, leader = _contenders(worths, means), int(running[means.argmax()])
            if math.isclose(size, full_round):
                stays &= (-means).argsort(kind="stable").argsort() < max(FINALISTS, 2 * len(running) // 3)
            running, worths = running[stays], worths[:, stays]
        return leader


def _contenders(worths: Array, means: Array) -> Array:
    """Which choices lead, or might yet prove better than the leader by enough to matter."""
    worlds, leader = len(worths), means.argmax()
    luck = worths[:, leader].std()
    # One more world, in which the choices differ by the luck, stands for the rare ones that have not been met.
    errors = np.sqrt(((worths[:, [leader]] - worths).var(axis=0) + luck**2 / worlds) / worlds)
    stays = (means + SURELY * errors > means[leader] + NEGLIGIBLE * luck) | (worlds < 2 * FEWEST_WORLDS)
    stays[leader] = True
    return np.asarray(stays)


@cache
def _as_an_action(step: Callable[[Any, int], None]) -> Callable[[Any, int, Any], None]:
    def play(state: Record, choice: int, notes: Record) -> None:
        step(state, choice)

    return compilable(named_apart(play))


@cache
def _playout_kernel(
    types: tuple[np.dtype[Any], ...], play: Callable[..., None], finish: Callable[..., None]
) -> Kernel[..., None]:
    def play_out(nets: Array, notes: Array, worlds: Array, choices: Array, points: Array) -> None:
        for world in range(len(worlds)):
            for nth in range(len(choices)):
                state = twin(worlds[world])
                play(state, choices[nth], notes[0])
                finish(state, nets, notes[0])
                for side in range(state.sides):
                    points[world, nth, side] = state.points[side]

    return Kernel(play_out, (*types, int64[::1], float64[:, :, ::1]))


@cache
def _rating_kernel(types: tuple[np.dtype[Any], ...], rate: Callable[..., None]) -> Kernel[..., None]:
    def rate_one(nets: Array, notes: Array, states: Array, ratings: Array) -> None:
        rate(states[0], nets, notes[0], ratings[0])

    return Kernel(rate_one, (*types, RATINGS))
