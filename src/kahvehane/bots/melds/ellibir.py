"""51 shares its bots with 101 and Anastra. Only the networks, in `ellibir.npy`, are its own."""

from kahvehane.bots.melds.mastery import KERNELS, appraise, choose

__all__ = ["KERNELS", "appraise", "choose"]
