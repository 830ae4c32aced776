import re

from kahvehane import CHANCE


def mine(c, match):
    return match.view(None)["board"][c.seat]


def theirs(c, match):
    return match.view(None)["board"][1 - c.seat]


def both(c, count):
    """Something counted on the seat's checkers, after the better play and after the worse."""
    return count(mine(c, c.one)), count(mine(c, c.other))


def shots(c, match):
    """Each of the 36 rolls is thrown at the table, and the opponent is shown every way to play it."""
    count = 0
    for roll in (
        (sorted((first, second)) for first in range(1, 7) for second in range(1, 7))
        if not match.sheet.rows[c.view["deals"] :]
        else ()
    ):
        rolled = match.fork()
        if rolled.turn:
            rolled.play(1 - c.seat, "cube hold")
        rolled.play(CHANCE, "roll {1} {0}".format(*roll))
        count += any(branch["hit"] for node in rolled.staging(1 - c.seat) for branch in node)
    return count


def hit(c, match):
    return theirs(c, match)[25] - theirs(c, c.match)[25]


def prime(c, count):
    closed = "".join("x" if checkers > 1 else "." for checkers in mine(c, c.one)[1:25])
    last = 25 - max(point for point, checkers in enumerate(theirs(c, c.one)) if checkers)
    return re.search("x" * count, closed[last:])


def race(c, mine, theirs):
    return c.view["race"] and [mine, theirs] == c.view["pips"][:: -1 if c.seat else 1]


def made(c, point):
    return both(c, lambda side: side[point] > 1) == (True, False)


TRUTHS = {
    "race_lead": lambda c, mine, theirs: race(c, mine, theirs) and mine < theirs,
    "race_close": lambda c, mine, theirs: race(c, mine, theirs) and mine > theirs and c.better == ["cube take"],
    "race_lost": lambda c, mine, theirs: race(c, mine, theirs) and mine > theirs and c.better == ["cube drop"],
    "hits": lambda c, count: (
        hit(c, c.one) > 0 == hit(c, c.other)
        and count == c.one.view(None)["pips"][1 - c.seat] - c.view["pips"][1 - c.seat]
    ),
    "hits_more": lambda c, count, fewer: hit(c, c.one) == count > fewer == hit(c, c.other),
    "fewer_shots": lambda c, fewer, count: shots(c, c.one) == fewer < count == shots(c, c.other),
    "no_shots": lambda c, count: shots(c, c.one) == 0 < count == shots(c, c.other),
    "prime": prime,
    "keeps_point": lambda c, point: made(c, point) and mine(c, c.match)[point] > 1,
    "makes_point": lambda c, point: made(c, point) and mine(c, c.match)[point] < 2,
    "bears_off": lambda c, count, fewer: both(c, lambda side: side[0] - mine(c, c.match)[0]) == (count, fewer),
    "escapes": lambda c: int.__lt__(*both(c, lambda side: sum(side[19:]))),
    "brings_home": lambda c, fewer, count: both(c, lambda side: 15 - sum(side[:7])) == (fewer, count),
    "fills_gaps": lambda c, fewer, count: both(c, lambda side: sum(not each for each in side[1:7])) == (fewer, count),
    "buries": lambda c, point: point <= 3 and int.__lt__(*both(c, lambda side: side[point])),
    "builders": lambda c, point, count, fewer: (
        both(c, lambda side: sum(side[point + die] == 1 or side[point + die] > 2 for die in range(1, 7)))
        == (count, fewer)
    ),
    "fewer_blots": lambda c, fewer, count: (
        both(c, lambda side: sum(side[point] == 1 for point in range(1, 25))) == (fewer, count)
    ),
    "steps_up": lambda c: int.__lt__(*both(c, lambda side: side[24])),
    "unstacks": lambda c, point, count: mine(c, c.other)[point] == count > max(mine(c, c.one)[1:25]),
}
