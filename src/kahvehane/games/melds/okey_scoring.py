"""What a deal of Okey scores, as plain functions of whole numbers.

A `scoring` is its place in `SCORINGS`, and a `colour` is the indicator's, by its place in `RYBK`. With `duz` and
`renkli` a deed takes points off the other sides. With `cezali` points are penalties, and a deed lowers the doer's.
"""

SCORINGS = ("duz", "renkli", "cezali")
DUZ, RENKLI, CEZALI = range(len(SCORINGS))

SHOW, FINISH = 1, 2
"""What each costs every other side, but for `cezali`."""
ONE_COLOUR = 4
RENKLI_FACTORS = (2, 1, 1, 2)
COLOUR_WORTHS = (4, 2, 3, 5)
"""Both by colour. With `cezali` all is times the colour's worth."""
CEZALI_SHOW, CEZALI_FINISH, CEZALI_DOUBLED_FINISH = -10, -10, -50


def finish_factor(with_pairs: bool, with_okey: bool, in_one_colour: bool) -> int:
    """What a finish is multiplied by. `in_one_colour` is false at a table without that option."""
    return (1 << with_pairs + with_okey) * (ONE_COLOUR if in_one_colour else 1)


def rack_count(outside_melds: int, outside_pairs: int) -> int:
    """What a rack counts, from the least sums that can be left outside runs and groups, and outside pairs."""
    return min(outside_melds, 2 * outside_pairs)


def colour_factor(scoring: int, colour: int) -> int:
    """What the indicator's colour multiplies a finish by."""
    return COLOUR_WORTHS[colour] if scoring == CEZALI else RENKLI_FACTORS[colour] if scoring == RENKLI else 1


def finish_points(scoring: int, colour: int, factor: int, has_finished: bool, count: int) -> int:
    """What a finish adds to a side's score. `count` is that of the side's racks together, which only `cezali` reads."""
    if scoring != CEZALI:
        points = 0 if has_finished else -FINISH * factor
    elif has_finished:
        points = CEZALI_FINISH if factor == 1 else CEZALI_DOUBLED_FINISH * factor
    else:
        points = count * factor
    return points * colour_factor(scoring, colour)


def show_points(scoring: int, colour: int, has_shown: bool) -> int:
    """What a show adds to a side's score."""
    if scoring != CEZALI:
        return 0 if has_shown else -SHOW
    return CEZALI_SHOW * COLOUR_WORTHS[colour] if has_shown else 0
