"""Dokuz Taş, or nine men's morris: three in a line take a stone."""

from reprlib import repr as brief
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Part, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.boards.dokuz_tas_board import BIT, FEWEST, LINES, NAME, STONES, drawn, in_mill, moves, takeable
from kahvehane.games.lots import draw_start, read_start

REPETITIONS = 3
QUIET_MOVES_SHOWN = 200
"""So that a view has a bounded size even where nothing limits the moves between two takes."""
STARTERS = ("seat0", "seat1")
POINTS_NAMED = {"place": 1, "move": 2, "take": 1}

Ending = Literal["too_few", "shut_in", "repetition", "quiet"]


class DokuzTasTurn(TypedDict):
    seat: int
    start: str | None
    """None for a stone that was placed."""
    end: str
    mills: list[list[str]]
    """The lines that it closed."""
    taken: str | None


class DokuzTasView(View):
    starter: int | None
    stones: list[list[str | None]]
    """By seat, in the order in which they were placed: where each stands, or None once it is taken."""
    to_place: list[int]
    flying: list[bool]
    taking: bool
    """A mill has been closed, and its `take` is due."""
    last: DokuzTasTurn | None
    """The latest turn, finished or not."""
    quiet: int
    """The moves made since the last take."""
    quiet_moves: list[str]
    """The last 200 of those moves, from which the recent positions follow."""
    repeats: dict[str, int]
    """The moves of the seat in turn that would bring back a position, and how often it has arisen."""
    drawing: list[str]
    """Those of them that would draw the game."""
    ending: Ending | None


class Positions(Part):
    """A multiset of positions, hashed into immutable buckets so that a copy shares them and stays cheap."""

    BUCKETS = 61

    def __init__(self) -> None:
        self._buckets: list[tuple[int, ...]] = [()] * self.BUCKETS

    def times(self, seat: int, own: int, theirs: int) -> int:
        """How often the stones have stood so, with this seat to move."""
        key = self._key(seat, own, theirs)
        return self._buckets[key % self.BUCKETS].count(key)

    def add(self, seat: int, own: int, theirs: int) -> int:
        """Count one more visit to a position, and give its `times`."""
        key = self._key(seat, own, theirs)
        self._buckets[key % self.BUCKETS] += (key,)
        return self._buckets[key % self.BUCKETS].count(key)

    @staticmethod
    def _key(seat: int, own: int, theirs: int) -> int:
        return own << 25 | theirs << 1 | seat


