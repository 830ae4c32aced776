"""A match's log, rewritten so that all that one seat has not seen of the present deal lies elsewhere.

`lab.determinize` gives such a position too, but with no log that leads to it, and a salon stores, replays and reviews
logs. This is a Metropolis chain over the log itself: two pieces change places, and stay so if the rules still allow
every move and the seat still has the same view. It knows no game, and needs no compiled code.
"""

import math
import re
from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import CHANCE, Match

DEAL, SHUFFLE = f"{CHANCE} deal ", f"{CHANCE} shuffle "
TRIES = 8
"""The most tries for each exchange that is wanted.

Late in a deal most are refused, but then few pieces are left to mix.
"""


def redealt(undealt: Match, lines: Sequence[str], seat: int, seed: int | None = None) -> list[str]:
    """The `lines` are played on a match with manual chance. With no deal in play they come back as they are."""
    first = max((number for number, line in enumerate(lines) if line.startswith(DEAL)), default=len(lines))
    (start := undealt.fork()).restore(lines[:first])
    match, seen = start.fork(), set[str]()
    for line in lines[first:]:
        match.restore([line])
        seen.update(re.findall(r"'([^' ]+)'", repr(match.view(seat))))
    if first == len(lines) or len(match.sheet.rows) > len(start.sheet.rows):
        return list(lines)
    log = _mixed(start, [line.split(" ") for line in lines[first:]], match.view(seat), seen, Random(seed))
    return [*lines[:first], *map(" ".join, log)]


def _mixed(start: Match, log: list[list[str]], view: dict[str, Any], seen: set[str], rng: Random) -> list[list[str]]:
    """It makes n ln n exchanges among n places, which is twice what mixes a pack."""
    copies = Counter(log[0])
    never_seen = {piece for piece, count in copies.items() if count == 1} - seen
    dealt = [
        at for at, word in enumerate(log[0]) if at > 1 and word != "|" and (copies[word] > 1 or word in never_seen)
    ]
    shuffles = [line for line, words in enumerate(log) if " ".join(words).startswith(SHUFFLE)]
    for line, places in ((0, dealt), *((line, range(2, len(log[line]))) for line in shuffles)):
        wanted = math.ceil(len(places) * math.log(len(places) + 1))
        for _ in range(TRIES * wanted):
            tried = _exchanged(log, line, rng.choice(places), rng.choice(places), never_seen)
            if _view_after(start, tried, view["seat"]) == view:
                log, wanted = tried, wanted - 1
            if not wanted:
                break
    return log


def _exchanged(log: list[list[str]], line: int, one: int, other: int, never_seen: set[str]) -> list[list[str]]:
    """A piece that the seat has never seen may be named by a secret move, as when it is buried. That changes too."""
    first, second = log[line][one], log[line][other]
    if {first, second} <= never_seen:
        names = {first: second, second: first}
        return [[names.get(word, word) for word in words] for words in log]
    words = log[line].copy()
    words[one], words[other] = second, first
    return [*log[:line], words, *log[line + 1 :]]


def _view_after(start: Match, log: list[list[str]], seat: int) -> dict[str, Any] | None:
    try:
        (match := start.fork()).restore(map(" ".join, log))
    except BadRecord:
        return None
    return match.view(seat)
