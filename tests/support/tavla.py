from kahvehane import Match


def side(points):
    """Checkers that are not placed have been borne off; 25 is the bar."""
    return (15 - sum(points.values()), *(points.get(point, 0) for point in range(1, 26)))


def position(mine, theirs, roll="", scores=(0, 0), cube_at=(), **options):
    """Seat 0 has just rolled, or is about to. Each side's points are counted from its own end.

    `cube_at` is the cube's value, its owner, and whether this is the Crawford game.
    """
    match = Match("tavla", options=options, manual_chance=True)
    match._state.set_position([side(mine), side(theirs)], 0, list(map(int, roll.split())), scores, *cube_at)
    return match
