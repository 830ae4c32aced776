"""Print pip constraints that hold each of the project's dependencies to the lowest version that it declares."""

import tomllib
from pathlib import Path

from packaging.requirements import Requirement

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text())["project"]
for text in (*project["dependencies"], *project["optional-dependencies"]["cluster"]):
    requirement = Requirement(text)
    for bound in requirement.specifier:
        if bound.operator == ">=":
            print(f"{requirement.name}=={bound.version}")
