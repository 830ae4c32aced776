"""Opening an event, drawing its rounds, and all that follows from a change, as pure functions."""

from collections.abc import Mapping, Sequence

from kahvehane.engine.game import Game
from kahvehane.protocol.events import NewEvent
from kahvehane.salon.accounts.nicknames import clean_name
from kahvehane.salon.events import series
from kahvehane.salon.events.formats import FORMATS, format_of
from kahvehane.salon.events.model import Event, Pairing, Rules
from kahvehane.salon.refusals import Conflict, Invalid
from kahvehane.salon.table.policy import Plan

MAX_NAME = 60


def new_event(
    code: str, organiser: str | None, asked: NewEvent, games: Mapping[str, Game], date: float, effort: float = 1.0
) -> Event:
    name, plan = clean_name(asked.name, "an event's name", MAX_NAME), Plan.of(asked.setup, games)
    for choice in sorted(
        {each for kind in FORMATS.values() for each in kind.choices} - {*FORMATS[asked.format].choices}
    ):
        if getattr(asked, choice) != NewEvent.model_fields[choice].default:
            raise Invalid("bad_option", f"a {asked.format} event has no '{choice}'")
    match, terms = plan.match, plan.terms
    if asked.format == "duplicate" and asked.setup.counted:
        raise Invalid("never_counted", "a duplicate's matches are not rated, so its setup cannot be counted")
    if asked.best_of == 2:
        raise Invalid("bad_option", "a pairing is the best of 1 or of 3")
    if len(match.sheet.sides) > 2 and (asked.third_place or asked.best_of > 1):
        raise Invalid("two_sides_only", "best of three and a third-place match are for games of two sides")
    if asked.groups > 1 and asked.qualifiers == 0:
        raise Invalid("bad_option", "several groups need qualifiers, or the league would have no winner")
    usual_clock = None if asked.format == "duplicate" and not asked.teams else match.game.customs.clock
    rules = Rules(
        **asked.model_dump(exclude={"name", "setup", "qualifiers", "short_tables"}),
        game=match.game.id,
        seats=match.seats,
        options=dict(match.options),
        bots=terms.bots,
        pace=terms.pace,
        help=terms.help,
        clock=terms.clock if "clock" in asked.setup.model_fields_set else usual_clock,
        counts=plan.policy.counts,
        listed=plan.policy.listed,
        sides=len(match.sheet.sides),
        side_size=len(match.sheet.sides[0]),
        lowest_wins=match.lowest_wins,
        qualifiers=asked.qualifiers or 2 * (asked.groups > 1),
        short_tables=asked.short_tables or ("bots" if asked.online else "byes"),
        effort=effort,
    )
    return FORMATS[asked.format].opened(Event(code, name, organiser, rules, date), match).noted("opened")


def first_drawn(event: Event) -> Event:
    if len(event.active) < format_of(event).fewest_entries(event):
        raise Conflict(
            "too_few_entries", f"an event needs two entries that are checked in, and has {len(event.active)}"
        )
    return _drawn(format_of(event).prepared(event))


def next_drawn(event: Event) -> Event:
    event.check_not_over()
    if not event.rounds:
        raise Conflict("event_waiting", "the event has not been started")
    if not format_of(event).can_draw(event):
        missing = sum(pairing.result is None for pairing in event.pairings())
        raise Conflict("results_missing", f"the next round is drawn once all results are in; {missing} are not")
    return _drawn(event)


def cancelled(event: Event) -> Event:
    """Its results stay to be seen, but it has no winners."""
    if event.cancelled:
        return event
    for pairing in list(event.pairings()):
        event = event.without_call(pairing)
    return event.but(cancelled=True, over=True).noted("cancelled")


def settled(event: Event) -> Event:
    """The event with all that follows from a change: decided pairings, a mended knockout, and its end."""
    if event.cancelled or not event.rounds:
        return event
    kind = format_of(event)
    for number in range(len(event.rounds)):
        if number in kind.follows_from_results(event):
            event = _mended(event, number, kind.draw(event, number))
            if not event.rounds[number]:
                return _ended_or_not(_cut_short(event, number))
        for pairing in event.rounds[number]:
            if pairing.result is None and pairing.call is None:
                event = _decided_if_it_is(event, number, pairing)
    return _ended_or_not(event)


def with_ids(event: Event, pairings: Sequence[Pairing]) -> tuple[Event, tuple[Pairing, ...]]:
    """New pairings, each with its id. One with a player who has no phone is at a real table."""
    numbered = tuple(
        pairing.but(id=id, real=not can_be_online(event, pairing))
        for id, pairing in enumerate(pairings, event.last_pairing + 1)
    )
    return event.but(last_pairing=event.last_pairing + len(numbered)), numbered


def can_be_online(event: Event, pairing: Pairing) -> bool:
    players = (player for entry in pairing.entries for player in event.by_id[entry].players)
    return event.rules.online and all(player.person for player in players)


def _drawn(event: Event) -> Event:
    """The next round, and any after it that need not wait for results."""
    kind = format_of(event)
    while True:
        number = len(event.rounds)
        event, pairings = with_ids(event, kind.draw(event, number))
        event = event.with_round(number, pairings).noted("drawn", round=number)
        if not kind.can_draw(event):
            return event


def _mended(event: Event, number: int, wanted: Sequence[Pairing]) -> Event:
    """A round with just the wanted pairings. One that it had already keeps its table and its result."""
    had = {frozenset(pairing.entries): pairing for pairing in event.rounds[number]}
    fresh = [pairing for pairing in wanted if frozenset(pairing.entries) not in had]
    kept = [
        old.but(slot=each.slot, stage=each.stage) for each in wanted if (old := had.pop(frozenset(each.entries), None))
    ]
    for pairing in had.values():
        before = pairing.result and pairing.result.scores
        event = event.without_call(pairing).noted("voided", *pairing.entries, round=number, before=before)
    event, added = with_ids(event, fresh)
    for pairing in added:
        event = event.noted("redrawn", *pairing.entries, round=number)
    return event.with_round(number, tuple(sorted((*kept, *added), key=lambda pairing: pairing.slot)))


def _cut_short(event: Event, number: int) -> Event:
    for later in range(number, len(event.rounds)):
        event = _mended(event, later, ())
    return event.but(rounds=event.rounds[:number])


def _decided_if_it_is(event: Event, number: int, pairing: Pairing) -> Event:
    while players := series.next_players(event.rules, pairing):
        staying = [entry for entry in players if event.by_id[entry].left is None]
        if len(staying) >= min(2, len(players)):
            return event
        pairing = pairing.but(played=(*pairing.played, series.forfeit(event.rules, players, staying)))
    result = series.result_of(event, pairing)
    event = event.with_pairing(pairing.but(result=result))
    return event.noted("result", *pairing.entries, round=number, scores=result.scores, decision=result.decision)


def _ended_or_not(event: Event) -> Event:
    over = all(pairing.result for pairing in event.pairings()) and not format_of(event).has_more(event)
    if over == event.over:
        return event
    return event.but(over=True).noted("finished") if over else event.but(over=False)
