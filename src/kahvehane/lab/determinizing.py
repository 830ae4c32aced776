"""A match dealt anew in all that one seat cannot see, for searches such as ISMCTS."""

from operator import index
from random import Random
from typing import TypeVar

from kahvehane.bots.search.sampler import fair_worlds
from kahvehane.engine.match import Match
from kahvehane.sim import model_of

M = TypeVar("M", bound=Match)


def determinize(match: M, seat: int, seed: int | None) -> M:
    if not isinstance(match, Match):
        raise ValueError(f"determinize takes a Match, not a {type(match).__name__}")
    view, model = match.view(index(seat)), model_of(match.game.id)
    rng = Random(None if seed is None else index(seed))
    hidden = None if view.get("phase") in ("deal", "scored") else model.hidden
    if not hidden:
        return match.imagined(lambda state: None, rng.getrandbits(128))
    world = fair_worlds(model, view, 1, rng)[0]
    return match.imagined(lambda state: hidden.impose(state, world), rng.getrandbits(128))
