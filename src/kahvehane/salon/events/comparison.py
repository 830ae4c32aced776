"""A duplicate's scoring, as pure functions: matchpoints, as at bridge.

On each deal an entry is set against the others who held the same side's cards, and takes a point from each whose lead
was smaller and half from each whose was equal. Its score is the percentage that it took of all that it could have.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import convert

from kahvehane.engine.duplicate import leads_by
from kahvehane.engine.sheet import Item
from kahvehane.protocol import events as wire
from kahvehane.salon.events.model import BOTS, Entry, Event, Pairing, Scorecard
from kahvehane.salon.events.standings import Standing, places_by
from kahvehane.salon.refusals import NotFound, sealed

UNCOMPARED = 50.0
"""The percentage of an entry that had nobody to be compared with."""


class _Hand(NamedTuple):
    """One side's cards at one table, through all of its deals."""

    table: str | None
    """None if they were never dealt, or do not count."""
    leads: Sequence[float] = ()
    whole: bool = False
    """If not, it has lost every deal beyond its last. If so, its match simply had no more."""


class Mark(NamedTuple):
    """How one entry did on one deal with one side's cards."""

    entry: int
    side: int
    table: str | None
    lead: float | None
    """None if it did not finish the deal."""
    taken: float
    possible: int


def marks(event: Event) -> list[list[Mark]]:
    """Every entry's marks, by deal. Nobody takes a point from an entry that was never dealt the cards."""
    by_side = _hands(event)
    deals = max((len(hand.leads) for hands in by_side for hand in hands.values()), default=0)
    return [[mark for side, hands in enumerate(by_side) for mark in _marks(hands, side, deal)] for deal in range(deals)]


def standings(event: Event) -> list[Standing]:
    """The field, ranked by percentage, and then by the sum of the leads. Those who finished no deal come last."""
    own = defaultdict[int, list[tuple[int, Mark]]](list)
    for deal, found in enumerate(marks(event)):
        for mark in found:
            own[mark.entry].append((deal, mark))
    rows = [_standing(entry.id, own[entry.id]) for entry in event.field]
    places = places_by([(row.played > 0, row.points, row.tie_breaks) for row in rows])
    placed = (row._replace(place=place, group_place=place) for row, place in zip(rows, places, strict=True))
    return sorted(placed, key=lambda row: row.place)


def own_deals(event: Event, entry: Entry) -> list[wire.OwnDeal] | None:
    """The leads of someone who has played alone, and so knows the cards. It tells nothing of any other entrant."""
    if not event.is_duplicate or event.rules.teams:
        return None
    own = next((each for each in event.pairings() if entry.id in each.entries), None)
    if not own or not own.played or not (card := own.played[0].scorecard):
        return None
    ustas = [leads[0] for leads in _ustas_leads(event)]
    return [
        wire.OwnDeal(lead=_leads(event, points)[0], usta=ustas[deal] if deal < len(ustas) else None)
        for deal, points in enumerate(card.points)
    ]


def tables_of(event: Event, deal: int) -> list[str]:
    """The tables that finished a deal, counted from 1."""
    if event.is_sealed:
        raise sealed()
    counted = ((table, card) for pairing in event.pairings() for table, card in _counted(pairing))
    if not (tables := [table for table, card in counted if 0 < deal <= len(card.points)]):
        raise NotFound("unknown_deal", f"no table of this event finished a duplicate deal {deal}")
    return tables


def side_by_side(event: Event, deal: int, rows: Mapping[str, Sequence[Any]]) -> wire.DealComparison:
    """A deal, counted from 1, given the rows of its tables' score sheets."""
    by_deal = marks(event)
    holdings = [
        wire.Holding(
            entry=mark.entry,
            side=mark.side,
            table=mark.table,
            cells=convert(next(iter(rows[mark.table][deal - 1 :]), []), list[list[Item]]),
            lead=mark.lead,
            percent=round(100 * mark.taken / mark.possible, 2) if mark.possible else None,
        )
        for found in by_deal[deal - 1 : deal]
        for mark in found
        if mark.table and mark.lead is not None
    ]
    if event.usta and deal <= len(event.usta.rows):
        cells, leads = list(map(list, event.usta.rows[deal - 1])), _ustas_leads(event)[deal - 1]
        holdings += [
            wire.Holding(entry=None, side=side, table=None, cells=cells, lead=leads[side], percent=None)
            for side in _sides_held(event)
        ]
    holdings.sort(key=lambda each: (each["side"], -each["lead"]))
    return wire.DealComparison(deals=len(by_deal), holdings=holdings, usta_is_playing=awaits_usta(event))


def awaits_usta(event: Event) -> bool:
    return bool(event.secret) and event.usta is None and any(pairing.played for pairing in event.pairings())


def _sides_held(event: Event) -> range:
    return range(event.rules.sides if event.rules.teams else 1)


def _counted(pairing: Pairing) -> list[tuple[str, Scorecard]]:
    is_void = pairing.result is None or pairing.result.decision == "forfeit"
    return [(each.table, each.scorecard) for each in pairing.played if each.table and each.scorecard and not is_void]


def _hands(event: Event) -> list[dict[int, _Hand]]:
    """How each entry's cards went: by side, and then by entry."""
    by_side = [{entry.id: _Hand(None) for entry in event.field} for _ in _sides_held(event)]
    for table, card in (each for pairing in event.pairings() for each in _counted(pairing)):
        leads = [_leads(event, points) for points in card.points]
        for side, entry in enumerate(card.holders):
            if entry != BOTS:
                is_kept = side not in card.deserted
                by_side[side][entry] = _Hand(table, [row[side] for row in leads if is_kept], card.whole and is_kept)
    return by_side


def _marks(hands: Mapping[int, _Hand], side: int, deal: int) -> Iterator[Mark]:
    leads = sorted(hand.leads[deal] for hand in hands.values() if deal < len(hand.leads))
    unfinished = {entry: hand for entry, hand in hands.items() if deal >= len(hand.leads) and not hand.whole}
    beaten = sum(hand.table is not None for hand in unfinished.values())
    for entry, hand in hands.items() if leads else ():
        if deal < len(hand.leads):
            below, up_to = bisect_left(leads, lead := hand.leads[deal]), bisect_right(leads, lead)
            yield Mark(entry, side, hand.table, lead, beaten + (below + up_to - 1) / 2, beaten + len(leads) - 1)
        elif entry in unfinished:
            yield Mark(entry, side, hand.table, None, 0, beaten + len(leads) - (hand.table is not None))


def _standing(entry: int, own: Sequence[tuple[int, Mark]]) -> Standing:
    """An entry's standing, without its place. It has `won` the deals on which it beat all the others."""
    played = {deal for deal, mark in own if mark.lead is not None}
    taken, possible = sum(mark.taken for _, mark in own), sum(mark.possible for _, mark in own)
    percent = round(100 * taken / possible, 2) if possible else UNCOMPARED * bool(played)
    won = played - {deal for deal, mark in own if mark.taken < mark.possible}
    return Standing(entry, 0, 0, percent, len(played), len(won), (round(sum(mark.lead or 0 for _, mark in own), 2),))


def _leads(event: Event, points: Sequence[int]) -> list[float]:
    """Rounded, so that equal leads are equal as floats."""
    return [round(lead, 4) for lead in leads_by(points, event.rules.lowest_wins)]


def _ustas_leads(event: Event) -> list[list[float]]:
    rows = event.usta.rows if event.usta else ()
    return [_leads(event, [sum(item.points for item in cell) for cell in row]) for row in rows]
