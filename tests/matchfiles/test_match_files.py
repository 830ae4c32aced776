"""Tavla's match files: as sites write them, as people save them, and back again."""

import json
import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from typer.testing import CliRunner

from kahvehane import BadRecord, Match, replay
from kahvehane.cli import app
from kahvehane.games.boards.tavla import MODERN
from kahvehane.matchfiles import MOST_BYTES, read_match, write_match
from tests.cli.test_records import SCHEMA
from tests.support.matches import play, random_play

SAMPLE = """\
; [Variation "Backgammon"]

5 point match

 Game 1
 Ayşe : 0                               Ömer Usta : 0
  1)                             62: 24/16
  2) 44: 13/9*(2) 24/20(2)       41: bar/21 24/23
  3)  Doubles => 2                Takes
  4) 22: 6/4* 6/4 9/7 9/7        64: Cannot Move
  5) 65: ????                     Losses 4 point
      Wins 4 point

 Game 2
 Ayşe : 4                               Ömer Usta : 0
  1) 13: 8/5 6/5                 65: 24/18/13
                                  Wins 1 point

 Game 3
 Ayşe : 4                               Ömer Usta : 1
  1) 21: 13/11 24/23              Doubles => 2
  2)  Takes                      55: 13/3 13/3
      Wins 1 point and the match
"""


