"""`kahvehane replay` and `export`, and the records' schema."""

import json
import os
import pty
import re
import subprocess
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import jsonschema_rs
import pytest
from typer.testing import CliRunner

from kahvehane import GAMES, Match, replay
from kahvehane.cli import app
from kahvehane.engine.fairness import FairSource
from kahvehane.engine.record import read_record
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
        "movers": [{key: value for key, value in each.items() if key != "nickname"} for each in named["movers"]],
        "finished_at": named["finished_at"][:10],
    }
    assert guest.id not in text
    assert table[-8:] not in text
    assert run("verify", tmp_path / "all.jsonl", "--line", 1).exit_code == 0
    assert run("export", "--data", own_salon.folder / "data", "--game", "pisti").output == ""
    assert "there is no salon in" in run("export", "--data", tmp_path / "mistyped").output
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "export", "--data", own_salon.folder / "data"]
        ended = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (ended.returncode, ended.stderr) == (1, "kahvehane: stopped before the end: No space left on device\n")


@pytest.mark.parametrize("command", [["export"], ["admin", "Ayşe"], ["backup", "file"], ["restore", "file"]])
def test_a_folder_is_not_passed_over_for_a_database_in_the_environment(command, tmp_path, monkeypatch):
    monkeypatch.setenv("KAHVEHANE_DATABASE", "postgresql:///salon?host=" + str(tmp_path))
    result = run(*command, "--data", tmp_path)
    assert (result.exit_code, "KAHVEHANE_DATABASE; give one" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["export", "--data", "~no-such-user/salon"], "a user whom this machine does not have"),
        (["arena", "pisti", "cirak", "cirak", "--option", "target=" + "[" * 100_000], "target"),
    ],
)
def test_an_argument_that_cannot_be_meant_is_named(arguments, complaint):
    result = run(*arguments)
    assert (result.exit_code, complaint in result.output) == (1, True), result.output


def test_verify_holds_what_a_record_says_of_its_end_against_its_moves(tmp_path):
    match, secret, draws = Match("pisti", 2, {"target": 1}, manual_chance=True), "07" * 32, 0
    while not match.over:
        if match.chance_due:
            match.play("chance", match.draw_chance(FairSource(secret, [], draws)))
            draws += 1
        match.play(match.turn[0], match.legal(match.turn[0])[0])
    whole = match.record() | {"secret": secret, "values": []}
    short, scores = {"moves": whole["moves"][:9]}, list(match.scores)
    for changes, status, words in (
        ({"ending": "played", "scores": scores, "winners": list(match.winners)}, 0, "played to its end"),
        (short | {"ending": "abandoned"}, 0, "not over after its 9 moves: its ending is 'abandoned'"),
        (short | {"ending": "walkover", "winners": [1]}, 0, "its ending is 'walkover'"),
        (short, 0, "or the record is truncated"),
        (short | {"ending": "played"}, 1, "the record is truncated"),
        ({"ending": "closed"}, 1, "the match is over"),
        ({"moves": []}, 1, "has no moves"),
        ({"scores": [99, 0]}, 1, f"its moves give {scores}"),
        ({"winners": [0, 1]}, 1, "the record's winners are [0, 1]"),
    ):
        (tmp_path / "match.json").write_text(json.dumps(whole | changes))
        result = run("verify", tmp_path / "match.json")
        assert (result.exit_code, words in result.output) == (status, True), result.output


def test_a_record_of_an_earlier_revision_is_read_by_its_own_rules():
    record = Match("dokuz_tas").record()
    del record["options"]["flying"]
    game = replace(GAMES["dokuz_tas"], revision=3, former_rules={1: {"flying": False}, 2: {"quiet_limit": 9}})
    assert read_record(record, {game.id: game})[1]["options"] == record["options"] | {"flying": False}
    assert "flying" not in read_record(record | {"revision": 2}, {game.id: game})[1]["options"]


def test_every_game_keeps_the_rules_and_a_record_of_each_of_its_earlier_revisions():
    records = [json.loads(path.read_bytes())["record"] for path in RELEASED]
    for game in GAMES.values():
        kept = {record["revision"] for record in records if record["game"] == game.id}
        assert kept >= set(game.former_rules) == set(range(1, game.revision)), game.id
