"""101 Okey: open tiles worth 101, or five pairs, and lay off the rest. The fewest penalty points win."""

from typing import cast

from typing_extensions import TypedDict

from kahvehane.engine.game import Game, Preset, Randomness, View
from kahvehane.engine.options import flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.laying import CUSTOMS, VERBS, LayingView, Way, lay_offs, opening_of
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, FINISHER, NOT_OPENED, PenaltyState
from kahvehane.games.melds.pieces import Pieces, tiles
from kahvehane.games.melds.racks import deal_tiles, read_tiles

HAND = 21
THRESHOLDS: dict[Way, int] = {"melds": 101, "pairs": 5}
FINISH = -101
FINE = 101
OKEY_IN_HAND = 101
UNOPENED = 202
TAKE_FINE = 10
"""Times the number of a tile that is taken to open with."""
BONUS, BONUS_POINTS, BONUS_PAIRS = -101, 151, 7
VOIDING_OPENERS = 4
"""So many openings of pairs void the deal, and so a smaller table never does."""


class Charge(TypedDict):
    """A fine, or the bonus."""

    seat: int
    code: str
    """As on the score sheet."""
    points: int


class YuzbirView(LayingView):
    charges: list[Charge]
    """This deal's, latest last."""
    fines: list[int]
    """By seat, the sum of its charges."""
    fines_before_take: list[int]
    """What an `undo` makes of those. It is empty unless there is a debt."""


def deal_points(standing: int, count: int, okeys: int, factor: int) -> int:
    """What a seat writes for a deal, beside its charges. `count` is the sum of its tiles left, `okeys` aside."""
    if standing in (BY_MELDS, BY_PAIRS):
        return count * (2 if standing == BY_PAIRS else 1) * factor + OKEY_IN_HAND * okeys
    return (FINISH if standing == FINISHER else UNOPENED if standing == NOT_OPENED else 0) * factor


def take_fine(number: int, by_pairs: bool) -> int:
    """The fine for having thrown a tile of this number, with which the next seat opens."""
    return TAKE_FINE * number * (2 if by_pairs else 1)


def opening_bonus(size: int, by_pairs: bool) -> int:
    """The bonus for an opening of so many points, or pairs."""
    return BONUS if size >= (BONUS_PAIRS if by_pairs else BONUS_POINTS) else 0


class Yuzbir(PenaltyState):
    deal_points = staticmethod(deal_points)
    wild_line = "okey_in_hand"
    _charges_before_take: tuple[Item, ...] = ()

    @property
    def pieces(self) -> Pieces:
        return tiles(self.racks.indicator)

    def chance(self, source: Randomness) -> str:
        return deal_tiles(self.seats, HAND, self.next_starter, source)

    def play_chance(self, move: str) -> None:
        self.begin(read_tiles(move, self.seats, HAND, self.next_starter))
        self.charges = ()

    def first_thresholds(self) -> dict[Way, int]:
        return THRESHOLDS

    def _charge(self, seat: int, code: str, points: int) -> None:
        self.charges += (Item(code, points, seat=seat),)

    def take(self, seat: int, count: int) -> None:
        super().take(seat, count)
        self._charges_before_take = self.charges

    def undo(self, seat: int) -> None:
        super().undo(seat)
        self.charges = self._charges_before_take

    def open(self, seat: int, melds: list[list[str]]) -> None:
        opening = opening_of(self.pieces, melds)
        by_pairs = opening["way"] == "pairs"
        if self.options["take_fine"] and self.debt:
            (taken,) = self.before_take["taken"]
            self._charge(taken["seat"], "taken_to_open", take_fine(self.pieces.value([self.debt]), by_pairs))
        if self.options["opening_bonus"] and (bonus := opening_bonus(opening["size"], by_pairs)):
            self._charge(seat, "opening_bonus", bonus)
        super().open(seat, melds)
        if list(map(self.way_of, range(self.seats))).count(BY_PAIRS) == VOIDING_OPENERS:
            self.phase, self.turn = "void", ()

    def swap(self, seat: int, word: str, number: int) -> None:
        loser = self.melds[number]["wilds"][f"*{self.pieces.face(word)}"]
        if self.options["swap_fine"] and not self.are_allies(seat, loser):
            self._charge(loser, "okey_swapped", FINE)
        super().swap(seat, word, number)

    def discard(self, seat: int, piece: str) -> None:
        if self.options["discard_fines"] and len(self.racks.hands[seat]) > 1:
            if piece == self.pieces.wild:
                self._charge(seat, "okey_thrown", FINE)
            elif piece in lay_offs(self.pieces, self.melds).values():
                self._charge(seat, "playable_thrown", FINE)
        super().discard(seat, piece)

    def view(self, seat: int | None, common: View) -> YuzbirView:
        return YuzbirView(
            **super().view(seat, common),
            charges=[Charge(seat=cast(int, item.seat), code=item.code, points=item.points) for item in self.charges],
            fines=self._by_seat(self.charges),
            fines_before_take=self._by_seat(self._charges_before_take) if self.debt else [],
        )

    def _by_seat(self, charges: tuple[Item, ...]) -> list[int]:
        return [sum(item.points for item in charges if item.seat == seat) for seat in range(self.seats)]


GAME = Game(
    id="yuzbir",
    name="101 Okey",
    family="melds",
    seats=(2, 3, 4),
    usual_seats=4,
    options=(
        number("deals", 1, 21, default=11, usual=(1, 3, 5, 11)),
        flag("rising", default=False),
        flag("partners", default=False, seats=(4,)),
        flag("take_fine", default=False),
        flag("swap_fine", default=False),
        flag("discard_fines", default=True),
        flag("opening_bonus", default=False),
        flag("partner_rising", default=True),
        flag("free_finish", default=False),
    ),
    state=Yuzbir,
    verbs=VERBS,
    batchable=("meld",),
    customs=CUSTOMS,
    presets=(
        Preset("esli_yuzbir", 4, {"partners": True}),
        Preset("katlamali_yuzbir", 4, {"rising": True}),
        Preset("cezali_yuzbir", 4, {"take_fine": True, "swap_fine": True}),
        Preset("cezasiz_yuzbir", 4, {"discard_fines": False}),
        Preset("ese_katlamasiz_yuzbir", 4, {"partners": True, "rising": True, "partner_rising": False}),
    ),
    helps=arrangements(tiles, pairs=True),
)
