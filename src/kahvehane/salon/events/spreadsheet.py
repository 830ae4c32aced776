"""An event's standings as a CSV file that Turkish Excel opens with a double click."""

import csv
import io
from typing import Literal

from kahvehane.salon.events.formats import format_of
from kahvehane.salon.events.model import Event
from kahvehane.salon.events.views import Nicknames, names_of, standings

HEADINGS = {
    "place": ("Sıra", "Place"),
    "name": ("Ad", "Name"),
    "group": ("Grup", "Group"),
    "points": ("Puan", "Points"),
    "played": ("Maç", "Played"),
    "won": ("Galibiyet", "Won"),
    "buchholz": ("Buchholz", "Buchholz"),
    "sonneborn_berger": ("Sonneborn-Berger", "Sonneborn-Berger"),
    "head_to_head": ("Aralarındaki maçlar", "Head to head"),
    "score_difference": ("Averaj", "Score difference"),
}
FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (Excel takes the wide forms for signs too)


def standings_csv(event: Event, nicknames: Nicknames, language: Literal["tr", "en"]) -> bytes:
    """With a byte order mark, semicolons and decimal commas. The language is that of the headings."""
    grouped = event.rules.groups > 1
    columns = ["place", "name", *["group"] * grouped, "points", "played", "won", *format_of(event).tie_breaks]
    writer = csv.writer(text := io.StringIO(), delimiter=";")
    writer.writerow(HEADINGS[column][language == "en"] for column in columns)
    for row in standings(event):
        entry = event.by_id[row.entry]
        figures = *[entry.group + 1] * grouped, row.points, row.played, row.won, *row.tie_breaks
        writer.writerow([row.place, _as_text(" & ".join(names_of(entry.players, nicknames))), *map(_number, figures)])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    return f"'{name}" if name.startswith(FORMULA_SIGNS) or not any(map(str.isalpha, name)) else name


def _number(figure: float) -> str:
    return f"{round(figure, 2) + 0:.2f}".rstrip("0").rstrip(".").replace(".", ",")
