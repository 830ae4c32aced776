"""Reasons: true statements about a position that tell a better play from a worse one.

Each module has `reasons(view, better, worse)`, which yields all that hold, the weightiest first. They are pure
functions of a seat's view, so they can use nothing that the seat could not know. `sentences.json` words each code.
"""

from collections.abc import Callable, Iterator

from kahvehane.coach.plays import Play, View
from kahvehane.protocol.coach import Reason

FINDERS: dict[str, Callable[[View, Play, Play], Iterator[Reason]]] = {}


def reasons_for(view: View, better: Play, worse: Play) -> Iterator[Reason]:
    """All that hold, the weightiest first."""
    return FINDERS[view["game"]](view, better, worse) if view["game"] in FINDERS else iter(())


def reason_for(view: View, better: Play, worse: Play) -> Reason | None:
    return next(reasons_for(view, better, worse), None)
