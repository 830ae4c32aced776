"""Domino: double-six draw dominoes, on a chain with two ends."""

from collections.abc import Sequence
from reprlib import repr as brief
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import PARTNERS, Item

Tile = str

HAND = 7
NOBODY = -1
HALVES = {f"{high}-{low}": (high, low) for high in range(7) for low in range(high + 1)}
TILES = tuple(HALVES)


class DominoEvent(TypedDict):
    seat: int
    verb: Literal["play", "draw", "pass"]
    tile: Tile | None
    """The tile played."""
    ends: list[int]
    """The two ends that the seat faced."""


class DominoView(View):
    phase: Literal["deal", "play", "scored"]
    sides: list[list[int]]
    hand: list[Tile]
    """From the highest down as it was dealt, then the tiles drawn since."""
    hand_sizes: list[int]
    pool: int
    opener: int | None
    opening: Tile | None
    """The tile that was announced with the deal; None if the opener may choose."""
    first: Tile | None
    """The first tile laid. Its high half begins the first arm, and its low half the second."""
    arms: list[list[Tile]]
    """The tiles laid on each side of it, outwards."""
    ends: list[int]
    """The number at the end of each arm."""
    events: list[DominoEvent]
    shown: list[list[Tile]]
    """Every hand, once the deal is scored."""
    counts: list[int]
    """The pips of each hand shown."""


def pips(tiles: list[Tile]) -> int:
    return sum(sum(HALVES[tile]) for tile in tiles)


def other_half(tile: Tile, half: int) -> int:
    return sum(HALVES[tile]) - half


def precedence(tile: Tile) -> tuple[bool, int, int]:
    """A sort key by which the highest tile opens: any double, then the most pips, then the higher end."""
    high, low = HALVES[tile]
    return high == low, high + low, high


def lightest(counts: Sequence[int], sides: int) -> int:
    """The side that wins a blocked deal, having the fewest pips; or `NOBODY`, after a tie."""
    winner, least = 0, counts[0]
    for side in range(1, sides):
        if counts[side] < least:
            winner, least = side, counts[side]
        elif counts[side] == least:
            winner = NOBODY
    return winner


