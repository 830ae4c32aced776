"""The figures of seven trick games, from the deals that the usta's search plays out."""

from collections.abc import Sequence
from random import Random
from typing import Any

from kahvehane.bots.search.equity import deal_lead
from kahvehane.coach.figures import Evaluator, Figures
from kahvehane.coach.plays import Play, View, verb_of
from kahvehane.sim.compiled import Array


class TrickEvaluator(Evaluator):
    def plays(self, view: Any) -> list[Play]:
        plans = (plan.split() for plan in self.mind.BOT.player(view).choices())
        return [[f"{verb} {word}" for word in words] or [verb] for verb, *words in plans]

    def settles(self, view: Any) -> bool:
        """In the first of many deals there is no score to mind."""
        return not view["deals"] and view["options"].get("deals") != 1

    def weigh(self, view: Any, plays: Sequence[Play], effort: float, rng: Random) -> list[Figures]:
        bot = self.mind.BOT
        plans = [" ".join([verb_of(play[0]), *(word for move in play for word in move.split()[1:])]) for play in plays]
        points = bot.coachs_search(view, effort, rng).deal_points(plans)
        side, lead = (
            view["seat"] % points.shape[-1],
            deal_lead(view | {"lowest_wins": False}),
        )  # As they come turned.
        return [
            Figures(lead(each).mean(), {name: happens.mean() for name, happens in _events(view, each, side).items()})
            for each in points.swapaxes(0, 1)
        ]


def _events(view: View, points: Array, side: int) -> dict[str, Array]:
    """Whether each thing that matters comes about, by world. `points` are by world and side."""
    game, own = view["game"], points[:, side]
    if game in ("koz_maca", "uc_bes_sekiz"):
        return {"make": own >= 0}
    if game == "esli_koz_maca":
        return {"plus": own > 0}
    if game in ("ihaleli", "pinik"):
        if view["phase"] == "bid":
            return {"stay_up": own >= 0}
        bidders = view["bidder"] % points.shape[-1]
        return {"make": own >= 0} if bidders == side else {"sink": points[:, bidders] < 0}
    return {"clean": own >= 0} if game == "maca_kizi" or view["contract"] not in (None, "koz") else {}
