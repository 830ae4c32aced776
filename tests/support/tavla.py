from kahvehane import Match
from tests.support.matches import play


def side(points):
    """Checkers that are not placed have been borne off; 25 is the bar."""
    return (15 - sum(points.values()), *(points.get(point, 0) for point in range(1, 26)))


def position(mine, theirs, roll, **options):
    """Seat 0 has just rolled. Each side's points are counted from its own end."""
    match = play(Match("tavla", options=options, manual_chance=True), "opening 2 1")
    match._state.board = [side(mine), side(theirs)]
    return play(match, f"roll {roll}")
