"""Entering an event, checking in, withdrawing and substituting, as pure functions but for the lots."""

import secrets
from collections.abc import Collection, Sequence

from kahvehane.protocol.events import MOST_ENTRIES
from kahvehane.salon.accounts.nicknames import clean_name, name_key
from kahvehane.salon.events.formats import format_of
from kahvehane.salon.events.model import Entry, Event, Player, played_on_phones
from kahvehane.salon.events.rounds import can_be_online, first_drawn, with_ids
from kahvehane.salon.refusals import Conflict, Invalid, NotFound

MAX_NAME = 40


def entered(event: Event, person: str) -> Event:
    """Enter a person. For someone who has entered before, it is their check-in, or their return after withdrawing."""
    if (entry := event.by_person.get(person)) is None:
        return _with_new(event, (Player(person),))
    if entry.left is None and entry.checked_in and person in entry.people:
        return event
    players = tuple(Player(person) if each.person == person else each for each in entry.players)
    return checked_in(event.with_entry(entry.but(players=players, checked_in=False)), entry.id)


def names_entered(event: Event, typed: Sequence[str]) -> Event:
    players, size = _named(event, typed), event.rules.side_size
    if len(typed) % size:
        raise Invalid("bad_entry", f"this game is played in pairs, and {len(typed)} names leave one over")
    for first in range(0, len(players), size):
        event = _with_new(event, tuple(players[first : first + size]))
    return event


def invited_in(event: Event, person: str, invitation: str) -> Event:
    """Enter a person as a partner or a substitute.

    Someone who had entered alone gives that entry up, if the event has not begun.
    """
    event.check_not_over()
    _check_line_up_may_change(event)
    own = event.by_person.get(person)
    entry = next((each for each in event.entries if each.invitation == invitation), None)
    if own and (entry is own or (entry is None and len(own.players) > 1)):
        return event
    if entry is None:
        raise NotFound("unknown_invitation", "that link has been used, or its entry has withdrawn")
    if own and (event.rounds or len(own.players) > 1):
        raise Conflict("already_entered", "you are in this event already")
    return _seated(withdrawn(event, own.id) if own else event, entry.id, entry.invited_to, Player(person))


def substituted(event: Event, id: int, place: int, name: str | None) -> Event:
    """The event with someone who has no phone in a player's place; or with no name, with an invitation to take it."""
    event.check_not_over()
    _check_line_up_may_change(event)
    entry = event.entry(id)
    if place not in range(min(len(entry.players) + 1, event.rules.side_size)):
        raise NotFound("unknown_entry", f"entry {id} has no player {place}")
    if name is not None:
        return _seated(event, id, place, *_named(event, [name]))
    if entry.invitation and entry.invited_to == place:
        return event
    return event.with_entry(entry.but(invitation=secrets.token_urlsafe(9), invited_to=place))


def check_in_opened(event: Event) -> Event:
    """Each entry with a phone must now say that it is here, or be left out of the draw."""
    _check_not_started(event)
    if event.checking_in:
        return event
    entries = tuple(entry.but(checked_in=not entry.people) for entry in event.entries)
    return event.but(entries=entries, checking_in=True).noted("check_in")


def checked_in(event: Event, id: int) -> Event:
    event.check_not_over()
    entry = event.entry(id)
    if entry.checked_in and entry.left is None:
        return event
    players = (
        entry.players
        if not all(each.gone for each in entry.players)
        else [each.but(gone=False) for each in entry.players]
    )
    back = entry.but(players=tuple(players), checked_in=True, left=None, lapsed=False)
    event = _to_be_checked(event.with_entry(back).noted("returned" if event.rounds else "checked_in", id), id)
    return event if entry.left is None else _admitted(event, back)


def withdrawn(event: Event, id: int, people: Collection[str] | None = None) -> Event:
    """The whole entry, or only these people of it. A match that is in play goes on."""
    event.check_not_over()
    entry = event.entry(id)
    leaving = tuple(each for each in entry.players if not each.gone and (people is None or each.person in people))
    if not leaving:
        return event
    event = event.noted("withdrew", about=(leaving,))
    staying = tuple(each for each in entry.players if not each.gone and each not in leaving)
    if not event.rounds:
        if staying:
            return event.with_entry(_inviting(event, entry.but(players=staying)))
        return event.but(entries=tuple(each for each in event.entries if each.id != id))
    players = tuple(each if each in staying else each.but(gone=True) for each in entry.players)
    left = len(event.rounds) if entry.left is None and not staying else entry.left
    return _to_be_checked(event.with_entry(entry.but(players=players, left=left, lapsed=False)), id)


