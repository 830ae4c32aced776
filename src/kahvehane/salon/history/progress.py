"""How a person is getting on at one game: their rating and their mistakes match by match, and whom they beat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from kahvehane.protocol.levels import LEVELS
from kahvehane.protocol.progress import AgainstBots, GameProgress, PlayedMatch, Rivalry
from kahvehane.store.played import Played

RECALLED = 2000
"""Matches, for the records against others."""
PLOTTED = 200
MOST_PEOPLE = 50


def progress_of(person: str, played: Sequence[Played], rating: int) -> GameProgress:
    """A person's progress, from their matches, latest first, and their present rating."""
    decided = [each for each in played if each.match.ending in ("played", "walkover")]
    return GameProgress(
        matches=list(_matches(played[:PLOTTED], rating))[::-1],
        people=_rivalries(person, decided),
        bots=_against_bots(person, decided),
    )


def _matches(played: Sequence[Played], rating: int) -> Iterator[PlayedMatch]:
    for match, _ in played:
        yield PlayedMatch(
            code=match.table_code,
            number=match.number,
            finished_at=match.finished_at,
            rating=rating if match.counted else None,
            choices=match.choices,
            cost=round(match.cost, 3),
        )
        rating -= match.rating_change


def _own_side(person: str, played: Played) -> list[int]:
    seat = next(chair.seat for chair in played.chairs if chair.person == person)
    sides: list[list[int]] = played.match.sides
    return next(side for side in sides if seat in side)


def _rivalries(person: str, played: Sequence[Played]) -> list[Rivalry]:
    tallies, met = defaultdict[tuple[str, str], Counter[str]](Counter), Counter[tuple[str, str]]()
    for each in played:
        own, place = _own_side(person, each), each.match.place
        for chair in (chair for chair in each.chairs if chair.nickname and chair.person != person):
            met[other := (chair.person, chair.nickname)] += 1
            if chair.seat in own:
                tallies[other].update(together=1, won_together=int(each.match.won))
            else:
                tallies[other]["ahead" if place < chair.place else "behind" if place > chair.place else "level"] += 1
    return [_rivalry(*other, tallies[other]) for other, _ in met.most_common(MOST_PEOPLE)]


def _rivalry(person: str, nickname: str, tally: Counter[str]) -> Rivalry:
    return Rivalry(
        id=person,
        nickname=nickname,
        ahead=tally["ahead"],
        level=tally["level"],
        behind=tally["behind"],
        together=tally["together"],
        won_together=tally["won_together"],
    )


def _against_bots(person: str, played: Sequence[Played]) -> list[AgainstBots]:
    """A bot that is a partner, or that only kept somebody's chair, was not played against."""
    met, won = Counter[str](), Counter[str]()
    for each in played:
        not_rivals = {*_own_side(person, each), *(chair.seat for chair in each.chairs if chair.person)}
        levels = {chair.bot for chair in each.chairs if chair.seat not in not_rivals}
        met.update(levels)
        won.update(levels if each.match.won else ())
    return [AgainstBots(level=level, played=met[level], won=won[level]) for level in LEVELS if met[level]]
