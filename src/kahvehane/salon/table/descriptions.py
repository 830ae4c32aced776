"""What viewers and lists are told of a table, from its stored match alone."""

import hashlib

from msgspec import json

from kahvehane.engine.fairness import commitment
from kahvehane.protocol.answers import ChairInfo, ClockInfo, Departure, Fairness, Listing, Retry, TableInfo
from kahvehane.store.rows import Chair, Clocks, MatchRow

MOST_BREAKS = 3
"""The most breaks in one match."""


def terms_digest(row: MatchRow) -> str:
    """A digest of what a person would agree to.

    For a rematch that includes who is still there, since bots replace the rest.
    """
    company = [chair.person for chair in row.chairs if chair and not chair.gone] if row.result else []
    terms = row.game, len(row.chairs), row.options, row.terms, row.policy.listed, row.policy.counts, company
    return hashlib.blake2s(json.encode(terms, order="sorted"), digest_size=8).hexdigest()


def clocks_info(row: MatchRow, clocks: Clocks) -> list[ClockInfo | None]:
    shown: list[ClockInfo | None] = [None] * len(row.chairs)
    for seat, clock in clocks if row.break_until is None else ():
        shown[seat] = {"deadline": clock.deadline, "seconds": clock.seconds}
    return shown


def table_info(row: MatchRow) -> TableInfo:
    """What a stored match says of its table."""
    terms, policy, over = row.terms, row.policy, row.finished_at is not None
    secret, retry = "" if policy.retry else row.secret, policy.retry
    return TableInfo(
        code=row.table_code,
        match=row.number,
        started=row.started_at is not None,
        ending=row.ending,
        owner=None,
        bots=terms.bots,
        partner_bot=terms.partner_bot,
        pace=terms.pace,
        help=terms.help,
        clock=terms.clock,
        public=policy.listed,
        counts=policy.counts,
        counted=row.counted,
        terms=terms_digest(row) if over or row.started_at is None else None,
        self_starting=policy.starts != "owner",
        starts_at=row.starts_at,
        event=policy.event,
        daily=policy.daily,
        sealed=policy.sealed,
        due=policy.due,
        retry=Retry(code=retry.code, match=retry.match, number=retry.number, anew=retry.anew) if retry else None,
        goes_on=policy.goes_on and row.ending != "closed",
        chairs=[_chair_info(row, chair) if chair else None for chair in row.chairs],
        departures=[
            Departure(
                seat=chair.seat, person=chair.person, name=chair.name, reason=chair.exit, walked_out=bool(chair.forfeit)
            )
            for chair in (*row.unseated, *row.departed)
            if chair.person and chair.name and chair.exit
        ],
        bound=[],
        clocks=[None] * len(row.chairs),
        drafting=[],
        break_until=row.break_until,
        breaks_left=MOST_BREAKS - row.breaks,
        fairness=Fairness(
            commitment=commitment(secret) if secret else None,
            values=list(row.contributions),
            secret=secret if over and secret and not policy.sealed else None,
            next=None,
        ),
    )


def _chair_info(row: MatchRow, chair: Chair) -> ChairInfo:
    return ChairInfo(
        person=chair.person,
        name=chair.name,
        bot=chair.bot,
        stand_in=chair.bot not in (None, "cirak") and row.stand_in and row.finished_at is None,
        program=chair.program,
        claimed_by=next((claim.person for claim in row.claims if claim.seat == chair.seat), None),
        timeouts=chair.timeouts,
        wants_break=chair.wants_break,
        wants_rematch=chair.wants_rematch,
        gone=chair.gone,
        agreed=chair.agreed,
    )


def open_seats(row: MatchRow) -> list[int]:
    """The empty chairs; or in a public match in play, the bots' that nobody has claimed."""
    if row.finished_at is not None:
        return []
    if row.started_at is None:
        return [seat for seat, chair in enumerate(row.chairs) if chair is None]
    claimed = [claim.seat for claim in row.claims]
    return [
        chair.seat for chair in row.chairs if row.policy.listed and chair and chair.bot and chair.seat not in claimed
    ]


def listing(row: MatchRow) -> Listing:
    info = table_info(row)
    return Listing(
        code=row.table_code,
        game=row.game,
        options=row.options,
        any_rules="rules" in row.policy.open_terms,
        clock=info["clock"],
        pace=info["pace"],
        public=info["public"],
        self_starting=info["self_starting"],
        starts_at=row.starts_at,
        event=row.policy.event,
        daily=row.policy.daily,
        due=row.policy.due,
        practice=row.policy.retry is not None,
        started=info["started"],
        chairs=info["chairs"],
        open_seats=open_seats(row),
    )
