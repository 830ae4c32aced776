"""101 Okey: open tiles worth 101, or five pairs, and lay off the rest. The fewest penalty points win."""

from kahvehane.engine.game import Game, Preset, Randomness, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.laying import CUSTOMS, VERBS, LayingState, LayingView, Way, doubled, lay_offs
from kahvehane.games.melds.pieces import Pieces, tiles
from kahvehane.games.melds.racks import deal_tiles, read_tiles

SEATS = 4
HAND = 21
THRESHOLDS: dict[Way, int] = {"melds": 101, "pairs": 5}
FINISH = -101
FINE = 101
OKEY_IN_HAND = 101
UNOPENED = 202


class YuzbirView(LayingView):
    fines: list[int]
    """By seat, in points."""


class Yuzbir(LayingState):
    lowest_wins = True

    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.fines: list[list[Item]] = [[] for _ in range(SEATS)]

    @property
    def pieces(self) -> Pieces:
        return tiles(self.racks.indicator)

    def chance(self, source: Randomness) -> str:
        return deal_tiles(HAND, self.next_starter, source)

    def play_chance(self, move: str) -> None:
        self.begin(read_tiles(move, HAND, self.next_starter))
        self.fines = [[] for _ in range(SEATS)]

    def thresholds(self) -> dict[Way, int]:
        needed = dict(THRESHOLDS)
        for opening in self.opened:
            if opening and self.options["rising"]:
                needed[opening["way"]] = max(needed[opening["way"]], opening["size"] + 1)
        return needed

    def open(self, seat: int, melds: list[list[str]]) -> None:
        super().open(seat, melds)
        if all(map(self._opened_with_pairs, range(SEATS))):
            self.phase, self.turn = "void", ()

    def _opened_with_pairs(self, seat: int | None) -> bool:
        opening = None if seat is None else self.opened[seat]
        return opening is not None and opening["way"] == "pairs"

    def discard(self, seat: int, piece: str) -> None:
        if len(self.racks.hands[seat]) > 1:
            if piece == self.pieces.wild:
                self.fines[seat].append(Item("okey_thrown", FINE))
            elif piece in lay_offs(self.pieces, self.melds).values():
                self.fines[seat].append(Item("playable_thrown", FINE))
        super().discard(seat, piece)

    def tally(self, seat: int) -> list[Item]:
        factor = self.finishers_doublings() | {"pairs_finish": self._opened_with_pairs(self.racks.finisher)}
        hand, fines = self.racks.hands[seat], self.fines[seat]
        if seat == self.racks.finisher:
            return doubled(Item("finish", FINISH), factor) + fines
        if self.is_finishers_side(seat):
            return fines
        if not self.opened[seat]:
            return doubled(Item("unopened", UNOPENED), factor) + fines
        okeys = hand.count(self.pieces.wild)
        count = Item("hand", self.pieces.value(tile for tile in hand if tile != self.pieces.wild), len(hand) - okeys)
        counted = doubled(count, {"pairs_opener": self._opened_with_pairs(seat)} | factor)
        return counted + [Item("okey_in_hand", OKEY_IN_HAND)] * okeys + fines

    def decide(self) -> tuple[int, ...] | None:
        return self.sheet.lowest() if len(self.sheet.rows) == self.options["deals"] else None

    def view(self, seat: int | None, common: View) -> YuzbirView:
        return YuzbirView(**super().view(seat, common), fines=[FINE * len(fines) for fines in self.fines])


GAME = Game(
    id="yuzbir",
    name="101 Okey",
    family="melds",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("deals", 1, 21, default=11, usual=(1, 3, 5, 11)),
        flag("rising", default=False),
        flag("partners", default=False),
    ),
    state=Yuzbir,
    verbs=VERBS,
    batchable=("meld",),
    customs=CUSTOMS,
    presets=(Preset("esli_yuzbir", SEATS, {"partners": True}), Preset("katlamali_yuzbir", SEATS, {"rising": True})),
    helps=arrangements(tiles, pairs=True),
)
