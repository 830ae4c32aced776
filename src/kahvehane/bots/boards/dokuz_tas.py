"""Dokuz Taş, by alpha-beta search over whole turns. The çırak looks two ahead, and the others further."""

from contextlib import suppress
from random import Random

from kahvehane.games.boards.dokuz_tas import DokuzTasView
from kahvehane.games.boards.dokuz_tas_board import (
    BOARD,
    FEWEST,
    MILLS,
    NAME,
    NEIGHBOURS,
    in_mill,
    mask,
    points,
    steps,
    takeable,
    written,
)
from kahvehane.protocol.levels import Level

LEAST_DEPTH = 2
"""Enough to see a mill and to block one. It is searched whatever the effort."""
DEPTH: dict[Level, int] = {"cirak": LEAST_DEPTH, "kalfa": 3, "usta": 12}
POSITIONS = 50_000
WIN = 100_000
A_STONE = 100
A_THREAT = 12
A_FREE_NEIGHBOUR = 5
A_REPEAT = 15

Position = tuple[int, int, int, int]
"""The stones of the player in turn and of the other; then how many each has to place."""


class OutOfWork(Exception):
    pass


class Search:
    def __init__(self, flying: bool, positions: float) -> None:
        self.flying, self.left = flying, positions
        self.best: dict[Position, Position] = {}
        """What did best at a lesser depth, to be tried first."""
        self.shapes: dict[int, tuple[int, int]] = {}

    def after(self, position: Position, start: int, end: int) -> list[Position]:
        """Where a step may lead: to one position, or with a mill to one for each take."""
        own, theirs, own_left, their_left = position
        own, own_left = own ^ start ^ end, own_left - (not start)
        if in_mill(own, end):
            return [(theirs ^ taken, own, their_left, own_left) for taken in takeable(theirs)]
        return [(theirs, own, their_left, own_left)]

    def shape(self, stones: int) -> tuple[int, int]:
        """The points next to these stones, and those that would complete a mill."""
        if stones not in self.shapes:
            near = gaps = 0
            for point in points(stones):
                near |= NEIGHBOURS[point]
            for mill in MILLS:
                if (mill & stones).bit_count() == 2:
                    gaps |= mill & ~stones
            self.shapes[stones] = near, gaps
        return self.shapes[stones]

    def judge(self, position: Position) -> int:
        own, theirs, own_left, their_left = position
        empty = BOARD ^ own ^ theirs
        (own_near, own_gaps), (their_near, their_gaps) = self.shape(own), self.shape(theirs)
        if not (own_left or own_near & empty or (self.flying and own.bit_count() == FEWEST)):
            return -WIN
        return (
            A_STONE * (own.bit_count() + own_left - theirs.bit_count() - their_left)
            + A_THREAT * ((own_gaps & empty).bit_count() - (their_gaps & empty).bit_count())
            + A_FREE_NEIGHBOUR * ((own_near & empty).bit_count() - (their_near & empty).bit_count())
        )

    def value(self, position: Position, depth: int, low: int, high: int) -> int:
        """For the player in turn. A loss that comes later is less bad."""
        own, theirs, own_left, _ = position
        if own.bit_count() + own_left < FEWEST:
            return -WIN - depth
        if not depth:
            self.left -= 0.5
            return self.judge(position)
        options = [each for step in steps(own, theirs, own_left, self.flying) for each in self.after(position, *step)]
        self.left -= 1 + len(options) / 6
        if self.left < 0 and depth >= LEAST_DEPTH:
            raise OutOfWork
        first = self.best.get(position)
        options.sort(key=lambda option: (option != first, option[0] == theirs))
        low = max(low, -WIN - depth)
        for option in options:
            if (worth := -self.value(option, depth - 1, -high, -low)) > low:
                low, self.best[position] = worth, option
                if low >= high:
                    break
        return low


def choose(view: DokuzTasView, level: Level, effort: float, rng: Random) -> str:
    seat, flying = view["turn"][0], bool(view["options"]["flying"])
    own, theirs = (mask(filter(None, view["stones"][each])) for each in (seat, 1 - seat))
    own_left, their_left = view["to_place"][seat], view["to_place"][1 - seat]
    search = Search(flying, POSITIONS * effort)
    if view["taking"]:
        turns = [(f"take {NAME[point]}", (theirs ^ point, own, their_left, own_left)) for point in takeable(theirs)]
    else:
        position = (own, theirs, own_left, their_left)
        turns = [(written(*step), to) for step in steps(*position[:3], flying) for to in search.after(position, *step)]
    rng.shuffle(turns)
    # Whoever is ahead keeps away from a position that has been seen before, and whoever is behind seeks it.
    ahead = own.bit_count() >= theirs.bit_count()
    with suppress(OutOfWork):
        for depth in range(LEAST_DEPTH, DEPTH[level] + 1):
            best = -2 * WIN
            for move, to in list(turns):
                bias = (-A_REPEAT if ahead else A_REPEAT) * (move in view["repeats"])
                worth = 0 if move in view["drawing"] else bias - search.value(to, depth - 1, -2 * WIN, bias - best)
                if worth > best:
                    best = worth
                    turns.insert(0, turns.pop(turns.index((move, to))))
            if abs(best) > WIN / 2:
                break
    return turns[0][0]
