"""A record comes from a file, so the reader meets anything. It gives a match or a `BadRecord`, and nothing else."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kahvehane import GAMES, BadRecord, replay

LINES = 30
texts = st.text(st.characters(), max_size=6)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)


def opening_of(game):
    record = json.loads((Path(__file__).with_name("records") / f"{game}-format-1.json").read_text())["record"]
    return {**record, "moves": record["moves"][:LINES]}


def is_read_or_refused(record):
    try:
        match = replay(record)
    except BadRecord as refusal:
        return 0 < len(str(refusal)) < 1000
    return len(match.record()["moves"]) == len(record["moves"]) and "legal" in match.view(0)


@given(data=st.data(), game=st.sampled_from(list(GAMES)), value=values)
@settings(max_examples=200)
def test_any_value_in_any_field_or_option(data, game, value):
    record = opening_of(game)
    part = data.draw(st.sampled_from([record, record["options"] or record]))
    part[data.draw(st.sampled_from(list(part)))] = value
    assert is_read_or_refused(record)
    assert is_read_or_refused(value)


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
@settings(max_examples=25)
def test_any_words_in_any_move(game, data):
    record = opening_of(game)
    lines = record["moves"]
    odd = st.sampled_from(["-1", "²", "٣", "9" * 5000, "|", ""]) | st.sampled_from(" ".join(lines).split()) | texts
    words = lines[at := data.draw(st.integers(0, len(lines) - 1))].split()
    place = data.draw(st.integers(0, len(words)))
    words[place : place + data.draw(st.integers(0, 2))] = data.draw(st.lists(odd, max_size=2))
    lines[at] = " ".join(words)
    assert is_read_or_refused(record)
