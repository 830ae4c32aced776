"""Builds the client into the wheel, so that installing a wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        if version == "editable" and (root / "src/kahvehane/server/static/index.html").exists():
            return
        if (npm := shutil.which("npm")) is None:
            raise SystemExit("Building Kahvehane from source needs Node.js 20.19 or newer, with npm. A wheel does not.")
        if not (root / "web/node_modules").exists():
            subprocess.run([npm, "ci", "--include=dev"], cwd=root / "web", check=True)
        subprocess.run([npm, "run", "build"], cwd=root / "web", check=True)
