"""Positions in Dost Kazığı, Pis Yedili, Blöf and 31 with one sensible answer."""

import pytest

from kahvehane import LEVELS, Bot
from tests.games.test_blof import blof, down_to_last_card, throw
from tests.games.test_dost_kazigi import kazik
from tests.games.test_otuzbir import HIGH, LOW, MIDDLE, otuzbir
from tests.games.test_pis_yedili import DULL, yedili
from tests.support.answers import answers
from tests.support.matches import play, play_cards

every_level = pytest.mark.parametrize("level", LEVELS)


@every_level
def test_dost_kazigi_passes_its_threes_on(level):
    assert answers(kazik("3H | 3C 2D 4D 9D | | | 3S 5C 6C 7C", "3H"), level) == {"play 3C"}


def test_dost_kazigi_counts_cards_and_keeps_the_jack_that_it_may_need():
    assert answers(kazik("JH 2D 4D 9D | | | | 8C 5C 6C 7C"), "kalfa") == {"play 2D"}


@every_level
def test_pis_yedili_answers_a_seven_with_a_seven(level):
    assert answers(play_cards(yedili("7C | 7H 2H 3H 4H 5H 6H 9H | 5C"), "7C"), level) == {"play 7H"}


@every_level
def test_pis_yedili_names_the_suit_that_it_holds(level):
    assert answers(yedili(f"JD {DULL[3:]} | | 5C"), level) == {"play JD H"}


@every_level
def test_blof_calls_a_claim_that_its_own_hand_rules_out_and_never_concedes_the_match(level):
    assert answers(throw(blof("KH KD KC 3D | KS"), "KH KD KC 3D", "K"), level) == {"challenge"}
    assert answers(down_to_last_card("KS"), level) == {"challenge"}


@every_level
def test_blof_lets_a_likely_claim_be(level):
    assert "challenge" not in answers(throw(blof("KC | KS | KH KD"), "KC", "K"), level)


@every_level
def test_blof_remembers_where_the_cards_that_were_shown_went(level):
    match = play(throw(blof("KS KH KD 2D 3D | KC"), "KS KH KD", "K"), "challenge")
    play(throw(match, "2D", "K"), "pass")
    throw(match, " ".join(match.view(2)["hand"][:2]), "K")
    assert answers(match, level) == {"challenge"}


@every_level
def test_blof_sometimes_bluffs_and_sometimes_does_not(level):
    match = throw(blof("KS KH KD KC"), "KS", "K")
    verbs = {Bot("blof", level, seed).choose(match.view(1)).split()[0] for seed in range(30)}
    assert {"put", "pass"} <= verbs


@every_level
def test_31_takes_the_card_that_makes_31_and_keeps_it(level):
    match = otuzbir("AH KH 9H", LOW, rest="QH")
    assert answers(match, level) == {"take"}
    assert answers(play(match, "take"), level) == {"discard 9H"}


@every_level
def test_31_knocks_on_a_strong_hand_and_not_on_a_weak_one(level):
    assert answers(otuzbir(HIGH, LOW, rest="5C"), level) == {"knock"}
    assert answers(otuzbir(LOW, HIGH, rest="2C"), level) == {"draw"}


def test_31_knocks_by_the_odds_on_less_at_a_full_table():
    others = ("2S 3H 4D", "2H 3D 4C", "5S 6H 7D", "5H 6D 7C", "5D 6C 7H")
    assert answers(otuzbir(MIDDLE, others[0], rest="3C"), "kalfa") == {"draw"}
    assert answers(otuzbir("AS 9S 2C", *others, rest="3C"), "kalfa") == {"knock"}
