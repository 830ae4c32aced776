"""The cache of compiled kernels, and the records and bits that they are written with."""

import re
import subprocess
import sys
from typing import Annotated

import numba
import numpy as np
import pytest
from numba.core.itanium_mangler import mangle_type

from kahvehane import GAMES, Bot
from kahvehane.sim import model_of
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.cache import SOURCES, sources_of
from kahvehane.sim.records import copy_of, record_of


def test_a_kernel_depends_on_all_that_its_module_imports_and_on_no_other_game():
    sources = {path.relative_to(SOURCES).as_posix() for path in sources_of(["kahvehane.bots.boards.domino_playout"])}
    assert {f"kahvehane/{name}.py" for name in ("games/boards/domino", "sim/boards/domino", "sim/chance")} <= sources
    assert not [path for path in sources if re.search("tavla|dokuz|pisti|engine/game", path)]


@pytest.mark.timeout(900)
def test_another_process_loads_every_games_kernels_without_compiling():
    for game in GAMES:
        Bot(game).prepare()
    program = """
from kahvehane import GAMES, Bot
from kahvehane.sim.compiled import from_cache_only
with from_cache_only():
    for game in reversed(list(GAMES)):
        Bot(game).prepare()
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_machine_code_is_named_after_a_records_fields_and_not_after_its_serial_number():
    assert re.fullmatch(r"\d+Record[0-9a-f]{16}", mangle_type(numba.from_dtype(model_of("pisti").record)))


def test_bits_are_counted_alike_in_a_kernel_and_in_python():
    def count(mask):
        return size(mask), first(mask), last(mask)

    compiled = numba.njit(count)
    for mask, expected in {1: (1, 0, 0), 0b101100: (3, 2, 5), (1 << 63) - 1: (63, 0, 62)}.items():
        assert compiled(mask) == count(mask) == expected


def test_a_field_may_not_hide_behind_an_attribute_of_numpys():
    class Pile:
        size: int

    with pytest.raises(TypeError, match=r"Pile\.size needs another name"):
        record_of(Pile)


def test_a_record_within_a_record_is_aligned():
    class Inner:
        count: int

    class Outer:
        odd: Annotated[np.ndarray, np.int8, 3]
        inner: Inner

    records = np.zeros(1, record_of(Outer))
    records[0].inner.count = 7
    assert numba.njit(lambda records: records[0].inner.count)(copy_of(records)) == 7
