"""Holds what players were told against what the database has. It replays logs by the library, not the salon."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Row, select

from kahvehane import Match
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.fairness import Dealer, verify
from kahvehane.salon.history.ratings import rating
from kahvehane.store.packing import read_moves, unpacked_matches
from kahvehane.store.postgres import lift_timeouts
from kahvehane.store.rows import MoveRow, Standing
from kahvehane.store.schema import chairs, matches, results, standings
from rig.players import Ledger, digest

Stored = Row[*tuple[Any, ...]]


def wrongs(ledger: Ledger, database: Connection) -> list[str]:
    lift_timeouts(database)
    logs = logs_in(database)
    found = [*ledger.wrongs, *_of_moves(ledger, logs), *_of_ratings(database)]
    found += [f"not packed: {match}" for match in unpacked_matches(database)]
    stored = {(match.table_code, match.number): match for match in database.execute(select(matches))}
    for match in stored.values():
        found += _of_match(ledger, match, logs[match.id])
    return found + [
        f"lost: match {number} of {code}" for code, number, _ in ledger.shown if (code, number) not in stored
    ]


def logs_in(database: Connection) -> dict[str, list[MoveRow]]:
    return {match: read_moves(database, match) for match in database.scalars(select(matches.c.id)).all()}


def _of_moves(ledger: Ledger, logs: dict[str, list[MoveRow]]) -> Iterator[str]:
    stored = defaultdict[str, list[tuple[str, str]]](list)
    for move in chain.from_iterable(logs.values()):
        if move.sender and move.ticket:
            stored[move.ticket].append((move.sender, move.line.partition(" ")[2]))
    for ticket, batch in stored.items():
        person, sent = ledger.sent.get(ticket, ("", []))
        if batch != [(person, move) for move in sent]:
            yield f"doubled or never sent: {ticket}"
    yield from (f"lost: the acknowledged {ticket}" for ticket in ledger.acknowledged - stored.keys())
    yield from (f"refused but stored: {ticket}" for ticket in ledger.refused & stored.keys())


def _of_match(ledger: Ledger, row: Stored, log: list[MoveRow]) -> Iterator[str]:
    """Every view that a seat was shown must be one that the stored log gives it, in the order of their versions."""
    lines, match = [move.line for move in log], Match(row.game, row.seats, row.options, manual_chance=True)
    try:
        verify(match.copy(), lines, Dealer(row.secret, row.contributions))
    except BadRecord as error:
        yield f"broken: the log of {row.id}: {error}"
        return
    shown = {seat: ledger.shown.get((row.table_code, row.number, seat), {}) for seat in range(row.seats)}
    unmatched = {seat: [views[version] for version in sorted(views)] for seat, views in shown.items()}
    for line in [None, *lines]:
        match.restore(filter(None, [line]))
        for seat, views in unmatched.items():
            if views and views[0] == digest(match.view(seat)):
                del views[0]
    if any(unmatched.values()):
        yield f"shown but not stored: a view of {row.id}"
    if match.over != (row.finished_at is not None):
        yield f"broken: the log and the row of {row.id} differ on whether it is over"


def _of_ratings(database: Connection) -> Iterator[str]:
    counted = matches.c.counted & matches.c.finished_at.is_not(None)
    played = Counter(map(tuple, database.execute(select(chairs.c.person, matches.c.game).join(matches).where(counted))))
    changes = defaultdict[tuple[str, str], list[int]](list)
    for row in database.execute(select(results, matches.c.game).join(matches).where(counted)):
        changes[row.person, row.game].append(row.rating_change)
    start = rating(Standing().mu, Standing().sigma)
    rated = {(row.person, row.game): row for row in database.execute(select(standings))}
    for key in played.keys() | rated.keys():
        told = (rated[key].matches, rating(rated[key].mu, rated[key].sigma)) if key in rated else None
        if told != (played[key], start + sum(changes[key])) or len(changes[key]) != played[key]:
            yield f"rated twice or not at all: {key}"
