"""The Swiss system: nobody is knocked out, and each round sets those with like points against each other."""

import math

from kahvehane.salon.events.formats.contract import Format, too_late
from kahvehane.salon.events.model import Entry, Event, Pairing, bye
from kahvehane.salon.events.pairing import swiss_pairs, table_sizes, tables_with_fewest_repeats
from kahvehane.salon.events.standings import WIN, Standing, byes, meetings, ranking, tallies


class Swiss(Format):
    choices = ("rounds",)
    tie_breaks = ("buchholz", "sonneborn_berger", "score_difference")

    def prepared(self, event: Event) -> Event:
        return event.but(rules=event.rules.but(rounds=event.rules.rounds or math.ceil(math.log2(len(event.active)))))

    def has_more(self, event: Event) -> bool:
        return len(event.rounds) < (event.rules.rounds or 0) and len(event.active) > 1

    def draw(self, event: Event, number: int) -> list[Pairing]:
        rules, met, had = event.rules, meetings(event), byes(event.pairings())
        rows = [row for row in self.standings(event) if event.by_id[row.entry].is_in(number)]
        ranked = [row.entry for row in rows]
        if rules.sides == 2:
            tables = swiss_pairs(ranked, {row.entry: round(row.points * WIN) for row in rows}, met, had)
        else:
            sizes = table_sizes(len(ranked), rules.sides, rules.short_tables == "bots")
            resting = sorted(ranked, key=lambda entry: -had[entry])[sum(sizes) :]
            tables = tables_with_fewest_repeats([entry for entry in ranked if entry not in resting], sizes, met)
            tables += [(entry,) for entry in resting]
        return [Pairing(each, slot=at) if each[1:] else bye(each[0], slot=at) for at, each in enumerate(tables)]

    def standings(self, event: Event) -> list[Standing]:
        found = tallies(event, event.pairings(), for_a_bye=WIN)
        return ranking(found, list(found), self.tie_breaks)

    def admit(self, event: Event, entry: Entry) -> tuple[Event, None]:
        """They play from the next round, with no points for those that they missed."""
        if not self.has_more(event):
            raise too_late()
        return event, None