class DokuzTas(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.stones: list[list[str | None]] = [[], []]
        self.held = [0, 0]
        """The same, as masks."""
        self.moves = moves(0, 0, STONES, options["flying"])
        """Those of the seat in turn, unless it is `taking`."""
        self.taking = False
        self.last: DokuzTasTurn | None = None
        self.quiet = 0
        self.quiet_moves: tuple[str, ...] = ()
        self.seen = Positions()
        """The positions since the last placement or take; no earlier one can come back."""
        self.ending: Ending | None = None
        self.starter: int | None = None
        if options["starter"] in STARTERS:
            self.starter = STARTERS.index(options["starter"])
            self.turn = (self.starter,)

    def chance(self, source: Randomness) -> str:
        return draw_start(self.seats, source)

    def play_chance(self, move: str) -> None:
        self.starter = read_start(move, self.seats)
        self.turn = (self.starter,)

    def rematch_options(self) -> Options:
        return self.options if self.starter is None else self.options | {"starter": STARTERS[1 - self.starter]}

    def _to_place(self, seat: int) -> int:
        return STONES - len(self.stones[seat])

    def legal(self, seat: int) -> list[str]:
        if self.taking:
            return [f"take {NAME[point]}" for point in takeable(self.held[1 - seat])]
        return self.moves

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, *named = move.split(" ")
        if len(named) != POINTS_NAMED[verb] or not all(point in BIT for point in named):
            return IllegalMove("malformed", f"{brief(move)} is not like 'place d7', 'move a7 d7' or 'take g1'")
        if verb != (due := self.legal(seat)[0].split()[0]):
            return IllegalMove("not_now", f"you must {due} a stone now")
        if verb == "take":
            if named[0] in self.stones[1 - seat]:
                return IllegalMove("in_mill", "a stone in a mill cannot be taken while another is outside one")
            return IllegalMove("not_theirs", f"your opponent has no stone on {named[0]}")
        if verb == "move" and named[0] not in self.stones[seat]:
            return IllegalMove("not_your_stone", f"you have no stone on {named[0]}")
        if any(named[-1] in stones for stones in self.stones):
            return IllegalMove("point_taken", f"{named[-1]} is not empty")
        return IllegalMove("not_neighbour", "a stone moves along a line to the next point")

    def play(self, seat: int, move: str) -> None:
        verb, *start, end = move.split()
        own, theirs = self.stones[seat], self.stones[1 - seat]
        if verb != "move":
            self.quiet, self.quiet_moves, self.seen = 0, (), Positions()
        if verb == "take":
            assert self.last, "a take follows the step that closed its mill"
            theirs[theirs.index(end)] = None
            self.held[1 - seat] ^= BIT[end]
            self.last["taken"], self.taking = end, False
        else:
            if start:
                own[own.index(start[0])] = end
                self.held[seat] ^= BIT[start[0]]
                self.quiet += 1
                self.quiet_moves = (*self.quiet_moves[1 - QUIET_MOVES_SHOWN :], move)
            else:
                own.append(end)
            self.held[seat] |= BIT[end]
            self.taking = in_mill(self.held[seat], BIT[end])
            mills = [list(line) for line in LINES if end in line and set(line) <= set(own)] if self.taking else []
            self.last = {"seat": seat, "start": start[0] if start else None, "end": end, "mills": mills, "taken": None}
        if not self.taking:
            self._end_turn(seat)

    def _end_turn(self, seat: int) -> None:
        other = 1 - seat
        own, theirs, to_place = self.held[seat], self.held[other], self._to_place(other)
        times = self.seen.add(other, theirs, own)
        self.turn, self.moves = (other,), moves(theirs, own, to_place, self.options["flying"])
        if theirs.bit_count() + to_place < FEWEST:
            self._end("too_few", (seat,))
        elif not self.moves:
            self._end("shut_in", (seat,))
        elif times == REPETITIONS:
            self._end("repetition", ())
        elif 0 < self.options["quiet_limit"] <= self.quiet:
            self._end("quiet", ())

    def _end(self, ending: Ending, winners: tuple[int, ...]) -> None:
        cells = [[Item(ending, len(winners))] if seat in winners or not winners else [] for seat in range(self.seats)]
        self.sheet = self.sheet.written(cells)
        self.ending, self.winners, self.turn = ending, winners, ()

    def picture(self) -> list[str]:
        return drawn(*self.held)

    def _repeats(self) -> dict[str, int]:
        if not self.turn or self.taking or not self.quiet:
            return {}
        seat, repeats = self.turn[0], {}
        for move in self.moves:
            _, start, end = move.split()
            own = self.held[seat] ^ BIT[start] ^ BIT[end]
            if (times := self.seen.times(1 - seat, self.held[1 - seat], own)) and not in_mill(own, BIT[end]):
                repeats[move] = times
        return repeats

    def view(self, seat: int | None, common: View) -> DokuzTasView:
        to_place, repeats, last = [self._to_place(each) for each in range(self.seats)], self._repeats(), self.last
        may_fly = self.options["flying"] and not any(to_place)
        return DokuzTasView(
            **common,
            starter=self.starter,
            stones=[list(stones) for stones in self.stones],
            to_place=to_place,
            flying=[may_fly and self.held[each].bit_count() == FEWEST for each in range(self.seats)],
            taking=self.taking,
            last={**last, "mills": [list(line) for line in last["mills"]]} if last else None,
            quiet=self.quiet,
            quiet_moves=list(self.quiet_moves),
            repeats=repeats,
            drawing=[move for move, times in repeats.items() if times == REPETITIONS - 1],
            ending=self.ending,
        )


GAME = Game(
    id="dokuz_tas",
    name="Dokuz Taş",
    family="boards",
    seats=(2,),
    usual_seats=2,
    options=(
        number("quiet_limit", 1, 1000, default=200, usual=(50, 200), also=(0,)),
        flag("flying", default=True),
        choice("starter", ("lot", *STARTERS), default="lot"),
    ),
    state=DokuzTas,
    verbs=("place", "move", "take"),
    customs=Customs(clock=30, mid_turn=("place", "move"), in_sight=("place", "move")),
)
