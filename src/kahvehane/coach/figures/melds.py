"""The figures of Okey, and of the games in which melds are laid."""

from collections.abc import Sequence
from random import Random
from typing import Any

from kahvehane.bots.melds.foresight import Foresight
from kahvehane.bots.melds.mastery import for_playouts
from kahvehane.coach.figures import Evaluator, Figures
from kahvehane.coach.plays import Play, verb_of
from kahvehane.coach.racks import Rack
from kahvehane.games.melds.solver import without

OF_A_VERB = 2
"""Of the many ways to lay a meld or lay off, which seldom differ, so many of each kind are weighed."""


class OkeyEvaluator(Evaluator):
    """Its usta plays no deal out, so the chance is an exact one: that the next tile from the stock finishes."""

    def weigh(self, view: Any, plays: Sequence[Play], effort: float, rng: Random) -> list[Figures]:
        figures, rack = super().weigh(view, plays, effort, rng), Rack(view)
        chances = [_finishing_chance(rack, play) for play in plays]
        if not any(chances):
            return figures
        return [Figures(each.points, {"finish_next": chance}) for each, chance in zip(figures, chances, strict=True)]


def _finishing_chance(rack: Rack, play: Play) -> float:
    verb, hand = verb_of(play[0]), rack.hand
    if verb == "finish" or (verb == "take" and rack.offered in rack.waits(hand)):
        return 1
    if verb == "draw" or (verb == "discard" and rack.view["stock"] >= rack.view["seats"]):
        return rack.unseen_among(rack.waits(without(hand, play[0].split()[1:]))) / rack.unseen.total()
    return 0


class LayingEvaluator(Evaluator):
    def plays(self, view: Any) -> list[Play]:
        plays = list[Play]()
        for move in view["legal"]:
            verb = verb_of(move)
            if verb not in ("meld", "add") or sum(verb_of(play[0]) == verb for play in plays) < OF_A_VERB:
                plays.append([move])
        return plays

    def weigh(self, view: Any, plays: Sequence[Play], effort: float, rng: Random) -> list[Figures]:
        prospects = Foresight(view, effort, rng).prospects([for_playouts(view, play[0]) for play in plays])
        has_opened = view["opened"][view["seat"]]
        return [
            Figures(lead, {"finish": finishes} if has_opened else {"open": opens, "finish": finishes})
            for lead, opens, finishes in prospects.tolist()
        ]
