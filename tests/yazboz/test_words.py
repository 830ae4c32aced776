"""The page has words for all that a form can ask, since it shows a bare key where it has none."""

import re
from pathlib import Path

from kahvehane import GAMES
from kahvehane.games import scorekeeper_for
from kahvehane.games.tricks.king import CONTRACTS
from tests.support.matches import tables

TEXTS = (Path(__file__).parents[2] / "web/src/app/yazboz/texts.ts").read_text(encoding="utf-8")


def worded(group):
    pairs = re.search(rf"^export const {group} = texts\(\{{$(.*?)^\}}\);", TEXTS, re.DOTALL | re.MULTILINE)[1]
    return set(re.findall(r"^  (\w+):", pairs, re.MULTILINE))


def test_every_question_and_every_answer_of_every_table_has_words():
    questions = []
    for game, seats, options in (table.values for table in tables()):
        questions += scorekeeper_for(GAMES[game], *GAMES[game].settle(seats, options)).questions
    assert {question.name for question in questions} <= worded("questions")
    words = {value for question in questions for value in question.values if isinstance(value, str)}
    assert words - CONTRACTS.keys() == worded("answers")  # King's games have its table's words.
