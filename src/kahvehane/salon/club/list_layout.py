"""Finding the names in a sheet that somebody made for people to read: under a title, beside telephone numbers."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from kahvehane.salon.club.list_files import Grid

WHOLE, FIRST, LAST, PERSON, NICKNAME = "whole", "first", "last", "person", "nickname"
_HEADINGS = {
    WHOLE: "adsoyad adisoyadi advesoyad adivesoyadi adinizsoyadiniz isimsoyisim isimsoyad tamad tamadi fullname"
    " namesurname",
    PERSON: "uye uyeler oyuncu oyuncular katilimci katilimcilar isimler adlar member members player players names",
    FIRST: "ad adi adiniz isim ismi name firstname givenname forename",
    LAST: "soyad soyadi soyadiniz soyisim soyismi surname lastname familyname",
    NICKNAME: "takmaad takmaadi lakap lakabi rumuz nickname",
}
_KINDS = {heading: kind for kind, headings in _HEADINGS.items() for heading in headings.split()}
_WHOSE = re.compile("^(uye|oyuncu|katilimci|member|player)(nin|nun|s)?(?=ad|soy|is|name|fu|fi|la|su)")
_TOTAL = re.compile(r"\W*((genel|ara|grand|sub) ?)?(toplam|total)\b")
_BULLET = re.compile(r"^(\d+ ?[.)\-] ?(?=[^\W\d])|[-*•] )")
HEADING_WITHIN = 20
"""So many rows from the top, not counting empty ones."""
MOST_COLUMNS = 60

Row = tuple[int, list[str]]
"""A line's number and its cells."""


class Layout(NamedTuple):
    labels: dict[int, str]
    """The label of each column that holds anything: its heading, or else its first cell."""
    columns: list[int]
    """The columns of the name."""
    names: list[tuple[int, str]]
    """Each with its line."""
    skipped: list[str]
    headed: bool
    has_rows: bool
    """Below its titles and heading."""


def layout_of(grid: Grid, chosen: Sequence[int] = ()) -> Layout:
    """The columns are the chosen ones, or else those under a known heading, or else the first that hold names."""
    rows = [(line, cells) for line, row in enumerate(grid, 1) if any(cells := list(map(_tidied, row)))]
    if len(rows) == 1 and all(_is_name(cell) and not _kind(cell) for cell in rows[0][1] if cell):
        rows = _one_to_a_row(*rows[0])
    rows = [(line, cells[:MOST_COLUMNS]) for line, cells in rows]
    top = _heading_among(rows[:HEADING_WITHIN])
    heading = [] if top is None else rows[top][1]
    start = _titles_above(rows) if top is None else top + 1
    body = rows[start:]
    columns = list(chosen) or (_under(heading) if heading else _with_names(body))

    names, skipped = [], [cells for _, cells in rows[:start]]
    for line, cells in body:
        name = " ".join(filter(None, (_cell(cells, column) for column in columns)))
        if name and cells != heading and not _TOTAL.match(_plain(next(filter(None, cells), ""))):
            names.append((line, _BULLET.sub("", name)))
        else:
            skipped.append(cells)
    labels = {column: cell for _, cells in [*body[::-1], (0, heading)] for column, cell in enumerate(cells) if cell}
    lines = [" · ".join(filter(None, cells)) for cells in skipped]
    return Layout(dict(sorted(labels.items())), columns, names, lines, bool(heading), bool(body))


def _tidied(cell: str) -> str:
    """A cell without the invisible marks that come with text copied from a page or a chat."""
    return " ".join(re.sub("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]", "", cell).split())


def _plain(text: str) -> str:
    """A text in lower case and ASCII letters, since headings are typed with any keyboard."""
    return unicodedata.normalize("NFKD", text.replace("ı", "i")).encode("ascii", "ignore").decode().lower()


def _kind(cell: str) -> str | None:
    return _KINDS.get(_WHOSE.sub("", re.sub("[^a-z]", "", _plain(cell).partition("(")[0])))


def _cell(cells: Sequence[str], column: int) -> str:
    return cells[column] if column < len(cells) else ""


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _is_name(cell: str) -> bool:
    name = _BULLET.sub("", cell)
    return any(map(str.isalpha, name)) and not any(char.isdigit() or char == "@" for char in name)


def _one_to_a_row(line: int, cells: list[str]) -> list[Row]:
    """Names that were typed along one line. Two single words are rather one person's name and surname."""
    is_one_person = _filled(cells) <= 2 and not any(" " in cell for cell in cells)
    return [(line, cells)] if is_one_person else [(line, [cell]) for cell in cells if cell]


def _heading_among(rows: Sequence[Row]) -> int | None:
    """The widest row with a known heading, since a title may be one too: "Üyeler"."""
    found = [index for index, (_, cells) in enumerate(rows) if any(map(_kind, cells))]
    if not found:
        return None
    best = max(found, key=lambda index: _filled(rows[index][1]))
    below = rows[best + 1][1] if best + 1 < len(rows) else []
    return best + 1 if best + 1 in found and below != rows[best][1] and _filled(below) == 1 else best


def _titles_above(rows: Sequence[Row]) -> int:
    """How many rows are titles.

    With no heading, a title is a lone cell over a table of three columns or more. Over two it may be a name.
    """
    is_wide = 2 * sum(_filled(cells) > 2 for _, cells in rows) > len(rows)
    return next(index for index, (_, cells) in enumerate(rows) if _filled(cells) > 1) if is_wide else 0


def _under(heading: Sequence[str]) -> list[int]:
    kinds = {_kind(cell): column for column, cell in reversed(list(enumerate(heading)))}
    for wanted in ((FIRST, LAST), (WHOLE,), (FIRST,), (PERSON, LAST), (PERSON,), (NICKNAME,)):
        if all(kind in kinds for kind in wanted):
            return [kinds[kind] for kind in wanted]
    return [kinds[LAST]]


def _with_names(body: Sequence[Row]) -> list[int]:
    """The first column that is mostly names, and the next too if these are single words."""
    width = max((len(cells) for _, cells in body), default=0)
    cells_of = [[_cell(cells, column) for _, cells in body] for column in range(width)]
    named = [column for column, cells in enumerate(cells_of) if 2 * sum(map(_is_name, cells)) >= len(cells)]
    if not named:
        return [column for column, cells in enumerate(cells_of) if any(map(str.isalpha, "".join(cells)))][:1]
    first = named[0]
    are_first_names = 2 * sum(" " not in _BULLET.sub("", cell) for cell in cells_of[first]) >= len(body)
    return [first, first + 1] if are_first_names and first + 1 in named else [first]
