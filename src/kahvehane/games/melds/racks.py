"""Hands, a stock and the discards: drawing, taking and throwing, and what everyone can tell from them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from reprlib import repr as brief
from typing import Literal, Self

from typing_extensions import TypedDict

from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Part, Randomness, State, View
from kahvehane.engine.options import Options
from kahvehane.engine.sheet import PARTNERS, Item
from kahvehane.engine.tiles import FALSE_OKEY, TILES
from kahvehane.games.melds.pieces import Pieces

Phase = Literal["deal", "draw", "discard", "scored", "void"]


class Discard(TypedDict):
    seat: int
    piece: str


class RackView(View):
    phase: Phase
    dealt: int
    """How many deals there have been, void ones included."""
    starter: int
    sides: list[list[int]]
    indicator: str | None
    hand: list[str]
    hand_sizes: list[int]
    stock: int
    discards: list[Discard]
    """Those that still lie on the table, latest last."""
    takes: list[list[str]]
    """By seat, all that it has taken from the discards."""
    known: list[list[str]]
    """By seat, the pieces that everyone has seen go into its hand and not come out."""
    finisher: int | None


class Racks(Part):
    def __init__(self, hands: list[list[str]], stock: list[str], indicator: str | None = None) -> None:
        self.hands, self.stock, self.indicator = hands, stock, indicator
        self.discards: list[tuple[int, str]] = []
        self.takes: list[list[str]] = [[] for _ in hands]
        self.known: list[list[str]] = [[] for _ in hands]
        self.finisher: int | None = None

    def copy(self) -> Self:
        twin = super().copy()
        for by_seat in (twin.hands, twin.takes, twin.known):
            by_seat[:] = map(list, by_seat)
        return twin

    def draw(self, seat: int) -> None:
        self.hands[seat].append(self.stock.pop(0))

    def take(self, seat: int, count: int = 1) -> str:
        """Take the latest discards, and name the deepest."""
        taken = [piece for _, piece in self.discards[-count:]]
        del self.discards[-count:]
        self.takes[seat].append(taken[0])
        self.receive(seat, taken)
        return taken[0]

    def receive(self, seat: int, pieces: Sequence[str]) -> None:
        self.hands[seat] += pieces
        self.known[seat] += pieces

    def show(self, seat: int, pieces: Sequence[str]) -> None:
        """Note that everyone has seen that the seat holds these."""
        self.known[seat] = list((Counter(self.known[seat]) | Counter(pieces)).elements())

    def give_up(self, seat: int, piece: str) -> None:
        self.hands[seat].remove(piece)
        if piece in self.known[seat]:
            self.known[seat].remove(piece)

    def discard(self, seat: int, piece: str) -> None:
        self.give_up(seat, piece)
        self.discards.append((seat, piece))


class RackState(State):
    """What the four games have in common: a starter who moves on by one each deal, racks, and turns of two halves."""

    @property
    @abstractmethod
    def pieces(self) -> Pieces: ...

    def __init__(self, seats: int, options: Options, start: int = 0) -> None:
        super().__init__(seats, options, PARTNERS if options["partners"] else None, start)
        self.phase: Phase = "deal"
        self.dealt = self.starter = 0
        self.racks = Racks([[] for _ in range(seats)], [])

    @property
    def next_starter(self) -> int:
        return len(self.sheet.rows) % self.seats

    def begin(self, racks: Racks) -> None:
        """Begin the deal's first turn. A starter who is dealt an extra piece plays as if it had just drawn."""
        self.racks, self.starter, self.dealt = racks, self.next_starter, self.dealt + 1
        has_extra = len(racks.hands[self.starter]) > len(racks.hands[self.starter - 1])
        self.phase, self.turn = "discard" if has_extra else "draw", (self.starter,)

    def are_allies(self, seat: int, other: int) -> bool:
        return self.sheet.side_of(seat) == self.sheet.side_of(other)

    def pass_turn(self) -> None:
        self.phase, self.turn = "draw", ((self.turn[0] + 1) % self.seats,)

    def write(self, items: Sequence[Sequence[Item]]) -> None:
        """End the deal, with these items by side."""
        self.sheet = self.sheet.written(items)
        self.phase, self.turn = "scored", ()

    def view(self, seat: int | None, common: View) -> RackView:
        racks = self.racks
        return RackView(
            **common,
            phase=self.phase,
            dealt=self.dealt,
            starter=self.starter,
            sides=list(map(list, self.sheet.sides)),
            indicator=racks.indicator,
            hand=[] if seat is None else self.pieces.in_order(racks.hands[seat]),
            hand_sizes=list(map(len, racks.hands)),
            stock=len(racks.stock),
            discards=[{"seat": thrower, "piece": piece} for thrower, piece in racks.discards],
            takes=list(map(list, racks.takes)),
            known=list(map(list, racks.known)),
            finisher=racks.finisher,
        )


def pile_sizes(pack: Sequence[str], seats: int, hand: int, starter: int | None, turned_up: int = 0) -> list[int]:
    """The sizes of a deal's piles: hands, with one more piece for `starter`; then the indicator, if one is turned up;
    then the stock."""
    sizes = [hand + (seat == starter) for seat in range(seats)] + [1] * turned_up
    return [*sizes, len(pack) - sum(sizes)]


def deal_tiles(seats: int, hand: int, starter: int, source: Randomness) -> str:
    sizes = pile_sizes(TILES, seats, hand, starter, turned_up=1)
    while True:
        order = shuffled(TILES, source)
        if order[sum(sizes[:-2])] != FALSE_OKEY:
            return write_deal(order, sizes)


def read_tiles(move: str, seats: int, hand: int, starter: int) -> Racks:
    *hands, (indicator,), stock = read_deal(move, TILES, pile_sizes(TILES, seats, hand, starter, turned_up=1))
    if indicator == FALSE_OKEY:
        raise IllegalMove("bad_chance", "a false okey cannot be the indicator")
    return Racks(hands, stock, indicator)


def itemised(first: Item, *steps: Item) -> list[Item]:
    """The lines of a sum, from steps whose points are the sum so far. A step that changes nothing has no line."""
    lines = [replace(step, points=step.points - before.points) for before, step in pairwise((first, *steps))]
    return [first, *(line for line in lines if line.points)]


def not_in_hand(piece: str) -> IllegalMove:
    return IllegalMove("not_in_hand", f"you do not hold {brief(piece)}")


def out_of_step(phase: Phase) -> IllegalMove:
    if phase == "draw":
        return IllegalMove("must_draw", "a turn begins by drawing or taking")
    return IllegalMove("must_discard", "you already have your piece for this turn")
