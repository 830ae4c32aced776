"""51."""

from kahvehane.bots.melds.mastery import KERNELS, appraise, choose

__all__ = ["KERNELS", "appraise", "choose"]
