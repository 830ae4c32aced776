"""Tavla: Turkish backgammon, with no cube, and a mars worth two."""

from reprlib import repr as brief
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.boards.tavla_board import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    START,
    Side,
    Step,
    Turn,
    begin_turn,
    drawn,
    hits,
    is_race,
    pips,
    points_lost,
    rearmost,
    starts,
)

FACES = range(1, 7)
OPENINGS = {f"opening {first} {second}": (first, second) for first in FACES for second in FACES}
ROLLS = {f"roll {high} {low}": (high, low) for high in FACES for low in range(1, high + 1)}
STEPS = {str(step): step for step in (Step(start, die) for start in range(1, BAR + 1) for die in FACES)}
_WRITTEN = {step: move for move, step in STEPS.items()}
STAKES = {"oyun": 1, "mars": 2, "katmerli": 3}
PLAYED = Turn(START, START, dice=(), due=0, hitters=None)

Phase = Literal["opening", "roll", "move", "answer", "scored"]


class Moved(TypedDict):
    start: int
    end: int
    die: int
    hit: bool


class Roll(TypedDict):
    seat: int
    dice: list[int]
    steps: list[Moved]
    """Those made with it so far."""


class Branch(Moved):
    """A step of the staging tree, which is a list of nodes, root first, each a list of branches."""

    move: str
    node: int
    """The node that it leads to. One with no branches is a full play."""


class TavlaView(View):
    phase: Phase
    board: list[list[int]]
    """By seat, each from its own end: checkers borne off, on points 1 to 24, and on the bar."""
    pips: list[int]
    race: bool
    opening: list[int]
    """The latest opening throw of the first game, by seat."""
    rolls: int
    """How many rolls this game has had."""
    roll: Roll | None
    previous: Roll | None
    dice: list[int]
    """Those not yet played."""
    due: int
    """How many of them the roller can, and so must, still play."""
    hitters: list[int] | None
    """Where the checkers stand that hit at home this turn and may not run; None when running is allowed."""
    offer: str | None
    """The stake at which the roller has offered to give up."""
    declined: bool


def stake(loser: Side, options: Options) -> str:
    lost = points_lost(loser, options["katmerli"])
    return next(name for name, points in STAKES.items() if points == lost)


