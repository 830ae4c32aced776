"""Reading a record, or a tavla match file, for a command."""

import json
import re
from io import TextIOWrapper
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from kahvehane.cli.common import fail
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.game import Game
from kahvehane.engine.record import Record, read_record
from kahvehane.games import GAMES
from kahvehane.matchfiles import MOST_BYTES, MatchFile, read_match

MAX_RECORD_BYTES = 64 << 20
MATCH_FILES = (".mat", ".txt")
QUOTE = '"'
LineOption = Annotated[int | None, typer.Option(min=1, help="Which match of an export, counted from 1.")]


def load_record(path: Path, line: int | None) -> tuple[Game, Record]:
    """Read a record from a JSON file, or from one line of JSON Lines. Blank lines are not counted."""
    try:
        with path.open("rb") as raw, TextIOWrapper(raw, json.detect_encoding(raw.peek(4))) as file:
            found = (each for each in iter(lambda: file.readline(MAX_RECORD_BYTES + 1), "") if each.strip())
            text = next(islice(found, line - 1, None), None) if line else file.read(MAX_RECORD_BYTES + 1)
        if text is None:
            fail(f"{path} has fewer than {line} matches")
        if len(text) > MAX_RECORD_BYTES:
            fail(f"a record is {MAX_RECORD_BYTES >> 20} MiB at most; of an export, choose one match with --line")
        return read_record(json.loads(text), GAMES)
    except OSError as error:
        fail(f"cannot read {path}: {error.strerror}")
    except BadRecord as error:
        fail(str(error))
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.doc[error.pos] == "{":
            fail(f"{path} holds several matches; choose one with --line")
        if line:
            fail(
                f"match {line} of {path} is not JSON{_place_of(error)}; --line needs a file with one match on each line"
            )
        fail(f"{path} is not JSON{_place_of(error)}: {error}")
    except (ValueError, RecursionError) as error:
        fail(f"{path} is not JSON: {error}")


def load_match_file(path: Path) -> MatchFile:
    """Raises `BadRecord`."""
    try:
        with path.open("rb") as file:
            return read_match(file.read(MOST_BYTES + 1))
    except OSError as error:
        fail(f"cannot read {path}: {error.strerror}")


def _place_of(error: json.JSONDecodeError) -> str:
    """The place among the moves, if the damage is there."""
    read = re.search(r'"moves"\s*:\s*\[([^\]]*)$', error.doc[: error.pos])
    return f" after move {read[1].count(QUOTE) // 2}" if read else ""
