"""Where each person came in a finished match, from its stored result."""

from kahvehane.store.rows import Chair, MatchRow


def starters(row: MatchRow) -> list[list[Chair]]:
    """By side, the people who began the match."""
    assert row.result, "the match is over"
    chairs = {
        chair.seat: chair for chair in (*row.chairs, *row.departed) if chair and chair.person and not chair.substitute
    }
    return [[chairs[seat] for seat in side if seat in chairs] for side in row.result["sheet"]["sides"]]


def places(row: MatchRow) -> dict[str, int]:
    """The places by person, from 1.

    In a counted match those who stayed are placed among themselves, whatever the bots in the others' chairs did. Then
    come those who went free after a walk-out, and last, alone, whoever walked out.
    """
    assert row.result, "the match is over"
    by_seat, sides = row.result["places"], starters(row)
    found = {person: by_seat[seat] for person, seat in row.people.items()}
    if not row.counted:
        return {chair.person: len(sides) for chair in row.departed if chair.person} | found
    staying = [stayers for side in sides if (stayers := [chair for chair in side if not chair.exit])]
    for side in staying:
        place = 1 + sum(by_seat[other[0].seat] < by_seat[side[0].seat] for other in staying)
        found |= {chair.person: place for chair in side if chair.person}
    free = len(staying) + 1
    last = max(len(sides), free + any(not chair.forfeit for chair in row.departed))
    return found | {chair.person: last if chair.forfeit else free for chair in row.departed if chair.person}
