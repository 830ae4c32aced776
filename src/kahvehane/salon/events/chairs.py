"""An event's table before its match begins, as pure functions.

Every chair is filled from the start, so that each player hears of the table on any page. A chair is `agreed` once its
person has come, and the table starts by itself when all are.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.salon.events.model import Call, Event, Pairing
from kahvehane.salon.events.results import NO_SHOW
from kahvehane.salon.table.ending import ended
from kahvehane.salon.table.policy import Plan, for_event
from kahvehane.salon.table.seating import chair_for, stand_up
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.starting import begun, open_table
from kahvehane.store.rows import Chair, Person, Terms


def table_for(event: Event, pairing: Pairing, people: Mapping[str, Person], games: Mapping[str, Game]) -> Sitting:
    """The table that a pairing's call names."""
    assert pairing.call
    rules = event.rules
    match = Match(games[rules.game], rules.seats, rules.options, manual_chance=True)
    policy = for_event(event.code, [None] * rules.seats, rules.counts, sealed=event.is_duplicate)
    policy = replace(policy, due=pairing.call.due, daily=event.organiser is None)
    if event.is_duplicate:
        policy = replace(policy, duplicate=True, effort=rules.effort)
    plan = Plan(match, Terms(rules.bots, rules.pace, rules.help, rules.clock), policy)
    owner = event.organiser or event.by_id[pairing.entries[0]].players[0].person
    assert owner, "what the salon opens has no typed names"
    sitting = open_table(pairing.call.table, Person(owner, ""), plan)
    sitting = sitting.with_table(secret=event.secret or sitting.table.secret)
    sitting = sitting.with_row(chairs=tuple(Chair(seat, bot=rules.bots) for seat in range(rules.seats)))
    return _lined_up(sitting, event, pairing.call, people)


def arrived(sitting: Sitting, here: Collection[str]) -> Sitting:
    for chair in () if sitting.started or sitting.over else sitting.company:
        if chair.person in here and not chair.agreed:
            sitting = sitting.with_chair(chair.seat, replace(chair, agreed=True))
    return sitting


def begun_or_closed(
    sitting: Sitting, event: Event, call: Call, people: Mapping[str, Person], overdue: bool, date: float
) -> Sitting:
    """Begun if all have come. When the wait is over, bots take the empty chairs; or with no contest left, it closes."""
    if event.closed and not sitting.over:
        return ended(sitting, "closed", date)
    if sitting.started or sitting.over:
        return sitting
    sitting = _lined_up(sitting, event, call, people)

    def is_contest(seats: Iterable[int]) -> bool:
        return len(set(map(sitting.match.sheet.side_of, seats))) >= (
            1 if event.is_duplicate else min(2, len(call.entries))
        )

    missing = [chair for chair in sitting.company if not chair.agreed]
    expected = [seat for seat, person in enumerate(sitting.row.policy.reserved) if person]
    if is_contest(expected) and (missing or not all(sitting.row.chairs)):
        if not overdue:
            return sitting
        if not call.binding:
            return ended(sitting, "closed", date)
        sitting = stand_up(sitting, missing, "absent")
    if not is_contest(sitting.people.values()):
        sitting = ended(sitting, "closed", date)
        return sitting.with_row(result={**(sitting.row.result or {}), NO_SHOW: True})
    return begun(sitting, date)


def _lined_up(sitting: Sitting, event: Event, call: Call, people: Mapping[str, Person]) -> Sitting:
    """The table with each chair kept for whoever is now to play in it, or else given to a bot."""
    lineup = [person if person in people else None for person in event.lineup(call)]
    policy = sitting.row.policy
    for seat, person in enumerate(lineup):
        if person != policy.reserved[seat]:
            chair = replace(chair_for(people[person], seat), agreed=False, device=None) if person else None
            sitting = sitting.with_chair(seat, chair or Chair(seat, bot=event.rules.bots))
    wanted = replace(policy, reserved=tuple(lineup), counts=event.rules.counts and all(lineup))
    return sitting if wanted == policy else sitting.with_row(policy=wanted)
