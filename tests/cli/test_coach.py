import json

from typer.testing import CliRunner

from kahvehane import Match
from kahvehane.cli import app
from kahvehane.matchfiles import write_match
from tests.support.matches import play

START = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_position_is_answered_in_words_or_in_json_and_an_impossible_one_in_one_line():
    first, *table, reason = run("ask", "tavla", START, "--language", "tr").stdout.splitlines()
    assert sorted(first.split(", ")) == ["move 6 1", "move 8 3"]
    assert (len(table), "Kazanma" in table[0], reason.strip().startswith("Böyle oynarsan")) == (3, True, True)
    assert json.loads(run("ask", "tavla", START, "--dice", "61", "--json").stdout)["view"]["dice"] == [6, 1]
    refusal = run("ask", "ihaleli", "AS", "KS", "--bids", "pass")
    assert (refusal.exit_code, refusal.stderr) == (1, "kahvehane: a hand has 13 cards, and this has 2\n")


def test_a_record_and_a_match_file_get_the_same_review(tmp_path):
    match = Match("tavla", options={"target": 1}, manual_chance=True)
    play(match, "opening 5 2", "roll 3 1", "move 6 3", "move 3 1", "roll 2 1").concede(1, "concede mars")
    (record := tmp_path / "match.json").write_text(json.dumps(match.record()))
    (file := tmp_path / "match.mat").write_text(write_match(match.record(), ["Ayşe", "Can"]), encoding="utf-8")
    (decision,) = map(json.loads, run("review", record, "--json").stdout.splitlines())
    said = run("review", file, "--seat", 0).stdout
    assert f"seat 0: move 6 3, move 3 1 costs {decision['cost']:g}\n" in said
    assert 'seat 0 ("Ayşe"): decisions 1, mistakes 1' in said
    assert "seats 0 to 1" in run("review", file, "--seat", 2).stderr
    assert "cannot read" in run("review", tmp_path / "none.mat").stderr
