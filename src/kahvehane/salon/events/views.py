"""What people are told of an event. Its lots and invitations are secret, and so is a duplicate's play until its end."""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

from msgspec import structs

from kahvehane.engine.fairness import commitment
from kahvehane.engine.options import Value
from kahvehane.protocol import events as wire
from kahvehane.salon.documents import Document
from kahvehane.salon.events.comparison import own_deals
from kahvehane.salon.events.entries import takes_entries
from kahvehane.salon.events.formats import format_of
from kahvehane.salon.events.model import Entry, Event, Note, Pairing, Player, is_bye
from kahvehane.salon.events.standings import Standing
from kahvehane.store.events import LogRow
from kahvehane.store.people import DELETED
from kahvehane.store.rows import Person

Nicknames = Mapping[str, str]
PODIUM = 3


class Summary(Document, frozen=True):
    """What is stored beside an event for lists of them."""

    code: str
    name: str
    game: str
    seats: int
    options: dict[str, Value]
    format: wire.FormatName
    entries: int
    started: bool
    listed: bool
    finished_at: float | None
    podium: tuple[tuple[int, tuple[Player, ...]], ...]


def organises(event: Event, person: Person | None) -> bool:
    """The host may stand in, so that no event is lost with its organiser."""
    return person is not None and (person.id == event.organiser or person.host)


def standings(event: Event) -> list[Standing]:
    return format_of(event).standings(event) if event.rounds and not event.is_sealed else []


def champions(event: Event) -> list[int]:
    return [row.entry for row in _podium(event) if row.place == 1]


def names_of(players: Iterable[Player], nicknames: Nicknames) -> list[str]:
    return [player.name or nicknames.get(player.person or "", DELETED) for player in players]


def people_in(sides: Iterable[Sequence[Player]]) -> set[str]:
    return {player.person for players in sides for player in players if player.person}


def public_part(event: Event, nicknames: Nicknames) -> wire.PublicEvent:
    kind, shown = format_of(event), _sealed_pairing if event.is_sealed else pairing_info
    rules = {**structs.asdict(event.rules), "tie_breaks": list(kind.tie_breaks)}
    return wire.PublicEvent(
        code=event.code,
        step=event.step,
        name=event.name,
        organiser=event.organiser and nicknames.get(event.organiser, DELETED),
        closes_at=event.closes_at,
        commitment=commitment(event.secret) if event.secret else None,
        rules=cast(wire.EventRules, {name: rules[name] for name in wire.EventRules.__annotations__}),
        checking_in=event.checking_in,
        started=bool(event.rounds),
        takes_entries=takes_entries(event),
        champions=champions(event),
        can_draw=bool(event.rounds) and not event.over and kind.can_draw(event),
        over=event.over,
        cancelled=event.cancelled,
        entries=[_entry_info(entry, nicknames) for entry in event.entries],
        rounds=[[shown(pairing) for pairing in pairings] for pairings in event.rounds],
        standings=[cast(wire.StandingInfo, row._asdict()) for row in standings(event)],
    )


def own_part(event: Event, person: Person | None) -> wire.OwnPart:
    entry = event.by_person.get(person.id) if person else None
    call = event.calls_by_person.get(person.id) if person else None
    return wire.OwnPart(
        table=call.table if call else None,
        entry=entry.id if entry else None,
        invitation=entry.invitation if entry and entry.invited_to == len(entry.players) else None,
        withdrawn=bool(person and entry and (entry.left is not None or person.id not in entry.people)),
        eliminated=bool(entry and format_of(event).is_eliminated(event, entry)),
        deals=own_deals(event, entry) if entry else None,
        organises=organises(event, person),
    )


def pairing_info(pairing: Pairing) -> wire.PairingInfo:
    result = pairing.result
    return wire.PairingInfo(
        id=pairing.id,
        entries=list(pairing.entries),
        scores=list(result.scores) if result else None,
        places=list(result.places) if result else None,
        absent=list(result.absent) if result else [],
        decision=result.decision if result else None,
        stage=pairing.stage,
        slot=pairing.slot,
        real=pairing.real,
        table=pairing.call.table if pairing.call else None,
        waiting=pairing.call is not None and pairing.call.check_at is not None,
        matches=[
            wire.MatchInfo(table=match.table, entries=list(match.entries), scores=list(match.result.scores))
            for match in pairing.played
            if match.table
        ],
        sheet=pairing.sheet if pairing.real and not result else None,
        sheets=[match.sheet for match in pairing.played if match.sheet],
        time=pairing.time,
        accepted=list(pairing.accepted),
    )


def _sealed_pairing(pairing: Pairing) -> wire.PairingInfo:
    """It tells only whether it has been played."""
    return pairing_info(pairing.but(call=None, played=())) | {"scores": None, "places": None}


def preview(before: Event, after: Event) -> wire.Preview:
    was = {row.entry: row.place for row in standings(before)}
    old, new = ({pairing.id: pairing for pairing in each.pairings()} for each in (before, after))
    return wire.Preview(
        places=[
            wire.Move(entry=row.entry, before=was[row.entry], after=row.place)
            for row in standings(after)
            if row.place != was[row.entry]
        ],
        voided=[pairing_info(pairing) for id, pairing in old.items() if id not in new],
        drawn=[pairing_info(pairing) for id, pairing in new.items() if id not in old],
        over=after.over,
    )


def log_line(row: LogRow, note: Note, nicknames: Nicknames) -> wire.LogLine:
    return wire.LogLine(
        step=row.step,
        date=row.date,
        by=nicknames.get(row.author or ""),
        kind=note.kind,
        names=[" & ".join(names_of(players, nicknames)) for players in note.about],
        round=None if note.round is None else note.round + 1,
        scores=None if note.scores is None else list(note.scores),
        before=None if note.before is None else list(note.before),
        decision=note.decision,
        time=note.time,
    )


def summary(event: Event) -> Summary:
    rules = event.rules
    podium = tuple((row.place, event.by_id[row.entry].players) for row in _podium(event))
    about = event.code, event.name, rules.game, rules.seats, rules.options, rules.format, len(event.field)
    return Summary(*about, bool(event.rounds), rules.listed, event.finished_at, podium)


def listing(summary: Summary, nicknames: Nicknames, own: bool) -> wire.EventListing:
    return wire.EventListing(
        code=summary.code if own or summary.listed else None,
        name=summary.name,
        game=summary.game,
        seats=summary.seats,
        options=summary.options,
        format=summary.format,
        entries=summary.entries,
        started=summary.started,
        finished_at=summary.finished_at,
        podium=[
            wire.Laureate(place=place, names=names_of(players, nicknames), people=[each.person for each in players])
            for place, players in summary.podium
        ],
    )


def _podium(event: Event) -> list[Standing]:
    """The first three places, of those who played at least once. To come last is no honour."""
    if not event.over or event.cancelled:
        return []
    contested = (each for each in event.pairings() if each.result and not is_bye(each))
    played = {
        entry
        for each in contested
        for entry in each.entries
        if each.result
        and (each.result.decision != "forfeit" or len(each.played) > 1)
        and entry not in each.result.absent
    }
    rows = standings(event)
    lowest = min(PODIUM, max(1, rows[-1].place - 1)) if rows else 0
    return [row for row in rows if row.place <= lowest and row.entry in played]


def _entry_info(entry: Entry, nicknames: Nicknames) -> wire.EntryInfo:
    return wire.EntryInfo(
        id=entry.id,
        names=names_of(entry.players, nicknames),
        people=[player.person for player in entry.players],
        checked_in=entry.checked_in,
        withdrawn=entry.left is not None,
        group=entry.group,
    )
