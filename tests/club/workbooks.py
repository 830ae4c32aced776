"""The least that Excel and its readers take for a workbook."""

import io
import zipfile
from itertools import groupby
from string import ascii_uppercase
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def cells_of(rows):
    return {
        f"{ascii_uppercase[at]}{line}": cell for line, row in enumerate(rows, 1) for at, cell in enumerate(row) if cell
    }


def workbook(sheets, padding=0):
    """Each sheet is its cells by their addresses. The padding is so many spaces in each."""
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        listed = "".join(f'<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>' for at, name in enumerate(sheets, 1))
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>')
        parts = [(f"r{at}", "worksheet", f"worksheets/sheet{at}.xml") for at in range(1, len(sheets) + 1)]
        archive.writestr("xl/_rels/workbook.xml.rels", _relationships(parts))
        archive.writestr("_rels/.rels", _relationships([("r", "officeDocument", "xl/workbook.xml")]))
        for (_, _, part), cells in zip(parts, sheets.values(), strict=True):
            rows = "".join(_row(*each) for each in groupby(cells.items(), lambda cell: cell[0].lstrip(ascii_uppercase)))
            archive.writestr(f"xl/{part}", f"<worksheet><sheetData>{rows}</sheetData>{' ' * padding}</worksheet>")
    return file.getvalue()


def _relationships(parts):
    each = (f'<Relationship Id="{name}" Type="{OFFICE}/{kind}" Target="{target}"/>' for name, kind, target in parts)
    return f"<Relationships>{''.join(each)}</Relationships>"


def _row(line, cells):
    return f'<row r="{line}">{"".join(_cell(*cell) for cell in cells)}</row>'


def _cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'
