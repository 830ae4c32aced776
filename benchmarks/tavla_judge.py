"""GNU Backgammon as a judge of positions. It runs this same file in its own Python, and answers over pipes."""

import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import import_module
from typing import IO, Any

Position = tuple[tuple[int, ...], tuple[int, ...]]
KEPT, WINDOW = 8, 0.16
PIPES = "KAHVEHANE_GNUBG_PIPES"


class Gnubg:
    def __init__(self, questions: IO[str], answers: IO[str]) -> None:
        self._questions, self._answers = questions, answers

    def equities(self, positions: Sequence[Position], plies: int, katmerli: bool = False) -> list[float]:
        """For the side that has just moved, with no cube. A backgammon counts as a mars, or else as a `katmerli`."""
        found = self._ask("cubeless", plies, [[side[1:] for side in position] for position in positions])
        return [1 - 2 * win - mars + marsed + katmerli * (lost - won) for win, mars, won, marsed, lost in found]

    def candidates(self, plays: Sequence[Position], katmerli: bool = False) -> list[Position]:
        """The plays that its normal move filter lets through, the best at 0 plies first."""
        first = dict(zip(plays, self.equities(plays, 0, katmerli), strict=True))
        ranked = sorted(plays, key=first.__getitem__, reverse=True)
        return [play for play in ranked[:KEPT] if first[play] >= first[ranked[0]] - WINDOW]

    def cube_equities(self, view: Mapping[str, Any], plies: int) -> tuple[float, float]:
        """The roller's normalised match equity if they hold, and if their double is taken."""
        roller, cube = view["roller"], view["cube"]
        board = [view["board"][seat][1:] for seat in (1 - roller, roller)]
        owner = -1 if cube["owner"] is None else cube["owner"]
        held, taken = self._ask(
            "cubeful", plies, board, [cube["value"], owner, roller, view["options"]["target"]], view["scores"]
        )
        return held, taken

    def _ask(self, *question: object) -> Any:
        print(json.dumps(question), file=self._questions, flush=True)
        return json.loads(self._answers.readline())


@contextmanager
def started() -> Iterator[Gnubg]:
    program = shutil.which("gnubg") or shutil.which("/usr/games/gnubg")
    if program is None:
        raise SystemExit("This needs GNU Backgammon, which is Debian's package gnubg.")
    (heard, asked), (told, said) = os.pipe(), os.pipe()
    command, quiet = [program, "--tty", "--quiet", "--no-rc", "--python", __file__], subprocess.DEVNULL
    settings = os.environ | {PIPES: f"{heard} {said}"}
    with subprocess.Popen(command, stdin=quiet, stdout=quiet, env=settings, pass_fds=(heard, said)):
        os.close(heard)
        os.close(said)
        with os.fdopen(asked, "w") as questions, os.fdopen(told) as answers:
            yield Gnubg(questions, answers)


def _answer() -> None:
    engine = import_module("gnubg")
    for command in ("set player 0 human", "set player 1 human", "set jacoby off", "set threads 1", "new game"):
        engine.command(command)

    def cubeless(plies: int, boards: list[Any]) -> Any:
        context = engine.evalcontext(0, plies, 1, plies > 0, 0.0)
        return [engine.evaluate(tuple(map(tuple, board)), engine.cubeinfo(), context)[:5] for board in boards]

    def cubeful(plies: int, board: list[Any], cube: list[int], scores: list[int]) -> Any:
        context = engine.evalcontext(1, plies, 1, plies > 0, 0.0)
        return engine.cfevaluate(tuple(map(tuple, board)), engine.cubeinfo(*cube, tuple(scores), 0), context)[1:3]

    heard, said = map(int, os.environ[PIPES].split())
    with os.fdopen(heard) as questions, os.fdopen(said, "w") as answers:
        for kind, *asked in map(json.loads, questions):
            print(json.dumps(cubeful(*asked) if kind == "cubeful" else cubeless(*asked)), file=answers, flush=True)


if PIPES in os.environ:
    _answer()
