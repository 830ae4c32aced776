"""A game's network in PyTorch, and its losses."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from kahvehane.bots.nets.lessons import Course
from kahvehane.bots.nets.network import Network
from kahvehane.lab.train.row_sums import row_sums
from kahvehane.sim.compiled import Array

LEAST_SPREAD = 0.3
"""An input that the first, poor player hardly varies must not be blown up when a better one does."""
FEWEST_OWN = 100
"""With so many examples a net has scales of its own, since its inputs may mean other things than the others' do."""
CURIOSITY = 0.08
"""The share of a group's care that goes to all of its examples alike."""


class Batch(NamedTuple):
    nets: Tensor
    rows: Tensor
    values: Tensor
    targets: Tensor
    groups: Tensor
    """By example, the number of its group, from 0 up."""

    @classmethod
    def of(cls, examples: Array, device: torch.device) -> "Batch":
        begins = examples["begins"] != 0
        begins[0] = True
        indices = (examples["net"].astype(np.int64), examples["rows"].astype(np.int64))
        parts = (*indices, examples["values"].copy(), examples["targets"].copy(), begins.cumsum() - 1)
        return cls(*(torch.from_numpy(part).to(device) for part in parts))

    def by_group(self, numbers: Tensor, reduce: str = "sum") -> Tensor:
        """For each example, the sum of its group's numbers, or their `amax`."""
        totals = torch.zeros_like(numbers).scatter_reduce(0, self.groups, numbers, reduce, include_self=False)
        return totals[self.groups]


class Learner(nn.Module):
    """It learns on standardised values and outputs, so that one step size suits every game, and folds those scales
    into the weights that it gives out."""

    means: Tensor
    spreads: Tensor
    unit: Tensor

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network, (first, *later) = network, network.widths
        nets, fan_in = network.nets, (network.picked + network.values) ** 0.5
        # Rows start at nothing, so that one that is seldom met says little. The biases tell the units apart.
        self.rows = nn.Parameter(torch.zeros(nets * network.rows, first))
        self.values = nn.Parameter(torch.randn(nets, network.values, first) * bool(later) / fan_in)
        self.biases = nn.ParameterList(torch.zeros(nets, width) for width in network.widths)
        nn.init.normal_(self.biases[0], 0.1 * bool(later), 0.3 * bool(later))
        shapes = zip(network.widths, later, strict=False)
        self.later = nn.ParameterList(torch.randn(nets, inputs, width) / inputs**0.5 for inputs, width in shapes)
        self.register_buffer("means", torch.zeros(nets, 1, network.values))
        self.register_buffer("spreads", torch.ones(nets, 1, network.values))
        self.register_buffer("unit", torch.ones(()))

    def standardise(self, course: Course, batch: Batch) -> None:
        """Take the scales from some examples. That changes what the present weights mean."""
        for net in range(self.network.nets if self.network.values else 0):
            own = batch.values[batch.nets == net]
            values = own if len(own) >= FEWEST_OWN else batch.values
            self.means[net], self.spreads[net] = values.mean(0), values.std(0, correction=0).clamp(min=LEAST_SPREAD)
        if course.loss != "chances":
            spread = (_gains(batch) if course.compares else batch.targets).std(correction=0).clamp(min=1e-3)
            self.unit = course.signal * (spread / course.slack if course.loss == "odds" else spread)

    def forward(self, batch: Batch) -> Tensor:
        signals: Tensor = functional.embedding(batch.nets, self.biases[0])
        if self.network.picked:
            rows = batch.rows + self.network.rows * batch.nets[:, None]
            signals = signals + row_sums(self.rows, rows)
        if self.network.values:
            means, spreads = (each[:, 0].index_select(0, batch.nets) for each in (self.means, self.spreads))
            signals = signals + _by_net((batch.values - means) / spreads, self.values, batch.nets)
        for nth, weights in enumerate(self.later, 1):
            signals = _by_net(signals.relu(), weights, batch.nets) + functional.embedding(batch.nets, self.biases[nth])
        return signals * self.unit

    @torch.no_grad()
    def nets(self) -> Array:
        """The weights as the kernels read them."""
        values = self.values / self.spreads.mT
        rows = self.rows.view(self.network.nets, self.network.rows, self.network.widths[0])
        layers = [torch.cat([rows, values, self.biases[0][:, None] - self.means @ values], 1)]
        layers += [torch.cat([weights, self.biases[nth][:, None]], 1) for nth, weights in enumerate(self.later, 1)]
        layers[-1] *= self.unit
        return self.network.of_layers([layer.cpu().numpy() for layer in layers])

    @torch.no_grad()
    def take(self, nets: Array) -> None:
        """The way back from `nets`."""
        layers = [torch.tensor(layer, device=self.unit.device) for layer in self.network.layers_of(nets)]
        layers[-1] /= self.unit
        if self.network.fixed_point:  # Which has moved all of the scale into the first layer.
            balance = self.unit / self.network.widths[0] ** 0.5
            layers[0] /= balance
            layers[1][:, :-1] *= balance
        rows, values = layers[0][:, : self.network.rows], layers[0][:, self.network.rows : -1]
        self.rows.copy_(rows.flatten(0, 1))
        self.values.copy_(values * self.spreads.mT)
        self.biases[0].copy_(layers[0][:, -1] + (self.means @ values)[:, 0])
        for nth, weights in enumerate(self.later, 1):
            weights.copy_(layers[nth][:, :-1])
            self.biases[nth].copy_(layers[nth][:, -1])


def _by_net(inputs: Tensor, weights: Tensor, nets: Tensor) -> Tensor:
    """Each row of inputs times its own net's matrix. For a wide one, working out every net's is the quickest."""
    if len(weights) == 1:
        return inputs @ weights[0]
    if weights.shape[2] == 1:
        return (inputs * functional.embedding(nets, weights[:, :, 0])).sum(1, keepdim=True)
    return torch.einsum("bi,nio->bno", inputs, weights)[torch.arange(len(nets), device=nets.device), nets]


def _gains(batch: Batch) -> Tensor:
    """Each target beside its group's mean."""
    targets = batch.targets[:, 0]
    return targets - batch.by_group(targets, "mean")


def loss_of(course: Course, batch: Batch, outputs: Tensor, unit: Tensor) -> Tensor:
    """Summed over the batch, on the standardised scale."""
    if course.loss == "chances":
        return functional.binary_cross_entropy_with_logits(outputs, batch.targets, reduction="sum")
    if course.loss == "values":
        return ((outputs - batch.targets) / unit).square().sum() / 2
    in_points = outputs[:, 0] * (course.slack if course.loss == "odds" else 1)
    odds = ((in_points - batch.by_group(in_points, "amax")) / (course.slack * course.breadth)).detach().exp()
    care = (1 - CURIOSITY) * odds / batch.by_group(odds) + CURIOSITY / batch.by_group(torch.ones_like(odds))
    errors = (in_points - batch.targets[:, 0]) / (unit * (course.slack if course.loss == "odds" else 1))
    return (care * (errors - batch.by_group(care * errors).detach()).square()).sum() / 2
