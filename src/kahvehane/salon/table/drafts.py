"""Turns that have been begun and not yet confirmed, as a pure function.

Everyone is told that a seat is drafting, which in tavla means that it has thrown. Its moves are shown to nobody, and a
time-out plays them in place of the stand-in's.
"""

from collections.abc import Sequence

from kahvehane.salon.refusals import stale_ticket
from kahvehane.salon.table.sitting import Sitting
from kahvehane.store.rows import Person


def with_draft(sitting: Sitting, person: Person, ticket: str, moves: Sequence[str]) -> Sitting:
    """Keep a draft in place of the person's last draft for this ticket.

    Raises `IllegalMove` if the moves could not be sent.
    """
    seat, drafts = sitting.seat_of(person), dict(sitting.table.drafts)
    if ticket != sitting.ticket(seat):
        raise stale_ticket()
    if drafts.get(seat) == tuple(moves):
        return sitting
    if moves:
        sitting.match.fork().play_batch(sitting.views.acting[seat], moves)
    return sitting.with_table(drafts=tuple(sorted((drafts | {seat: tuple(moves)}).items())))
