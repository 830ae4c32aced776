import os

import pytest


@pytest.fixture
def depth():
    """How many times over the models are tried. After a change to one, run its tests with DEPTH=20."""
    return int(os.environ.get("DEPTH", 1))
