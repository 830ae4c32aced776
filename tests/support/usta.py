"""An usta whose choices and figures a test dictates."""

from kahvehane.coach.judging import Usta


def usta(cost=lambda view: 5, choose=lambda view: view["legal"][-1]):
    """He makes the move that `choose` gives, and any other play loses `cost`."""

    async def chosen(view, seed):
        return choose(view)

    async def appraise(view, plays, seed):
        assert plays[0][0] == choose(view)
        assert plays[0] != plays[1]
        return [0, -cost(view)]

    async def explain(view, best, played, seed):
        figures = [(best, 0), (played, -cost(view))] if played else [(best, 0)]
        candidates = [{"moves": moves, "points": points, "chances": {}} for moves, points in figures]
        return {"candidates": candidates, "against": len(candidates) - 1, "reason": None}

    return Usta(chosen, appraise, explain)
