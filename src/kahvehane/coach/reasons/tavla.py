"""Reasons for a play in tavla, from the two boards that the two plays leave."""

from itertools import groupby

from kahvehane.coach.checkers import shots
from kahvehane.coach.plays import Play, View
from kahvehane.coach.reasons.saying import Reasons, said
from kahvehane.games.boards.tavla_board import BAR, HOME, OFF, Side, is_race, pips, rearmost
from kahvehane.games.boards.tavla_cube import DOUBLE, TAKE
from kahvehane.games.boards.tavla_turns import after

MANY_SHOTS = 6
"""A difference of so many rolls counts for more than a point that is made."""
POINTS = (5, 4, 20, 6, 21, 7, 18, 3, 8, 22, 9, 2, 10, 23, 11, 13, 24)
"""The points worth speaking of, the most prized first."""
DEEP, A_PRIME, A_STACK = 3, 4, 5


def reasons(view: View, better: Play, worse: Play) -> Reasons:
    seat = view["seat"]
    if view["phase"] in ("cube", "doubled") and view["race"]:
        mine, theirs = view["pips"][seat], view["pips"][1 - seat]
        if better[0] == DOUBLE and mine < theirs:
            yield said("race_lead", mine=mine, theirs=theirs)
        if view["phase"] == "doubled" and mine > theirs:
            yield said("race_close" if better[0] == TAKE else "race_lost", mine=mine, theirs=theirs)
    if view["phase"] != "move":
        return
    one, other, before = after(view, better), after(view, worse), tuple(view["board"][seat])
    if one.due or other.due:
        return
    hit, other_hit = (each.theirs[BAR] - view["board"][1 - seat][BAR] for each in (one, other))
    if hit > other_hit > 0:
        yield said("hits_more", count=hit, fewer=other_hit)
    elif hit > other_hit:
        yield said("hits", count=pips(one.theirs) - view["pips"][1 - seat])
    fewer, count = (shots(each.mine, each.theirs, view["options"]["hit_and_run"]) for each in (one, other))
    safer = [said("fewer_shots", fewer=fewer, count=count) if fewer else said("no_shots", count=count)]
    if count - fewer >= MANY_SHOTS:
        yield from safer
    if not is_race(one.mine, one.theirs):
        yield from _building(before, one.mine, other.mine, one.theirs)
    if 0 < count - fewer < MANY_SHOTS:
        yield from safer
    if one.mine[OFF] > other.mine[OFF]:
        yield said("bears_off", count=one.mine[OFF] - before[OFF], fewer=other.mine[OFF] - before[OFF])
    yield from _moving_on(one.mine, other.mine, is_race(one.mine, one.theirs))
    if not is_race(one.mine, one.theirs):
        yield from _spares(one.mine, other.mine, one.theirs)


def _building(before: Side, mine: Side, other: Side, theirs: Side) -> Reasons:
    ahead = slice(BAR - rearmost(theirs) + 1, 2 * HOME + 1)
    if (prime := _prime(mine[ahead])) >= A_PRIME and prime > _prime(other[ahead]):
        yield said("prime", count=prime)
    for point in POINTS:
        if mine[point] > 1 >= other[point] and point > BAR - rearmost(theirs):
            yield said("keeps_point" if before[point] > 1 else "makes_point", point=point)
        elif other[point] > 1 >= mine[point]:
            break  # The other play holds a better point than any that is left to name.


def _spares(mine: Side, other: Side, theirs: Side) -> Reasons:
    """Where the checkers stand that hold no point."""
    wanted = [point for point in POINTS if point < 2 * HOME and max(mine[point], other[point], theirs[BAR - point]) < 2]
    for point in wanted[:1]:
        count, fewer = (sum(each not in (0, 2) for each in side[point + 1 : point + 7]) for side in (mine, other))
        if count > fewer:
            yield said("builders", point=point, count=count, fewer=fewer)
    if (fewer := mine[1:BAR].count(1)) < (count := other[1:BAR].count(1)):
        yield said("fewer_blots", fewer=fewer, count=count)


def _prime(points: Side) -> int:
    """The most closed points in a row."""
    return max((len(list(run)) for closed, run in groupby(points, lambda count: count > 1) if closed), default=0)


def _moving_on(mine: Side, other: Side, is_racing: bool) -> Reasons:
    behind, more_behind = sum(mine[BAR - HOME :]), sum(other[BAR - HOME :])
    if behind < more_behind:
        yield said("escapes")
    if is_racing:
        if (outside := sum(mine[HOME + 1 :])) < (more := sum(other[HOME + 1 :])):
            yield said("brings_home", fewer=outside, count=more)
        elif (gaps := mine[1 : HOME + 1].count(0)) < other[1 : HOME + 1].count(0) and not outside:
            yield said("fills_gaps", fewer=gaps, count=other[1 : HOME + 1].count(0))
        return
    if sum(other[1 : DEEP + 1]) > sum(mine[1 : DEEP + 1]) and rearmost(mine) > HOME:
        yield said("buries", point=next(point for point in range(1, DEEP + 1) if other[point] > mine[point]))
    if behind == more_behind and mine[BAR - 1] < other[BAR - 1]:
        yield said("steps_up")
    point = max(range(1, BAR), key=other.__getitem__)
    if other[point] >= A_STACK and other[point] > max(mine[1:BAR]):
        yield said("unstacks", point=point, count=other[point])
