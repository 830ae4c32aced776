"""A play as backgammon players write it, such as `bar/22 13/7*(2)`, and the steps of the rules that make it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from reprlib import repr as brief

from kahvehane.engine.errors import IllegalMove
from kahvehane.games.boards.tavla import Moved
from kahvehane.games.boards.tavla_board import BAR, OFF, Side, Step, Turn, hits

Hop = tuple[int, int]
"""Where a checker starts and lands. It may take several dice."""

_PLACES = {"bar": BAR, "off": OFF} | {str(place): place for place in range(BAR + 1)}
_WORD = re.compile(r"(\w+(?:/\w+\*?)+)(?:\(([1-4])\))?\*?")


def written(steps: Sequence[Moved]) -> str:
    return " ".join(f"{step['start']}/{step['end']}{'*' * step['hit']}" for step in steps)


def steps_of(play: str, turn: Turn) -> list[Step]:
    """The full play that ends where the written one does, and hits only where it lands. Raises `IllegalMove`.

    A play that cannot help hitting on its way is read too, if there is one way to make it.
    """
    hops = [hop for word in play.split() for hop in _hops(word)]
    change = Counter(end for _, end in hops)
    change.subtract(start for start, _ in hops)
    mine = tuple(count + change[place] for place, count in enumerate(turn.mine))
    hit, ways = {end for _, end in hops if hits(turn.theirs, end)}, dict[Side, list[Step]]()
    for steps, end in _full_plays_within(hops, turn):
        if end.mine == mine:
            if {step.end for step in steps if hits(turn.theirs, step.end)} == hit:
                return steps
            ways.setdefault(end.theirs, steps)
    if len(ways) > 1:
        raise IllegalMove("malformed", f"{brief(play)} does not say which checker it hits on its way")
    if not ways:
        raise IllegalMove("malformed", f"{brief(play)} is not a legal play of this roll")
    return ways.popitem()[1]


def _hops(word: str) -> list[Hop]:
    found = _WORD.fullmatch(word)
    places = found[1].replace("*", "").split("/") if found else []
    if not found or not _PLACES.keys() >= set(places):
        raise IllegalMove("malformed", f"{brief(word)} is not a checker's move, such as 13/7 or bar/22")
    return list(pairwise(map(_PLACES.__getitem__, places))) * int(found[2] or 1)


def _full_plays_within(hops: Sequence[Hop], turn: Turn, made: int = 0) -> Iterator[tuple[list[Step], Turn]]:
    """The full plays whose every step lies within a hop. The hops as they are written come first."""
    if not turn.due:
        yield [], turn
    for step in sorted(turn.steps(), key=lambda step: (step.start, step.end) not in hops[made : made + 1]):
        if any(start >= step.start and step.end >= end for start, end in hops):
            for rest, end in _full_plays_within(hops, turn.after(step), made + 1):
                yield [step, *rest], end
