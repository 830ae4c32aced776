"""Anastra shares its bots with 101 and 51. Only the networks, in `anastra.npy`, are its own."""

from kahvehane.bots.melds.mastery import KERNELS, appraise, choose

__all__ = ["KERNELS", "appraise", "choose"]
