"""Routes go through the salon, never to the store."""

import ast
from pathlib import Path

import pytest

from kahvehane.server import api


def ways_to_the_store(source):
    """The store's rows are plain values, which anyone may name."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr.lstrip("_") in ("store", "database"):
            yield ast.unparse(node)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names = (f"{getattr(node, 'module', '')}.{each.name}.".lstrip(".") for each in node.names)
            yield from (name for name in names if name.startswith("kahvehane.store.") and ".rows." not in name)


def test_no_route_reaches_the_store():
    found = {path.name: list(ways_to_the_store(path.read_bytes())) for path in Path(api.__file__).parent.glob("*.py")}
    assert {"people.py", "desk.py"} <= found.keys()
    assert {name: ways for name, ways in found.items() if ways} == {}


@pytest.mark.parametrize(
    "source",
    [
        "salon.people.store.reports()",
        "salon.desk._store",
        "from kahvehane.store.history import HistoryStore",
        "from kahvehane import store",
        "import kahvehane.store.tables",
    ],
)
def test_each_way_to_the_store_is_noticed(source):
    assert list(ways_to_the_store(source))
