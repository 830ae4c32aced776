"""The parts of training that only a course with dear, quiet targets asks for."""

import copy

import numpy as np
import torch

from kahvehane.lab.train.replay import RECENT, Replay
from kahvehane.lab.train.soap import Soap


def descend(optimiser, steps):
    """On a least-squares problem with correlated inputs, whose answer is all ones. It gives the last loss."""
    (group,) = optimiser.param_groups
    inputs = torch.randn(64, 6, generator=torch.Generator().manual_seed(0)) * torch.logspace(0, -2, 6)
    inputs = inputs @ torch.linalg.qr(torch.ones(6, 6).tril()).Q
    for step in steps:
        group["lr"] = 0.1 * (1 - step / 100)
        optimiser.zero_grad()
        (loss := (inputs @ (group["params"][0] - 1)).square().sum()).backward()
        optimiser.step()
    return loss.item()


def blank():
    return [torch.zeros(1, 6, 1, requires_grad=True)]


def test_soap_goes_further_than_adam_on_correlated_inputs():
    assert 3 * descend(Soap(blank(), 0), range(100)) < descend(torch.optim.Adam(blank()), range(100))


def test_soap_goes_on_from_its_saved_state_as_if_never_stopped():
    descend(first := Soap(weights := blank(), 0), range(30))
    (second := Soap(copy.deepcopy(weights), 0)).load_state_dict(copy.deepcopy(first.state_dict()))
    assert descend(first, range(30, 70)) == descend(second, range(30, 70))


def test_replay_gives_each_new_example_and_as_many_recent_ones_as_are_asked_for():
    examples = np.arange(1600).view([("number", np.int64)])
    replay = Replay(examples.dtype, times=3)
    *_, mixed = (replay.with_earlier(lot)["number"] for lot in np.split(examples, 32))
    assert (len(mixed), list(mixed[:50])) == (200, list(range(1550, 1600)))
    assert 1600 * (1 - RECENT) <= mixed.min() < 1450
    assert Replay(examples.dtype, times=0).with_earlier(examples) is examples
