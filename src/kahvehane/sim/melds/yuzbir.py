"""The compiled model of 101 Okey. Its play is in `table.py`, and its actions are in `picking.py`."""

from kahvehane.games.melds.yuzbir import YuzbirView
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative
from kahvehane.sim.fields import by_seat
from kahvehane.sim.melds.laying import laying_model, observe_table, read_table
from kahvehane.sim.melds.racks import observe_indicator
from kahvehane.sim.melds.table import BY_PAIRS, YUZBIR, Laying
from kahvehane.sim.records import Record


@compilable
def observe(state: Laying, viewer: int, seen: Record) -> None:
    observe_table(state, viewer, seen)
    observe_indicator(state, seen)
    seen.threshold_pairs = state.thresholds[BY_PAIRS]
    seen.opening_pairs = state.opening_size * (state.opening_way == BY_PAIRS)
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        seen.opened_pairs[place], seen.fines[place] = state.ways[seat] == BY_PAIRS, -state.table.merits[seat]


def from_view(state: Laying, view: YuzbirView) -> None:
    read_table(state, view)
    state.table.merits[: view["seats"]] = state.before.merits[: view["seats"]] = [-fine for fine in view["fines"]]


MODEL = laying_model(YUZBIR, 4000, {"fines": by_seat(505)}, observe, from_view)
