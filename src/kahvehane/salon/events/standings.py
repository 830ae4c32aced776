"""Points, tie-breaks and places, as pure functions of an event's results."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any, NamedTuple

from kahvehane.protocol.events import TieBreak
from kahvehane.salon.events.model import Event, Pairing, Result, is_bye

WIN = 120
"""One point. It divides among up to five rivals, and each share in two for a draw, so that sums are exact."""


class Standing(NamedTuple):
    entry: int
    place: int
    group_place: int
    points: float = 0
    played: int = 0
    won: int = 0
    tie_breaks: tuple[float, ...] = ()


@dataclass
class Tally:
    points: int = 0
    played: int = 0
    won: int = 0
    byes: int = 0
    difference: float = 0
    taken: Counter[int] = field(default_factory=Counter)
    """By rival, the points taken from them."""
    rivals: list[int] = field(default_factory=list)


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Each merit's place, from 1, for the greatest. Equals share a place, and the next is left out."""
    ordered = sorted(merits)
    return tuple(1 + len(ordered) - bisect_right(ordered, merit) for merit in merits)


def shares(entries: Sequence[int], result: Result) -> dict[tuple[int, int], int]:
    """What each entry takes from each other at its table: an equal part of a point if ahead, and half that if level."""
    place, half = dict(zip(entries, result.places, strict=True)), WIN // 2 // max(1, len(entries) - 1)
    return {
        (one, other): 0 if one in result.absent else half * ((place[one] < place[other]) + (place[one] <= place[other]))
        for one, other in permutations(entries, 2)
    }


def meetings(event: Event) -> dict[int, set[int]]:
    met: dict[int, set[int]] = {entry.id: set() for entry in event.entries}
    for pairing in event.pairings():
        for one, other in permutations(pairing.entries, 2):
            met[one].add(other)
    return met


def byes(pairings: Iterable[Pairing]) -> Counter[int]:
    return Counter(pairing.entries[0] for pairing in pairings if is_bye(pairing))


def tallies(event: Event, pairings: Iterable[Pairing], for_a_bye: int) -> dict[int, Tally]:
    """A tally for the whole field, in the order of its lots."""
    found, sign = {entry.id: Tally() for entry in event.field}, -1 if event.rules.lowest_wins else 1
    for pairing in pairings:
        if is_bye(pairing):
            found[pairing.entries[0]].points += for_a_bye
            found[pairing.entries[0]].byes += for_a_bye == WIN
        elif result := pairing.result:
            for (one, other), share in shares(pairing.entries, result).items():
                found[one].points += share
                found[one].taken[other] += share
                found[one].rivals.append(other)
            for entry, score, place in zip(pairing.entries, result.scores, result.places, strict=True):
                found[entry].played += 1
                found[entry].won += place == 1 and result.places.count(1) == 1
                if result.decision in ("played", "typed") and not result.absent:
                    lead = len(result.scores) * score - sum(result.scores)
                    found[entry].difference += sign * lead / max(1, len(result.scores) - 1)
    return found


def ranking(found: Mapping[int, Tally], among: Sequence[int], tie_breaks: Sequence[TieBreak]) -> list[Standing]:
    """The standings by points and then each tie-break in turn.

    Those who are level on all share a place, in the order given.
    """
    figures = [tuple(round(_tie_break(name, found[entry], found), 4) for name in tie_breaks) for entry in among]
    places = places_by([(found[entry].points, figure) for entry, figure in zip(among, figures, strict=True)])
    rows = [
        Standing(entry, place, place, found[entry].points / WIN, found[entry].played, found[entry].won, figure)
        for entry, place, figure in zip(among, places, figures, strict=True)
    ]
    return sorted(rows, key=lambda row: row.place)


def _tie_break(name: TieBreak, own: Tally, found: Mapping[int, Tally]) -> float:
    """A bye that is worth a point is taken for a win over a rival with one's own points, so it costs no place."""
    match name:
        case "buchholz":
            return (sum(found[rival].points for rival in own.rivals) + own.byes * own.points) / WIN
        case "sonneborn_berger":
            beaten = sum(found[rival].points * share for rival, share in own.taken.items()) / WIN
            return (beaten + own.byes * own.points) / WIN
        case "head_to_head":
            return sum(share for rival, share in own.taken.items() if found[rival].points == own.points) / WIN
        case "score_difference":
            return own.difference
