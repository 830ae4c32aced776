import hashlib
import json
import random
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from kahvehane import Match
from kahvehane.cli import app
from kahvehane.engine import fairness
from kahvehane.engine.dealing import shuffled
from kahvehane.engine.duplicate import BEFORE_ANY
from kahvehane.engine.fairness import Dealer, FairSource
from tests.support.matches import words_in
from tests.support.server import Guest, play_on

VALUE = "c0ffee" * 6


@pytest.fixture(scope="module")
def played(salon):
    """A guest, their finished table, and the commitment that they saw before it began."""
    ayse = Guest(salon)
    table = ayse.open("koz_maca", start=False, options={"deals": 2})
    commitment = ayse.look(table)["table"]["fairness"]["next"]
    assert ayse.refusal("POST", f"{table}/values", commitment="0" * 64, value=VALUE) == (409, "too_late")
    ayse.ok("POST", f"{table}/values", commitment=commitment, value=VALUE)
    assert ayse.refusal("POST", f"{table}/values", commitment=commitment, value="d" * 32) == (409, "too_late")
    during = ayse.ok("POST", f"{table}/start")
    assert ayse.refusal("POST", f"{table}/values", commitment=commitment, value=VALUE) == (409, "too_late")
    play_on(table, [ayse])
    assert ayse.look(table)["table"]["fairness"]["secret"] not in words_in(during)
    return ayse, table, commitment


def verify(tmp_path, content, *options):
    (path := tmp_path / "record.json").write_bytes(
        content if isinstance(content, bytes) else json.dumps(content).encode()
    )
    result = CliRunner().invoke(app, ["verify", str(path), *options])
    assert isinstance(result.exception, SystemExit | None)
    return result.exit_code, result.output


def test_the_secret_is_the_one_committed_to_and_the_next_match_has_another(played):
    ayse, table, commitment = played
    shown = ayse.look(table)["table"]["fairness"]
    assert hashlib.sha256(bytes.fromhex(shown["secret"])).hexdigest() == commitment != shown["next"]
    assert shown["values"] == [VALUE]


def test_a_record_verifies_however_it_was_saved(played, tmp_path):
    ayse, table, commitment = played
    text = json.dumps(ayse.ok("GET", f"{table}/record"), indent=1).replace("\n", "\r\n")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        status, output = verify(tmp_path, text.encode(encoding), "--commitment", commitment.upper(), "--value", VALUE)
        assert (status, "All 2 deals" in output) == (0, True)


def test_a_record_with_one_card_changed_fails_and_says_where(played, tmp_path):
    ayse, table, _ = played
    record = ayse.ok("GET", f"{table}/record")
    words = record["moves"][57].split(" ")
    words[4] = "AS" if words[4] != "AS" else "KS"
    record["moves"][57] = " ".join(words)
    status, output = verify(tmp_path, record)
    assert (status, "move 58" in output, "word 5" in output) == (1, True, True)


def test_a_wrong_commitment_a_missing_value_and_a_file_that_is_no_record_fail(played, tmp_path):
    ayse, table, _ = played
    record = ayse.ok("GET", f"{table}/record")
    failures = [
        (record, ["--commitment", "0" * 64], "not the one given"),
        (record, ["--value", "ab"], "not among"),
        ({**record, "values": []}, [], "move 1"),
        ({**record, "secret": None}, [], "no secret"),
        (b"[" * 100_000, [], "not JSON"),
        ([], [], "not a match record"),
    ]
    for content, options, complaint in failures:
        status, output = verify(tmp_path, content, *options)
        assert (status, complaint in output) == (1, True), output


def test_a_replay_shows_every_hand_or_only_what_one_seat_saw(played):
    ayse, table, _ = played
    as_seen, opened = (ayse.ok("GET", f"{table}/replay?deal=2&seat=1&hands={hands}") for hands in ("false", "true"))
    others = {card for seat, hand in enumerate(opened["frames"][0]["hands"]) if seat != 1 for card in hand}
    assert (len(others), as_seen["deals"], len(as_seen["frames"])) == (39, 2, 57)
    assert ayse.refusal("GET", f"{table}/replay?deal=3") == (404, "unknown_match")
    assert not others & words_in(as_seen["frames"][0])


def test_the_documented_vector_is_what_the_construction_gives():
    source, page = (
        FairSource("00" * 32, ["ab" * 16], 0),
        (Path(__file__).parents[2] / "docs/fair-dealing.md").read_text(),
    )
    assert fairness.commitment("00" * 32) in page
    assert " ".join(shuffled(["AS", "KS", "QS", "JS", "TS", "9S", "8S", "7S", "6S", "5S"], source)) in page


def test_a_word_that_would_bias_a_draw_is_thrown_away(monkeypatch):
    monkeypatch.setattr(fairness, "_words", lambda *_: iter([2**32 - 4, 2**32 - 5]))
    assert FairSource("00", [], 0).randrange(6) == 5


def test_every_order_of_a_shuffle_is_as_likely_as_a_biased_shuffle_shows():
    def biased(pieces, source):
        order = list(pieces)
        for place in range(len(order)):
            pick = source.randrange(len(order))
            order[place], order[pick] = order[pick], order[place]
        return order

    def chi_squared(shuffle):
        counts = Counter(tuple(shuffle("abcd", FairSource("07" * 32, [], draw))) for draw in range(12_000))
        return sum((count - 500) ** 2 / 500 for count in counts.values()) + 500 * (24 - len(counts))

    assert chi_squared(shuffled) < 49.7 < chi_squared(biased)  # With 23 degrees of freedom, p = 0.001.


def test_in_duplicate_a_seat_has_the_same_dice_in_the_second_game_whoever_won_the_first():
    dice_by_winner = {}
    for seed in range(6):
        match, rng, draw = Match("tavla", options={"target": 5}, manual_chance=True), random.Random(seed), BEFORE_ANY
        dice = [], []
        while min(map(len, dice)) < 5:
            if not match.chance_due:
                match.play(match.turn[0], rng.choice(match.legal(match.turn[0])))
                continue
            match.play("chance", move := Dealer("07" * 32, duplicate=True).move(match, draw := draw.following(match)))
            if match.sheet.rows:
                dice[match.turn[0]].append(move)
        dice_by_winner[match.scores[1] > 0] = [each[:5] for each in dice]
    assert dice_by_winner[True] == dice_by_winner[False]
