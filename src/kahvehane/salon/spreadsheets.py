"""CSV files that Turkish Excel opens with a double click."""

import csv
import io
from collections.abc import Iterable

FORMULA_SIGNS = tuple("=+-@＝＋－＠")  # noqa: RUF001 (Excel takes the wide forms for signs too)


def excel_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV file with a byte order mark and semicolons."""
    csv.writer(text := io.StringIO(), delimiter=";").writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    return f"'{name}" if name.startswith(FORMULA_SIGNS) or not any(map(str.isalpha, name)) else name
