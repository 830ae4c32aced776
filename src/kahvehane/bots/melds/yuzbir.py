"""101 Okey. Its bots are those of all three laying games, and only its nets are its own."""

from kahvehane.bots.melds.mastery import appraise, choose
from kahvehane.bots.melds.policy import rollouts_of
from kahvehane.bots.nets.lessons import by_rollouts

__all__ = ["COURSE", "KERNELS", "ROLLOUTS", "appraise", "choose"]

ROLLOUTS = rollouts_of("yuzbir")
KERNELS = (*ROLLOUTS.kernels, ROLLOUTS.rate)
COURSE = by_rollouts(ROLLOUTS, "points", slack=6, deals=150_000, rate=0.01, one_in=2)
