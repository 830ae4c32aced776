"""Where compiled kernels are kept. It needs no Numba, so the server can ask too."""

import ast
import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

VARIABLE = "KAHVEHANE_CACHE"
SOURCES = Path(__file__).parents[2]
COMPILED_FROM = tuple(f"kahvehane.{part}" for part in ("sim.", "bots.", "games.", "engine.cards", "engine.tiles"))
"""The modules whose functions or constants may end up in a kernel."""
DIGITS = 16
ANY_DIGEST = "[0-9a-f]" * DIGITS
KEPT_SECONDS = 30 * 24 * 3600
"""Since a folder's last use. Several releases may share one cache, so only age shows that it is not wanted."""


class NotCompiled(Exception):
    """A kernel is not in the cache."""


def root() -> Path:
    return Path(os.environ.get(VARIABLE) or platformdirs.user_cache_path("kahvehane", appauthor=False))


def is_usable() -> bool:
    """Whether what one process compiles will be there for the next."""
    return _is_writable(root()) and all(map(_is_writable, root().glob(f"*-{ANY_DIGEST}")))


@cache
def folder_of(modules: tuple[str, ...]) -> Path | None:
    """The folder for a kernel that is made of these modules' functions, named after the first and their sources.

    Numba's own check misses an edit to a function that a kernel imports. None if the folder cannot be written: each
    process then compiles for itself.
    """
    name = modules[0].removeprefix("kahvehane.")
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources_of(modules))).hexdigest()[:DIGITS]
    if not _is_writable(folder := root() / f"{name}-{digest}"):
        return None
    os.utime(folder)
    for other in root().glob(f"{name}-{ANY_DIGEST}"):
        with suppress(OSError):  # Another process may be removing it too.
            if other.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(other)
    return folder


def sources_of(modules: Iterable[str]) -> list[Path]:
    """The files of these modules, and of all that they import, however indirectly."""
    found, waiting = set[Path](), list(modules)
    while waiting:
        module = waiting.pop()
        path = SOURCES / f"{module.replace('.', '/')}.py"
        if module.startswith(COMPILED_FROM) and path not in found and path.is_file():
            found.add(path)
            waiting += _imported_by(path)
    return sorted(found)


@cache
def _imported_by(path: Path) -> list[str]:
    """The names that may be modules, in a file's `from … import …` lines."""
    lines = [line for line in ast.parse(path.read_bytes()).body if isinstance(line, ast.ImportFrom)]
    return [name for line in lines for name in (str(line.module), *(f"{line.module}.{n.name}" for n in line.names))]


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
