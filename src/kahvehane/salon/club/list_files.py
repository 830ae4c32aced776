"""A pasted text, a CSV file or a workbook, as sheets of rows of cells. It blocks, so it is for a thread."""

import codecs
import csv
import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress

from kahvehane.protocol.club import Encoding
from kahvehane.salon.club import workbook_reader
from kahvehane.salon.refusals import Invalid

MOST_BYTES = 2 * 2**20
MOST_UNPACKED_BYTES = 30 * 2**20
MOST_ROWS = 20_000
"""Empty ones too. No row may have more cells, since names may be typed along one line."""
READING_SECONDS = 10
DELIMITERS = "\t;,|"
"""The signs that may part a line's cells, in order of preference, since a name may hold a comma."""
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

Grid = list[list[str]]


def sheets_of(data: bytes, encoding: Encoding) -> dict[str, Grid]:
    """A file's sheets, by name. A text is one sheet with none."""
    sheets = _workbook(data) if data.startswith((_ZIP, _OLD_EXCEL)) else {"": _table(_text(data, encoding))}
    widths = [len(row) for grid in sheets.values() for row in grid]
    if max([len(widths), *widths]) > MOST_ROWS or sum(widths) > workbook_reader.MOST_CELLS:
        raise too_large()
    return sheets


def too_large() -> Invalid:
    return Invalid("list_too_large", "that file is too large for a member list; copy the names alone into a new one")


def _unreadable() -> Invalid:
    return Invalid("unreadable_list", "that file is damaged, or is neither text, CSV nor an Excel workbook")


def _text(data: bytes, encoding: Encoding) -> str:
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if b"\0" in data and not marked:
        raise _unreadable()
    try:
        return data.decode("utf-16" if marked else encoding).removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Invalid(
            "unknown_encoding",
            f"line {line} is not {'utf-16' if marked else encoding}, and the file does not say what it is;"
            " save it as CSV UTF-8 or .xlsx, or for Turkish Excel's plain CSV give encoding=windows-1254",
        ) from None


def _table(text: str) -> Grid:
    """Excel's `sep=;` is no row."""
    if len(lines := io.StringIO(text, newline="").readlines()) > MOST_ROWS:
        raise too_large()
    if lines and lines[0].lower().startswith("sep="):
        lines[0] = ""
    delimiter = _delimiter_of([line for line in lines if line.strip()])
    with suppress(csv.Error):
        return list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    # Typed text has quotes that are no CSV's, such as "Baba" Hasan, and an unclosed one would swallow every later line.
    return [line.split(delimiter) for line in lines]


def _delimiter_of(lines: list[str]) -> str:
    """The one that most lines have. A comma in only a few of them is a part of those names."""
    counts = {sign: sum(sign in line for line in lines) for sign in DELIMITERS}
    if counts[","] < max(min(2, len(lines)), len(lines) / 3):
        del counts[","]
    return max(counts, key=counts.__getitem__)


def _workbook(data: bytes) -> dict[str, Grid]:
    # An honest size saves starting the reader. Whatever else is wrong with the file is for the reader to find.
    unpacked = 0
    with suppress(zipfile.BadZipFile, ValueError, NotImplementedError), zipfile.ZipFile(io.BytesIO(data)) as archive:
        unpacked = sum(part.file_size for part in archive.infolist())
    if unpacked > MOST_UNPACKED_BYTES:
        raise too_large()
    try:
        command = [sys.executable, "-P", workbook_reader.__file__]
        read = subprocess.run(command, input=data, capture_output=True, timeout=READING_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise too_large() from None
    if read.returncode == workbook_reader.LOCKED:
        raise Invalid("locked_list", "that workbook has a password; save a copy with none")
    if read.returncode == workbook_reader.UNREADABLE:
        raise _unreadable()
    if read.returncode:  # With no memory left, the reader aborts.
        raise too_large()
    sheets: dict[str, Grid] = json.loads(read.stdout)
    return sheets
