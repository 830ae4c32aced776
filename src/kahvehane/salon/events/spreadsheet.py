"""An event's standings as a CSV file that Turkish Excel opens with a double click."""

from typing import Literal

from kahvehane.salon.events.formats import format_of
from kahvehane.salon.events.model import Event
from kahvehane.salon.events.views import Nicknames, names_of, standings
from kahvehane.salon.spreadsheets import as_text, excel_csv

HEADINGS = {
    "place": ("Sıra", "Place"),
    "name": ("Ad", "Name"),
    "group": ("Grup", "Group"),
    "points": ("Puan", "Points"),
    "played": ("Maç", "Played"),
    "won": ("Galibiyet", "Won"),
    "percent": ("Yüzde", "Percent"),
    "deals": ("El", "Deals"),
    "tops": ("Birincilik", "Tops"),
    "buchholz": ("Buchholz", "Buchholz"),
    "sonneborn_berger": ("Sonneborn-Berger", "Sonneborn-Berger"),
    "head_to_head": ("Aralarındaki maçlar", "Head to head"),
    "score_difference": ("Averaj", "Score difference"),
}


def standings_csv(event: Event, nicknames: Nicknames, language: Literal["tr", "en"]) -> bytes:
    """The standings, with a byte order mark, semicolons and decimal commas. The language is that of the headings."""
    grouped = event.rules.groups > 1
    scoring = ("percent", "deals", "tops") if event.is_duplicate else ("points", "played", "won")
    columns = ["place", "name", *["group"] * grouped, *scoring, *format_of(event).tie_breaks]
    rows: list[list[object]] = [[HEADINGS[column][language == "en"] for column in columns]]
    for row in standings(event):
        entry = event.by_id[row.entry]
        figures = *[entry.group + 1] * grouped, row.points, row.played, row.won, *row.tie_breaks
        rows.append([row.place, as_text(" & ".join(names_of(entry.players, nicknames))), *map(_number, figures)])
    return excel_csv(rows)


def _number(figure: float) -> str:
    return f"{round(figure, 2) + 0:.2f}".rstrip("0").rstrip(".").replace(".", ",")
