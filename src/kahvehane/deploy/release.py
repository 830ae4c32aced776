"""The running release and its dependencies, copied into an environment that the service has to itself.

So the salon runs just what was installed and tried, needs no download, and has its old release to go back to.
"""

import hashlib
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from functools import cached_property
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from kahvehane.deploy.machine import Machine

PACKAGE = Path(__file__).parents[1]
LAUNCHER = """#!{python} -I
from kahvehane.cli import app

if __name__ == "__main__":
    app(prog_name="kahvehane")
"""


class Release:
    def __init__(self, package: Path = PACKAGE) -> None:
        self._package = package

    @cached_property
    def name(self) -> str:
        """Its version and a digest, which differs whenever its code, a dependency or Python's minor version does."""
        digest = hashlib.sha256(repr([sys.version_info[:2], [(d.name, d.version) for d in self._needed]]).encode())
        for place, source in self._own_files():
            if source.suffix != ".pyc":
                digest.update(f"{place} {source.stat().st_size} ".encode() + source.read_bytes())
        return f"{metadata.version('kahvehane')}-{digest.hexdigest()[:10]}"

    def size(self) -> int:
        return sum(source.stat().st_size for _, source in self._files())

    def is_in(self, folder: Path) -> bool:
        return launcher_in(folder).exists()

    def install(self, machine: Machine, folder: Path) -> None:
        """The launcher is written last, so a copy that was cut short is made again."""
        shutil.rmtree(folder, ignore_errors=True)
        machine.run(machine.python, "-m", "venv", "--without-pip", folder)
        library = Path(sysconfig.get_path("purelib", "venv", {"base": str(folder)}))
        for place, source in self._files():
            (library / place).parent.mkdir(parents=True, exist_ok=True)
            # Not its permissions, which may shut the service out; but its time, by which compiled code is known.
            found = source.stat()
            os.utime(shutil.copyfile(source, library / place), ns=(found.st_atime_ns, found.st_mtime_ns))
        machine.run(folder / "bin/python", "-I", "-m", "compileall", "-q", library / "kahvehane")
        machine.run("sync", "--file-system", folder)
        launcher_in(folder).write_text(LAUNCHER.format(python=folder / "bin/python"))
        launcher_in(folder).chmod(0o755)

    @cached_property
    def _needed(self) -> list[metadata.Distribution]:
        """Kahvehane, and all that it requires on this machine."""
        found, seen, waiting = dict[str, metadata.Distribution](), set(), [("kahvehane", "")]
        while waiting:
            if (wanted := waiting.pop()) not in seen:
                seen.add(wanted)
                distribution = metadata.distribution(wanted[0])
                found[distribution.name] = distribution
                for each in map(Requirement, distribution.requires or ()):
                    if not each.marker or each.marker.evaluate({"extra": wanted[1]}):
                        waiting += [(each.name, extra) for extra in ("", *each.extras)]
        return [found[name] for name in sorted(found)]

    def _own_files(self) -> Iterator[tuple[Path, Path]]:
        """Kahvehane's files, found from the package's folder, since an editable installation does not list them."""
        for source in sorted(self._package.rglob("*")):
            if source.is_file():
                yield "kahvehane" / source.relative_to(self._package), source

    def _files(self) -> Iterator[tuple[Path, Path]]:
        """Where each goes among the environment's packages, and where it is now. Scripts are left behind."""
        yield from self._own_files()
        for distribution in self._needed:
            for file in distribution.files or ():
                is_wanted = file.parts[0].endswith(".dist-info") if distribution.name == "kahvehane" else True
                if is_wanted and ".." not in file.parts and (source := Path(file.locate())).is_file():
                    yield Path(file), source


def launcher_in(folder: Path) -> Path:
    return folder / "bin/kahvehane"
