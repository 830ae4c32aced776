"""Who really made each move of a stored match."""

from collections.abc import Iterator, Sequence

from kahvehane.protocol.replays import Mover
from kahvehane.store.rows import Chair, MatchRow, MoveRow


def movers_of(row: MatchRow, moves: Sequence[MoveRow]) -> Iterator[Mover | None]:
    """One for each move, and None for chance's."""
    chairs = {chair.person: chair for chair in (*row.departed, *row.chairs) if chair and chair.person}
    first_sent = {move.sender: move.number for move in reversed(moves)}
    last_sent = {move.sender: move.number for move in moves}
    manned = {chair.seat for chair in chairs.values() if not chair.substitute}
    """The seats that a person has had by now."""

    def surely_seated(seat: int, number: int) -> Chair | None:
        """Older releases stored only a move's sender. One with none, amid a person's stay, was their time-out."""
        for person, chair in chairs.items():
            has_come = not chair.substitute or first_sent.get(person, number) < number
            has_stayed = chair not in row.departed or last_sent.get(person, number) > number
            if chair.seat == seat and has_come and has_stayed:
                return chair
        return None

    for move in moves:
        if move.ticket is None:
            yield None
            continue
        seat, person = int(move.ticket.split("-")[1]), move.sender or move.absent
        if chair := chairs[person] if person else None if move.bot else surely_seated(seat, move.number):
            manned.add(seat)
            yield _in_a_persons_seat(chair, move)
        else:
            yield _in_a_bots_seat(row, seat, seat in manned, move)


def _in_a_persons_seat(chair: Chair, move: MoveRow) -> Mover:
    return Mover(
        seat=chair.seat,
        role="time_out" if not move.sender else "substitute" if chair.substitute else "player",
        person=chair.person,
        name=chair.name,
        program=chair.program,
        bot=move.bot,
        stand_in=False,
    )


def _in_a_bots_seat(row: MatchRow, seat: int, after_a_person: bool, move: MoveRow) -> Mover:
    level = row.bots.get(seat, row.terms.bots)
    return Mover(
        seat=seat,
        role="kept_chair" if after_a_person else "player",
        person=None,
        name=None,
        program=False,
        bot=move.bot or level,
        stand_in=move.bot == "cirak" != level,
    )
