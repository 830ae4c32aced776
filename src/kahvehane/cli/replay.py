"""`kahvehane replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from kahvehane.cli.common import fail
from kahvehane.cli.records import LineOption, load_record
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.engine.record import Record

KEYS = "Enter: on, b: back, d: the end of the deal, a number: go to that move, q: quit"


def replay(
    record: Annotated[Path, typer.Argument(help="A match record, or an export.")],
    seat: Annotated[int | None, typer.Option(help="Show what this seat saw.", show_default="every hand")] = None,
    line: LineOption = None,
    move: Annotated[int | None, typer.Option(min=0, help="Print the table after this move, and stop.")] = None,
) -> None:
    """Step through a match. Where there is no terminal to ask, it prints every move and the end."""
    game, kept = load_record(record, line)
    total = len(kept["moves"])
    if seat is not None and seat not in range(kept["seats"]):
        fail(f"this match has seats 0 to {kept['seats'] - 1}, not {seat}")
    if move is not None and move > total:
        fail(f"this match has {total} moves, not {move}")
    try:
        end = _after(game, kept, total)
    except BadRecord as error:
        fail(str(error))
    if move is not None:
        typer.echo(_frame(_after(game, kept, move), kept, move, seat))
    elif sys.stdin.isatty():
        _step_through(game, kept, seat)
    else:
        named = ((number, _named(each, seat)) for number, each in enumerate(kept["moves"], 1))
        typer.echo("".join(f"{number:>5}  {words}\n" for number, words in named if words))
        typer.echo(_frame(end, kept, total, seat))


def _step_through(game: Game, kept: Record, seat: int | None) -> None:
    lines = kept["moves"]
    match = _after(game, kept, at := min(1, len(lines)))
    while True:
        Console().clear()
        typer.echo(_frame(match, kept, at, seat) + "\n")
        key = typer.prompt(KEYS, default="", show_default=False).strip().lower()
        if key == "q" or (not key and at == len(lines)):
            return
        if key == "b" or key.isdecimal():
            at = max(0, at - 1) if key == "b" else min(int(key[:12]), len(lines))
            match = _after(game, kept, at)
        deal = len(match.sheet.rows)
        while key in ("", "d") and at < len(lines):
            match.restore([lines[at]])
            at += 1
            if not key or len(match.sheet.rows) > deal:
                break


def _after(game: Game, kept: Record, moves: int) -> Match:
    match = Match(game, kept["seats"], kept["options"], manual_chance=True)
    match.restore(kept["moves"][:moves])
    return match


def _frame(match: Match, kept: Record, at: int, seat: int | None) -> str:
    named = _named(kept["moves"][at - 1], seat) if at else ""
    parts = [f"Move {at} of {len(kept['moves'])}" + (f": {named}" if named else ""), match.show(seat)]
    hands = [match.view(each).get("hand") for each in range(match.seats)] if seat is None else []
    parts += ["\n".join(f"seat {each} holds {' '.join(hand)}" for each, hand in enumerate(hands) if hand)]
    return "\n\n".join(filter(None, parts))


def _named(line: str, seat: int | None) -> str:
    """A move as it is shown.

    From one seat's side only its own moves are named, since the others' may hold hidden cards.
    """
    return " ".join(line.split()) if seat is None or line.startswith(f"{seat} ") else ""
