"""What a finished match means for each person: a place, salon points and an OpenSkill rating."""

from collections.abc import Mapping
from dataclasses import replace

from openskill.models import PlackettLuce

from kahvehane.salon.table.leaving import LEAVING_POINTS
from kahvehane.salon.table.sitting import Sitting
from kahvehane.store.rows import Result, Standing

CAUTION = 3
_model = PlackettLuce()


def rating(mu: float, sigma: float) -> int:
    """A skill that the player very probably has, scaled so that a newcomer is 1000."""
    return round(1000 + 40 * (mu - CAUTION * sigma))


def verdict(
    sitting: Sitting, before: Mapping[str, Standing], super_users: set[str]
) -> tuple[list[Result], dict[str, Standing]]:
    row, match, last = sitting.row, sitting.match, len(sitting.match.sheet.sides)
    award = match.game.customs.points if row.counted else None
    results = [
        Result(chair.person, last, False, LEAVING_POINTS * row.counted) for chair in row.departed if chair.person
    ]
    for person, seat in sitting.people.items():
        place = match.places[seat]
        points = award(place, match.options, person in super_users, sitting.chair(seat).substitute) if award else 0
        results.append(Result(person, place, seat in match.winners, points))
    if not row.counted:
        return results, {}

    skills, after = _new_skills(sitting, before), {}
    for number, result in enumerate(results):
        old = before[result.person]
        earned = result.points if result.person in sitting.people else 0  # A leaver paid on leaving.
        new = replace(old, points=old.points + earned)
        if result.person in skills:
            mu, sigma = skills[result.person]
            new = replace(new, mu=mu, sigma=sigma, matches=old.matches + 1, wins=old.wins + result.won)
        after[result.person] = new
        results[number] = replace(result, rating_change=rating(new.mu, new.sigma) - rating(old.mu, old.sigma))
    return results, after


def _new_skills(sitting: Sitting, before: Mapping[str, Standing]) -> dict[str, tuple[float, float]]:
    """For those who started the match. One who left is rated as a side alone, below all who stayed.

    A leaver still fills their place in their own side, so that a partner who stayed is not rated as one against two.
    """
    row, sides = sitting.row, sitting.match.sheet.sides
    starters = {
        chair.seat: chair.person
        for chair in (*row.chairs, *row.departed)
        if chair and chair.person and not chair.substitute
    }
    teams = []
    for side in sides:
        people = [starters[seat] for seat in side]
        if stayers := [person for person in people if person in sitting.people]:
            teams.append((people, stayers, sitting.match.places[side[0]]))
        teams += [([person] * len(side), [person], len(sides) + 1) for person in people if person not in stayers]
    rated = _model.rate(
        [[_model.rating(before[person].mu, before[person].sigma) for person in people] for people, _, _ in teams],
        ranks=[place for _, _, place in teams],
    )
    return {
        person: (skill.mu, skill.sigma)
        for (people, counting, _), skills in zip(teams, rated, strict=True)
        for person, skill in zip(people, skills, strict=True)
        if person in counting
    }
