"""How much of its playouts a move gets, in a game whose search stops gaining long before a coach's does."""

KNEE = 0.1
"""The share beyond which `benchmarks/thinking.py --judge` finds no better moves."""


def up_to_the_knee(effort: float, knee: float = KNEE) -> float:
    """An effort from the knee to 1 gets the knee, and only a greater one gets more."""
    return min(effort, knee * max(effort, 1))
