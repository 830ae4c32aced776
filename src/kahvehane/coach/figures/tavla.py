"""The figures of tavla: a whole play's worth, and the chances of winning, of a mars and of suffering one."""

from collections.abc import Hashable, Sequence
from random import Random
from typing import Any

from kahvehane.bots.boards.tavla import outlook, search_for_points
from kahvehane.bots.boards.tavla_net import MARS, MARSED, WIN
from kahvehane.coach.figures import Evaluator, Figures
from kahvehane.coach.plays import Play
from kahvehane.games.boards.tavla_turns import after, whole_plays

TWO_ROLLS, MOST_AT_TWO_ROLLS = 0.3, 4
"""From this effort, and for so few plays, it looks two rolls ahead rather than one."""
MOST_WEIGHED = 12
"""The plays that look best at a glance. A double may have hundreds."""


class TavlaEvaluator(Evaluator):
    def plays(self, view: Any) -> list[Play]:
        if view["phase"] != "move":
            return super().plays(view)
        plays = whole_plays(after(view, []))
        worths = search_for_points(view).at_a_glance(list(plays))
        return [plays[position] for position in sorted(plays, key=lambda each: -worths[each])[:MOST_WEIGHED]]

    def outcome(self, view: Any, play: Play) -> Hashable:
        return after(view, play)[:2] if view["phase"] == "move" else super().outcome(view, play)

    def weigh(self, view: Any, plays: Sequence[Play], effort: float, rng: Random) -> list[Figures]:
        """A play that is only begun is worth the best way to end it."""
        depth = 2 if effort >= TWO_ROLLS and len(plays) <= MOST_AT_TWO_ROLLS else 1
        return [
            Figures(points, {"win": chances[WIN], "mars": chances[MARS], "marsed": chances[MARSED]})
            for points, chances in outlook(view, plays, 0, depth)
        ]
