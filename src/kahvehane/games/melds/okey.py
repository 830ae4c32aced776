"""Okey: the seats race to arrange fourteen tiles on the rack. Nothing is laid until someone finishes."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import NamedTuple

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.engine.tiles import COLOURS, NUMBERS
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.okey_scoring import (
    CEZALI,
    DUZ,
    SCORINGS,
    colour_factor,
    finish_factor,
    finish_points,
    rack_count,
    show_points,
)
from kahvehane.games.melds.pieces import OKEY_GRID, Pieces, Words, tiles
from kahvehane.games.melds.racks import (
    RackState,
    RackView,
    deal_tiles,
    itemised,
    not_in_hand,
    out_of_step,
    read_tiles,
)
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without

HAND = 14
MOST_TAKES = 40
"""So many turns in a row that begin with `take` draw the deal."""


class CountedRack(TypedDict):
    """A rack as `cezali` counts it."""

    seat: int
    melds: list[list[str]]
    """Runs and groups, or else pairs."""
    loose: list[str]
    in_pairs: bool
    """Whether the loose tiles count double."""
    count: int


class OkeyView(RackView):
    shown_by: int | None
    takes_in_a_row: int
    """How many of the latest turns began with `take`."""
    colour_factor: int
    """What this deal's indicator multiplies a finish by."""
    winning_rack: list[list[str]]
    """The finisher's melds."""
    counted_racks: list[CountedRack]
    """With `cezali`, those of the other sides after a finish."""


class Finish(NamedTuple):
    with_pairs: bool = False
    with_okey: bool = False
    in_one_colour: bool = False
    is_whole_run: bool = False
    """The last two only with the option `one_colour`."""

    @property
    def factor(self) -> int:
        return finish_factor(self.with_pairs, self.with_okey, self.in_one_colour)


def okey_tiles(indicator: str | None) -> Pieces:
    return tiles(indicator, OKEY_GRID)


def finished_rack(solver: Solver, rack: Sequence[str]) -> list[Words] | None:
    """Fourteen tiles as seven pairs, or else as runs and groups."""
    if 2 * len(pairs := best_pairs(solver.pieces, rack)) == HAND:
        return pairs
    return solver.melds(rack) if solver.lays_at_least(rack, HAND) else None


def whole_run(pieces: Pieces, rack: Sequence[str]) -> Words | None:
    """Fourteen tiles as the one run 1-2-…-13-1."""
    plain = [tile for tile in rack if tile != pieces.wild]
    colour, words = pieces.face(plain[0])[0], []
    for face in (f"{colour}{each}" for each in (*NUMBERS, NUMBERS[0])):
        if (tile := pieces.plain(face)) in plain:
            plain.remove(tile)
            words.append(tile)
        else:
            words.append(f"*{face}")
    return None if plain else tuple(words)


def kind_of_finish(pieces: Pieces, rack: Sequence[str], thrown: str, options: Options) -> Finish:
    """The kind of finish that these fourteen tiles make, with this last throw."""
    colours = {pieces.face(tile)[0] for tile in rack if tile != pieces.wild}
    in_one_colour = options["one_colour"] and len(colours) == 1
    with_pairs = 2 * len(best_pairs(pieces, rack)) == HAND
    return Finish(with_pairs, thrown == pieces.wild, in_one_colour, in_one_colour and bool(whole_run(pieces, rack)))


def counted_rack(pieces: Pieces, seat: int, rack: Sequence[str]) -> CountedRack:
    """A rack as `cezali` counts it, in the arrangement that counts the least."""
    arranged = Solver(pieces, "plain points").melds(rack), best_pairs(pieces, rack)
    loose = [pieces.in_order(without(rack, used_by(pieces, melds))) for melds in arranged]
    outside_melds, outside_pairs = (pieces.value(tile for tile in tiles if tile != pieces.wild) for tiles in loose)
    count = rack_count(outside_melds, outside_pairs)
    in_pairs = count < outside_melds
    melds = [list(meld) for meld in arranged[in_pairs]]
    return CountedRack(seat=seat, melds=melds, loose=loose[in_pairs], in_pairs=in_pairs, count=count)


def finishing_throws(pieces: Pieces, hand: Sequence[str]) -> list[str]:
    solver = Solver(pieces, "pieces")
    pairs = len(hand) - len({*hand, pieces.wild}) + 1  # Twins and wilds.
    if 2 * pairs < HAND and not solver.lays_at_least(hand, HAND):
        return []
    return [tile for tile in dict.fromkeys(hand) if finished_rack(solver, without(hand, [tile]))]


def _fine(colour: int, finish: Finish, count: int) -> list[Item]:
    """The lines of a counted rack."""
    return itemised(
        Item("rack", count),
        Item("colour", finish_points(CEZALI, colour, 1, False, count), count=colour_factor(CEZALI, colour)),
        Item("factor", finish_points(CEZALI, colour, finish.factor, False, count), count=finish.factor),
    )


