"""`kahvehane admin` says what it has found."""

import os
import pty
import subprocess

from typer.testing import CliRunner

from kahvehane.cli import app
from tests.support.server import COMMAND


def admin(nickname, folder):
    return CliRunner().invoke(app, ["admin", nickname, "--data", str(folder)])


def test_it_says_whether_the_salon_and_the_account_are_new(tmp_path):
    first, again, other = (admin(name, tmp_path / "data").output for name in ("Kemal", "KEMAL", "Ayşe"))
    assert f"There was no salon in {tmp_path / 'data'}" in first
    assert "The account Kemal is new" in first
    assert "already exists, with 1 account." in again
    assert "The account Kemal already exists" in again
    assert "The account Ayşe is new" in other


def test_a_bad_nickname_makes_no_salon(tmp_path):
    assert admin("x" * 25, tmp_path / "data").exit_code == 1
    assert not (tmp_path / "data").exists()


def test_at_a_terminal_it_asks_before_it_makes_a_salon(tmp_path):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"\n")
    done = subprocess.run(
        [*COMMAND, "admin", "Kemal", "--data", tmp_path / "mistyped"], stdin=terminal, capture_output=True
    )
    for each in (keyboard, terminal):
        os.close(each)
    assert (done.returncode, b"Make a new one there?" in done.stdout) == (1, True)
    assert not (tmp_path / "mistyped").exists()