class Domino(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, PARTNERS if options["partners"] else None)
        self.phase: Literal["deal", "play", "scored"] = "deal"
        self.went_out: int | None = None
        self.opener: int | None = None
        self.opening: Tile | None = None
        self._lay_out([[] for _ in range(seats)], [])

    def _lay_out(self, hands: list[list[Tile]], pool: list[Tile]) -> None:
        self.hands, self.pool = hands, pool
        self.first: Tile | None = None
        self.arms: list[list[Tile]] = [[], []]
        self.ends: list[int] = []
        self.passes = 0
        self.events: list[DominoEvent] = []

    def _sizes(self) -> list[int]:
        pool = len(TILES) - HAND * self.seats
        return [HAND] * self.seats + ([pool] if pool else [])

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(TILES, source), self._sizes())

    def play_chance(self, move: str) -> None:
        piles = [*read_deal(move, TILES, self._sizes()), []]
        hands = [sorted(hand, reverse=True) for hand in piles[: self.seats]]
        self._lay_out(hands, piles[self.seats])
        if self.options["opener"] == "winner" and self.went_out is not None:
            self.opener, self.opening = self.went_out, None
        else:
            self.opening = max((tile for hand in hands for tile in hand), key=precedence)
            self.opener = next(seat for seat, hand in enumerate(hands) if self.opening in hand)
        self.phase, self.turn = "play", (self.opener,)

    def legal(self, seat: int) -> list[str]:
        hand = self.hands[seat]
        if not self.first:
            return [f"play {tile}" for tile in ([self.opening] if self.opening else hand)]
        ends = sorted(set(self.ends))
        plays = [f"play {tile} {end}" for tile in hand for end in ends if end in HALVES[tile]]
        return plays or ["draw" if self.pool else "pass"]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, tile, *_ = *move.split(" "), ""
        only = self.legal(seat)[0]
        if verb != "play":
            if only.startswith("play"):
                return IllegalMove("must_lay", "you hold a tile that fits")
            return IllegalMove("not_now", f"your only move is to {only}")
        if tile not in HALVES:
            return IllegalMove("malformed", f"{brief(tile)} is not a tile; one is written high end first, like 5-2")
        if tile not in self.hands[seat]:
            return IllegalMove("not_in_hand", f"you do not hold {tile}")
        if self.first and not set(self.ends) & set(HALVES[tile]):
            return IllegalMove("no_match", f"{tile} fits neither end")
        if not self.first and self.opening not in (None, tile):
            return IllegalMove("must_open", f"the deal opens with {self.opening}")
        return IllegalMove("malformed", "every tile but the first names the end that it matches, as in 'play 5-2 5'")

    def play(self, seat: int, move: str) -> None:
        if move == "draw":
            self.events.append({"seat": seat, "verb": "draw", "tile": None, "ends": self.ends})
            self.hands[seat].append(self.pool.pop(0))
            return
        if move == "pass":
            self.events.append({"seat": seat, "verb": "pass", "tile": None, "ends": self.ends})
            self.passes += 1
        else:
            _, tile, *end = move.split()
            self.events.append({"seat": seat, "verb": "play", "tile": tile, "ends": self.ends})
            self.hands[seat].remove(tile)
            self.passes = 0
            if end:
                self._extend(tile, int(end[0]))
            else:
                self.first, self.ends = tile, list(HALVES[tile])
        self.turn = ((seat + 1) % self.seats,)
        if not self.hands[seat]:
            self._score(seat)
        elif self.passes == self.seats:
            self._score(None)

    def _extend(self, tile: Tile, end: int) -> None:
        """Between ends that show the same number the shorter arm grows, which keeps the chain centred."""
        arm = int(len(self.arms[1]) < len(self.arms[0])) if self.ends[0] == self.ends[1] else self.ends.index(end)
        self.arms[arm].append(tile)
        self.ends = list(self.ends)
        self.ends[arm] = other_half(tile, end)

    def _score(self, went_out: int | None) -> None:
        counts = [sum(pips(self.hands[seat]) for seat in side) for side in self.sheet.sides]
        cells: list[list[Item]] = [[] for _ in counts]
        if went_out is not None:
            side = self.sheet.side_of(went_out)
            cells[side] = [Item("domino", sum(counts) - counts[side])]
        elif (side := lightest(counts, len(counts))) != NOBODY:
            own = [Item("own_pips", -counts[side])] if self.options["blocked"] == "difference" else []
            cells[side] = [Item("blocked", sum(counts) - counts[side]), *own]
        self.sheet = self.sheet.written(cells)
        self.phase, self.turn, self.went_out = "scored", (), went_out
        if max(self.sheet.totals) >= self.options["target"]:
            self.winners = self.sheet.highest()

    def hand_alone(self, seat: int) -> list[str]:
        return list(self.hands[seat])

    def view(self, seat: int | None, common: View) -> DominoView:
        shown = [list(hand) for hand in self.hands] if self.phase == "scored" else []
        return DominoView(
            **common,
            phase=self.phase,
            sides=[list(side) for side in self.sheet.sides],
            hand=[] if seat is None else list(self.hands[seat]),
            hand_sizes=[len(hand) for hand in self.hands],
            pool=len(self.pool),
            opener=self.opener,
            opening=self.opening,
            first=self.first,
            arms=[list(arm) for arm in self.arms],
            ends=list(self.ends),
            events=[{**event, "ends": list(event["ends"])} for event in self.events],
            shown=shown,
            counts=[pips(hand) for hand in shown],
        )


GAME = Game(
    id="domino",
    name="Domino",
    family="boards",
    seats=(2, 3, 4),
    usual_seats=2,
    options=(
        number("target", 1, 500, default=100, usual=(50, 100, 150)),
        flag("partners", default=False, seats=(4,)),
        choice("blocked", ("total", "difference"), default="total"),
        choice("opener", ("double", "winner"), default="double"),
    ),
    state=Domino,
    verbs=("play", "draw", "pass"),
    customs=Customs(mid_turn=("draw",)),
    presets=(Preset("esli_domino", 4, {"partners": True}),),
)
