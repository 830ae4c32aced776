"""101 Okey. Its bots are those of all three laying games, and only its nets are its own."""

from kahvehane.bots.melds.laying_course import course_of
from kahvehane.bots.melds.mastery import appraise, choose, kernels_of

__all__ = ["COURSE", "KERNELS", "appraise", "choose"]

KERNELS = kernels_of("yuzbir")
COURSE = course_of("yuzbir", deals=250_000)
