"""The compiled model of Anastra. Its play is in `table.py`, and its actions are in `picking.py`."""

from kahvehane.games.melds.anastra import AnastraView
from kahvehane.games.melds.pieces import CARDS
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative
from kahvehane.sim.fields import by_seat, pieces_by_seat
from kahvehane.sim.melds.bags import bag_of
from kahvehane.sim.melds.laying import laying_model, observe_table, read_table
from kahvehane.sim.melds.racks import mark_bag
from kahvehane.sim.melds.table import ANASTRA, Laying
from kahvehane.sim.records import Record


@compilable
def observe(state: Laying, viewer: int, seen: Record) -> None:
    observe_table(state, viewer, seen)
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        mark_bag(state, seen.won[place], state.table.won[seat])
        seen.laid[place] = state.table.merits[seat]


def from_view(state: Laying, view: AnastraView) -> None:
    read_table(state, view, [card for cards in view["won"] for card in cards])
    state.table.won[:], state.table.merits[:] = [bag_of(CARDS, cards) for cards in view["won"]], view["laid"]
    if view["debt"]:
        state.before.won[:] = [bag_of(CARDS, cards) for cards in view["won_before_take"]]
        state.before.merits[:] = view["laid_before_take"]


MODEL = laying_model(ANASTRA, 2000, {"won": pieces_by_seat(2), "laid": by_seat(750)}, observe, from_view)
