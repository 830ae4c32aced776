"""The end of a match, played out or not, as pure functions."""

from collections.abc import Sequence
from dataclasses import asdict

from kahvehane.protocol.answers import Ending
from kahvehane.salon.table.sitting import Sitting
from kahvehane.salon.table.views import Views

LEAST_MOVES = 10


def is_substantial(sitting: Sitting) -> bool:
    """Whether enough has been played for anyone to gain by it: a whole deal, or ten moves each."""
    whole_deal = bool(sitting.match.sheet.rows) and not sitting.row.conceded
    return whole_deal or min(sitting.table.decisions) >= LEAST_MOVES


def ended_if_deserted(sitting: Sitting, date: float) -> Sitting:
    """A counted match or an event's ends once the last human rival has gone, and any match once no person is left.

    In duplicate the rivals are at other tables.
    """
    match = sitting.match
    if not sitting.started or sitting.over or match.over:
        return sitting
    if not sitting.company:
        return ended(sitting, "abandoned", date)
    contenders = [chair.seat for chair in sitting.company if not match.is_out(chair.seat)]
    at_stake = sitting.row.counted or (
        sitting.row.policy.event and sitting.row.departed and not sitting.row.policy.duplicate
    )
    if at_stake and len({match.sheet.side_of(seat) for seat in contenders}) < 2:
        return ended(sitting, "walkover" if contenders else "abandoned", date, contenders)
    return sitting


def ended(sitting: Sitting, ending: Ending, date: float, last_standing: Sequence[int] = ()) -> Sitting:
    """The result holds all that ratings and events need, so none of them replays the match."""
    match, row = sitting.match, sitting.row
    if ending == "played":
        winners, places, substantial = match.winners, match.places, is_substantial(sitting)
    else:
        winners = tuple(last_standing)
        sides = {match.sheet.side_of(seat) for seat in winners}
        places = tuple(1 if match.sheet.side_of(seat) in sides else 2 for seat in range(match.seats))
        substantial = bool(winners) and any(chair.forfeit == "late" for chair in row.departed)
    result = {
        "ending": ending,
        "sheet": asdict(match.sheet),
        "winners": winners,
        "places": places,
        "substantial": substantial,
    }
    sitting = sitting.with_row(finished_at=date, result=result, claims=(), break_until=None, starts_at=None)
    return sitting if ending == "played" else sitting.with_views(Views(match, cut_short=winners))