class Okey(RackState):
    def __init__(self, seats: int, options: Options) -> None:
        self.scoring = SCORINGS.index(options["scoring"])
        self.lowest_wins = self.scoring == CEZALI
        super().__init__(seats, options, start=0 if self.scoring == CEZALI else options["points"])
        self._reset()

    def _reset(self) -> None:
        self.yet_to_move = set(range(self.seats))
        self.shown_by: int | None = None
        self.takes_in_a_row = 0
        self.winning_rack: list[Words] = []
        self.counted_racks: list[CountedRack] = []

    @property
    def pieces(self) -> Pieces:
        return okey_tiles(self.racks.indicator)

    def chance(self, source: Randomness) -> str:
        return deal_tiles(self.seats, HAND, self.next_starter, source)

    def play_chance(self, move: str) -> None:
        self.begin(read_tiles(move, self.seats, HAND, self.next_starter))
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
                self.score_deal(self._colour, self.shown_by, None, Finish(), {})
            else:
                self.pass_turn()

    @property
    def _colour(self) -> int:
        return COLOURS.index(self.pieces.wild[0])

    def _finish(self, seat: int, thrown: str) -> None:
        self.racks.finisher, hands, pieces = seat, self.racks.hands, self.pieces
        run = whole_run(pieces, hands[seat])
        self.winning_rack = [run] if run else finished_rack(Solver(pieces, "pieces"), hands[seat]) or []
        if self.scoring == CEZALI:
            rivals = [each for each in range(self.seats) if not self.are_allies(each, seat)]
            self.counted_racks = [counted_rack(pieces, each, hands[each]) for each in rivals]
        finish = kind_of_finish(pieces, hands[seat], thrown, self.options)
        counts = {rack["seat"]: rack["count"] for rack in self.counted_racks}
        self.score_deal(self._colour, self.shown_by, seat, finish, counts)

    def score_deal(
        self, colour: int, shown_by: int | None, finisher: int | None, finish: Finish, counts: Mapping[int, int]
    ) -> None:
        """Write a deal from what a table would say of it, and decide the match. It reads no rack.

        `counts` are those of the other sides' seats, after a finish with `cezali`.
        """
        cells = []
        for side in self.sheet.sides:
            lines = []
            if shown_by is not None:
                lines.append(Item("shown", show_points(self.scoring, colour, shown_by in side), seat=shown_by))
            if finisher is not None:
                lines += [replace(line, seat=finisher) for line in self._deed(colour, finish, finisher in side)]
            lines = [line for line in lines if line.points]
            for seat in sorted(counts.keys() & side):
                lines += [replace(line, seat=seat) for line in _fine(colour, finish, counts[seat])]
            cells.append(lines)
        self.write(cells)
        if finisher is not None and finish.is_whole_run:
            self.winners = self.sheet.sides[self.sheet.side_of(finisher)]
        elif len(self.sheet.rows) == self.options["deals"] or (self.scoring != CEZALI and min(self.sheet.totals) <= 0):
            self.winners = self.sheet.lowest() if self.lowest_wins else self.sheet.highest()

    def _deed(self, colour: int, finish: Finish, has_finished: bool) -> list[Item]:
        """The lines of what a finish does to a side, whatever its racks hold."""
        plain = CEZALI if self.scoring == CEZALI else DUZ
        deed = "pairs_" * finish.with_pairs + "okey_" * finish.with_okey + "finish"
        return itemised(
            Item(deed, finish_points(plain, colour, finish._replace(in_one_colour=False).factor, has_finished, 0)),
            Item("one_colour", finish_points(plain, colour, finish.factor, has_finished, 0)),
            Item("red_or_black", finish_points(self.scoring, colour, finish.factor, has_finished, 0)),
        )

    def hand_alone(self, seat: int) -> list[str]:
        return self.pieces.in_order(self.racks.hands[seat])

    def view(self, seat: int | None, common: View) -> OkeyView:
        return OkeyView(
            **super().view(seat, common),
            shown_by=self.shown_by,
            takes_in_a_row=self.takes_in_a_row,
            colour_factor=colour_factor(self.scoring, self._colour) if self.dealt else 1,
            winning_rack=[list(meld) for meld in self.winning_rack],
            counted_racks=[deepcopy(rack) for rack in self.counted_racks],
        )


GAME = Game(
    id="okey",
    name="Okey",
    family="melds",
    seats=(2, 3, 4),
    usual_seats=4,
    options=(
        number("points", 1, 99, default=20, usual=(6, 10, 20)),
        number("deals", 1, 99, default=30, usual=(5, 10, 30)),
        flag("partners", default=False, seats=(4,)),
        flag("gosterge", default=True),
        choice("scoring", SCORINGS, default="duz"),
        flag("one_colour", default=False),
    ),
    state=Okey,
    verbs=("show", "draw", "take", "discard", "finish"),
    customs=Customs(clock=30, mid_turn=("show", "draw", "take"), in_sight=("show", "take")),
    presets=(
        Preset("esli_okey", 4, {"partners": True}),
        Preset("renkli_okey", 4, {"scoring": "renkli"}),
        Preset("cezali_okey", 4, {"scoring": "cezali", "deals": 11}),
        Preset("esli_cezali_okey", 4, {"scoring": "cezali", "deals": 11, "partners": True}),
    ),
    helps=arrangements(okey_tiles, pairs=True),
)
