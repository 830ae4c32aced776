"""`kahvehane replay` and `export`, and the records' schema."""

import json
import os
import pty
import re
import subprocess
from importlib.resources import files
from pathlib import Path

import jsonschema_rs
import pytest
from typer.testing import CliRunner

from kahvehane import replay
from kahvehane.cli import app
from tests.support.server import COMMAND, Guest, play_on

RELEASED = sorted(Path(__file__).parents[1].glob("engine/records/*.json"))
SCHEMA = jsonschema_rs.validator_for(json.loads(files("kahvehane.engine").joinpath("record.schema.json").read_bytes()))


def saved_from(released, folder):
    (path := folder / released.name).write_text(json.dumps(json.loads(released.read_bytes())["record"]))
    return path


@pytest.fixture
def pisti(tmp_path):
    return saved_from(next(path for path in RELEASED if path.name.startswith("pisti")), tmp_path)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_a_released_record_fits_the_schema_and_replays_in_the_terminal(path, tmp_path):
    path = saved_from(path, tmp_path)
    record = json.loads(path.read_bytes())
    assert SCHEMA.is_valid(record)
    assert not SCHEMA.is_valid(record | {"moves": ["nobody play AS"]})
    assert str(replay(record)) in run("replay", path).output


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_saved_again_on_windows_reads_the_same(tmp_path, pisti, encoding):
    record, saved = json.loads(pisti.read_bytes()), tmp_path / "MATCH.JSON"
    saved.write_text(json.dumps(record, indent="\t") + "\n\n", encoding, newline="\r\n")
    assert run("replay", saved).output == run("replay", pisti).output
    saved.write_text("{}\n\n" + json.dumps(record) + "\n", encoding, newline="\r\n")
    assert run("replay", saved, "--line", 2).output == run("replay", pisti).output


def test_a_damaged_record_is_refused_with_the_move_and_the_cause(tmp_path, pisti):
    record, saved = json.loads(pisti.read_bytes()), tmp_path / "match.json"
    whole, stolen = json.dumps(record), record["moves"][2][-2:]
    for text, complaint in (
        (whole.replace(record["moves"][1], f"0 play {stolen}", 1), f"move 2 of the record, '0 play {stolen}'"),
        (whole.replace(record["moves"][1], f"0 play {stolen}", 1), f"you do not hold {stolen}"),
        (whole[: whole.index(record["moves"][5]) + 4], "is not JSON after move 5: Unterminated string"),
        (f"{whole}\n{whole}", "holds several matches; choose one with --line"),
        ("[" * 100_000, "is not JSON"),
    ):
        saved.write_text(text)
        result = run("replay", saved)
        assert (result.exit_code, complaint in result.output) == (1, True), result.output


def test_the_keys_step_on_back_and_about(pisti):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"\n\nb\n7\nd\nq\n")
    output = subprocess.check_output([*COMMAND, "replay", pisti, "--seat", "0"], stdin=terminal, text=True)
    os.close(keyboard)
    os.close(terminal)
    assert re.findall(r"Move (\d+) of", output) == ["1", "2", "3", "2", "7", "49"]
    assert "holds" not in output
    assert "chance deal" not in output


def test_an_export_holds_the_finished_matches_and_on_request_no_trace_of_who_played(own_salon, tmp_path):
    guest = Guest(own_salon, "Şükrü")
    table = guest.open("dokuz_tas", options={"quiet_limit": 2})
    play_on(table, [guest])
    guest.open("pisti")
    (named,) = map(json.loads, own_salon.command("export").splitlines())
    assert SCHEMA.is_valid(named)
    assert named.items() >= guest.ok("GET", f"{table}/record").items()
    assert named["players"] == [{"kind": "person", "nickname": "Şükrü"}, {"kind": "cirak"}]
    assert (named["scores"], named["winners"]) == (list(replay(named).scores), list(replay(named).winners))
    (tmp_path / "all.jsonl").write_text(text := own_salon.command("export", "--no-nicknames"))
    assert json.loads(text) == named | {
        "players": [{"kind": "person"}, {"kind": "cirak"}],
        "finished_at": named["finished_at"][:10],
    }
    assert guest.id not in text
    assert table[-8:] not in text
    assert run("verify", tmp_path / "all.jsonl", "--line", 1).exit_code == 0
    assert run("export", "--data", own_salon.folder / "data", "--game", "pisti").output == ""
    assert "there is no salon in" in run("export", "--data", tmp_path / "mistyped").output
