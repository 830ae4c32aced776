"""Okey, 101 and 51, as they are told to a scorer: who finished and how, and what each had left."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.scorekeeping import NOBODY, Conditions, Question, Said, Scorekeeper, whether
from kahvehane.engine.sheet import Item, Sheet, alone
from kahvehane.engine.tiles import COLOURS, NUMBERS
from kahvehane.games.melds import ellibir, okey, penalties, yuzbir
from kahvehane.games.melds.okey_scoring import CEZALI, DUZ
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED, Left, PenaltyState

UNOPENED = "unopened"
WILDS = 2
ACE = 11
MOST_FINES = 19
"""Of one kind, for one seat in one deal."""

Match = TypeVar("Match", bound=PenaltyState)


def _allies(sheet: Sheet, seat: int) -> tuple[int, ...]:
    return sheet.sides[sheet.side_of(seat)]


class OkeyKeeper(Scorekeeper[okey.Okey]):
    def ask(self) -> Iterator[Question]:
        match, seats = self.match, tuple(range(self.match.seats))
        finished = {"finisher": seats}
        yield Question("finisher", "seat", (*seats, NOBODY))
        yield whether("okey_finish", finished)
        yield whether("pairs_finish", finished)
        if match.options["one_colour"]:
            yield whether("one_colour", finished)
            yield whether("whole_run", {"one_colour": (True,), "pairs_finish": (False,)})
        if match.options["gosterge"]:
            yield Question("shown_by", "seat", (*seats, NOBODY), default=NOBODY)
        if match.scoring != DUZ:
            yield Question("colour", "choice", tuple(COLOURS))
        for seat in seats if match.scoring == CEZALI else ():
            spared = {"finisher": _allies(match.sheet, seat)}
            yield Question("left", "number", high=okey.HAND * NUMBERS[-1], when=finished, unless=spared).of(seat)

    def score(self, said: Said) -> None:
        seats = range(self.match.seats)
        finish = okey.Finish(*map(said.holds, ("pairs_finish", "okey_finish", "one_colour", "whole_run")))
        counts = {seat: said.number(f"left.{seat}") for seat in seats if f"left.{seat}" in said}
        colour = COLOURS.index(str(said.get("colour", COLOURS[0])))  # Where it is not asked, any will do.
        self.match.score_deal(colour, said.who("shown_by"), said.who("finisher"), finish, counts)


class PenaltyKeeper(Scorekeeper[Match]):
    """What 101 and 51 share. After a finish *elden* nobody else has opened, so nobody is asked what they had left."""

    wild_finish: str
    least_left: int
    most_left: int

    def ask(self) -> Iterator[Question]:
        seats, has_pairs = tuple(range(self.match.seats)), "pairs" in self.match.first_thresholds()
        finished = {"finisher": seats}
        yield Question("finisher", "seat", (*seats, NOBODY))
        yield whether(self.wild_finish, finished)
        yield from [whether("pairs_finish", finished)] * has_pairs
        yield whether("elden", finished)
        left = Question("left", "number", (UNOPENED,), self.least_left, self.most_left)
        yield from (replace(left, unless=self._uncounted(seat)).of(seat) for seat in seats)
        yield from self._of_openers(whether("pairs_opener")) if has_pairs else ()

    def _uncounted(self, seat: int) -> Conditions:
        return {"finisher": _allies(self.match.sheet, seat), "elden": (True,)}

    def _of_openers(self, question: Question) -> Iterator[Question]:
        for seat in range(self.match.seats):
            yield replace(question, unless={**self._uncounted(seat), f"left.{seat}": (UNOPENED,)}).of(seat)

    def _lefts(self, said: Said) -> list[Left]:
        lefts = []
        for seat in range(self.match.seats):
            if seat == said.who("finisher"):
                lefts.append(Left(BY_PAIRS if said.holds("pairs_finish") else BY_MELDS))
            elif said.get(f"left.{seat}", UNOPENED) == UNOPENED:
                lefts.append(Left(NOT_OPENED))
            else:
                way = BY_PAIRS if said.holds(f"pairs_opener.{seat}") else BY_MELDS
                lefts.append(Left(way, said.number(f"left.{seat}"), said.number(f"okeys_left.{seat}")))
        return lefts

    def _finish(self, said: Said) -> penalties.Finish | None:
        seat = said.who("finisher")
        return None if seat is None else penalties.Finish(seat, said.holds(self.wild_finish), said.holds("elden"))


class EllibirKeeper(PenaltyKeeper[ellibir.Ellibir]):
    """Players count a joker in with the rest of their hand."""

    unscored = ("threshold", "rising")
    wild_finish, least_left, most_left = "joker_finish", 2, ellibir.HAND * ACE + WILDS * ellibir.JOKER_IN_HAND

    def score(self, said: Said) -> None:
        self.match.score_deal(self._lefts(said), self._finish(said))


class YuzbirKeeper(PenaltyKeeper[yuzbir.Yuzbir]):
    unscored = ("rising", "partner_rising", "free_finish")
    wild_finish, least_left, most_left = "okey_finish", 0, yuzbir.HAND * NUMBERS[-1]

    def ask(self) -> Iterator[Question]:
        options, seats = self.match.options, range(self.match.seats)
        yield from super().ask()
        yield from self._of_openers(Question("okeys_left", "number", high=WILDS, default=0))
        for fine in self._fines():
            yield from Question(fine, "number", high=MOST_FINES, default=0).of_each(alone(len(seats)))
        if options["take_fine"]:
            yield from Question("taken_to_open", "number", high=NUMBERS[-1], default=0).of_each(alone(len(seats)))
            for seat in seats:
                yield replace(whether("taken_for_pairs"), unless={f"taken_to_open.{seat}": (0,)}).of(seat)
        for seat in seats if options["opening_bonus"] else ():
            yield replace(whether("opening_bonus"), unless={f"left.{seat}": (UNOPENED,)}).of(seat)

    def _fines(self) -> list[str]:
        options = self.match.options
        discards = ["playable_thrown", "okey_thrown"] if options["discard_fines"] else []
        return [*discards, "okey_swapped"] if options["swap_fine"] else discards

    def score(self, said: Said) -> None:
        lefts, finish = self._lefts(said), self._finish(said)
        if sum(left.way == BY_PAIRS for left in lefts) == yuzbir.VOIDING_OPENERS:
            raise IllegalMove("void_deal", "when four open with pairs the deal is void, and nothing is written")
        if sum(left.wilds for left in lefts) + said.holds(self.wild_finish) > WILDS:
            raise IllegalMove("too_many_okeys", f"there are only {WILDS} okeys")
        for seat, left in enumerate(lefts):
            if said.get(f"left.{seat}") == 0 and not left.wilds:
                raise IllegalMove("nothing_left", f"seat {seat} did not finish, and so has something left")
            if finish and finish.elden and seat != finish.seat and said.holds(f"opening_bonus.{seat}"):
                raise IllegalMove("bonus_unopened", "after a finish elden nobody else has opened, or has the bonus")
        self.match.score_deal(lefts, finish, [item for seat in range(len(lefts)) for item in self._charges(said, seat)])

    def _charges(self, said: Said, seat: int) -> Iterator[Item]:
        for fine in self._fines():
            yield from [Item(fine, yuzbir.FINE, seat=seat)] * said.number(f"{fine}.{seat}")
        if tile := said.number(f"taken_to_open.{seat}"):
            yield Item("taken_to_open", yuzbir.take_fine(tile, said.holds(f"taken_for_pairs.{seat}")), seat=seat)
        if said.holds(f"opening_bonus.{seat}"):
            yield Item("opening_bonus", yuzbir.BONUS, seat=seat)
