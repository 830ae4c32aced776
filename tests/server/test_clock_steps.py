"""Setting the system's clock costs nobody a turn."""

import sys

import pytest

from tests.support.server import Guest, Server, eventually

# The salon, with a system clock that is as many seconds ahead as a file in its folder says.
SHIFTED = """
import pathlib, time
true_time, shift = time.time, pathlib.Path("shift")
time.time = lambda: true_time() + float(shift.read_text() or 0)
if __name__ == "__main__":
    from kahvehane.cli import app
    app()
"""


@pytest.mark.parametrize("step", [-60, 60])
def test_after_a_step_of_the_systems_clock_each_turn_has_its_whole_time(tmp_path, step):
    (shift := tmp_path / "shift").write_text("0")
    with Server(tmp_path, command=(sys.executable, "-c", SHIFTED)) as server:
        ayse, can = Guest(server), Guest(server, "Can")
        table = ayse.open("pisti", can, seats=2, clock=3)
        first = ayse.look(table)["table"]["clocks"][0]["deadline"]
        shift.write_text(str(step))
        seen = eventually(lambda: (seen := ayse.look(table)["table"])["chairs"][0]["timeouts"] and seen)
        now = ayse.ok("GET", "/api/me")["time"]
    assert 0 <= now - first < 30
    assert sum(chair["timeouts"] for chair in seen["chairs"]) <= 1 + (now - first) // 3
    assert max(clock["deadline"] for clock in seen["clocks"] if clock) >= first + 3
