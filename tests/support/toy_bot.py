"""A bot with one tiny kernel, whose move says how it was asked."""

import os

from kahvehane.sim.compiled import kernel


@kernel("(int64,)")
def double(number):
    return 2 * number


class ToyBot:
    def __init__(self, game, level="usta", seed=None, effort=1.0):
        self.level, self.effort = level, effort

    def prepare(self):
        double.load()

    def choose(self, view):
        if view.get("bad"):
            raise KeyError("bad")
        return {"level": self.level, "effort": self.effort, "process": os.getpid()}

    def appraise(self, view, moves):
        return [double(len(move)) for move in moves]
