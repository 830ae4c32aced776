"""A network that rates a seat's choices: it plays them out, and says how likely a rival's past choice was."""

import math
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np

from kahvehane.bots.nets.inference import evaluate, item
from kahvehane.bots.nets.network import Network
from kahvehane.sim.chance import uniform
from kahvehane.sim.compiled import Array, compilable, named_apart
from kahvehane.sim.records import Record, record_of, scratch

MOST_CHOICES = 64


class Ratings:
    """A seat's choices, and what a policy makes of each."""

    count: int
    choices: Annotated[Array, MOST_CHOICES]
    scores: Annotated[Array, np.float32, MOST_CHOICES]


RATINGS = record_of(Ratings)


class Policy:
    """A game's network with its features. A choice is an action, or any number that the game's rollouts can `play`.

    Both functions are compiled, and see only what the seat in turn may know. `choices(state, notes, listed)` lists
    those that are worth a thought, and gives their number. `describe(state, choice, notes, inputs)` fills in every
    field of the network's `inputs`. The output is in the game's points, and only differences mean anything.
    A game may bring its own `rate`, if it has a quicker way or knows better than the network.
    """

    def __init__(
        self,
        network: Network,
        choices: Callable[[Any, Any, Array], int],
        describe: Callable[..., None],
        rate: Callable[..., None] | None = None,
    ) -> None:
        self.network, self.choices, self.describe = network, choices, describe
        inputs_type = network.inputs

        def rate_each(state: Record, nets: Array, notes: Record, ratings: Ratings) -> None:
            ratings.count, ratings.scores[0] = choices(state, notes, ratings.choices), 0
            inputs = scratch(inputs_type)
            for nth in range(ratings.count if ratings.count > 1 else 0):
                describe(state, ratings.choices[nth], notes, inputs)
                ratings.scores[nth] = item(evaluate(nets, inputs), 0)

        self.rate = rate or compilable(named_apart(rate_each))
        """Compiled: `rate(state, nets, notes, ratings)`. A lone choice is not shown to the network."""


@compilable
def favourite(ratings: Ratings) -> int:
    """The choice that is rated best, or the earliest of several."""
    best = 0
    for nth in range(1, ratings.count):
        if ratings.scores[nth] > ratings.scores[best]:
            best = nth
    return int(ratings.choices[best])


@compilable
def drawn_by_softmax(source: Record, ratings: Ratings, slack: float) -> int:
    """The place of a choice that is drawn with the chances of `chance_of`, by Gumbel's trick."""
    best, most = 0, -np.inf
    for nth in range(ratings.count if ratings.count > 1 else 0):
        score = ratings.scores[nth] - slack * np.log(-np.log(uniform(source)))
        if score > most:
            best, most = nth, score
    return best


@compilable
def chance_of(ratings: Ratings, choice: int, slack: float) -> float:
    """How likely a player is to make this choice, if each `slack` of rating lost makes one e times rarer (softmax)."""
    own = total = 0.0
    for nth in range(ratings.count):
        odds = math.exp(min((ratings.scores[nth] - ratings.scores[0]) / slack, 200))
        own, total = own + odds * (ratings.choices[nth] == choice), total + odds
    return own / total
