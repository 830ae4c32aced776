"""What a hand of 31 is worth, and what it costs at the showdown."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations

from kahvehane.engine.cards import Card
from kahvehane.engine.options import Options
from kahvehane.games.matching.values import NUMBERS

HAND = 3
BEST = 31
TRIPS = 30.5
POINTS = {"A": 11, "K": 10, "Q": 10, "J": 10, **NUMBERS}


def value(cards: Iterable[Card], trips: bool) -> float:
    """Of three cards or fewer."""
    return _value(tuple(sorted(cards)), trips)


@cache
def _value(cards: tuple[Card, ...], trips: bool) -> float:
    if trips and len(cards) == HAND and len({card[0] for card in cards}) == 1:
        return TRIPS
    return max((sum(POINTS[card[0]] for card in cards if card[1] == held[1]) for held in cards), default=0)


def counting(cards: list[Card], trips: bool) -> list[Card]:
    """The fewest of these cards, three at most, that make their best value."""
    choices = (list(some) for size in range(HAND + 1) for some in combinations(cards, size))
    return max(choices, key=lambda some: value(some, trips))


def losses(values: Mapping[int, float], knocker: int | None, options: Options) -> dict[int, list[str]]:
    """By seat, the reason for each life that the showdown costs it."""
    least = min(values.values())
    lowest = [seat for seat, held in values.items() if held == least != BEST]
    if len(lowest) > 1 and options["ties"] != "all":
        lowest = [seat for seat in lowest if options["ties"] == "knocker" and seat != knocker]
    lost = {seat: ["lowest"] for seat in lowest}
    if knocker is not None and knocker in lowest and options["knock_penalty"]:
        lost[knocker].append("knocked")
    if options["reward"] == "all" and BEST in values.values():
        return {seat: lost.get(seat, ["against_31"]) for seat, held in values.items() if held != BEST}
    return lost