class Tavla(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Phase = "opening"
        self.opening: tuple[int, ...] = ()
        self.mover = 0
        self._set_up()

    def _set_up(self) -> None:
        self.board = [START, START]
        self.rolls = 0
        self.roll: Roll | None = None
        self.previous: Roll | None = None
        self.rest = PLAYED
        self.offer: str | None = None
        self.declined = False

    def chance(self, source: Randomness) -> str:
        first, second = source.randrange(6) + 1, source.randrange(6) + 1
        if self.phase == "opening":
            return f"opening {first} {second}"
        return f"roll {max(first, second)} {min(first, second)}"

    def play_chance(self, move: str) -> None:
        if self.phase == "opening":
            self._open(move)
            return
        if move not in ROLLS:
            raise IllegalMove("bad_chance", f"a roll is due, larger die first as in 'roll 6 3', not {brief(move)}")
        if self.phase == "scored":
            self._set_up()
            self.opening = ()
        high, low = ROLLS[move]
        self.rolls += 1
        self.previous, self.roll = self.roll, Roll(seat=self.mover, dice=[high, low], steps=[])
        self.declined = False
        mine, theirs = self.board[self.mover], self.board[1 - self.mover]
        self._continue(begin_turn(mine, theirs, high, low, self.options["hit_and_run"]))
        self.phase, self.turn = "move", (self.mover,)

    def _open(self, move: str) -> None:
        if move not in OPENINGS:
            raise IllegalMove("bad_chance", f"an opening throw is due, as in 'opening 2 5', not {brief(move)}")
        self.opening = first, second = OPENINGS[move]
        if first != second:
            self.phase, self.mover = "roll", int(second > first)

    def _continue(self, rest: Turn) -> None:
        self.rest = rest
        self.board[self.mover], self.board[1 - self.mover] = rest.mine, rest.theirs

    def legal(self, seat: int) -> list[str]:
        if self.phase == "answer":
            return ["accept", "decline"]
        return [_WRITTEN[step] for step in self.rest.steps()] or ["pass"]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.phase == "answer":
            return IllegalMove("not_now", "you must accept or decline your opponent's offer to give up")
        if move == "pass":
            return IllegalMove("must_move", "you may pass only when no step can be made")
        if move in ("accept", "decline"):
            return IllegalMove("not_now", "nobody has offered to give up")
        if move not in STEPS:
            return IllegalMove("malformed", f"{brief(move)} is not a step; one is written 'move 13 6' or 'move bar 3'")
        return self._step_refusal(STEPS[move])

    def _step_refusal(self, step: Step) -> IllegalMove:
        mine, theirs = self.rest.mine, self.rest.theirs
        if not mine[step.start]:
            return IllegalMove("no_checker", "you have no checker there")
        if step.die not in self._unplayed_dice():
            return IllegalMove("no_such_die", f"you have no {step.die} to play")
        if mine[BAR] and step.start != BAR:
            return IllegalMove("must_enter", "your checker on the bar must enter first")
        if step.start not in starts(mine, theirs, step.die):
            if step.end != OFF:
                return IllegalMove("point_closed", f"point {step.end} is closed")
            if rearmost(mine) > HOME:
                return IllegalMove("not_all_home", "you may bear off only when all your checkers are home")
            return IllegalMove("higher_first", "a larger die bears off only from your highest point")
        if step in self.rest._replace(hitters=None).steps():
            return IllegalMove("hit_and_run", "at this table a checker that hits at home may not run")
        return IllegalMove("must_use_dice", "you must play as many dice as you can, and the larger if only one")

    def play(self, seat: int, move: str) -> None:
        if move in STEPS:
            self._step(STEPS[move])
        elif move == "pass":
            self._end_turn()
        elif move == "decline":
            self.phase, self.turn, self.offer, self.declined = "move", (self.mover,), None, True
        elif move == "accept":
            assert self.offer
            self._score(seat, self.offer)
        else:
            self._concede(move.removeprefix("concede "))

    def _step(self, step: Step) -> None:
        assert self.roll
        self.roll["steps"].append(_describe(step, self.rest))
        self._continue(self.rest.after(step))
        if self.rest.mine[OFF] == CHECKERS:
            self._score(self.mover, stake(self.rest.theirs, self.options))
        elif not self.rest.due:
            self._end_turn()

    def _end_turn(self) -> None:
        self.phase, self.turn, self.mover = "roll", (), 1 - self.mover

    def _score(self, winner: int, won: str) -> None:
        self.sheet = self.sheet.written([Item(won, STAKES[won])] if seat == winner else [] for seat in (0, 1))
        self.phase, self.turn, self.mover = "scored", (), winner
        if self.sheet.totals[winner] >= self.options["target"]:
            self.winners = (winner,)

    def concessions(self, seat: int) -> list[str]:
        """The most that can still be lost may always be given up; less may be offered once a turn."""
        if self.phase != "move":
            return []
        most = STAKES[self._most_at_stake()]
        least = most if self.declined else 1
        return [f"concede {name}" for name, points in STAKES.items() if least <= points <= most]

    def _most_at_stake(self) -> str:
        mine, theirs = self.rest.mine, self.rest.theirs
        may_be_sent_back = not mine[OFF] and not is_race(mine, theirs)
        return stake(START if may_be_sent_back else mine, self.options)

    def _concede(self, offered: str) -> None:
        self.offer = offered
        if offered == self._most_at_stake():
            self._score(1 - self.mover, offered)
        else:
            self.phase, self.turn = "answer", (1 - self.mover,)

    def staging(self, seat: int) -> list[list[Branch]] | None:
        """Every way to play the rest of the roll, with ways that meet again sharing a node."""
        if self.phase != "move":
            return None
        turns = [self.rest]
        index: dict[Turn, int] = {}
        nodes: list[list[Branch]] = []
        for turn in turns:
            nodes.append([])
            for step in turn.steps():
                target = turn.after(step) if turn.due > 1 else PLAYED
                if target not in index:
                    index[target] = len(turns)
                    turns.append(target)
                nodes[-1].append(Branch(**_describe(step, turn), move=str(step), node=index[target]))
        return nodes

    def picture(self) -> list[str]:
        return drawn(*self.board)

    def _unplayed_dice(self) -> list[int]:
        if self.roll is None or self.phase not in ("move", "answer"):
            return []
        high, low = self.roll["dice"]
        dice = [high] * 4 if high == low else [high, low]
        for step in self.roll["steps"]:
            dice.remove(step["die"])
        return dice

    def view(self, seat: int | None, common: View) -> TavlaView:
        hitters = self.rest.hitters
        return TavlaView(
            **common,
            phase=self.phase,
            board=[list(side) for side in self.board],
            pips=[pips(side) for side in self.board],
            race=is_race(*self.board),
            opening=list(self.opening),
            rolls=self.rolls,
            roll=self.roll and _shown(self.roll),
            previous=self.previous and _shown(self.previous),
            dice=self._unplayed_dice(),
            due=self.rest.due,
            hitters=None if hitters is None else [point for point in range(HOME + 1) if hitters >> point & 1],
            offer=self.offer,
            declined=self.declined,
        )


def _describe(step: Step, before: Turn) -> Moved:
    return Moved(start=step.start, end=step.end, die=step.die, hit=hits(before.theirs, step.end))


def _shown(roll: Roll) -> Roll:
    return Roll(seat=roll["seat"], dice=list(roll["dice"]), steps=[step.copy() for step in roll["steps"]])


GAME = Game(
    id="tavla",
    name="Tavla",
    family="boards",
    seats=(2,),
    usual_seats=2,
    options=(
        number("target", 1, 25, default=5, usual=(1, 3, 5, 7)),
        flag("hit_and_run", default=True),
        flag("katmerli", default=False),
    ),
    state=Tavla,
    verbs=("move", "pass", "accept", "decline"),
    batchable=("move",),
    customs=Customs(clock=40),
)
