"""`kahvehane convert`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from kahvehane import LEVELS, replay
from kahvehane.cli.common import fail
from kahvehane.cli.records import MATCH_FILES, LineOption, load_match_file, load_record
from kahvehane.engine.errors import BadRecord
from kahvehane.matchfiles import write_match
from kahvehane.protocol.levels import LEVEL_NAMES

RECORDS = (".json", ".jsonl")


def convert(
    source: Annotated[Path, typer.Argument(metavar="IN", help="A match file (.mat or .txt) or a record (.json).")],
    target: Annotated[Path, typer.Argument(metavar="OUT", help="What to write. Its ending says in which format.")],
    line: LineOption = None,
) -> None:
    """Convert between a record of tavla and a match file, as backgammon programs and sites use."""
    if target.suffix.lower() not in RECORDS + MATCH_FILES:
        fail(f"{target} must end in .json for a record, or in .mat or .txt for a match file")
    if target.exists() and source.exists() and target.samefile(source):
        fail(f"{target} is the file that is read; give another name to write to")
    try:
        record = load_record(source, line)[1] if source.suffix.lower() in RECORDS else _read(source, line)
        match = replay(record)
        text = json.dumps(record) + "\n" if target.suffix.lower() in RECORDS else write_match(record, _names(record))
    except BadRecord as error:
        fail(f"{source}: {error}")
    try:
        target.write_text(text, encoding="utf-8")
    except OSError as error:
        fail(f"cannot write {target}: {error.strerror}")
    end = "" if match.over else ", and the match is not over"
    games = len(match.sheet.rows)
    typer.echo(f"Wrote {target}: {games} game{'s' * (games != 1)}, {'-'.join(map(str, match.scores))}{end}.")


def _read(path: Path, line: int | None) -> Mapping[str, Any]:
    if line:
        fail("--line picks a match of an export, and a match file holds only one")
    record, names = load_match_file(path)
    return {**record, "players": [{"kind": "person", "nickname": name} for name in names]}


def _names(record: Mapping[str, Any]) -> list[str]:
    """The players' names of an export or of a converted record. A bot goes by its level."""
    players = record.get("players")
    if not isinstance(players, list) or not all(isinstance(each, dict) for each in players):
        return []
    kinds = [each.get("kind") for each in players]
    bots = [LEVEL_NAMES[kind] if kind in LEVELS else "" for kind in kinds]
    return [str(each.get("nickname") or bot) for each, bot in zip(players, bots, strict=True)]
