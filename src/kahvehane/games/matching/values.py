"""What cards count, in the games that count them by rank."""

from collections.abc import Mapping, Sequence

from kahvehane.engine.cards import Card
from kahvehane.engine.sheet import Item

Values = Mapping[str, Mapping[str, int]]
"""For each item of the score sheet, its ranks and what each counts."""

NUMBERS = {"T": 10} | {str(number): number for number in range(2, 10)}


def by_rank(values: Values) -> dict[str, int]:
    return {rank: points for ranks in values.values() for rank, points in ranks.items()}


def itemised(cards: Sequence[Card], values: Values) -> list[Item]:
    counted = {code: [ranks[card[0]] for card in cards if card[0] in ranks] for code, ranks in values.items()}
    return [Item(code, sum(points), len(points)) for code, points in counted.items() if points]
