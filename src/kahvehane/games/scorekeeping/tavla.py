"""Tavla, as it is told to a scorer: who won the game, how, and at what cube."""

from collections.abc import Iterator

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.scorekeeping import Conditions, Question, Remark, Said, Scorekeeper
from kahvehane.games.boards.tavla import STAKES, Tavla
from kahvehane.games.boards.tavla_cube import may_double

SEATS = (0, 1)
CUBES = (1, 2, 4, 8, 16, 32)
DROPPED = "dropped"


class TavlaKeeper(Scorekeeper[Tavla]):
    unscored = ("hit_and_run", "opening_played")

    def ask(self) -> Iterator[Question]:
        options = self.match.options
        wins = tuple(name for name in STAKES if name != "katmerli" or options["katmerli"])
        yield Question("winner", "seat", SEATS)
        yield Question("won", "choice", (*wins, DROPPED) if options["cube"] else wins)
        if options["cube"]:
            yield Question("cube", "choice", tuple(cube for cube in CUBES if cube // 2 < options["target"]))

    def score(self, said: Said) -> None:
        winner, won, cube = said.number("winner"), str(said["won"]), said.number("cube") or 1
        if not (self._could_reach(2 * cube, winner) if won == DROPPED else self._could_stand_at(cube)):
            if self.match.crawford_is_next:
                raise IllegalMove("crawford_game", "nobody may double in the Crawford game")
            raise IllegalMove("dead_cube", "nobody may double a cube that already covers all that they need")
        self.match.score_game(winner, won, cube)

    def _could_stand_at(self, cube: int) -> bool:
        return any(self._could_reach(cube, doubler) for doubler in SEATS)

    def _could_reach(self, cube: int, last_doubler: int) -> bool:
        """The two double by turns, since whoever takes the cube owns it."""
        if cube == 1:
            return True
        match, before = self.match, cube // 2
        needed = match.options["target"] - match.sheet.totals[last_doubler]
        return may_double(before, False, match.crawford_is_next, needed) and self._could_reach(before, 1 - last_doubler)

    def ruled_out(self) -> Conditions:
        cubes = tuple(cube for cube in CUBES if not self._could_stand_at(cube))
        return {"cube": cubes, "won": () if self._could_stand_at(2) else (DROPPED,)}

    def remarks(self) -> list[Remark]:
        return [Remark("crawford")] if self.match.options["cube"] and self.match.crawford_is_next else []
