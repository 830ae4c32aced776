"""What is at stake in a deal of Okey, by the table's scoring and the match score, in the units of the network.

The network has learnt one table: four seats, `duz` scoring, and an even match. There a plain finish is worth `FINISH`,
and a rival's costs `LOSS`. Any other table's stakes are scaled to agree with those two, and what then differs is told
to the search: the worth of a dearer finish, of each point left on the rack, and of stopping the next seat.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

import numpy as np

from kahvehane.bots.search.equity import FOR_THE_POINTS, Race, Worth, deal_lead, match_equity
from kahvehane.engine.sheet import Sheet
from kahvehane.engine.tiles import COLOURS
from kahvehane.games.melds.okey import Finish, Okey, OkeyView
from kahvehane.games.melds.okey_scoring import FINISH
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.records import record_of

KINDS = (Finish(), Finish(True), Finish(True, True), Finish(True, False, True), Finish(True, True, True))
"""A finish of each factor, from 1 up."""
WHOLE_RUN, FACTORS = 0, [kind.factor for kind in KINDS]
DOUBLED = 0.05
"""The share of the rivals' finishes that have a factor of 2."""
LOSS = -FINISH * (1 + DOUBLED) / 3
A_RACK = 25
"""What a rack usually counts when another seat finishes."""
BOLDEST = 6
"""A doubled finish is taken to be worth so many plain ones at most, and the whole run twice that."""
FAINT_HOPE = 0.1
"""In spreads of a deal: about what a chance of 3% of the match is worth."""
RACES = {"duz": Race(spread=1.4, pace=1.7), "renkli": Race(spread=2.2, pace=2.5), "cezali": Race(spread=130)}


class Prices:
    """The part of the stakes that the kernels read."""

    finishes: Annotated[Array, float, FACTORS[-1] + 1]
    """By factor, or `WHOLE_RUN`."""
    one_colour: int
    greed: float
    """How much more than usual a rack's prospects in pairs are worth, as a share."""
    caution: float
    """What each point of the rack's count costs, if a rival finishes."""


PRICES = record_of(Prices)
USUAL = np.zeros(1, PRICES)
USUAL["finishes"] = FINISH * np.arange(FACTORS[-1] + 1)


@dataclass(frozen=True)
class Stakes:
    prices: Array
    unit: float
    """In points."""
    drawn: float
    shown: float
    """What the seat would gain by showing."""
    threat: float
    """How much worse the next seat's finish is than any other's, as a share of the gap from that to one's own."""
    losing: frozenset[int]
    """The factors of a finish that would end the match with the seat beaten, if it has any hope left."""

    def worth(self, finish: Finish) -> float:
        return float(self.prices[0].finishes[WHOLE_RUN if finish.is_whole_run else finish.factor])


@compilable
def share_of_gift(worth: float, seats: int, threat: float) -> float:
    """What the next seat gains comes out of the others' chances, and so mostly out of the rack that is worth most."""
    chance = min(max((worth - LOSS) / (FINISH - LOSS), 0.0), 1.0)
    return min((0.05 + 0.5 * chance) * 3 / (seats - 1), 1.0) + 0.5 * threat * (1 - chance)


def stakes_of(view: OkeyView, for_the_match: bool) -> Stakes:
    """In chances of winning the match, or else in this deal's points."""
    table = view["seats"], tuple(view["options"].items()), tuple(view["scores"]), view["deals"]
    return _stakes(*table, view["seat"], COLOURS.index((view["indicator"] or "")[0]), view["shown_by"], for_the_match)


@lru_cache(maxsize=1024)
def _stakes(
    seats: int,
    settings: tuple[tuple[str, Any], ...],
    scores: tuple[int, ...],
    deals: int,
    seat: int,
    colour: int,
    shown_by: int | None,
    for_the_match: bool,
) -> Stakes:
    before = Okey(seats, options := dict(settings))
    sides = before.sheet.sides
    before.sheet = Sheet(sides, scores[: len(sides)], ((),) * deals)
    worth, lead = _worth_to(seat, before, for_the_match), _worth_to(seat, before, for_the_match=False)

    def after(finisher: int | None, kind: Finish, count: int = A_RACK, shower: int | None = shown_by) -> Okey:
        table, is_counted = before.copy(), finisher is not None and before.lowest_wins
        rivals = [each for each in range(seats * is_counted) if not table.are_allies(each, finisher or 0)]
        table.score_deal(colour, shower, finisher, kind, {each: count if each == seat else A_RACK for each in rivals})
        return table

    def value(table: Okey, by: Worth = worth) -> float:
        return float(by(np.subtract([table.sheet.totals], before.sheet.totals, dtype=float))[0])

    def losses(count: int) -> Array:
        """By the finisher, from the next seat on."""
        tables = [[after((seat + step) % seats, kind, count) for kind in KINDS[:2]] for step in range(1, seats)]
        return np.array([(1 - DOUBLED) * value(plain) + DOUBLED * value(doubled) for plain, doubled in tables])

    own, lost = [after(seat, kind) for kind in KINDS], losses(A_RACK)
    gains, span = np.array([value(table) for table in own]) - lost.mean(), FINISH - LOSS
    unit = max(gains[0], gains[1] / BOLDEST, FOR_THE_POINTS * span) / span
    prices, drawn = USUAL.copy(), value(after(None, KINDS[0]))
    prices[0].finishes[FACTORS] = LOSS + gains / unit
    prices[0].finishes[WHOLE_RUN] = max(LOSS + 2 * BOLDEST * span, prices[0].finishes.max() + 1)
    prices["one_colour"], prices["greed"] = options["one_colour"], max(gains[1] / unit / (span + FINISH) - 1, -0.5)
    prices["caution"] = (losses(0).mean() - lost.mean()) / A_RACK / unit
    rescues = [*own[:3], *(after(other, KINDS[0]) for other in range(seats))]
    hope = max(value(table) - FOR_THE_POINTS * value(table, lead) for table in rescues)
    beaten = [factor for factor, table in zip(FACTORS, own, strict=True) if seat not in (table.winners or [seat])]
    return Stakes(
        prices,
        unit,
        drawn=LOSS + (drawn - lost.mean()) / unit,
        shown=(value(after(None, KINDS[0], shower=seat)) - drawn) / unit,
        threat=float(np.clip((lost.mean() - lost[0]) / unit / span, -0.1, 2)),
        losing=frozenset(beaten if hope > FAINT_HOPE * RACES[options["scoring"]].spread else ()),
    )


def _worth_to(seat: int, table: Okey, for_the_match: bool) -> Worth:
    """Counting down to 0 is a race of penalties up to the starting score."""
    options, sign = table.options, 1 if table.lowest_wins else -1
    start = 0 if table.lowest_wins else options["points"]
    penalties = [start + sign * score for score in table.sheet.scores()]
    view = {"seat": seat, "lowest_wins": True, "scores": penalties, "deals": len(table.sheet.rows), "options": options}
    race = RACES[options["scoring"]]._replace(target=start or None)
    worth = match_equity(view, race) if for_the_match else deal_lead(view)
    return lambda points: worth(sign * points)
