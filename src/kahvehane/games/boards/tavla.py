"""Tavla: Turkish backgammon, with a mars worth two. Modern tavla adds the cube, and plays the opening dice."""

from collections.abc import Sequence
from dataclasses import replace
from reprlib import repr as brief
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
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
from kahvehane.games.boards.tavla_cube import (
    CUBE_MOVES,
    DOUBLE,
    DROP,
    HOLD,
    TAKE,
    Cube,
    game_score,
    is_crawford,
    may_double,
)

FACES = range(1, 7)
OPENINGS = {f"opening {first} {second}": (first, second) for first in FACES for second in FACES}
ROLLS = {f"roll {high} {low}": (high, low) for high in FACES for low in range(1, high + 1)}
STEPS = {str(step): step for step in (Step(start, die) for start in range(1, BAR + 1) for die in FACES)}
_WRITTEN = {step: move for move, step in STEPS.items()}
STAKES = {"oyun": 1, "mars": 2, "katmerli": 3}
PLAYED = Turn(START, START, dice=(), due=0, hitters=None)

Phase = Literal["opening", "cube", "doubled", "roll", "move", "answer", "scored"]
"""`cube` is to double or hold, `doubled` to take or drop, and `answer` to accept or decline an offer to give up."""
_ASKED: dict[Phase, tuple[tuple[str, str], str]] = {
    "cube": ((DOUBLE, HOLD), "you must double or hold before you roll"),
    "doubled": ((TAKE, DROP), "you must take or drop your opponent's double"),
    "answer": (("accept", "decline"), "you must accept or decline your opponent's offer to give up"),
}
"""The phases that ask a question: its two answers, and what any other move is told."""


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
    """The latest opening throw of this game, by seat."""
    roller: int | None
    """Whose turn of the game it is, whoever must answer something first; None between games."""
    cube: Cube | None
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
    """The stake at which a seat has offered to give up."""
    resumes: Phase | None
    """The phase that the waiting offer has interrupted."""
    declined: bool
    """Whether an offer has been declined since the last roll."""


def stake(loser: Side, options: Options) -> str:
    lost = points_lost(loser, options["katmerli"])
    return next(name for name, points in STAKES.items() if points == lost)


def _itemised(won: str, cube: int) -> list[Item]:
    worth = 1 if won == "dropped" else STAKES[won]
    by_cube = [Item("cube", game_score(worth, cube) - worth, count=cube)] if cube > 1 else []
    return [Item(won, worth), *by_cube]


