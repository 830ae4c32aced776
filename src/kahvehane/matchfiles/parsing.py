"""The layout of a match file: its tags, its length, and each game's two columns. It knows no rules."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import NamedTuple

from kahvehane.engine.errors import BadRecord

MOST_BYTES = 512 << 10
"""A long match to 25 takes a tenth of it."""
LONGEST_LINE = 300
RIGHT_COLUMN = 20
"""What is alone on its line belongs to the right column if it begins at least so far in."""
RULES_TAG = "HouseRules"
"""The options in which a match departs from modern tavla, as in `cube=false katmerli=false`."""
UNPLAYED = "????"
"""What is written in place of the play of a roll that the game's end cut short."""
LAST_TURN_TAG = "LastTurn {}"
"""The tag for a game's last turn, which is kept out of its columns if other programs would score it otherwise."""

_TAG = re.compile(r';\s*\[(.+?)\s+"(.*)"\]')
_LENGTH = re.compile(r"(\d{1,9}) +points? +match", re.IGNORECASE)
_GAME = re.compile(r"game +\d+", re.IGNORECASE)
_SCORES = re.compile(r"(.*?) ?: ?(\d{1,9}) (.*?) ?: ?(\d{1,9})")
_NUMBER = re.compile(r"\s*\d+\)")
_ENTRY = re.compile(r"(?<!\S)(?:\d\d:|(?:doubles|takes|accepts|drops|passes|rejects|wins|losses|resigns)\b)")


class Entry(NamedTuple):
    """One cell of a game's columns."""

    line: int
    seat: int
    text: str
    """The cell, in small letters, with single spaces."""


@dataclass
class WrittenGame:
    line: int
    """Where its scores are."""
    names: tuple[str, str]
    scores: tuple[int, int]
    entries: list[Entry] = field(default_factory=list)


class WrittenMatch(NamedTuple):
    line: int
    """Where its length is."""
    length: int
    tags: dict[str, tuple[int, str]]
    """By name, the line and the value."""
    games: list[WrittenGame]


def refusal(line: int, cause: object) -> BadRecord:
    return BadRecord(f"line {line}: {cause}")


def parse(data: bytes) -> WrittenMatch:
    """Anything may come before the line that gives the match's length. Raises `BadRecord`."""
    if len(data) > MOST_BYTES:
        raise BadRecord(f"a match file is {MOST_BYTES >> 10} KiB at most")
    text = data.decode(json.detect_encoding(data), errors="replace")
    lines = enumerate((line.expandtabs().rstrip() for line in re.split(r"\r*\n|\r", text)), 1)
    tags = {}
    for number, line in lines:
        words = " ".join(line[:LONGEST_LINE].split())
        if tag := _TAG.fullmatch(words):
            tags[tag[1]] = number, tag[2]
        elif length := _LENGTH.fullmatch(words):
            return WrittenMatch(number, int(length[1]), tags, _with_last_turns(_games(lines), tags))
        elif _GAME.fullmatch(words):
            raise refusal(number, "a game begins before any line such as '7 point match', as in a money game")
    raise BadRecord("this is not a match file: it has no line such as '7 point match'")


def _games(lines: Iterator[tuple[int, str]]) -> list[WrittenGame]:
    games, scores_are_due = list[WrittenGame](), False
    for number, line in lines:
        words = " ".join(line.split())
        if not words or words[0] in ";#":
            continue
        if len(line) > LONGEST_LINE:
            raise refusal(number, f"it is over {LONGEST_LINE} characters long")
        if scores_are_due:
            if not (found := _SCORES.fullmatch(words)):
                raise refusal(number, f"the scores are due, as in 'Ali : 0  Veli : 0', not {brief(words)}")
            games.append(WrittenGame(number, (found[1], found[3]), (int(found[2]), int(found[4]))))
            scores_are_due = False
        elif _LENGTH.fullmatch(words):
            raise refusal(number, "a second match begins; put each in a file of its own")
        elif _GAME.fullmatch(words):
            scores_are_due = True
        elif games:
            games[-1].entries += _entries(number, line)
        else:
            raise refusal(number, f"'Game 1' is due, not {brief(words)}")
    return games


def _with_last_turns(games: list[WrittenGame], tags: dict[str, tuple[int, str]]) -> list[WrittenGame]:
    for number, game in enumerate(games, 1):
        if (tag := tags.get(LAST_TURN_TAG.format(number))) and len(game.entries) > 1:
            game.entries.insert(-1, Entry(tag[0], 1 - game.entries[-2].seat, tag[1]))
    return games


def _entries(number: int, line: str) -> list[Entry]:
    line = (
        _NUMBER.sub(lambda found: " " * len(found[0]), line.lower(), count=1) if _NUMBER.match(line) else line.lower()
    )
    starts = [found.start() for found in _ENTRY.finditer(line)]
    if line[: min(starts, default=None)].strip() or len(starts) > 2:
        raise refusal(number, f"{brief(' '.join(line.split()))} is not a roll, a use of the cube or a result")
    cells = [" ".join(line[start:end].split()) for start, end in zip(starts, [*starts[1:], None], strict=False)]
    first = int(len(starts) == 1 and starts[0] >= RIGHT_COLUMN)
    return [Entry(number, seat, cell) for seat, cell in enumerate(cells, first)]
