"""The work that the coach gives an usta, on a view alone. In a salon it runs in the bots' own processes."""

from collections.abc import Sequence
from random import Random

from kahvehane.bots import Bot
from kahvehane.coach.figures import evaluator_for
from kahvehane.coach.plays import Play, View
from kahvehane.coach.reasons import reason_for
from kahvehane.protocol.coach import Candidate, Why

SHOWN = 3
"""The best plays. The one that was played is shown beside them."""
SHORTLIST, SCREENING = 4, 0.25
"""So many plays are weighed with care. If there are more, this share of the effort picks them."""
DIGITS = 3


def choose(view: View, usta: Bot) -> str:
    return usta.choose(view)


def appraise(view: View, plays: Sequence[Play], usta: Bot) -> list[float]:
    """The points to expect from each play."""
    return [each["points"] for each in _weigh(view, plays, usta.effort, Random(f"appraise {usta.seed}"))]


def explain(view: View, best: Play, played: Play | None, usta: Bot) -> Why:
    """The best few plays with their figures, and what tells the first from the one `played`, or from a runner-up.

    With nothing played it is a hint, and the usta's own `best` stays first as a rule, since he minds the match too.
    A mistake is counted in points, so there the play that is worth the most comes first.
    """
    evaluator, rng, given = evaluator_for(view["game"]), Random(f"explain {usta.seed}"), [best, *filter(None, [played])]
    taken = {evaluator.outcome(view, play) for play in given}
    others = [play for play in evaluator.plays(view) if evaluator.outcome(view, play) not in taken]
    if len(others) > (room := SHORTLIST - len(given)):
        others = [each["moves"] for each in _ranked(_weigh(view, others, SCREENING * usta.effort, rng))[:room]]
    first, *rest = weighed = _weigh(view, given + others, usta.effort, rng)
    ranked = _ranked(weighed) if played or evaluator.settles(view) else [first, *_ranked(rest)]
    shown = [each for place, each in enumerate(ranked) if place < SHOWN or each["moves"] == played]
    rivals = [[each["moves"] for each in shown].index(played)] if played else range(1, len(shown))
    for place in rivals:
        is_worse = shown[place]["points"] < shown[0]["points"]
        if is_worse and (reason := reason_for(view, shown[0]["moves"], shown[place]["moves"])):
            return Why(candidates=shown, against=place, reason=reason)
    return Why(candidates=shown, against=rivals[0] if rivals else 0, reason=None)


def _weigh(view: View, plays: Sequence[Play], effort: float, rng: Random) -> list[Candidate]:
    figures = evaluator_for(view["game"]).weigh(view, plays, effort, rng)
    return [
        Candidate(moves=play, points=_rounded(points), chances={name: _rounded(odds) for name, odds in chances.items()})
        for play, (points, chances) in zip(plays, figures, strict=True)
    ]


def _ranked(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda each: -each["points"])


def _rounded(figure: float) -> float:
    return round(float(figure), DIGITS) + 0.0  # Which turns -0.0 into 0.0.
