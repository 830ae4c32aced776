"""Results that are typed, corrected or taken from a finished match, as pure functions."""

from collections.abc import Sequence

from kahvehane.salon.events import series
from kahvehane.salon.events.formats import duplicate
from kahvehane.salon.events.formats.knockout import going_on
from kahvehane.salon.events.model import Event, Pairing, Played, Result, Rules, is_bye
from kahvehane.salon.events.standings import places_by
from kahvehane.salon.history.placings import starters
from kahvehane.salon.refusals import Conflict, Invalid
from kahvehane.store.rows import MatchRow

NO_SHOW = "no_show"
"""A key in the stored result of a table that was closed because too few came to it."""
REST_SECONDS = 15.0


def typed(event: Event, id: int, scores: Sequence[int], places: Sequence[int] | None = None) -> Event:
    """A pairing's result, in place of any that it had and of any table that it has."""
    number, pairing = _open_to_change(event, id)
    if event.is_duplicate:
        return duplicate.restored(event, pairing, scores)
    result = _typed_result(event.rules, pairing, scores, places)
    if (old := pairing.result) and (old.scores, old.places, old.absent) == (result.scores, result.places, ()):
        return event
    event = _pardoned(event, pairing).without_call(pairing).with_pairing(pairing.but(call=None, result=result))
    details = {"round": number, "scores": result.scores, "before": old and old.scores, "decision": "typed"}
    return event.noted("corrected" if old else "result", *pairing.entries, **details)


def cleared(event: Event, id: int) -> Event:
    """The pairing is to be played again; or in a duplicate, whose cards are known, its result is struck out."""
    number, pairing = _open_to_change(event, id)
    if event.is_duplicate:
        return duplicate.struck_out(event, pairing)
    if pairing.result is None:
        return event
    event = _pardoned(event, pairing).with_pairing(pairing.but(result=None, played=(), time=None, accepted=()))
    return event.noted("voided", *pairing.entries, round=number, before=pairing.result.scores)


def taken_in(event: Event, match: MatchRow, now: float) -> Event:
    """The event with a finished match.

    If its table was closed by the host, or lapsed unbinding, the pairing is still to play.
    """
    assert match.result, "it is over"
    pairing = next((each for each in event.pairings() if each.call and each.call.table == match.table_code), None)
    if pairing is None or pairing.call is None:
        return event.but(dropped=tuple(table for table in event.dropped if table != match.table_code))
    entries, pairing = pairing.call.entries, pairing.but(call=None)
    is_settled = match.ending != "closed" or match.result.get(NO_SHOW)
    if event.is_duplicate and (is_settled or event.closed or match.started_at is not None):
        return duplicate.taken_in(event, pairing, match)
    if not is_settled:
        return event.with_pairing(pairing)
    played = _played(event.rules, entries, match)
    event = event.with_pairing(pairing.but(played=(*pairing.played, played)))
    for entry in map(event.entry, () if event.rules.own_times else played.result.absent):
        if entry.left is None:  # Or their rivals would wait for them in every round.
            event = event.with_entry(entry.but(left=len(event.rounds), lapsed=True)).noted("lapsed", entry.id)
    return event.but(rests_until=now + REST_SECONDS * (event.rules.pace == "normal"))


def _played(rules: Rules, entries: Sequence[int], match: MatchRow) -> Played:
    """First come those who stayed, placed among themselves; then leavers, the first to go last; then no-shows."""
    assert match.result
    sides = starters(match)[: len(entries)]
    came = [entry for entry, chairs in zip(entries, sides, strict=True) if chairs]
    if match.started_at is None:
        return series.forfeit(rules, entries, came)
    merits = []
    for chairs in sides:
        if any(chair.exit is None for chair in chairs):
            merits.append((2, -match.result["places"][chairs[0].seat]))
        else:
            merits.append((1, max(map(match.departed.index, chairs))) if chairs else (0, 0))
    whole = match.ending == "played" and all(merit != 1 for merit, _ in merits)
    scores, absent = match.result["sheet"]["totals"][: len(entries)], [each for each in entries if each not in came]
    result = Result(tuple(scores), places_by(merits), "played" if whole else "walkover", tuple(absent))
    return Played(match.table_code, tuple(entries), result)


def _open_to_change(event: Event, id: int) -> tuple[int, Pairing]:
    number, pairing = event.locate(id)
    if event.cancelled:
        event.check_not_over()
    if is_bye(pairing):
        raise Conflict("is_bye", "a bye has no result to enter")
    return number, pairing


def _typed_result(rules: Rules, pairing: Pairing, scores: Sequence[int], places: Sequence[int] | None) -> Result:
    count, length = len(pairing.entries), series.length_of(rules, pairing)
    if len(scores) != count or (places is not None and len(places) != count):
        raise Invalid("bad_result", f"this pairing has {count} entries, and needs a score for each, in their order")
    if length > 1 and not (min(scores) >= 0 and max(scores) <= 2 and sum(scores) <= length):
        raise Invalid("bad_series", "a best of three is scored in matches won, such as 2 and 1")
    lowest_wins = places is not None or (rules.lowest_wins and length == 1)
    placed = places_by([-each if lowest_wins else each for each in places or scores])
    if pairing.stage != "points" and sum(place <= going_on(pairing) for place in placed) > going_on(pairing):
        raise Invalid("drawn_knockout", "this result does not tell who goes on: play a decider, or give the places too")
    return Result(tuple(scores), placed, "typed")


def _pardoned(event: Event, pairing: Pairing) -> Event:
    """Whoever was withdrawn for missing this pairing is back, since the organiser says that they did not."""
    for entry in map(event.entry, pairing.result.absent if pairing.result else ()):
        if entry.lapsed:
            event = event.with_entry(entry.but(left=None, lapsed=False)).noted("returned", entry.id)
    return event
