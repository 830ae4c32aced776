"""How a deal of 101 or 51 is scored: each seat writes a penalty by its standing, and the finisher's way doubles it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from kahvehane.engine.sheet import Item
from kahvehane.games.melds.laying import LayingState, Way
from kahvehane.games.melds.racks import itemised

NOT_OPENED, BY_MELDS, BY_PAIRS, FINISHER, FINISHERS_PARTNER = range(5)
"""A seat's *standing*: the way in which it opened, unless its side has finished."""
WAYS: dict[Way, int] = {"melds": BY_MELDS, "pairs": BY_PAIRS}


class Left(NamedTuple):
    """How a seat ends a deal."""

    way: int
    """`NOT_OPENED`, `BY_MELDS` or `BY_PAIRS`."""
    value: int = 0
    """Of its hand, wilds aside."""
    wilds: int = 0
    pieces: int = 0
    """How many make up the `value`, or 0 if nobody has said."""


class Finish(NamedTuple):
    seat: int
    with_wild: bool = False
    elden: bool = False
    """In the turn of the deal's only opening."""


def finish_factor(with_wild: bool, elden: bool, by_pairs: bool) -> int:
    return 1 << with_wild + elden + by_pairs


class PenaltyState(LayingState):
    lowest_wins = True
    wild_line = ""
    """The code of the sheet's line for a wild left in hand, if it has one apart from the hand's."""
    charges: tuple[Item, ...] = ()
    """This deal's fines and bonuses, each with its seat."""

    @staticmethod
    @abstractmethod
    def deal_points(standing: int, value: int, wilds: int, factor: int, /) -> int:
        """What a seat writes for a deal, beside its charges."""

    def way_of(self, seat: int) -> int:
        return WAYS[opening["way"]] if (opening := self.opened[seat]) else NOT_OPENED

    def end_deal(self) -> None:
        racks, wild, lefts, finish = self.racks, self.pieces.wild, [], None
        for seat, hand in enumerate(racks.hands):
            plain = [piece for piece in hand if piece != wild]
            lefts.append(Left(self.way_of(seat), self.pieces.value(plain), hand.count(wild), len(plain)))
        if racks.finisher is not None:
            elden = self.just_opened and sum(map(bool, self.opened)) == 1
            finish = Finish(racks.finisher, racks.discards[-1][1] == wild, elden)
        self.score_deal(lefts, finish, self.charges)

    def score_deal(self, lefts: Sequence[Left], finish: Finish | None, charges: Sequence[Item] = ()) -> None:
        """Write a deal from what a table would say of it, and decide the match. It reads no hand."""
        owns = [[item for item in charges if item.seat == seat] for seat in range(self.seats)]
        self.write_tallies([self._penalty(seat, lefts, finish) + own for seat, own in enumerate(owns)])

    def _penalty(self, seat: int, lefts: Sequence[Left], finish: Finish | None) -> list[Item]:
        (standing, value, wilds, pieces), points = lefts[seat], self.deal_points
        factors = {"pairs_opener": 1}
        if finish:
            factors["wild_finish"] = finish_factor(finish.with_wild, False, False)
            factors["elden"] = finish_factor(finish.with_wild, finish.elden, False)
            factors["pairs_finish"] = finish_factor(finish.with_wild, finish.elden, lefts[finish.seat].way == BY_PAIRS)
            if self.are_allies(seat, finish.seat):
                standing = FINISHER if seat == finish.seat else FINISHERS_PARTNER
        if standing == FINISHERS_PARTNER:
            return []
        within = 0 if self.wild_line else wilds
        if standing in (BY_MELDS, BY_PAIRS):
            first = Item("hand", points(BY_MELDS, value, within, 1), pieces + within if pieces or not value else 0)
        else:
            first = Item("finish" if standing == FINISHER else "unopened", points(standing, value, within, 1))
        doublings = [Item(code, points(standing, value, within, factor)) for code, factor in factors.items()]
        factor = max(factors.values())
        apart = [Item(self.wild_line, points(standing, value, held + 1, factor)) for held in range(within, wilds)]
        return itemised(first, *doublings, *apart)

    def decide(self) -> tuple[int, ...] | None:
        return self.sheet.lowest() if len(self.sheet.rows) == self.options["deals"] else None
