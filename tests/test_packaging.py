"""What users install: a wheel built from the source distribution, which holds only what a clone does."""

import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.server import Guest, Server, play_on

ROOT = Path(__file__).parents[1]


def test_a_wheel_serves_its_client_and_its_bots_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    python = home / "bin/python"
    subprocess.run([sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel], check=True)
    # The dependencies are borrowed. A folder added like this brings no .pth file along, and so not the checkout.
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    with Server(tmp_path, command=[home / "bin/kahvehane"]) as server:
        ayse = Guest(server)
        assets = re.findall(r'"(/assets/[^"]+)"', ayse.http.get("/").text)
        assert len(assets) >= 3
        assert [ayse.http.get(asset).status_code for asset in assets] == [200] * len(assets)
        play_on(ayse.open("tavla", bots="kalfa"), [ayse], moves=8)
        assert "failed" not in server.output
