"""Where and when a pairing is played, as pure functions."""

from collections.abc import Collection

from kahvehane.salon.codes import CODE_LENGTH, new_code
from kahvehane.salon.events import series
from kahvehane.salon.events.formats import duplicate, format_of
from kahvehane.salon.events.model import Call, Event, Pairing, check_time, played_on_phones
from kahvehane.salon.events.results import REST_SECONDS
from kahvehane.salon.events.rounds import can_be_online
from kahvehane.salon.refusals import Conflict, Forbidden


def moved(event: Event, id: int, real: bool) -> Event:
    """Move a pairing to a real table, or back online."""
    number, pairing = _unplayed(event, id)
    if real == pairing.real:
        return event
    if event.is_duplicate:
        raise played_on_phones()
    if not real and not can_be_online(event, pairing):
        raise Conflict("real_table", "this pairing can be played only at a real table")
    event = event.without_call(pairing).with_pairing(pairing.but(call=None, real=real))
    return event.noted("real" if real else "online", *pairing.entries, round=number)


def appointed(event: Event, id: int, person: str, time: float, date: float) -> Event:
    """A player proposes a time, or accepts it by naming the same. Once all have, it binds as a round call does."""
    entry, number, pairing = _own(event, id, person)
    check_time(time, date)
    accepted = pairing.accepted if time == pairing.time else ()
    if entry in accepted:
        return event
    pairing = pairing.but(time=time, accepted=(*accepted, entry))
    event, agreed = event.with_pairing(pairing), _agreed_time(event, pairing) is not None
    return event.noted("agreed" if agreed else "proposed", *pairing.entries, round=number, time=time)


def called_by(event: Event, id: int, person: str, now: float) -> Event:
    """A player wants to play now. If the others do not come, nobody loses anything."""
    _, _, pairing = _own(event, id, person)
    if pairing.call:
        return event
    if pairing.real:
        raise Conflict("real_table", "this pairing is played at a real table")
    if any(entry in event.calls for entry in pairing.entries):
        raise Conflict("rival_busy", "one of you is at another table of this event")
    return event.with_pairing(_called(event, pairing, now, binding=False))


def with_calls(event: Event, now: float, date: float) -> Event:
    """The event with a table for each pairing whose time has come. Only a team is called to two at once."""
    busy = set(event.calls)
    for number, pairings in enumerate(() if event.over else event.rounds):
        called = {}
        for pairing in pairings:
            if (
                (at := _call_time(event, pairing, now - date)) is not None
                and at <= now
                and (event.rules.teams or busy.isdisjoint(pairing.entries))
            ):
                busy.update(pairing.entries)
                called[pairing.id] = _called(event, pairing.but(time=None, accepted=()), now, binding=True)
        if called:
            event = event.with_round(number, tuple(called.get(each.id, each) for each in pairings))
    return event


def with_deadlines_capped(event: Event, now: float) -> Event:
    """The event with no deadline further off than it can have been set. A restart may set the steady clock back."""
    for pairing in list(event.pairings()):
        if (call := pairing.call) and call.check_at is not None and (call.due or 0) > now + event.rules.wait:
            event = event.with_pairing(pairing.but(call=call.but(due=now + event.rules.wait, check_at=0.0)))
    return event.but(rests_until=now) if event.rests_until > now + REST_SECONDS else event


def draws_by_itself(event: Event) -> bool:
    """Whether the next round is to be drawn once the event has rested."""
    return event.rules.online and bool(event.rounds) and not event.over and format_of(event).can_draw(event)


def with_begun(event: Event, tables: Collection[str]) -> Event:
    """The event with these tables noted as in play, so that their chairs are not looked at again."""
    for pairing in event.pairings():
        if (call := pairing.call) and call.table in tables and call.check_at is not None:
            event = event.with_pairing(pairing.but(call=call.but(check_at=None)))
    return event


def due_at(event: Event, now: float, date: float) -> float | None:
    """When the event next has something to do by itself, by the steady clock."""
    times = [0.0] if event.dropped else []
    times += [event.rests_until] if draws_by_itself(event) else []
    if event.closes_at is not None and event.rounds and not (event.closed or event.over):
        times.append(event.closes_at + now - date)
    for pairing in () if event.over else event.pairings():
        if pairing.call and pairing.call.check_at is not None:
            times.append(pairing.call.check_at)
        elif (at := _call_time(event, pairing, now - date)) is not None and event.calls.keys().isdisjoint(
            pairing.entries
        ):
            times.append(at)
    return min(times, default=None)


def _call_time(event: Event, pairing: Pairing, steady_ahead: float) -> float | None:
    if pairing.result or pairing.call or pairing.real:
        return None
    if not event.rules.own_times:
        return 0.0
    return None if (time := _agreed_time(event, pairing)) is None else time + steady_ahead


def _agreed_time(event: Event, pairing: Pairing) -> float | None:
    staying = (entry for entry in pairing.entries if event.by_id[entry].left is None)
    return pairing.time if all(entry in pairing.accepted for entry in staying) else None


def _called(event: Event, pairing: Pairing, now: float, binding: bool) -> Pairing:
    """The sides move round by one for each match of a series."""
    table, due = new_code(CODE_LENGTH), now + event.rules.wait
    if event.is_duplicate:
        return pairing.but(
            call=Call(table, duplicate.holders(event, pairing), due if event.rules.teams else None, binding)
        )
    players = series.next_players(event.rules, pairing)
    turn = len(pairing.played) % len(players)
    return pairing.but(call=Call(table, players[turn:] + players[:turn], due, binding))


def _unplayed(event: Event, id: int) -> tuple[int, Pairing]:
    event.check_not_over()
    number, pairing = event.locate(id)
    if pairing.result:
        raise Conflict("has_result", "that pairing has its result")
    return number, pairing


def _own(event: Event, id: int, person: str) -> tuple[int, int, Pairing]:
    number, pairing = _unplayed(event, id)
    if (entry := event.by_person.get(person)) is None or entry.id not in pairing.entries or person not in entry.people:
        raise Forbidden("not_entered", "only a player of that pairing may do that")
    if not event.rules.own_times:
        raise Conflict("fixed_times", "this event calls its rounds itself")
    return entry.id, number, pairing
