import pytest
from hypothesis import settings

from tests.support.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
