"""What a network learns from: examples that a game makes by self-play. `lab.train` does the learning."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np
from numba import int64

from kahvehane.bots.nets.network import Network
from kahvehane.bots.nets.policy import RATINGS, drawn_by_softmax, favourite
from kahvehane.bots.search.rollouts import Rollouts
from kahvehane.bots.search.sampler import NOTHING
from kahvehane.sim.chance import below, uniform
from kahvehane.sim.compiled import Array, Kernel, compilable, named_apart
from kahvehane.sim.contract import NONE, Model, lead, side_of
from kahvehane.sim.records import Record, scratch, twin

Loss = Literal["points", "odds", "values", "chances"]
"""Within each group of examples, the outputs should differ as the targets do (`points`), or be logits, of which one is
worth `slack` points (`odds`). Or each output should be its target (`values`), or its logit (`chances`)."""

ROOM = 20_000
"""The examples that `teach` has room for, at the least."""
WHIM = 0.03
"""How often self-play makes any choice at all, so that the network meets what it would avoid."""


@dataclass(frozen=True, eq=False)
class Course:
    """How a game's network is trained. A bot's module that has a network names it `COURSE`."""

    model: Model
    network: Network
    teach: Callable[[Any, Array, Any, Array], int]
    """Compiled: `teach(state, nets, notes, examples)` plays a deal that has just been dealt, fills in examples from the
    first on, and gives their number. If it leaves the deal unfinished, its table begins a new match."""
    loss: Loss
    deals: int
    """How many a whole training takes."""
    slack: float = 1
    """In a group, an example gets e times less care, and is played that much less, for each such loss of points."""
    rate: float = 0.003
    """Adam's first step size. The last is far smaller."""
    batch: int = 2048
    """The examples in a step."""
    signal: float = 1
    """About how much of the targets' spread is not luck. The outputs learn on that scale."""
    breadth: float = 1
    """Care is spread as if `slack` were so many times larger."""
    decay: float = 0.01
    """Of the weights, beside the step size. Luck that has been learnt fades by it."""
    notes: Array = field(default_factory=lambda: NOTHING)
    duel: Kernel[..., None] | None = None
    """For the learning curve, if the network is a policy: it plays each state's deal out, with its `viewer`'s side
    on the first nets and the others on the second."""
    tables: int = 256
    """The most deals in a round of self-play."""
    replays: int = 0
    """How many earlier examples are learnt from again beside each new one."""
    soap: bool = False
    """Whether it learns by SOAP in place of Adam."""

    @property
    def compares(self) -> bool:
        return self.loss in ("points", "odds")

    @cached_property
    def self_play(self) -> Kernel[..., int]:
        types = self.network.record, self.notes.dtype, self.model.record, self.network.inputs
        return _self_play_kernel(types, self.teach)


def by_rollouts(
    rollouts: Rollouts, loss: Loss, slack: float, deals: int, rate: float = 0.003, one_in: int = 1
) -> Course:
    """Approximate policy iteration: at `one_in` so many decisions, each choice is played out on the same cards."""
    policy = rollouts.policy
    assert policy
    softness = 1.0 if loss == "odds" else float(slack)
    teach = _teacher(policy.rate, policy.describe, rollouts.play, rollouts.finish, softness, one_in)
    duel = _duel_kernel(rollouts.types, policy.rate, rollouts.play)
    return Course(rollouts.model, policy.network, teach, loss, deals, slack, rate, notes=rollouts.notes, duel=duel)


@cache
def _teacher(
    rate: Callable[..., None],
    describe: Callable[..., None],
    play: Callable[..., None],
    finish: Callable[..., None],
    slack: float,
    one_in: int,
) -> Callable[[Any, Array, Any, Array], int]:
    def teach(state: Record, nets: Array, notes: Record, examples: Array) -> int:
        ratings, count = scratch(RATINGS), 0
        for _ in range(ROOM):
            if state.turn == NONE:
                break
            state.viewer, side = state.turn, side_of(state, state.turn)
            rate(state, nets, notes, ratings)
            is_lesson = 1 < ratings.count <= len(examples) - count and not below(state, one_in)
            for nth in range(ratings.count if is_lesson else 0):
                example, trial, count = examples[count], twin(state), count + 1
                describe(state, ratings.choices[nth], notes, example)
                play(trial, ratings.choices[nth], notes)
                finish(trial, nets, notes)
                example.begins, example.targets[0] = nth == 0, lead(trial, side)
            made = below(state, ratings.count) if uniform(state) < WHIM else drawn_by_softmax(state, ratings, slack)
            play(state, ratings.choices[made], notes)
        return count

    return compilable(named_apart(teach))


@cache
def _self_play_kernel(types: tuple[np.dtype[Any], ...], teach: Callable[..., int]) -> Kernel[..., int]:
    def self_play(nets: Array, notes: Array, states: Array, examples: Array, counts: Array) -> int:
        """Play a deal at one table after another while there is room, and give how many were played."""
        count = 0
        for table in range(len(states)):
            if count + ROOM > len(examples):
                return table
            counts[table] = teach(states[table], nets, notes[0], examples[count:])
            count += counts[table]
        return len(states)

    return Kernel(self_play, (*types, int64[::1]))


@cache
def _duel_kernel(
    types: tuple[np.dtype[Any], ...], rate: Callable[..., None], play: Callable[..., None]
) -> Kernel[..., None]:
    def duel(nets: Array, others: Array, notes: Array, states: Array) -> None:
        ratings = scratch(RATINGS)
        for table in range(len(states)):
            state, side = states[table], states[table].viewer
            for _ in range(ROOM):
                if state.turn == NONE:
                    break
                state.viewer = state.turn
                rate(state, nets if side_of(state, state.turn) == side else others, notes[0], ratings)
                play(state, favourite(ratings), notes[0])

    return Kernel(duel, (types[0], *types))
