"""A program that reads a workbook from standard input, and prints the text of its visible sheets as JSON.

It has a process of its own because a workbook of a few bytes can ask for gigabytes, by one cell in a far corner, and
the reader aborts if they are refused. It imports nothing of Kahvehane's, and so starts at once.
"""

import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 512 * 2**20
UNREADABLE, LOCKED, TOO_LARGE = 10, 11, 12
"""Exit statuses."""
MOST_CELLS = 200_000
LONGEST_CELL = 100
"""The rest is cut off, since any number of cells may share one long text."""


def _limit_memory() -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS refuses this one.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


def _sheets(data: bytes) -> dict[str, list[list[str]]]:
    """Numbers and dates are no names, so it does not matter how they are written."""
    book, found, cells = CalamineWorkbook.from_filelike(io.BytesIO(data)), {}, 0
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            if (cells := cells + (sheet.total_height + 1) * (sheet.total_width + 1)) > MOST_CELLS:
                raise MemoryError
            rows = sheet.to_python(skip_empty_area=False)
            found[about.name] = [[str(cell)[:LONGEST_CELL] for cell in row] for row in rows]
    return found


def main() -> None:
    _limit_memory()
    try:
        print(json.dumps(_sheets(sys.stdin.buffer.read())))
    except PasswordError:
        sys.exit(LOCKED)
    except MemoryError:
        sys.exit(TOO_LARGE)
    except BaseException as error:  # A panic of the reader's is no `Exception`.
        sys.exit(TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE)


if __name__ == "__main__":
    main()
