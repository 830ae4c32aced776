"""A match dealt anew in all that one seat cannot see, for searches such as ISMCTS."""

from operator import index
from random import Random
from typing import TypeVar

from kahvehane.bots.search.sampler import fair_worlds
from kahvehane.engine.match import Match
from kahvehane.sim import model_of

M = TypeVar("M", bound=Match)


def determinize(match: M, seat: int, seed: int | None) -> M:
    """What `lab.determinize` does, once NumPy may be loaded."""
    if not isinstance(match, Match):
        raise ValueError(f"determinize takes a Match, not a {type(match).__name__}")
    if seat is None:
        raise ValueError(f"this match has seats 0 to {match.seats - 1}, and a spectator's view cannot be dealt anew")
    view, model = match.view(index(seat)), model_of(match.game.id)
    rng = Random(None if seed is None else index(seed))
    hidden = None if view.get("phase") in ("deal", "scored") else model.hidden
    if not hidden:
        return match.imagined(lambda state: None, rng.getrandbits(128))
    world = fair_worlds(model, view, 1, rng)[0]
    return match.imagined(lambda state: hidden.impose(state, world), rng.getrandbits(128))
