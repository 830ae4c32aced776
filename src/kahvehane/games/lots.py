"""Drawing lots for who starts."""

from reprlib import repr as brief

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Randomness


def draw_start(seats: int, source: Randomness) -> str:
    return f"start {source.randrange(seats)}"


def read_start(move: str, seats: int) -> int:
    """The seat of a chance move such as `start 1`."""
    starts = [f"start {seat}" for seat in range(seats)]
    if move not in starts:
        raise IllegalMove("bad_chance", f"'start' and a seat from 0 to {seats - 1} is due, not {brief(move)}")
    return starts.index(move)
