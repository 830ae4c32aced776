"""A finished deal's luck, in points of lead over the average rival.

It is a control variate: it averages zero however well anybody plays, so taking it off leaves a result that is as fair,
and less noisy.
"""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean

from kahvehane.bots import Bot
from kahvehane.engine.duplicate import leads_by
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.sheet import Item

MEASURED = frozenset(
    "okey yuzbir ellibir anastra ihaleli king uc_bes_sekiz altmisalti pisti dost_kazigi pis_yedili domino tavla".split()  # noqa: SIM905
)
"""The games in which it explains 15% or more of the variance of a deal's result, by `benchmarks/luck.py`."""
PLAYOUTS = 12
RANDOM_SHARE = 0.08
"""The share of a playout's moves that are made at random. The çırak would else play a deal the same way every time."""
MOST_MOVES = 2000


def deals_of(undealt: Match, lines: Sequence[str]) -> Iterator[tuple[Match, list[str]]]:
    """Each deal that was played to its end: the match as it stood before it, and its lines."""
    match = undealt.fork()
    before, first = match.fork(), 0
    for last, line in enumerate(lines, 1):
        match.restore([line], first=last)
        if len(match.sheet.rows) > len(before.sheet.rows):
            yield before, list(lines[first:last])
            before, first = match.fork(), last


def leads_in(row: Sequence[Sequence[Item]], lowest_wins: bool) -> list[float]:
    """The leads by side, in a row of the score sheet."""
    return leads_by([sum(item.points for item in cell) for cell in row], lowest_wins)


def luck_of(before: Match, lines: Sequence[str], effort: float = 1.0) -> list[float]:
    """The luck by side, of one of `deals_of`."""
    if before.game.id != "tavla":
        return _luck_of_cards(before, lines, effort)
    from kahvehane.coach.dice_luck import luck_of_dice  # A salon's own process does without Numba.

    return luck_of_dice(before, lines)


def _luck_of_cards(before: Match, lines: Sequence[str], effort: float) -> list[float]:
    """By side, what the cards are worth as they were dealt: its average lead when equal bots play them out."""
    (dealt := before.fork()).restore(lines[:1])
    deal, count = len(before.sheet.rows), max(1, round(PLAYOUTS * effort))
    playouts = [_played_out(dealt, deal, Random(f"{seed} {lines[0]}")) for seed in range(count)]
    return [fmean(leads) for leads in zip(*playouts, strict=True)]


def _played_out(dealt: Match, deal: int, rng: Random) -> list[float]:
    match, bot = dealt.fork(), Bot(dealt.game.id, "cirak", rng.getrandbits(64))
    for _ in range(MOST_MOVES):
        if len(match.sheet.rows) > deal:
            return leads_in(match.sheet.rows[deal], match.lowest_wins)
        if match.chance_due:
            match.play(CHANCE, match.draw_chance(rng))
        else:
            view = match.view(seat := match.turn[0])
            is_random = view["phase"] in ("play", "discard") and rng.random() < RANDOM_SHARE
            match.play(seat, rng.choice(view["legal"]) if is_random else bot.choose(view))
    return [0] * len(match.sheet.sides)
