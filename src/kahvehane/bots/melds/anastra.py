"""Anastra. Its bots are those of all three laying games, and only its nets are its own."""

from kahvehane.bots.melds.laying_course import course_of
from kahvehane.bots.melds.mastery import appraise, choose, kernels_of

__all__ = ["COURSE", "KERNELS", "appraise", "choose"]

KERNELS = kernels_of("anastra")
COURSE = course_of("anastra", deals=80_000)
