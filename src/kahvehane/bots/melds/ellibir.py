"""51. Its bots are those of all three laying games, and only its nets are its own."""

from kahvehane.bots.melds.mastery import appraise, choose
from kahvehane.bots.melds.policy import rollouts_of
from kahvehane.bots.nets.lessons import by_rollouts

__all__ = ["COURSE", "KERNELS", "ROLLOUTS", "appraise", "choose"]

ROLLOUTS = rollouts_of("ellibir")
KERNELS = (*ROLLOUTS.kernels, ROLLOUTS.rate)
COURSE = by_rollouts(ROLLOUTS, "points", slack=2, deals=75_000, rate=0.01, one_in=2)
