"""What a finished match means for each person: salon points and an OpenSkill rating.

The model's update is bounded afterwards, because the figure shown also rises as its uncertainty shrinks, and because a
walk-out says nothing of those who stayed.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from openskill.models import PlackettLuce

from kahvehane.engine.game import Customs
from kahvehane.salon.history.placings import places, starters
from kahvehane.salon.table.leaving import LEAVING_POINTS
from kahvehane.store.rows import Chair, MatchRow, Result, Standing

CAUTION = 3
RANKED_MATCHES, RANKED_RIVALS = 10, 3
"""A place on the leaderboard takes so many played-out matches, against so many different people."""
_model = PlackettLuce()


def rating(mu: float, sigma: float) -> int:
    """A skill that the player very probably has, scaled so that a newcomer is 1000."""
    return round(1000 + 40 * (mu - CAUTION * sigma))


def rate_match(
    row: MatchRow, customs: Customs, before: Mapping[str, Standing], super_users: set[str]
) -> tuple[list[Result], dict[str, Standing]]:
    assert row.result, "the match is over"
    if row.ending == "closed" or row.policy.retry:
        return [], {}
    placed, results = places(row), []
    after = _rated(row, placed, before) if row.counted else {}
    for chair in (*row.chairs, *row.departed):
        if not chair or not (person := chair.person):
            continue
        old = before[person]
        new, won = after.get(person, old), not chair.exit and chair.seat in row.result["winners"]
        points = LEAVING_POINTS if chair.forfeit else 0  # They were taken on leaving.
        if row.counted and customs.points and row.result["substantial"] and not chair.exit:
            points = customs.points(placed[person], row.options, person in super_users, chair.substitute)
            after[person] = replace(new, points=old.points + points)
        results.append(Result(person, placed[person], won, points, _figure(new) - _figure(old)))
    return results, after


def _rated(row: MatchRow, placed: Mapping[str, int], before: Mapping[str, Standing]) -> dict[str, Standing]:
    """The new standings of those who began a counted match and whom it rates."""
    assert row.result
    sides, after = starters(row), {}
    for own in sides:
        for person in _ids([chair for chair in own if chair.forfeit]):
            skill = _updates([(side, 2 if side is own else 1) for side in sides], before)[person]
            after[person] = _counted(_bounded(before[person], skill, may_rise=False, may_fall=True), won=False)

    staying = [(side, placed[stayers[0]]) for side in sides if (stayers := _stayers(side))]
    deserted = [side for side in sides if not _stayers(side) and any(chair.forfeit == "late" for chair in side)]
    ranks = [*staying, *((side, len(sides) + 1) for side in deserted)]
    skills = _updates(ranks, before) if len(ranks) > 1 else before
    last, substantial = max((place for _, place in ranks), default=1), row.result["substantial"]
    for side, place in staying:
        for person in _stayers(side):
            won = row.people[person] in row.result["winners"]
            if row.departed:
                may_rise, may_fall = won and substantial, False
            else:
                may_rise, may_fall = substantial and (place < last or last == 1), place > 1 or last == 1
            if substantial or may_fall:
                after[person] = _counted(_bounded(before[person], skills[person], may_rise, may_fall), won)
            if substantial and row.ending == "played":
                rivals = [rival for other, _ in staying if other is not side for rival in _stayers(other)]
                after[person] = _played_out(after[person], rivals)
    return after


def _updates(ranks: Sequence[tuple[list[Chair], int]], before: Mapping[str, Standing]) -> dict[str, Standing]:
    """The model's own word on everyone in these sides. Whoever left still fills their place in theirs."""
    teams = [_ids(side) for side, _ in ranks]
    rated = _model.rate(
        [[_model.rating(before[person].mu, before[person].sigma) for person in team] for team in teams],
        ranks=[place for _, place in ranks],
    )
    return {
        person: replace(before[person], mu=skill.mu, sigma=skill.sigma)
        for team, skills in zip(teams, rated, strict=True)
        for person, skill in zip(team, skills, strict=True)
    }


def _bounded(old: Standing, new: Standing, may_rise: bool, may_fall: bool) -> Standing:
    """The update; or if the figure may not move that way, the update of the skill alone; or else none."""
    if may_rise or may_fall:
        for tried in (new, replace(new, sigma=old.sigma)):
            change = (tried.mu - CAUTION * tried.sigma) - (old.mu - CAUTION * old.sigma)
            if may_rise if change > 0 else may_fall:
                return tried
    return old


def _counted(standing: Standing, won: bool) -> Standing:
    return replace(standing, matches=standing.matches + 1, wins=standing.wins + won)


def _played_out(standing: Standing, met: Sequence[str]) -> Standing:
    count, rivals = standing.played_out + 1, [*dict.fromkeys((*standing.rivals, *met))][:RANKED_RIVALS]
    ranked = count >= RANKED_MATCHES and len(rivals) == RANKED_RIVALS
    return replace(standing, played_out=count, rivals=rivals, ranked=ranked)


def _figure(standing: Standing) -> int:
    return rating(standing.mu, standing.sigma)


def _ids(chairs: Sequence[Chair]) -> list[str]:
    return [chair.person for chair in chairs if chair.person]


def _stayers(side: Sequence[Chair]) -> list[str]:
    return _ids([chair for chair in side if not chair.exit])