def read(text):
    return read_match(text.encode())


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def test_a_file_gives_its_rolls_plays_cube_and_concessions():
    record, players = read(SAMPLE)
    assert (players, record["options"]) == (("Ayşe", "Ömer Usta"), {**MODERN.options, "target": 5, "hit_and_run": True})
    assert record["moves"][:5] == ["chance opening 2 6", "1 move 24 6", "1 move 18 2", "0 cube hold", "chance roll 4 4"]
    assert "1 pass, chance roll 6 5, 1 concede mars, 0 accept, chance opening 3 1" in ", ".join(record["moves"])
    assert (replay(record).scores, replay(record).winners) == ((6, 1), (0,))


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r").encode("utf-16"),
        SAMPLE.encode("cp1254"),
        ("Kulüp maçı\n" + SAMPLE.replace("\n", " \n\n").upper()).encode(),
        SAMPLE.replace(" " * 32, "\t" * 4).replace("bar/", "25/").replace("*", "").encode(),
    ],
)
def test_a_file_saved_another_way_reads_the_same(saved):
    assert read_match(saved).record == read(SAMPLE).record


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ("5 point match", "0 point match", "line 3: this is a money game"),
        ("5 point match", "27 point match", "line 3: .*1 to 25"),
        ('"Backgammon"', '"Nackgammon"', "line 1: this is 'Nackgammon'"),
        ("Ayşe : 0", "Ayşe : 2", "line 6: the score is 2-0"),
        ("62: 24/16", "66: 24/12(2)", "line 7: a game cannot open with a double"),
        ("62: 24/16", "62: 24/17", "line 7: '24/17' is not a legal play"),
        ("62: 24/16", "62: 24/18", "line 7: '24/18' is not a legal play"),
        ("62: 24/16", "62: 24-16", "line 7: '24-16' is not a checker's move"),
        ("62: 24/16", "62:", "line 8: the roll before this could be played"),
        ("=> 2                Takes", "=> 4  Takes", "line 9: a double takes the cube to 2"),
        ("   Takes\n  4)", "\n  4)", "line 10: the double before this has no answer"),
        ("65: ????", "Doubles => 4", "line 11: the other player owns the cube"),
        ("Losses 4", "Losses 3", "line 11: .*forfeit, but could be worth only 2, 4 or 6"),
        ("      Wins 4 point", " " * 40 + "Wins 4 point", "line 12: .*column of the player who lost"),
        ("Wins 4 point", "Wins 4 point and the match", "line 12: .*still short"),
        ("65: 24/18/13", "Doubles => 2", "line 16: nobody may double in the Crawford game"),
        (" " * 34 + "Wins 1 point\n", "\n", "line 20: a game begins before the last one has a result"),
        ("1 point and the match\n", "1 point\n3 point match\n", "line 24: a second match begins"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(old, new, refusal):
    with pytest.raises(BadRecord, match=refusal):
        read(SAMPLE.replace(old, new, 1))


def test_a_checker_hits_only_where_it_is_written_to_land():
    def hit(written):
        text = f"1 point match\nGame 1\nA : 0  B : 0\n1) 21: 13/11 24/23  64: 24/18 13/9\n2) 64: {written}"
        return replay(read(text).record).view(None)["board"][1][25]

    assert [hit("13/3"), hit("13/7*/3"), hit("13/7 7/3"), hit("13/9 9/3")] == [0, 1, 1, 0]


@given(st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(data):
    words = re.split(r"(\s+)", SAMPLE)
    words[data.draw(st.integers(0, len(words) - 1))] = data.draw(st.sampled_from(words) | st.text(max_size=4))
    try:
        record, players = read_match("".join(words).encode(errors="replace"))
    except BadRecord:
        return
    assert read(write_match(record, players)).record == record


@pytest.mark.parametrize("seed", range(8))
def test_a_match_under_any_house_rules_comes_back_from_its_file(seed):
    rules = {"cube": seed & 1 > 0, "opening_played": seed & 2 > 0, "katmerli": seed > 3, "hit_and_run": seed % 3 > 0}
    match, rng = Match("tavla", options={"target": 3, **rules}, seed=seed), random.Random(seed)
    while not match.over:
        if (offers := match.concessions(seat := rng.randrange(2))) and rng.random() < 0.01:
            match.concede(seat, rng.choice(offers))
        else:
            legal = match.legal(match.turn[0])
            play(match, "cube hold" if "cube hold" in legal and rng.random() < 0.9 else rng.choice(legal))
    text = write_match(match.record(), ["; A : 1\n", "\n"])
    record, players = read(text)
    assert (replay(record).sheet, record["options"], players) == (match.sheet, match.options, ("A 1", "Player 2"))
    assert write_match(record, players) == text


def test_a_katmerli_that_counts_two_is_shown_to_other_programs_as_a_mars_given_up():
    def games():
        for seed in range(100):
            match, rng = Match("tavla", options={"target": 1}, seed=seed), random.Random(seed)
            while not match.over:
                play(match, rng.choice(match.legal(match.turn[0])))
            yield match

    match = next(each for each in games() if max(each.scores) == 2 and any(side[19] for side in each.view(0)["board"]))
    text = write_match(match.record())
    seen_by_others = replay(read(re.sub(r".*LastTurn.*", "", text).replace("cube=false", "")).record)
    assert (seen_by_others.scores, seen_by_others.view(0)["offer"]) == (match.scores, "mars")
    assert replay(read(text).record).view(0)["board"] == match.view(0)["board"]


def test_an_unplayed_roll_that_could_have_ended_the_game_is_kept_from_other_programs():
    match = next(each for each in random_play(Match("tavla", seed=0)) if each.view(0)["board"][each.turn[0]][0] > 12)
    match.manual_chance = True
    match.concede(match.turn[0], "concede oyun")
    text = write_match(match.record())
    assert re.search(r'LastTurn 1 "\d\d: \?{4}"', text)
    assert (text.count("????"), replay(read(text).record).scores) == (1, match.scores)


def test_convert_writes_a_record_that_replays_but_cannot_be_verified_and_a_match_file_again(tmp_path):
    (source := tmp_path / "maç.TXT").write_text(SAMPLE, encoding="utf-8")
    record, back = tmp_path / "match.json", tmp_path / "match.mat"
    assert run("convert", source, record).output == f"Wrote {record}: 3 games, 6-1.\n"
    assert SCHEMA.is_valid(json.loads(record.read_bytes()))
    assert "won by seat 0" in run("replay", record).output
    assert "has no secret" in run("verify", record).output
    assert run("convert", record, back).exit_code == 0
    assert read_match(back.read_bytes()) == read(SAMPLE)
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"players": [{"kind": "cirak"}, {"kind": []}]}))
    run("convert", record, back)
    assert read_match(back.read_bytes()).players == ("Çırak", "Player 2")


def test_convert_refuses_with_one_line_and_writes_nothing(tmp_path):
    (good := tmp_path / "good.mat").write_text(SAMPLE, encoding="utf-8")
    (huge := tmp_path / "huge.mat").write_bytes(SAMPLE.encode() + b"\n" * MOST_BYTES)
    (pisti := tmp_path / "pisti.json").write_text(json.dumps(Match("pisti").record()))
    causes = {(huge, "a.json"): "512 KiB", (pisti, "a.mat"): "only a match of tavla", (good, "a.sgf"): "must end in"}
    causes |= {(good, "good.mat"): "the file that is read", (tmp_path / "none.mat", "a.json"): "cannot read"}
    for (source, target), cause in causes.items():
        result = run("convert", source, tmp_path / target)
        assert (result.exit_code, cause in result.output, result.output.count("\n")) == (1, True, 1)
    assert set(tmp_path.iterdir()) == {good, huge, pisti}