class Tavla(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Phase = "opening"
        self.mover = 0
        self.crawford_is_next = False
        self._set_up()

    def _set_up(self) -> None:
        self.board = [START, START]
        self.opening: tuple[int, ...] = ()
        self.cube = 1
        self.owner: int | None = None
        self.crawford = self.crawford_is_next
        self.rolls = 0
        self.roll: Roll | None = None
        self.previous: Roll | None = None
        self.rest = PLAYED
        self.offer: str | None = None
        self.resumes: Phase | None = None
        self.declined: tuple[int, ...] = ()
        """The seats whose offers have been declined since the last roll."""

    def set_position(
        self,
        board: Sequence[Side],
        roller: int,
        dice: Sequence[int] = (),
        scores: Sequence[int] = (0, 0),
        cube: int = 1,
        owner: int | None = None,
        crawford: bool = False,
        doubled: bool = False,
    ) -> None:
        """Put a new match in mid-game: the roller has these dice to play, has `doubled`, or is about to roll."""
        self.board, self.rolls, self.sheet = list(board), 1, replace(self.sheet, totals=tuple(scores))
        self.cube, self.owner, self.crawford = cube, owner, crawford
        self._begin_turn(roller)
        if dice:
            self._roll(max(dice), min(dice))
        elif doubled:
            self._use_cube(roller, DOUBLE)

    @property
    def _opening_is_due(self) -> bool:
        return self.phase == "opening" or (self.phase == "scored" and self.options["opening_played"])

    def chance(self, source: Randomness) -> str:
        first, second = source.randrange(6) + 1, source.randrange(6) + 1
        if self._opening_is_due:
            return f"opening {first} {second}"
        return f"roll {max(first, second)} {min(first, second)}"

    def play_chance(self, move: str) -> None:
        opens = self._opening_is_due
        if opens and move not in OPENINGS:
            raise IllegalMove("bad_chance", f"an opening throw is due, as in 'opening 2 5', not {brief(move)}")
        if not opens and move not in ROLLS:
            raise IllegalMove("bad_chance", f"a roll is due, larger die first as in 'roll 6 3', not {brief(move)}")
        if self.phase == "scored":
            self._set_up()
        if opens:
            self._open(*OPENINGS[move])
        else:
            self._roll(*ROLLS[move])

    def _open(self, first: int, second: int) -> None:
        self.phase, self.opening = "opening", (first, second)
        if first != second:
            self.phase, self.mover = "roll", int(second > first)
            if self.options["opening_played"]:
                self._roll(max(first, second), min(first, second))

    def _roll(self, high: int, low: int) -> None:
        self.rolls += 1
        self.previous, self.roll = self.roll, Roll(seat=self.mover, dice=[high, low], steps=[])
        self.declined = ()
        mine, theirs = self.board[self.mover], self.board[1 - self.mover]
        self._continue(begin_turn(mine, theirs, high, low, self.options["hit_and_run"]))
        self.phase, self.turn = "move", (self.mover,)

    def _continue(self, rest: Turn) -> None:
        self.rest = rest
        self.board[self.mover], self.board[1 - self.mover] = rest.mine, rest.theirs

    def legal(self, seat: int) -> list[str]:
        if self.phase in _ASKED:
            return list(_ASKED[self.phase][0])
        return [_WRITTEN[step] for step in self.rest.steps()] or ["pass"]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.phase in _ASKED:
            return IllegalMove("not_now", _ASKED[self.phase][1])
        if move in CUBE_MOVES:
            why = "the cube is turned only before a roll" if self.options["cube"] else "this table plays with no cube"
            return IllegalMove("not_now", why)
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
        elif move in CUBE_MOVES:
            self._use_cube(seat, move)
        elif move == "decline":
            self._decline(1 - seat)
        elif move == "accept":
            assert self.offer
            self.score_game(seat, self.offer, self.cube)
        else:
            self._concede(seat, move.removeprefix("concede "))

    def _step(self, step: Step) -> None:
        assert self.roll
        self.roll["steps"].append(_describe(step, self.rest))
        self._continue(self.rest.after(step))
        if self.rest.mine[OFF] == CHECKERS:
            self.score_game(self.mover, stake(self.rest.theirs, self.options), self.cube)
        elif not self.rest.due:
            self._end_turn()

    def _end_turn(self) -> None:
        self._begin_turn(1 - self.mover)

    def _begin_turn(self, seat: int) -> None:
        self.phase, self.turn, self.mover = "roll", (), seat
        if self.options["cube"]:
            needed = self.options["target"] - self.sheet.totals[seat]
            if may_double(self.cube, self.owner == 1 - seat, self.crawford, needed):
                self.phase, self.turn = "cube", (seat,)

    def _use_cube(self, seat: int, move: str) -> None:
        if move == DOUBLE:
            self.phase, self.turn = "doubled", (1 - seat,)
        elif move == DROP:
            self.score_game(self.mover, "dropped", self.cube)
        else:
            if move == TAKE:
                self.cube, self.owner = 2 * self.cube, seat
            self.phase, self.turn = "roll", ()

    def score_game(self, winner: int, won: str, cube: int) -> None:
        """Write a game that was `won` by one of the `STAKES` or a double that was `dropped`. It needs no board."""
        cell, before, target = _itemised(won, cube), self.sheet.totals, self.options["target"]
        self.sheet = self.sheet.written(cell if seat == winner else [] for seat in (0, 1))
        self.phase, self.turn, self.mover, self.resumes = "scored", (), winner, None
        self.crawford_is_next = is_crawford(max(before), max(self.sheet.totals), target)
        if self.sheet.totals[winner] >= target:
            self.winners = (winner,)

    def concessions(self, seat: int) -> list[str]:
        """The most that can still be lost may always be given up; less may be offered once between two rolls.

        With no cube only the roller gives up. With one either seat does, unless something awaits its answer.
        """
        is_in_play = self.phase in ("cube", "roll", "move") and self.rolls > 0
        if not is_in_play or not (self.options["cube"] or seat in self.turn):
            return []
        most = STAKES[self._most_at_stake(seat)]
        least = most if seat in self.declined else 1
        return [f"concede {name}" for name, points in STAKES.items() if least <= points <= most]

    def _most_at_stake(self, seat: int) -> str:
        mine, theirs = self.board[seat], self.board[1 - seat]
        may_be_sent_back = not mine[OFF] and not is_race(mine, theirs)
        return stake(START if may_be_sent_back else mine, self.options)

    def _concede(self, seat: int, offered: str) -> None:
        self.offer = offered
        if offered == self._most_at_stake(seat):
            self.score_game(1 - seat, offered, self.cube)
        else:
            self.phase, self.turn, self.resumes = "answer", (1 - seat,), self.phase

    def _decline(self, offerer: int) -> None:
        assert self.resumes
        self.phase, self.turn = self.resumes, () if self.resumes == "roll" else (self.mover,)
        self.offer, self.resumes, self.declined = None, None, (*self.declined, offerer)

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
        if self.roll is None or "move" not in (self.phase, self.resumes):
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
            roller=None if self.phase in ("opening", "scored") else self.mover,
            cube=Cube(value=self.cube, owner=self.owner, crawford=self.crawford) if self.options["cube"] else None,
            rolls=self.rolls,
            roll=self.roll and _shown(self.roll),
            previous=self.previous and _shown(self.previous),
            dice=self._unplayed_dice(),
            due=self.rest.due,
            hitters=None if hitters is None else [point for point in range(HOME + 1) if hitters >> point & 1],
            offer=self.offer,
            resumes=self.resumes,
            declined=bool(self.declined),
        )


def _describe(step: Step, before: Turn) -> Moved:
    return Moved(start=step.start, end=step.end, die=step.die, hit=hits(before.theirs, step.end))


def _shown(roll: Roll) -> Roll:
    return Roll(seat=roll["seat"], dice=list(roll["dice"]), steps=[step.copy() for step in roll["steps"]])


MODERN = Preset("modern_tavla", 2, {"target": 7, "katmerli": True, "opening_played": True, "cube": True})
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
        flag("opening_played", default=False),
        flag("cube", default=False),
    ),
    state=Tavla,
    verbs=("move", "pass", "cube", "accept", "decline"),
    batchable=("move",),
    presets=(MODERN,),
    customs=Customs(clock=40, passive=(HOLD,), yielding=(DROP,)),
)
