"""Duplicate: one round, in which every table has the same deals.

Alone, each entrant holds the first seat against bots. A team has a player for every seat and meets another at two
tables, holding the even sides at one and the odd sides at the other. So each entry holds the same cards as every other.
"""

import secrets
from collections.abc import Sequence

from kahvehane.engine.duplicate import has_deals_or_dice
from kahvehane.engine.match import Match
from kahvehane.salon.events import comparison
from kahvehane.salon.events.formats.contract import Format, too_late
from kahvehane.salon.events.model import (
    BOTS,
    Entry,
    Event,
    Pairing,
    Played,
    Result,
    Scorecard,
    check_time,
    played_on_phones,
)
from kahvehane.salon.events.standings import Standing, places_by
from kahvehane.salon.refusals import Conflict, Invalid, sealed
from kahvehane.store.rows import MatchRow

USUAL_SECONDS = 7 * 24 * 3600
"""The time from the start to the deadline, where the organiser has set none."""


class Duplicate(Format):
    choices = ("teams", "deadline")
    tie_breaks = ("score_difference",)

    def opened(self, event: Event, match: Match) -> Event:
        rules = event.rules
        if not has_deals_or_dice(match):
            raise Invalid("no_deals", f"{rules.game} has neither deals nor dice, so there is no luck to take out")
        if not rules.online or rules.own_times:
            raise Invalid("bad_option", "a duplicate is played online, and has a deadline in place of own times")
        if rules.deadline is not None:
            check_time(rules.deadline, event.created_at)
        rules = rules.but(side_size=rules.seats if rules.teams else 1, counts=False)
        return event.but(rules=rules, secret=secrets.token_hex(32), closes_at=rules.deadline)

    def fewest_entries(self, event: Event) -> int:
        return 0 if _awaits_newcomers(event) else 2

    def prepared(self, event: Event) -> Event:
        if event.closed:
            raise Conflict("deadline_passed", "the deadline has passed; set another before you start")
        return event

    def has_more(self, event: Event) -> bool:
        return _awaits_newcomers(event) and not event.closed

    def can_draw(self, event: Event) -> bool:
        return False

    def draw(self, event: Event, number: int) -> list[Pairing]:
        """Teams meet by lot, and one that is left over meets bots."""
        ids = [entry.id for entry in event.active]
        if not event.rules.teams:
            return [Pairing((id,), slot=slot) for slot, id in enumerate(ids)]
        return [Pairing(tuple(ids[at : at + 2]), slot=at + table) for at in range(0, len(ids), 2) for table in (0, 1)]

    def standings(self, event: Event) -> list[Standing]:
        return comparison.standings(event)

    def admit(self, event: Event, entry: Entry) -> tuple[Event, Pairing | None]:
        """Alone, until the deadline. Whoever has been dealt the cards once gets no other table."""
        own = next((each for each in event.rounds[0] if entry.id in each.entries), None)
        if own and (own.played or not own.result or event.rules.teams):
            return event, None
        if event.closed or event.rules.teams:
            raise too_late()
        return event, Pairing((entry.id,), slot=own.slot if own else len(event.rounds[0]))


def holders(event: Event, pairing: Pairing) -> tuple[int, ...]:
    """By side, the entry that holds its cards at this table."""
    if not event.rules.teams:
        return pairing.entries
    teams = (*pairing.entries, BOTS)
    return tuple(teams[(side + pairing.slot) % 2] for side in range(event.rules.sides))


def on_date(event: Event, date: float) -> Event:
    """The event with its deadline set once it has begun, and closed once that has passed. Other formats have none."""
    if not event.is_sealed or event.closed:
        return event
    if event.closes_at is None:
        return event.but(closes_at=date + USUAL_SECONDS) if event.rounds else event
    if date < event.closes_at:
        return event
    due = (
        tuple(each.but(call=each.call and each.call.but(check_at=0.0)) for each in tables) for tables in event.rounds
    )
    return event.but(closed=True, rounds=tuple(due))


def with_deadline(event: Event, time: float, date: float) -> Event:
    """Set a duplicate's deadline. Once it has begun, a time that is past ends it now."""
    if not event.is_duplicate:
        raise Invalid("bad_option", f"a {event.rules.format} event has no 'deadline'")
    if event.over or (event.closed and event.rounds):
        raise Conflict("event_over", "this event is over")
    if not event.rounds or time > date:
        check_time(time, date)
    if (time := max(time, date)) == event.closes_at:
        return event
    return event.but(closes_at=time, closed=False).noted("deadline", time=time)


def taken_in(event: Event, pairing: Pairing, match: MatchRow) -> Event:
    """The event with the deals that a table finished, however it ended. The log is told no score."""
    assert match.result, "it is over"
    result = _forfeit(pairing)
    if match.started_at is not None:
        result = _result_of(event, pairing, card := _scorecard(event, pairing, match))
        pairing = pairing.but(played=(Played(match.table_code, pairing.entries, result, scorecard=card),))
    event = event.with_pairing(pairing.but(result=result))
    return event.noted("result", *pairing.entries, round=0, decision=result.decision)


def struck_out(event: Event, pairing: Pairing) -> Event:
    """The table counts as one that nobody came to."""
    if event.is_sealed:
        raise sealed()
    assert pairing.result, "the event is over"
    if pairing.result.decision == "forfeit":
        return event
    event = event.with_pairing(pairing.but(result=_forfeit(pairing)))
    return event.noted("voided", *pairing.entries, round=0, before=pairing.result.scores)


def restored(event: Event, pairing: Pairing, scores: Sequence[int]) -> Event:
    """The only result that may be typed is the one that was played, which undoes its striking out."""
    if event.is_sealed or not pairing.played or (result := pairing.played[0].result).scores != tuple(scores):
        raise played_on_phones()
    if pairing.result == result:
        return event
    event = event.with_pairing(pairing.but(result=result))
    return event.noted("corrected", *pairing.entries, round=0, scores=result.scores)


def _awaits_newcomers(event: Event) -> bool:
    return event.rules.deadline is not None and not event.rules.teams


def _forfeit(pairing: Pairing) -> Result:
    return Result((0,) * len(pairing.entries), (1,) * len(pairing.entries), "forfeit", pairing.entries)


def _scorecard(event: Event, pairing: Pairing, match: MatchRow) -> Scorecard:
    """A match that a backup has closed has no sheet."""
    assert match.result
    rows, sides = match.result.get("sheet", {}).get("rows", ()), event.rules.sides
    points = tuple(tuple(sum(item["points"] for item in cell) for cell in row) for row in rows)
    expected = {seat % sides for seat, person in enumerate(match.policy.reserved) if person}
    deserted = expected - {seat % sides for seat in match.people.values()} if event.rules.teams else ()
    return Scorecard(holders(event, pairing), points, match.ending == "played", tuple(sorted(deserted)))


def _result_of(event: Event, pairing: Pairing, card: Scorecard) -> Result:
    """Each entry's score is all that the sides that it held have scored."""
    scores = tuple(
        sum(row[side] for row in card.points for side, holder in enumerate(card.holders) if holder == entry)
        for entry in pairing.entries
    )
    places = places_by([-score if event.rules.lowest_wins else score for score in scores])
    return Result(scores, places, "played" if card.whole and not card.deserted else "walkover")
