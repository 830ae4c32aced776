"""What a hand of 31 is worth, and what it costs at the showdown."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import combinations, compress

from kahvehane.engine.cards import Card
from kahvehane.engine.options import Options
from kahvehane.games.matching.values import NUMBERS

HAND = 3
BEST = 31
TRIPS = 30.5
POINTS = {"A": 11, "K": 10, "Q": 10, "J": 10, **NUMBERS}
TIES = ("all", "knocker", "none")
ALL_LOSE, KNOCKER_SPARED, NOBODY_LOSES = range(len(TIES))
REASONS = ("lowest", "knocked", "against_31")


def value(cards: Iterable[Card], trips: bool) -> float:
    """The value of a hand of three cards or fewer."""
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


def costs(
    held: float, least: float, most: float, tied: bool, knocked: bool, ties: int, fines: bool, rewards_all: bool
) -> tuple[bool, bool, bool]:
    """Whether a hand costs a life for each of the `REASONS`. `tied` says that several hands share the least value."""
    is_spared = tied and (ties == NOBODY_LOSES or (ties == KNOCKER_SPARED and knocked))
    is_lowest = held == least and held != BEST and not is_spared
    is_under_31 = rewards_all and held < BEST and most == BEST
    return is_lowest, is_lowest and knocked and fines, is_under_31 and not is_lowest


def losses(values: Mapping[int, float], knocker: int | None, options: Options) -> dict[int, list[str]]:
    """By seat, the reason for each life that the showdown costs it."""
    hands = sorted(values.values())
    showdown = hands[0], hands[-1], hands[0] == hands[1]
    rules = TIES.index(options["ties"]), options["knock_penalty"], options["reward"] == "all"
    lost = {seat: costs(held, *showdown, seat == knocker, *rules) for seat, held in values.items()}
    return {seat: list(compress(REASONS, each)) for seat, each in lost.items() if any(each)}
