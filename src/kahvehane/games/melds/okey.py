"""Okey: four seats race to arrange fourteen tiles on the rack. Nothing is laid until someone finishes."""

from collections.abc import Sequence

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.pieces import OKEY_GRID, Pieces, Words, tiles
from kahvehane.games.melds.racks import (
    RackState,
    RackView,
    deal_tiles,
    not_in_hand,
    out_of_step,
    read_tiles,
)
from kahvehane.games.melds.solver import Solver, best_pairs, without

SEATS = 4
HAND = 14
MOST_TAKES = 40
"""So many turns in a row that begin with `take` draw the deal."""
COSTS = {"shown": 1, "finish": 2, "pairs_finish": 4, "okey_finish": 4, "pairs_okey_finish": 8}
"""What each deed costs every other side."""


class OkeyView(RackView):
    shown_by: int | None
    takes_in_a_row: int
    """How many of the latest turns began with `take`."""
    winning_rack: list[list[str]]
    """The finisher's melds."""


def okey_tiles(indicator: str | None) -> Pieces:
    return tiles(indicator, OKEY_GRID)


def finished_rack(solver: Solver, rack: Sequence[str]) -> list[Words] | None:
    """Fourteen tiles as seven pairs, or else as runs and groups."""
    if 2 * len(pairs := best_pairs(solver.pieces, rack)) == HAND:
        return pairs
    return solver.melds(rack) if solver.lays_at_least(rack, HAND) else None


def kind_of_finish(pieces: Pieces, rack: Sequence[str], thrown: str) -> str:
    """Its name in `COSTS`, for fourteen tiles that are a finish."""
    with_pairs = 2 * len(best_pairs(pieces, rack)) == HAND
    return "pairs_" * with_pairs + "okey_" * (thrown == pieces.wild) + "finish"


def finishing_throws(pieces: Pieces, hand: Sequence[str]) -> list[str]:
    solver = Solver(pieces, "pieces")
    pairs = len(hand) - len({*hand, pieces.wild}) + 1  # Twins and wilds.
    if 2 * pairs < HAND and not solver.lays_at_least(hand, HAND):
        return []
    return [tile for tile in dict.fromkeys(hand) if finished_rack(solver, without(hand, [tile]))]


class Okey(RackState):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, start=options["points"])
        self._reset()

    def _reset(self) -> None:
        self.yet_to_move = set(range(SEATS))
        self.shown_by: int | None = None
        self.takes_in_a_row = 0
        self.winning_rack: list[Words] = []

    @property
    def pieces(self) -> Pieces:
        return okey_tiles(self.racks.indicator)

    def chance(self, source: Randomness) -> str:
        return deal_tiles(HAND, self.next_starter, source)

    def play_chance(self, move: str) -> None:
        self.begin(read_tiles(move, HAND, self.next_starter))
        self._reset()

    def legal(self, seat: int) -> list[str]:
        hand = self.pieces.in_order(self.racks.hands[seat])
        may_show = self.options["gosterge"] and seat in self.yet_to_move and self.racks.indicator in hand
        moves = ["show"] if may_show else []
        if self.phase == "draw":
            return [*moves, "draw", "take"]
        moves += [f"discard {tile}" for tile in dict.fromkeys(hand)]
        return moves + [f"finish {tile}" for tile in finishing_throws(self.pieces, hand)]

    def allows(self, seat: int, move: str) -> bool:
        verb, _, tile = move.partition(" ")
        if verb == "discard":  # Most moves are, and need no search for a finish.
            return self.phase == "discard" and tile in self.racks.hands[seat]
        return super().allows(seat, move)

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, _, tile = move.partition(" ")
        if verb == "show":
            return IllegalMove(
                "cannot_show", "only the indicator's twin is shown, at the very start of your first turn"
            )
        if self.phase == "draw" or verb in ("draw", "take"):
            return out_of_step(self.phase)
        if tile not in self.racks.hands[seat]:
            return not_in_hand(tile)
        return IllegalMove("cannot_finish", "your other fourteen tiles are neither all melds nor seven pairs")

    def play(self, seat: int, move: str) -> None:
        verb, _, tile = move.partition(" ")
        self.yet_to_move.discard(seat)
        if verb == "show":
            self.shown_by = seat
            self.racks.show(seat, [self.racks.indicator or ""])
        elif verb == "draw":
            self.racks.draw(seat)
            self.phase, self.takes_in_a_row = "discard", 0
        elif verb == "take":
            self.racks.take(seat)
            self.phase, self.takes_in_a_row = "discard", self.takes_in_a_row + 1
        else:
            self.racks.discard(seat, tile)
            if verb == "finish":
                self._finish(seat, tile)
            elif not self.racks.stock or self.takes_in_a_row == MOST_TAKES:
                self._score([])
            else:
                self.pass_turn()

    def _finish(self, seat: int, thrown: str) -> None:
        self.racks.finisher, rack = seat, self.racks.hands[seat]
        self.winning_rack = finished_rack(Solver(self.pieces, "pieces"), rack) or []
        self._score([(seat, kind_of_finish(self.pieces, rack, thrown))])

    def _score(self, deeds: list[tuple[int, str]]) -> None:
        if self.shown_by is not None:
            deeds = [(self.shown_by, "shown"), *deeds]
        items = [Item(deed, -COSTS[deed], seat=seat) for seat, deed in deeds]
        self.write([[item for item in items if item.seat not in side] for side in self.sheet.sides])
        if min(self.sheet.totals) <= 0 or len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def hand_alone(self, seat: int) -> list[str]:
        return self.pieces.in_order(self.racks.hands[seat])

    def view(self, seat: int | None, common: View) -> OkeyView:
        rack = [list(meld) for meld in self.winning_rack]
        racks = super().view(seat, common)
        return OkeyView(**racks, shown_by=self.shown_by, takes_in_a_row=self.takes_in_a_row, winning_rack=rack)


GAME = Game(
    id="okey",
    name="Okey",
    family="melds",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("points", 1, 99, default=20, usual=(6, 10, 20)),
        number("deals", 1, 99, default=30, usual=(5, 10, 30)),
        flag("partners", default=False),
        flag("gosterge", default=True),
    ),
    state=Okey,
    verbs=("show", "draw", "take", "discard", "finish"),
    customs=Customs(clock=30, mid_turn=("show", "draw", "take"), in_sight=("show", "take")),
    presets=(Preset("esli_okey", SEATS, {"partners": True}),),
    helps=arrangements(okey_tiles, pairs=True),
)
