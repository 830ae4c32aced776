"""SOAP (Vyas and others, 2024): Adam in the eigenbasis of Shampoo's preconditioner.

A step costs more than Adam's, and goes much further when the targets have little noise.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import Tensor

MOMENTUM, MEMORY = 0.9, 0.99
SAMPLED, REFRESHED = 4, 60
"""The gradients' covariances are sampled at every so many steps, and their eigenvectors found at every so many."""
DAMPING, TINY = 1e-4, 1e-16
"""Beside the mean squared gradient, and in itself. They keep rounding errors from being taken for a direction."""


class Soap(torch.optim.Optimizer):
    """A parameter is a matrix, or a stack of them."""

    def __init__(self, parameters: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__([each for each in parameters if each.numel()], {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for weights in group["params"]:
            direction = _direction(self.state[weights], weights.grad)
            weights.mul_(1 - group["lr"] * group["weight_decay"]).sub_(direction, alpha=group["lr"])


def _direction(state: dict[str, Any], gradient: Tensor) -> Tensor:
    if not state:
        state.update(steps=0, mean=torch.zeros_like(gradient), square=torch.zeros_like(gradient), rows=0, columns=0)
    if state["steps"] % SAMPLED == 0:
        state["rows"] = MEMORY**SAMPLED * state["rows"] + gradient @ gradient.mT
        state["columns"] = MEMORY**SAMPLED * state["columns"] + gradient.mT @ gradient
    if state["steps"] % REFRESHED == 0 or state["steps"] in (2 * SAMPLED, 6 * SAMPLED):
        left, right = _eigenvectors(state["rows"]), _eigenvectors(state["columns"])
        if state["steps"]:
            before, after = left.mT @ state["left"], state["right"].mT @ right
            state["mean"] = before @ state["mean"] @ after
            state["square"] = before.square() @ state["square"] @ after.square()
        state["left"], state["right"] = left, right
    state["steps"] += 1
    rotated = state["left"].mT @ gradient @ state["right"]
    mean, square = state["mean"].lerp_(rotated, 1 - MOMENTUM), state["square"].lerp_(rotated.square(), 1 - MEMORY)
    unbiased = (1 - MEMORY ** state["steps"]) ** 0.5 / (1 - MOMENTUM ** state["steps"])
    scaled = unbiased * mean / (square + DAMPING * square.mean() + TINY).sqrt()
    direction: Tensor = state["left"] @ scaled.clamp(-1, 1) @ state["right"].mT
    return direction


def _eigenvectors(covariance: Tensor) -> Tensor:
    """In double precision, since units that never fire make the matrix singular."""
    vectors: Tensor = torch.linalg.eigh(covariance.cpu().double()).eigenvectors
    return vectors.to(covariance.dtype).to(covariance.device).contiguous()


@contextmanager
def rough_products() -> Iterator[None]:
    """Within it, matrices are multiplied in bfloat16 where the processor has that, which is over twice as fast."""
    earlier = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("medium")
    try:
        yield
    finally:
        torch.set_float32_matmul_precision(earlier)
