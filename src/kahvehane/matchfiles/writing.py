"""A record of tavla as a match file, laid out as GNU Backgammon reads it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import Match
from kahvehane.engine.record import read_record
from kahvehane.games import GAMES
from kahvehane.games.boards.tavla import GAME, MODERN
from kahvehane.games.boards.tavla_board import CHECKERS, OFF, points_lost
from kahvehane.games.boards.tavla_cube import DOUBLE, DROP, TAKE
from kahvehane.matchfiles.parsing import LAST_TURN_TAG, RULES_TAG, UNPLAYED
from kahvehane.matchfiles.plays import written

WIDTH = 33
"""The width of the left column."""
LONGEST_NAME = 24
MOST_STEPS = 4
_ANSWERS = {TAKE: " Takes", DROP: " Drops"}

Cell = tuple[int, str]
"""A seat, and what is written in its column."""


def write_match(record: Mapping[str, Any], players: Sequence[str] = ()) -> str:
    """The text of a record's match file, with the seats' names if they are given. Raises `BadRecord`."""
    game, checked = read_record(record, GAMES)
    if game is not GAME:
        raise BadRecord(f"only a match of tavla has a match file, and this is one of {game.id}")
    match = Match(GAME, options=checked["options"], manual_chance=True)
    names = [_name(seat, players[seat] if seat < len(players) else "") for seat in (0, 1)]
    tags, lines, cells, scores = _tags(match, names), list[str](), list[Cell](), match.scores
    for number, line in enumerate(checked["moves"], 1):
        match.restore([line], number)
        _note(cells, line, view := match.view(None))
        if match.scores != scores and _misleads(cells[-1], view):
            tags[LAST_TURN_TAG.format(view["deals"])] = cells.pop()[1]
        if match.scores != scores or (number == len(checked["moves"]) and cells):
            lines += _game(names, scores, cells, match)
            cells, scores = [], match.scores
    heading = [f'; [{name} "{value}"]' for name, value in tags.items() if value]
    return "\n".join([*heading, "", f"{match.options['target']} point match", *lines, ""])


def _name(seat: int, given: str) -> str:
    """A player's name, with nothing that a reader would take for a part of the layout."""
    return " ".join(re.sub(r"[^\w.'-]", " ", given).split())[:LONGEST_NAME].strip() or f"Player {seat + 1}"


def _tags(match: Match, names: Sequence[str]) -> dict[str, str]:
    modern = GAME.settle(None, {**MODERN.options, "target": match.options["target"]})[1]
    rules = " ".join(f"{name}={value}".lower() for name, value in match.options.items() if value != modern[name])
    tags = {"Site": "Kahvehane", "Player 1": names[0], "Player 2": names[1], "Variation": "Backgammon"}
    return tags | {"Crawford": "On", "CubeLimit": "1024" if match.options["cube"] else "1", RULES_TAG: rules}


def _note(cells: list[Cell], line: str, view: Mapping[str, Any]) -> None:
    """Add to a game's cells what a record's line has done. A roll's cell is filled in once its play is whole."""
    who, _, move = line.partition(" ")
    roll, is_step = view["roll"], move == "pass" or move.startswith("move ")
    if roll and (who == "chance" or (is_step and view["phase"] != "move")):
        cell = "{}{}: ".format(*roll["dice"]) + (written(roll["steps"]) if is_step else UNPLAYED)
        cells[len(cells) - is_step :] = [(roll["seat"], cell)]
    elif move == DOUBLE:
        cells.append((int(who), f" Doubles => {2 * view['cube']['value']}"))
    elif move in _ANSWERS:
        cells.append((int(who), _ANSWERS[move]))


def _misleads(last: Cell, view: Mapping[str, Any]) -> bool:
    """Whether other programs could score a finished game otherwise for its last turn.

    It counts a katmerli as 3 whatever the table did, and GNU Backgammon plays out a roll that was left unplayed.
    """
    seat, text = last
    left = CHECKERS - view["board"][seat][OFF]
    if text.endswith(UNPLAYED):
        return bool(left <= MOST_STEPS)
    return not left and not view["options"]["katmerli"] and points_lost(view["board"][1 - seat], katmerli=True) == 3


def _game(names: Sequence[str], before: Sequence[int], cells: Sequence[Cell], match: Match) -> list[str]:
    """The two seats' cells always alternate. A result shares the last row if the right column is free for it."""
    texts, number = [""] * cells[0][0] + [text for _, text in cells], len(match.sheet.rows) + 1
    numbered = (len(texts) + 1) // 2
    for seat, (now, then) in enumerate(zip(match.scores, before, strict=True)):
        if won := now - then:
            texts += [""] * (len(texts) % 2 != seat)
            texts.append(f" Wins {won} point{'s' * (won > 1)}{' and the match' * match.over}")
            number -= 1
    rows = [
        _row(f"{row + 1})" * (row < numbered), *texts[2 * row : 2 * row + 2]) for row in range((len(texts) + 1) // 2)
    ]
    left, right = (f"{name} : {score}" for name, score in zip(names, before, strict=True))
    return ["", f" Game {number}", f" {left:<{WIDTH + 4}} {right}", *rows]


def _row(number: str, left: str, right: str = "") -> str:
    """The left column keeps its padding, without which GNU Backgammon passes over a short row."""
    return f"{number:>4} {left:<{WIDTH}} {right}"
