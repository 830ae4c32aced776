import shutil

import pytest
from argon2 import PasswordHasher
from hypothesis import settings
from rig.services import Nats, own_postgres

from kahvehane.salon.accounts import passwords
from kahvehane.store.folder import DATABASE, open_folder
from kahvehane.store.postgres import open_postgres
from kahvehane.store.schema import metadata
from tests.support.bench import Bench
from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

MOSTLY_WAITING = ("cluster", "hosting", "browser")
"""The folders whose tests wait for other processes, those with the longest tests first."""


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Spread the files that wait evenly among those that compute. Left together, all workers reach them at once."""
    waiting = [item for folder in MOSTLY_WAITING for item in items if item.path.parent.name == folder]
    computing = [item for item in items if item.path.parent.name not in MOSTLY_WAITING]
    place = {}
    for group in (waiting, computing):
        for number, item in enumerate(group):
            place.setdefault(item.path, number / len(group))
    items.sort(key=lambda item: place[item.path])


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def salon(tmp_path_factory):
    """A real `kahvehane serve`, shared by the tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("salon")) as server:
        yield server


@pytest.fixture
def own_salon(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests that do not stop it. `new_database` gives the address of an empty database."""
    with own_postgres() as server:
        yield server


@pytest.fixture(scope="session")
def nats(tmp_path_factory):
    with Nats(tmp_path_factory.mktemp("nats")) as server:
        yield server


@pytest.fixture(scope="session")
def _migrated_sqlite(tmp_path_factory):
    with open_folder(folder := tmp_path_factory.mktemp("migrated")):
        return folder / DATABASE


@pytest.fixture(scope="session")
def _migrated_postgres(postgres):
    with open_postgres(postgres.new_database()) as engine:
        yield engine


@pytest.fixture
def engine(request, tmp_path):
    """An empty salon's database: SQLite, unless the test is marked with one of `tests.support.databases`."""
    if getattr(request, "param", "sqlite") == "sqlite":
        shutil.copy(request.getfixturevalue("_migrated_sqlite"), tmp_path)
        with open_folder(tmp_path) as engine:
            yield engine
    else:
        with (engine := request.getfixturevalue("_migrated_postgres")).begin() as connection:
            for table in reversed(metadata.sorted_tables):
                connection.execute(table.delete())
        yield engine


@pytest.fixture
async def bench(engine, monkeypatch):
    monkeypatch.setattr(passwords, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))
    yield (bench := Bench(engine))
    await bench.close()
