"""A view and its score sheet as plain text, for a terminal."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from kahvehane.engine.game import Game, View
from kahvehane.engine.sheet import Sheet

WIDTH = 100
LATEST = 4
"""Of a list of events, only so many are printed."""
_SAID_ELSEWHERE = {*View.__annotations__, "sides", "board"}


def printed(game: Game, view: Mapping[str, Any], sheet: Sheet, picture: Sequence[str]) -> str:
    parts = [[heading(game, view)], _yazboz(sheet), picture, _facts(facts_of(view))]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def facts_of(view: Mapping[str, Any]) -> dict[str, list[str]]:
    """The lines to show for each of a game's own keys that holds something, by its name in words."""
    facts = {key: value for key, value in view.items() if key not in _SAID_ELSEWHERE}
    facts["legal"] = ", ".join(view["legal"])
    return {key.replace("_", " "): lines for key, value in facts.items() if (lines := _lines(value))}


def heading(game: Game, view: Mapping[str, Any]) -> str:
    if view["over"]:
        return f"{game.name}: " + (f"won by {_seats(view['winners'])}" if view["winners"] else "drawn")
    return f"{game.name}, deal {view['deals'] + 1}: {_seats(view['turn']) if view['turn'] else 'chance'} to move"


def _seats(seats: Sequence[int]) -> str:
    return ("seat " if len(seats) == 1 else "seats ") + "+".join(map(str, seats))


def sheet_rows(sheet: Sheet) -> list[Sequence[object]]:
    rows: list[Sequence[object]] = [["deal", *map(_seats, sheet.sides)]]
    rows += [[deal, *(sum(item.points for item in cell) for cell in row)] for deal, row in enumerate(sheet.rows, 1)]
    return [*rows, ["total", *sheet.totals]]


def _yazboz(sheet: Sheet) -> list[str]:
    return [f"{first:<5}" + "".join(f"{cell:>11}" for cell in cells) for first, *cells in sheet_rows(sheet)]


def _facts(facts: Mapping[str, list[str]]) -> list[str]:
    lines, margin = [], max(map(len, facts), default=0) + 2
    for name, told in facts.items():
        wrapped = [part for line in told for part in textwrap.wrap(line, WIDTH - margin)]
        lines += [f"{'' if number else name:<{margin}}{part}" for number, part in enumerate(wrapped)]
    return lines


def _lines(value: object) -> list[str]:
    """A line for each pile or event of a list of them; none for what is empty."""
    if not isinstance(value, list) or not any(isinstance(part, list | dict) for part in value):
        return [] if _is_empty(value) else [_words(value)]
    is_history = all(isinstance(part, dict) and "owner" not in part for part in value)
    numbered = list(enumerate(value))[-LATEST if is_history else 0 :]
    return [f"{number}: {_words(part)}" for number, part in numbered if not _is_empty(part)]


def _is_empty(value: object) -> bool:
    return all(map(_is_empty, value)) if isinstance(value, list) else value is False or value in (None, "", {})


def _words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(part)}" for key, part in value.items() if not _is_empty(part))
    if isinstance(value, list):
        nested = any(isinstance(part, list | dict) for part in value)
        return ("; " if nested else " ").join(map(_words, value))
    return "-" if value is None else ("no", "yes")[value] if isinstance(value, bool) else str(value)
