"""A view and its score sheet as HTML, for a notebook. It shows what `printing` does, with the pieces drawn."""

import re
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from kahvehane.engine.game import Game
from kahvehane.engine.printing import facts_of, heading, sheet_rows
from kahvehane.engine.sheet import Sheet

INKS = {"S": "#1c1c1c", "C": "#1c1c1c", "H": "#b3202c", "D": "#b3202c"}
INKS |= {"R": "#b3202c", "Y": "#b26a00", "B": "#1554a8", "K": "#1c1c1c"}
"""By a card's suit, and by a tile's colour."""
SUIT_SIGNS = dict(zip("SHDC", "♠♥♦♣", strict=True))
_PIECE = re.compile(r"\b(?:(?P<rank>[AKQJT2-9])(?P<suit>[SHDC])|(?P<colour>[RYBK])(?P<number>\d\d?)|\d-\d|JK|F)\b")
_FACE = "padding:1px 4px;border:1px solid #999;border-radius:4px;background:#fffdf5;font-weight:600;white-space:nowrap"
_LEFT = 'style="text-align:left;vertical-align:top;line-height:1.9"'


def drawn(game: Game, view: Mapping[str, Any], sheet: Sheet, picture: Sequence[str]) -> str:
    header, *rows = sheet_rows(sheet)
    scores = "".join([_row("th", header), *(_row("td", row) for row in rows)])
    board = "\n".join(picture)
    facts = "".join(
        f"<tr><th {_LEFT}>{escape(name)}</th><td {_LEFT}>{'<br>'.join(map(_with_pieces, lines))}</td></tr>"
        for name, lines in facts_of(view).items()
    )
    return (
        f"<div><b>{escape(heading(game, view))}</b><table>{scores}</table>"
        + (f'<pre style="line-height:1.15">{escape(board)}</pre>' if board else "")
        + f"<table>{facts}</table></div>"
    )


def _row(tag: str, cells: Sequence[object]) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(str(cell))}</{tag}>" for cell in cells) + "</tr>"


def _with_pieces(line: str) -> str:
    return _PIECE.sub(_face, escape(line))


def _face(piece: re.Match[str]) -> str:
    text = (
        piece["rank"].replace("T", "10") + SUIT_SIGNS[piece["suit"]] if piece["suit"] else piece["number"] or piece[0]
    )
    ink = INKS[piece["suit"] or piece["colour"] or "K"]
    return f'<span title="{piece[0]}" style="{_FACE};color:{ink}">{text}</span>'
