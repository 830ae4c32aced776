"""The knockout: a bracket where two sides play, and at tables of more the top half go on.

It may begin at any round, `first`, and so also serves a league's groups.
"""

from collections.abc import Sequence

from kahvehane.protocol.events import Stage
from kahvehane.salon.events.formats.contract import Format, too_late
from kahvehane.salon.events.model import Entry, Event, Pairing, bye, is_bye
from kahvehane.salon.events.pairing import bracket, table_sizes
from kahvehane.salon.events.standings import Standing, byes, places_by, ranking, tallies

NOBODY, UNKNOWN = 0, -1
"""What stands in place of an entry's id, as the winner of a slot."""


class Knockout(Format):
    choices = ("best_of", "third_place")

    def has_more(self, event: Event) -> bool:
        return goes_on(event, 0)

    def draw(self, event: Event, number: int) -> list[Pairing]:
        return later_round(event, 0, number) if number else first_round(event, [entry.id for entry in event.active])

    def follows_from_results(self, event: Event) -> range:
        return range(1, len(event.rounds))

    def standings(self, event: Event) -> list[Standing]:
        found = tallies(event, event.pairings(), for_a_bye=0)
        return by_progress(event, [row._replace(group_place=1) for row in ranking(found, list(found), ())])

    def is_eliminated(self, event: Event, entry: Entry) -> bool:
        return bool(event.rounds) and entry.is_in(0) and is_out(event, 0, entry)

    def admit(self, event: Event, entry: Entry) -> tuple[Event, Pairing | None]:
        """During the first round, against someone who had a bye."""
        last = next((each for each in event.rounds[-1] if entry.id in each.entries), None)
        if last and (last.result is None or entry.id in qualified(last)):
            return event, None
        resting = [each for each in event.rounds[0] if is_bye(each) and event.by_id[each.entries[0]].left is None]
        if last or len(event.rounds) > 1 or not resting:
            raise too_late()
        return event, Pairing((*resting[-1].entries, entry.id), "knockout", resting[-1].slot)


def going_on(pairing: Pairing) -> int:
    """How many of a pairing must be told apart from the rest: its top half, rounded up, or a final's winner."""
    return (len(pairing.entries) + 1) // 2 if pairing.stage == "knockout" else 1


def qualified(pairing: Pairing) -> list[int]:
    """The entries that go on from a pairing that has its result, in the order of its entries."""
    assert pairing.result
    placed = zip(pairing.entries, pairing.result.places, strict=True)
    return [entry for entry, place in placed if place <= going_on(pairing) and entry not in pairing.result.absent]


def first_round(event: Event, seeds: Sequence[int]) -> list[Pairing]:
    if event.rules.sides > 2:
        return _tables(event, seeds, ())
    slots = bracket(seeds) if seeds[1:] else []
    return [_pairing(entries, "final" if len(slots) == 1 else "knockout", slot) for slot, entries in enumerate(slots)]


def later_round(event: Event, first: int, number: int) -> list[Pairing]:
    """The part of its pairings that the results so far have settled."""
    before = event.rounds[number - 1]

    def staying(entries: Sequence[int]) -> tuple[int, ...]:
        return tuple(entry for entry in entries if entry != NOBODY and event.by_id[entry].is_in(number))

    if any(pairing.stage == "final" for pairing in before):
        return []
    if event.rules.sides > 2:
        if not all(pairing.result for pairing in before):
            return []
        earlier = [pairing for pairings in event.rounds[first:number] for pairing in pairings]
        return _tables(event, staying([entry for pairing in before for entry in qualified(pairing)]), earlier)
    winners = _winners(event, first, number)
    stage: Stage = "final" if len(winners) == 2 else "knockout"
    feeders = [winners[at : at + 2] for at in range(0, len(winners) - 1, 2)]
    drawn = [
        _pairing(staying(two), stage, slot) for slot, two in enumerate(feeders) if UNKNOWN not in two and staying(two)
    ]
    if stage == "final" and event.rules.third_place and UNKNOWN not in winners:
        losers = staying([entry for pairing in before for entry in pairing.entries if entry not in winners])
        drawn += [Pairing(losers, "third", 1)] * (len(losers) == 2)
    return drawn


def goes_on(event: Event, first: int) -> bool:
    return sum(len(pairing.entries) for pairing in later_round(event, first, len(event.rounds))) > 1


def is_out(event: Event, first: int, entry: Entry) -> bool:
    own = [each for pairings in event.rounds[first:] for each in pairings if entry.id in each.entries]
    if not own or not own[-1].result:
        return not own
    semi_final = len(own) == len(event.rounds[first]).bit_length() - 1
    if event.rules.third_place and semi_final and len(event.rounds) == first + len(own):
        return False
    return own[-1].stage != "knockout" or entry.id not in qualified(own[-1])


def by_progress(event: Event, rows: Sequence[Standing]) -> list[Standing]:
    """Placed by how far each has come, and those who are not in the knockout by their places in their groups."""
    merits = {row.entry: (-1, 0, -row.group_place) for row in rows}
    for number, pairings in enumerate(event.rounds):
        for pairing in (each for each in pairings if each.stage != "points"):
            places = pairing.result.places if pairing.result else (1,) * len(pairing.entries)
            for entry, place in zip(pairing.entries, places, strict=True):
                if pairing.stage == "third":
                    merits[entry] = (number - 1, 1, -place)
                elif pairing.result is None or entry in qualified(pairing):
                    merits[entry] = (number, 2, 0)
                else:
                    merits[entry] = (number, 0, -place)
    places = places_by([merits[row.entry] for row in rows])
    return sorted(
        (row._replace(place=place) for row, place in zip(rows, places, strict=True)), key=lambda row: row.place
    )


def _winners(event: Event, first: int, number: int) -> list[int]:
    """The winners, by slot of the round before `number`."""
    winners = [NOBODY] * 2 * len(event.rounds[first])
    for pairings in event.rounds[first:number]:
        winners = [UNKNOWN if UNKNOWN in winners[at : at + 2] else NOBODY for at in range(0, len(winners), 2)]
        for pairing in (each for each in pairings if each.stage != "third"):
            winners[pairing.slot] = next(iter(qualified(pairing)), NOBODY) if pairing.result else UNKNOWN
    return winners


def _tables(event: Event, entries: Sequence[int], earlier: Sequence[Pairing]) -> list[Pairing]:
    """The entries are dealt round the tables, which parts the best seeds, and those who have just met."""
    sizes = table_sizes(len(entries), event.rules.sides, event.rules.short_tables == "bots")
    resting = sorted(entries, key=byes(earlier).__getitem__)[: len(entries) - sum(sizes)]
    playing = [entry for entry in entries if entry not in resting]
    tables = [*(tuple(playing[at :: len(sizes)]) for at in range(len(sizes))), *((entry,) for entry in resting)]
    return [_pairing(table, "final" if len(tables) == 1 else "knockout", slot) for slot, table in enumerate(tables)]


def _pairing(entries: tuple[int, ...], stage: Stage, slot: int) -> Pairing:
    return Pairing(entries, stage, slot) if entries[1:] else bye(entries[0], stage, slot)
