"""Where compiled kernels are kept. It needs no Numba, so the server can ask too."""

import hashlib
import os
import shutil
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

VARIABLE = "KAHVEHANE_CACHE"
PACKAGE = Path(__file__).parents[1]
SHARED = ("bits", "compiled", "instincts", "shuffles", "structs")
"""The modules beside this one that go into kernels."""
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
def folder_of(family: str) -> Path | None:
    """Named after the sources, since Numba's own check misses an edit to a function that a kernel imports.

    None if it cannot be written: each process then compiles for itself.
    """
    patterns = (*(f"bots/{name}.py" for name in SHARED), f"bots/{family}/*.py", f"games/{family}/*.py")
    sources = sorted(path for pattern in patterns for path in PACKAGE.glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:DIGITS]
    if not _is_writable(folder := root() / f"{family}-{digest}"):
        return None
    os.utime(folder)
    for other in root().glob(f"{family}-{ANY_DIGEST}"):
        with suppress(OSError):  # Another process may be removing it too.
            if other.stat().st_mtime < time.time() - KEPT_SECONDS:
                shutil.rmtree(other)
    return folder


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
