"""An event's pairing played on score sheets, as pure functions.

A sheet is one match of the pairing, as an online table is. So a best of three, and the decider after a drawn knockout
match, are more sheets, and the event's own rules say when the pairing is decided.
"""

from collections.abc import Mapping

from kahvehane.engine.game import State
from kahvehane.engine.scorekeeping import Scored
from kahvehane.engine.sheet import Sides
from kahvehane.salon.events import rounds, series, views
from kahvehane.salon.events.model import Event, Pairing, Played, Result
from kahvehane.salon.refusals import Conflict, Forbidden
from kahvehane.salon.yazboz import writing
from kahvehane.salon.yazboz.model import Fixture, Rules, Yazboz
from kahvehane.store.rows import Person

CORRECTING_SECONDS = 15 * 60
"""For so long after the match's end the players may correct it. The organiser always may."""
NO_PARTNER = "–"


def is_party(event: Event, entries: tuple[int, ...], person: Person | None) -> bool:
    players = (each for entry in entries for each in event.by_id[entry].people)
    return views.organises(event, person) or (person is not None and person.id in players)


def next_sheet(event: Event, pairing: Pairing, games: writing.Games, date: float) -> Yazboz:
    """A blank one for the pairing's next match."""
    event.check_not_over()
    if pairing.result:
        raise Conflict("has_result", "that pairing has its result")
    if not pairing.real:
        raise Conflict("online_pairing", "this pairing is played online; the organiser can move it to a real table")
    entries, game = series.next_players(event.rules, pairing), games[event.rules.game]
    try:
        seats, options = game.settle(len(entries) * event.rules.side_size, event.rules.options)
    except ValueError as error:
        raise Conflict("short_table", f"this table is short, so the organiser must type its result: {error}") from None
    blank = writing.blank(Rules(seats, game.id, game.revision, options), date)
    return blank.but(fixture=Fixture(event.code, pairing.id, entries))


def pairing_of(event: Event, yazboz: Yazboz) -> Pairing | None:
    """None once the correction of an earlier result has undone it."""
    assert yazboz.fixture
    return next((each for each in event.pairings() if each.id == yazboz.fixture.pairing), None)


def follows(event: Event, yazboz: Yazboz) -> bool:
    """Whether the event takes this sheet's word. A result that the organiser types, or a forfeit, stands above it."""
    assert yazboz.fixture
    if (pairing := pairing_of(event, yazboz)) is None or event.cancelled:
        return False
    if pairing.sheet == yazboz.code:
        is_to_play = pairing.real and pairing.result is None
        return is_to_play and set(series.next_players(event.rules, pairing)) == set(yazboz.fixture.entries)
    is_typed = pairing.result is not None and pairing.result.decision == "typed"
    return not is_typed and any(match.sheet == yazboz.code for match in pairing.played)


def check_open(event: Event, yazboz: Yazboz, person: Person | None, date: float) -> None:
    """Raises unless someone who has access to the sheet may write on it now."""
    if not follows(event, yazboz):
        raise Conflict("sheet_dropped", "the event no longer takes its result from this sheet")
    is_late = yazboz.ended_at is not None and date > yazboz.ended_at + CORRECTING_SECONDS
    if is_late and not views.organises(event, person):
        raise Forbidden(
            "ask_organiser", f"{CORRECTING_SECONDS // 60} minutes after the end only the organiser corrects"
        )


def reported(event: Event, yazboz: Yazboz, match: Scored) -> Event:
    """The event that follows a sheet, brought up to date with it. It is the same one if it was."""
    assert yazboz.fixture
    assert isinstance(match, State), "an event's game is in the catalogue"
    number, pairing = event.locate(yazboz.fixture.pairing)
    old = next((each for each in pairing.played if each.sheet == yazboz.code), None)
    new = None if match.winners is None else _played(yazboz.code, yazboz.fixture, match)
    if new == old:
        return event
    if old is None:
        return event.with_pairing(pairing.but(sheet=None, played=(*pairing.played, new)))
    if new:
        after = pairing.but(played=tuple(new if each is old else each for each in pairing.played), result=None)
    elif old is pairing.played[-1] and pairing.real and pairing.sheet is None:
        after = pairing.but(played=pairing.played[:-1], sheet=yazboz.code, result=None)
    else:
        raise Conflict("next_match_begun", "this would reopen a match after the pairing has gone on from it")
    if not series.next_players(event.rules, after):
        event, after = event.without_call(pairing), after.but(call=None, result=series.result_of(event, after))
    # While the pairing is undecided both before and after, the log has only the match's own scores to give.
    was, now = (pairing.result, after.result) if pairing.result or after.result else (old.result, new and new.result)
    details = {"round": number, "scores": now and now.scores, "before": was and was.scores}
    return event.with_pairing(after).noted("corrected" if now else "voided", *pairing.entries, **details)


def check_undoing(before: Event, after: Event, person: Person | None, consents: bool) -> None:
    """Later pairings that followed from a result are undone only by the organiser, and knowingly."""
    if not (undone := views.preview(before, rounds.settled(after))["voided"]):
        return
    if not views.organises(before, person):
        raise Forbidden("ask_organiser", "later pairings followed from this result, so only the organiser corrects it")
    if not consents:
        raise Conflict("undoes_pairings", f"this undoes {len(undone)} later pairings; send undo_pairings to consent")


def names_of(event: Event, fixture: Fixture, sides: Sides, nicknames: Mapping[str, str]) -> list[str]:
    """The players' names, by seat."""
    names: dict[int, str] = {}
    for entry, seats in zip(fixture.entries, sides, strict=True):
        names.update(zip(seats, views.names_of(event.by_id[entry].players, nicknames), strict=False))
    return [names.get(seat, NO_PARTNER) for seat in range(sum(map(len, sides)))]


def _played(code: str, fixture: Fixture, match: State) -> Played:
    places = match.places()
    result = Result(match.sheet.totals, tuple(places[side[0]] for side in match.sheet.sides), "played")
    return Played(None, fixture.entries, result, sheet=code)
