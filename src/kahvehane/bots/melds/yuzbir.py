"""101 Okey shares its bots with 51 and Anastra. Only the networks, in `yuzbir.npy`, are its own."""

from kahvehane.bots.melds.mastery import KERNELS, appraise, choose

__all__ = ["KERNELS", "appraise", "choose"]
