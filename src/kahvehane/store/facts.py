"""A finished match as a durable fact: a row for each consumer, which that consumer takes exactly once.

The rows are written in the commit that ends the match. A consumer deletes its row in the transaction that stores what
it has made of the match, so a crash keeps both or neither, and of two nodes only one succeeds.
"""

from collections.abc import Callable, Collection, Mapping

from sqlalchemy import Connection, select

from kahvehane.store.failures import Overtaken
from kahvehane.store.rows import MatchRow
from kahvehane.store.schema import facts, matches

CONSUMERS: Mapping[str, Callable[[MatchRow], str | None]] = {"events": lambda match: match.policy.event}
"""For each, the subject under which it wants a match, such as its event's code; or None if it does not want it."""


def record_facts(connection: Connection, match: MatchRow) -> None:
    """Write a match's facts, before a finished match is stored. Only the commit that ends it writes any."""
    rows = [
        {"consumer": consumer, "subject": subject, "match_id": match.id}
        for consumer, subject_of in CONSUMERS.items()
        if (subject := subject_of(match))
    ]
    if rows and connection.scalar(select(matches.c.finished_at).where(matches.c.id == match.id)) is None:
        connection.execute(facts.insert(), rows)


def take_facts(connection: Connection, consumer: str, match_ids: Collection[str]) -> None:
    """Raises `Overtaken`, which undoes the consumer's transaction, if any of them has been taken before."""
    for match in match_ids:
        if not connection.execute(facts.delete().filter_by(consumer=consumer, match_id=match)).rowcount:
            raise Overtaken
