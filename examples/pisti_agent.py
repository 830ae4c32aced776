"""A small Pişti agent, trained by policy gradient in the PettingZoo environment.

    python examples/pisti_agent.py
    kahvehane arena pisti examples.pisti_agent:Agent random

The first command trains until the agent clearly beats random play, and saves pisti_agent.npy in the current folder.
"""

from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kahvehane import lab
from kahvehane.lab.arena import Estimate
from kahvehane.lab.encodings import Encoding, Observation

Floats = NDArray[np.floating[Any]]

WEIGHTS = Path("pisti_agent.npy")
ENCODING = Encoding("pisti")
RANK_OF = np.tile(np.eye(13), (4, 1))
"""For each card, in the order of the actions, its rank."""
BATCH, RATE, GOAL = 200, 2.0, 1.5
"""Deals between lessons, the size of a lesson, and the lead over random play, in points a deal, at which it stops."""


def features(observation: Observation) -> tuple[NDArray[np.intp], Floats]:
    """The legal cards, each by its rank and where else that rank lies, crossed with what is at stake."""
    part = {name: observation["observation"][field.places] for name, field in ENCODING.fields.items()}
    cards = np.flatnonzero(observation["action_mask"])
    ranks = RANK_OF[cards]
    alike = np.column_stack([ranks @ (part[name] @ RANK_OF) for name in ("top", "hand", "seen")])
    stake = np.array([1, part["lone_card"][0], part["top"].any(), 4 * part["pile_size"][0]])
    return cards, np.einsum("cf,s->cfs", np.hstack([ranks, alike * (3, 1, 1)]), stake).reshape(len(cards), -1)


def train() -> Floats:
    env, rng = lab.env("pisti", episode="deal"), np.random.default_rng(0)
    weights = np.zeros(16 * 4)
    env.reset(seed=0)
    for lesson in count(1):
        leads, gradients = [], []
        for deal in range(BATCH):
            env.reset()
            learner, gradient = env.agents[deal % 4], np.zeros_like(weights)
            for agent in env.agent_iter():
                observation, reward, done, _, _ = env.last()
                if done:
                    leads += [reward] if agent == learner else []
                    env.step(None)
                elif agent != learner:
                    env.step(rng.choice(np.flatnonzero(observation["action_mask"])))
                else:
                    cards, rows = features(observation)
                    odds = np.exp(rows @ weights - max(rows @ weights))
                    odds /= odds.sum()
                    pick = rng.choice(len(cards), p=odds)
                    gradient += rows[pick] - odds @ rows
                    env.step(cards[pick])
            gradients.append(gradient)
        lead = Estimate.of(leads)
        print(f"after {lesson * BATCH} deals: {lead.mean:+.2f} points a deal ({lead.low:+.2f} to {lead.high:+.2f})")
        if lead.low > GOAL:
            break
        weights += RATE * (np.array(leads) - lead.mean) @ np.array(gradients) / BATCH / np.std(leads)
    return weights


class Agent:
    """The arena asks only for `choose`."""

    def __init__(self) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, view: Mapping[str, Any]) -> str:
        cards, rows = features(ENCODING.observe(view))
        return ENCODING.move(view, cards[np.argmax(rows @ self.weights)])


if __name__ == "__main__":
    np.save(WEIGHTS, train())