def without(event: Event, people: Collection[str]) -> Event:
    """The event with these people withdrawn, unless it is over."""
    for entry in () if event.over else event.entries:
        if any(person in people for person in entry.people):
            event = withdrawn(event, entry.id, people)
    return event


def started(event: Event) -> Event:
    """Draw the first round.

    Those who have not checked in are left out, and entries that lack players are joined in the order they came.
    """
    _check_not_started(event)
    event = event.but(entries=tuple(each if each.checked_in else each.but(left=0) for each in event.entries))
    size, short = event.rules.side_size, list[int]()
    for entry in [each for each in event.entries if each.left is None and len(each.players) < size]:
        with_room = next((id for id in short if len(event.by_id[id].players) + len(entry.players) <= size), None)
        if with_room is None:
            short.append(entry.id)
            continue
        event = event.but(entries=tuple(each for each in event.entries if each.id != entry.id))
        for player in entry.players:
            event = _seated(event, with_room, len(event.by_id[with_room].players), player)
    return first_drawn(event.but(checking_in=False))


def takes_entries(event: Event) -> bool:
    try:
        _with_new(event, (Player(),))
    except Conflict:
        return False
    return True


def _named(event: Event, typed: Sequence[str]) -> list[Player]:
    if event.is_duplicate:
        raise played_on_phones()
    taken = {name_key(player.name) for entry in event.entries for player in entry.players if player.name}
    names = [clean_name(each, "a player's name", MAX_NAME) for each in typed]
    for name in names:
        if name_key(name) in taken:
            raise Conflict("name_entered", f"{name} is in this event already; add a surname to tell two apart")
        taken.add(name_key(name))
    return [Player(name=name) for name in names]


def _with_new(event: Event, players: tuple[Player, ...]) -> Event:
    event.check_not_over()
    if len(event.entries) >= MOST_ENTRIES:
        raise Conflict("event_full", f"an event has {MOST_ENTRIES} entries at most")
    entry = _inviting(event, Entry(event.last_entry + 1, players, secrets.SystemRandom().random()))
    event = event.but(entries=(*event.entries, entry), last_entry=entry.id).noted("entered", about=(players,))
    return _admitted(event, entry)


def _inviting(event: Event, entry: Entry) -> Entry:
    """The entry with an invitation while it lacks a player, and otherwise with none. One link serves a whole team."""
    if len(entry.players) == event.rules.side_size:
        return entry.but(invitation=None, invited_to=0)
    kept = entry.invitation if event.rules.teams else None
    return entry.but(invitation=kept or secrets.token_urlsafe(9), invited_to=len(entry.players))


def _admitted(event: Event, entry: Entry) -> Event:
    if not event.rounds:
        return event
    event, pairing = format_of(event).admit(event, entry)
    if pairing is None:
        return event
    event, (pairing,) = with_ids(event, [pairing])
    number = len(event.rounds) - 1
    by_slot = {each.slot: each for each in (*event.rounds[-1], pairing)}
    event = event.with_round(number, tuple(by_slot.values()))
    return event.noted("redrawn", *pairing.entries, round=number) if pairing.entries[1:] else event


def _seated(event: Event, id: int, place: int, player: Player) -> Event:
    """The entry keeps its results. Where the newcomer has no phone, what it has yet to play moves to real tables."""
    entry = event.entry(id)
    old, players = entry.players[place : place + 1], (*entry.players[:place], player, *entry.players[place + 1 :])
    event = event.with_entry(_inviting(event, entry.but(players=players)))
    event = event.noted("substituted", about=(old, (player,))) if old else event.noted("joined", id)
    for pairing in [each for each in event.pairings() if id in each.entries and not each.result]:
        if not pairing.real and not can_be_online(event, pairing):
            event = event.without_call(pairing).with_pairing(pairing.but(call=None, real=True))
    return _to_be_checked(event, id)


def _to_be_checked(event: Event, id: int) -> Event:
    """So that the chairs of the tables that are waiting for the entry are brought up to date."""
    for pairing in list(event.pairings()):
        if pairing.call and id in pairing.call.entries:
            event = event.with_pairing(pairing.but(call=pairing.call.but(check_at=0.0)))
    return event


def _check_line_up_may_change(event: Event) -> None:
    if event.is_duplicate and event.rounds:
        raise Conflict("cards_dealt", "nobody joins a duplicate's entry once it has begun, as they may know its cards")


def _check_not_started(event: Event) -> None:
    event.check_not_over()
    if event.rounds:
        raise Conflict("event_started", "the event has been started already")
