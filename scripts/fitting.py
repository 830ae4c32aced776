"""Least squares by Adam for the meld bots' networks, which `train_okey.py` and `train_laying.py` share."""

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.melds.net import HIDDEN, INPUTS, NET

BATCH, EPOCHS, LEAST_STEPS = 1024, 2, 200
FIRST_RATE, LAST_RATE = 0.01, 0.003
PRIOR = 60
"""The pull of each weight towards 0, against one option's error. Luck is far the larger part of every target."""


class Learner:
    """A sample is a row of options, each with inputs and a target. With more than one, only differences are learned."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        shapes = ((INPUTS, HIDDEN), (HIDDEN,), (HIDDEN,))
        self._weights = [0.1 * rng.standard_normal(shape, np.float32) for shape in shapes]
        self._rounds: list[tuple[Array, Array]] = []

    def remember(self, inputs: Array, targets: Array, rounds: int) -> None:
        """Add a round's samples, and forget all but the latest `rounds`."""
        if not self._rounds:
            flat = inputs.reshape(-1, INPUTS)
            spread = flat.std(0)
            # An input that the first, poor player hardly varies must not be blown up when a better one does.
            self._mean, self._spread, self._unit = flat.mean(0), np.maximum(spread, 0.3), float(targets.std())
        scaled = ((inputs - self._mean) / self._spread).astype(np.float16)
        self._rounds.append((scaled, (targets / self._unit).astype(np.float32)))
        del self._rounds[:-rounds]

    def fit(self, progress: float) -> Array:
        """The network as the kernels read it. `progress` goes from 0 to 1 over the whole training."""
        inputs, targets = (np.concatenate(part) for part in zip(*self._rounds, strict=True))
        means, squares = ([np.zeros_like(each) for each in self._weights] for _ in range(2))
        steps = max(LEAST_STEPS, EPOCHS * len(inputs) // BATCH)
        for step in range(1, steps + 1):
            rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** progress * min(step / 20, 1 - step / steps)
            batch = self._rng.integers(len(inputs), size=BATCH)
            slopes = self._slopes(inputs[batch], targets[batch])
            for weights, slope, mean, square in zip(self._weights, slopes, means, squares, strict=True):
                slope += PRIOR / targets.size * weights
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                weights -= rate * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8)
        first, biases, outputs = self._weights
        net = np.zeros(1, NET)
        net["weights"], net["biases"] = first.T / self._spread, biases - self._mean / self._spread @ first
        net["outputs"] = outputs * self._unit
        return net.view(np.float32)

    def _slopes(self, inputs: Array, targets: Array) -> tuple[Array, Array, Array]:
        first, biases, outputs = self._weights
        flat = inputs.reshape(-1, INPUTS).astype(np.float32)
        hidden = np.maximum(flat @ first + biases, 0)
        errors = (hidden @ outputs).reshape(targets.shape) - targets
        if targets.shape[1] > 1:
            errors -= errors.mean(1, keepdims=True)
        errors = errors.ravel() / len(flat)
        back = errors[:, None] * outputs * (hidden > 0)
        return flat.T @ back, back.sum(0), errors @ hidden
