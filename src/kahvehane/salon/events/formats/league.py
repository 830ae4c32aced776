"""The league: everyone meets everyone in their group, and the best of each may go on to a knockout."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from kahvehane.salon.events.formats import knockout
from kahvehane.salon.events.formats.contract import Format, too_late
from kahvehane.salon.events.model import Entry, Event, Pairing, bye
from kahvehane.salon.events.pairing import Met, circle_round, table_sizes, tables_with_fewest_repeats
from kahvehane.salon.events.standings import WIN, Standing, byes, meetings, ranking, tallies
from kahvehane.salon.refusals import Conflict

MOST_MEETINGS = 10_000


class League(Format):
    choices = ("groups", "qualifiers", "best_of", "third_place")
    tie_breaks = ("head_to_head", "score_difference", "sonneborn_berger")

    def prepared(self, event: Event) -> Event:
        groups, field = event.rules.groups, event.active
        if len(field) < 2 * groups:
            raise Conflict("too_few_entries", f"{groups} groups need {2 * groups} entries, and there are {len(field)}")
        group_of = {entry.id: at % groups for at, entry in enumerate(field)}
        return _checked(event.but(entries=tuple(each.but(group=group_of.get(each.id, 0)) for each in event.entries)))

    def has_more(self, event: Event) -> bool:
        if (first := _knockout_from(event)) < len(event.rounds):
            return knockout.goes_on(event, first)
        return _has_meetings_left(event) or len(self._seeds(event, first)) > 1

    def can_draw(self, event: Event) -> bool:
        """Where the players choose their times, all of the groups' rounds are drawn at once."""
        return (event.rules.own_times and _has_meetings_left(event)) or super().can_draw(event)

    def draw(self, event: Event, number: int) -> list[Pairing]:
        if (first := _knockout_from(event)) < number:
            return knockout.later_round(event, first, number)
        if not _has_meetings_left(event):
            return self._first_knockout_round(event, number)
        met, draw_group = meetings(event), _round_of_twos if event.rules.sides == 2 else _round_of_tables
        tables = [table for group in _groups(event) for table in draw_group(event, group, met)]
        return [Pairing(each, slot=at) if each[1:] else bye(each[0], slot=at) for at, each in enumerate(tables)]

    def follows_from_results(self, event: Event) -> range:
        return range(_knockout_from(event), len(event.rounds))

    def standings(self, event: Event) -> list[Standing]:
        return knockout.by_progress(event, [row for table in self._group_tables(event) for row in table])

    def is_eliminated(self, event: Event, entry: Entry) -> bool:
        return (first := _knockout_from(event)) < len(event.rounds) and knockout.is_out(event, first, entry)

    def admit(self, event: Event, entry: Entry) -> tuple[Event, None]:
        """A latecomer joins the smallest group, and rounds are added until they have met everyone in it."""
        if _knockout_from(event) < len(event.rounds):
            raise too_late()
        if any(entry.id in pairing.entries for pairing in event.pairings()):
            return event, None
        sizes = Counter(each.group for each in event.field if each.id != entry.id)
        group = min(range(event.rules.groups), key=sizes.__getitem__)
        return _checked(event.with_entry(entry.but(group=group, late=True))), None

    def _group_tables(self, event: Event) -> list[list[Standing]]:
        """Where two sides play all have the same rivals, so a bye is worth nothing. Elsewhere it is half a point."""
        pairings = (pairing for pairing in event.pairings() if pairing.stage == "points")
        found = tallies(event, pairings, for_a_bye=0 if event.rules.sides == 2 else WIN // 2)
        return [ranking(found, [entry.id for entry in group], self.tie_breaks) for group in _groups(event)]

    def _seeds(self, event: Event, number: int) -> list[int]:
        """The groups' winners, then their seconds, and so on. The lots part those who are level."""
        if not (most := event.rules.qualifiers):
            return []
        groups = [
            [row.entry for row in rows if event.by_id[row.entry].is_in(number)] for rows in self._group_tables(event)
        ]
        return [group[place] for place in range(most) for group in groups if place < len(group)]

    def _first_knockout_round(self, event: Event, number: int) -> list[Pairing]:
        """The seeds below the groups' winners are rotated so that the fewest meet someone of their own group."""
        if not all(pairing.result for pairings in event.rounds[:number] for pairing in pairings):
            return []
        seeds = self._seeds(event, number)
        top, rest = seeds[: event.rules.groups], seeds[event.rules.groups :]

        def reunions(pairings: list[Pairing]) -> int:
            groups = ([event.by_id[entry].group for entry in pairing.entries] for pairing in pairings)
            return sum(len(each) - len(set(each)) for each in groups)

        turns = range(event.rules.groups)
        return min((knockout.first_round(event, top + rest[turn:] + rest[:turn]) for turn in turns), key=reunions)


def _groups(event: Event) -> list[list[Entry]]:
    field = event.field
    return [[entry for entry in field if entry.group == group] for group in range(event.rules.groups)]


def _checked(event: Event) -> Event:
    if sum(len(group) * (len(group) - 1) // 2 for group in _groups(event)) > MOST_MEETINGS:
        raise Conflict("league_too_large", f"a league has {MOST_MEETINGS} meetings at most; use groups, or a Swiss")
    return event


def _knockout_from(event: Event) -> int:
    """The number of the knockout's first round; or while there is none, of the next round."""
    return sum(bool(pairings) and pairings[0].stage == "points" for pairings in event.rounds)


def _has_meetings_left(event: Event) -> bool:
    if _knockout_from(event) < len(event.rounds) or len(event.active) < 2:
        return False
    met = meetings(event)
    return any(_next_meeting(event, group, met) for group in _groups(event))


def _is_owed(event: Event, one: Entry, other: Entry, met: Met) -> bool:
    """Where two sides play, those who have yet to meet someone who withdrew win by forfeit, as others could win."""
    staying = (one.left is None) + (other.left is None)
    return other.id not in met[one.id] and staying >= (1 if event.rules.sides == 2 else 2)


def _next_meeting(event: Event, group: Sequence[Entry], met: Met) -> tuple[int, ...]:
    return next(((one.id, other.id) for one, other in combinations(group, 2) if _is_owed(event, one, other, met)), ())


def _round_of_twos(event: Event, group: Sequence[Entry], met: Met) -> list[tuple[int, ...]]:
    """A group's next round. Those who began follow the circle. Whoever it leaves idle plays a latecomer."""
    circle = circle_round([entry.id for entry in group if not entry.late], len(event.rounds))
    neediest = sorted(group, key=lambda entry: len(met[entry.id]))
    idle, tables = {entry.id for entry in group}, list[tuple[int, ...]]()
    for one, other in (*circle, *combinations((entry.id for entry in neediest), 2)):
        if one in idle and other in idle and _is_owed(event, event.by_id[one], event.by_id[other], met):
            idle -= {one, other}
            tables.append((one, other))
    return tables + [(entry.id,) for entry in group if circle and entry.id in idle and entry.left is None]


def _round_of_tables(event: Event, group: Sequence[Entry], met: Met) -> list[tuple[int, ...]]:
    """The search begins with two who have not met at one table, so every round brings the end nearer."""
    if not (owed := _next_meeting(event, group, met)):
        return []
    others = [entry.id for entry in group if entry.left is None and entry.id not in owed]
    sizes = table_sizes(len(owed) + len(others), event.rules.sides, event.rules.short_tables == "bots")
    resting = sorted(others, key=byes(event.pairings()).__getitem__)[: len(owed) + len(others) - sum(sizes)]
    playing = [*owed, *(entry for entry in others if entry not in resting)]
    return tables_with_fewest_repeats(playing, sizes, met) + [(entry,) for entry in resting]
