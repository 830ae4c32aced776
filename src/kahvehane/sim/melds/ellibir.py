"""The compiled model of 51. Its play is in `table.py`, and its actions are in `picking.py`."""

from kahvehane.sim.melds.laying import laying_model, observe_with_pairs, read_table
from kahvehane.sim.melds.table import ELLIBIR

MODEL = laying_model(ELLIBIR, 2000, {}, observe_with_pairs, read_table)
