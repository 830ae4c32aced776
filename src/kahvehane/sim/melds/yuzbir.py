"""The compiled model of 101 Okey. Its play is in `table.py`, and its actions are in `picking.py`."""

from kahvehane.games.melds.laying import thresholds_of
from kahvehane.games.melds.penalties import BY_MELDS
from kahvehane.games.melds.yuzbir import THRESHOLDS, YuzbirView
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import relative
from kahvehane.sim.fields import by_seat
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE
from kahvehane.sim.melds.laying import laying_model, observe_with_pairs, read_table
from kahvehane.sim.melds.racks import SLOTS, observe_indicator
from kahvehane.sim.melds.table import YUZBIR, Laying, layer_of
from kahvehane.sim.records import Record


@compilable
def observe(state: Laying, viewer: int, seen: Record) -> None:
    observe_with_pairs(state, viewer, seen)
    observe_indicator(state, seen)
    for seat in range(state.seats):
        seen.fines[relative(state, viewer, seat)] = -state.table.merits[seat]
    for meld in range(state.table.melds):
        faces, copies = state.table.stood_in[meld] & EVERY_FACE, 1 + (state.table.stood_in[meld] >= A_WILD)
        while faces:
            place = relative(state, viewer, layer_of(state, meld, first(faces)))
            seen.okeys_laid[place, SLOTS[state.grid, first(faces)]] += copies
            faces &= faces - 1


def from_view(state: Laying, view: YuzbirView) -> None:
    read_table(state, view)
    state.table.merits[: view["seats"]] = [-fine for fine in view["fines"]]
    for seat in range(0 if view["options"]["partner_rising"] else view["seats"]):
        needed = thresholds_of(seat, THRESHOLDS, view["opened"], view["options"])
        state.thresholds[seat, BY_MELDS:] = needed["melds"], needed["pairs"]
    if view["debt"]:
        state.before.merits[: view["seats"]] = [-fine for fine in view["fines_before_take"]]


MODEL = laying_model(YUZBIR, 4000, {"fines": by_seat(505)}, observe, from_view)
