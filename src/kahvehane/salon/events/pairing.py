"""Who plays whom: brackets, round robins, Swiss matching and tables of many, as pure functions of entry ids."""

import random
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate, combinations, pairwise

Met = Mapping[int, Collection[int]]
"""For each entry, those that it has shared a table with."""

BLOCK = 24
"""Entries in one matching. Its cost is cubic, so a large field is matched a block of neighbours at a time."""
REPEAT_COST, SECOND_BYE_COST, MOST_COST = 10**80, 10**84, 10**88
BYE = -1
PATIENCE = 200
"""Swaps in a row that gain nothing, after which the search for tables without a repeat gives up."""


def table_sizes(entries: int, sides: int, short: bool) -> list[int]:
    """Whoever is left over has a bye. With `short` tables nobody is, unless they would sit alone."""
    if entries <= sides:
        return [entries] if entries > 1 else []
    if not short or sides == 2:
        return [sides] * (entries // sides)
    tables = -(-entries // sides)
    return [entries // tables + (table < entries % tables) for table in range(tables)]


def bracket(seeds: Sequence[int]) -> list[tuple[int, ...]]:
    """The first round of a seeded knockout. The best seeds have the byes, and meet as late as they can."""
    order = [0, 1]
    while len(order) < len(seeds):
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [tuple(seeds[seed] for seed in order[at : at + 2] if seed < len(seeds)) for at in range(0, len(order), 2)]


def circle_round(entries: Sequence[int], number: int) -> list[tuple[int, int]]:
    """One round of a round robin by the circle method, or nothing after the last. In an odd field one sits out."""
    ring = len(entries) - 1 + len(entries) % 2
    if number >= ring:
        return []
    pairs = [(entries[(number + step) % ring], entries[(number - step) % ring]) for step in range(1, ring // 2 + 1)]
    if ring < len(entries):
        pairs.append((entries[number], entries[-1]) if number % 2 else (entries[-1], entries[number]))
    return pairs


def swiss_pairs(
    ranked: Sequence[int], points: Mapping[int, int], met: Met, byes: Mapping[int, int]
) -> list[tuple[int, ...]]:
    """A Swiss round by maximum-weight matching, top table first. A bye is an entry alone.

    Above all nobody has a second bye while another has had none, then there are as few repeat meetings as can be, and
    then rivals are near in points, the leaders first. A block that needs a second bye or a repeat is widened, in the
    end to the whole field.
    """
    nodes = [*ranked, *[BYE] * (len(ranked) % 2)]
    rank = {entry: at for at, entry in enumerate(nodes)}
    fewest_byes = min((byes[entry] for entry in ranked), default=0)

    points = {**points, BYE: min(points.values(), default=0) - 1}
    urgency: dict[int, int] = {score: 1000 * 8**level for level, score in enumerate(sorted(set(points.values())))}

    def cost(one: int, other: int) -> int:
        fault = SECOND_BYE_COST * (byes[one] > fewest_byes) if other == BYE else REPEAT_COST * (other in met[one])
        return fault + urgency[points[one]] * (points[one] - points[other]) ** 2 + (rank[other] - rank[one]) ** 2

    solved: list[list[tuple[int, int]]] = []
    start, end = 0, BLOCK
    while start < len(nodes):
        pairs = _cheapest_pairs({pair: cost(*pair) for pair in combinations(nodes[start:end], 2)})
        if all(cost(*pair) < REPEAT_COST for pair in pairs):
            solved.append(pairs)
            start, end = end, end + BLOCK
        elif end < len(nodes):
            end += BLOCK
        elif solved:
            start -= 2 * len(solved.pop())
        else:
            return _in_order(pairs, rank)
    return _in_order([pair for pairs in solved for pair in pairs], rank)


def _cheapest_pairs(costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    import networkx  # It takes a fifth of a second, which a salon with no Swiss need not spend at its start.

    graph = networkx.Graph([(*pair, {"weight": MOST_COST - cost}) for pair, cost in costs.items()])
    return [pair if pair in costs else pair[::-1] for pair in networkx.max_weight_matching(graph, maxcardinality=True)]


def _in_order(pairs: Collection[tuple[int, int]], rank: Mapping[int, int]) -> list[tuple[int, ...]]:
    ordered = sorted(pairs, key=lambda pair: (BYE in pair, rank[pair[0]]))
    return [tuple(entry for entry in pair if entry != BYE) for pair in ordered]


def tables_with_fewest_repeats(ranked: Sequence[int], sizes: Sequence[int], met: Met) -> list[tuple[int, ...]]:
    """Tables of neighbours in rank, improved by a local search that swaps someone who has met their company before.

    To find the very fewest is the social golfer problem, for which no quick exact method is known.
    """
    spans = [range(first, last) for first, last in pairwise([0, *accumulate(sizes)])]
    span_of = [span for span in spans for _ in span]
    seats, chance = list(ranked), random.Random(0)

    def repeats(entry: int, seat: int) -> int:
        return sum(seats[other] in met[entry] for other in span_of[seat] if other != seat)

    def gain(one: int, other: int) -> int:
        return had[one] + had[other] - repeats(seats[one], other) - repeats(seats[other], one)

    had = [repeats(entry, seat) for seat, entry in enumerate(seats)]
    best, fewest, fruitless = list(seats), sum(had), 0
    while fewest and fruitless < PATIENCE and len(spans) > 1:
        one = chance.choice([seat for seat, count in enumerate(had) if count])
        near = range(max(0, one - 2 * BLOCK), min(len(seats), one + 2 * BLOCK))
        gains = {other: gain(one, other) for other in near if other not in span_of[one]}
        most = max(gains.values())
        equals = [other for other in gains if gains[other] == most]
        other = min(equals, key=lambda seat: abs(seat - one)) if most > 0 else chance.choice(equals)
        seats[one], seats[other] = seats[other], seats[one]
        for seat in (*span_of[one], *span_of[other]):
            had[seat] = repeats(seats[seat], seat)
        fruitless += 1
        if sum(had) < fewest:
            best, fewest, fruitless = list(seats), sum(had), 0
    return [tuple(best[seat] for seat in span) for span in spans]
