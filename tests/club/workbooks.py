"""The least that Excel and its readers take for a workbook."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def cells_of(rows):
    return {f"{'ABCDEFGH'[at]}{line}": cell for line, row in enumerate(rows, 1) for at, cell in enumerate(row) if cell}


def workbook(sheets, padding=0):
    """Each sheet is its cells by their addresses. The padding is so many spaces in each."""
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        listed = "".join(f'<sheet name="{name}" sheetId="{at}" r:id="r{at}"/>' for at, name in enumerate(sheets, 1))
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{OFFICE}"><sheets>{listed}</sheets></workbook>')
        parts = [(f"r{at}", "worksheet", f"worksheets/sheet{at}.xml") for at in range(1, len(sheets) + 1)]
        archive.writestr("xl/_rels/workbook.xml.rels", _relationships(parts))
        archive.writestr("_rels/.rels", _relationships([("r", "officeDocument", "xl/workbook.xml")]))
        for (_, _, part), cells in zip(parts, sheets.values(), strict=True):
            rows = "".join(
                f'<row r="{place.lstrip("ABCDEFGHX")}">{_cell(place, cells[place])}</row>' for place in cells
            )
            archive.writestr(f"xl/{part}", f"<worksheet><sheetData>{rows}</sheetData>{' ' * padding}</worksheet>")
    return file.getvalue()


def _relationships(parts):
    each = (f'<Relationship Id="{name}" Type="{OFFICE}/{kind}" Target="{target}"/>' for name, kind, target in parts)
    return f"<Relationships>{''.join(each)}</Relationships>"


def _cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'
