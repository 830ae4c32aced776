"""Positions in the trick games in which no level may go wrong."""

import json
from pathlib import Path

import pytest

from kahvehane import LEVELS, Bot, Match
from tests.games import test_esli_koz_maca as spades
from tests.games import test_king as king
from tests.games import test_maca_kizi as hearts
from tests.games import test_pinik as pinik
from tests.support.matches import dealt, play, play_cards
from tests.support.tricks import FOUR, MIXED, THREE

pytestmark = pytest.mark.parametrize("level", LEVELS)

STRONG = "AS KS QS JS TS 9S 8S AH AD AC 2H 2D 2C"
WEAK = "2S 3S 4S 2H 3H 4H 2D 3D 4D 2C 3C 4C 5C"
ALL_SPADES = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
BLUNDERS = [json.loads(line) for line in Path(__file__).with_name("trick_blunders.jsonl").read_text().splitlines()]


def choices(match, level):
    """What the seat in turn does, less the verb, over several seeds."""
    view = match.view(match.turn[0])
    return {Bot(match.game.id, level, seed, effort=0.1).choose(view).split()[-1] for seed in range(4)}


def test_a_hand_of_top_trumps_bids_high(level):
    assert choices(dealt("koz_maca", STRONG, FOUR), level) <= {"9", "10"}


def test_thirteen_spades_bid_thirteen(level):
    assert choices(dealt("koz_maca", ALL_SPADES, FOUR), level) == {"13"}
    assert choices(play(dealt("esli_koz_maca", ALL_SPADES, FOUR), "look"), level) == {"13"}
    for partners in (False, True):
        assert choices(dealt("ihaleli", ALL_SPADES, FOUR, partners=partners), level) == {"13"}
        last = play(dealt("ihaleli", f"| | | {ALL_SPADES}", FOUR, partners=partners), "pass", "pass", "pass")
        assert choices(last, level) == {"13"}


def test_no_bot_bids_a_doubtful_nil_beside_its_partners(level):
    match = dealt("esli_koz_maca", "| | QS 5S 3S KH 8H 4H JD 7D 5D TC 9C 6C 3C", FOUR, blind_nil=False)
    assert "0" not in choices(play(match, "bid 0", "bid 5"), level)


@pytest.mark.parametrize("blunder", BLUNDERS, ids=[blunder["fault"] for blunder in BLUNDERS])
def test_no_bot_makes_a_blunder_that_was_once_seen(blunder, level):
    match = Match(blunder["game"], options=blunder["options"], manual_chance=True)
    play(match, *(move.partition(" ")[2] for move in blunder["moves"]))
    assert match.turn == (blunder["seat"],)
    assert not {f"play {card}" for card in choices(match, level)} & set(blunder["bad"])


def test_a_strong_hand_takes_the_auction_in_its_long_suit_and_a_weak_one_passes(level):
    assert "pass" not in choices(play(dealt("ihaleli", f"| {STRONG}", FOUR), "bid 5"), level)
    assert choices(play(dealt("ihaleli", f"| {WEAK}", FOUR), "bid 5"), level) == {"pass"}
    assert choices(play(dealt("ihaleli", STRONG, FOUR), "bid 9", "pass", "pass", "pass"), level) == {"S"}


def test_no_bot_buries_a_trump_or_an_ace(level):
    match = play(
        dealt("ihaleli", f"{STRONG} 3H 3D 3C | | | 4H 4D 4C 5C", THREE, seats=3), "bid 9", "pass", "pass", "trump S"
    )
    assert all(card[0] != "A" and card[1] != "S" for card in choices(match, level))


def test_no_bot_trumps_its_partners_ace(level):
    hands = "AH | 3H | 2S 3S 4S 2D 3D 4D 5D 6D 2C 3C 4C 5C 6C"
    assert not choices(play_cards(spades.bidden([3] * 4, hands), "AH 3H"), level) & {"2S", "3S", "4S"}


def test_no_bot_in_last_seat_overtakes_its_partner(level):
    assert choices(play_cards(spades.bidden([3] * 4), "5C QC 3C"), level) <= {"TC", "6C", "2C"}
    assert choices(play_cards(pinik.contracted(), "QH TH JH"), level) <= {"TH", "KH", "QH", "JH"}


def test_every_bot_covers_its_partners_nil(level):
    assert choices(play_cards(spades.bidden([0, 3, 3, 3]), "8D 3D"), level) <= {"AD", "TD"}
    assert choices(play_cards(spades.bidden([3, 3, 3, 0]), "3H"), level) == {"AH"}


def test_a_nil_bidder_ducks(level):
    assert choices(play_cards(spades.bidden([3, 0, 3, 3]), "7H"), level) <= {"6H", "2H"}


def test_no_bot_bids_blind_in_an_even_match(level):
    assert choices(dealt("esli_koz_maca", MIXED, FOUR), level) == {"look"}


def test_no_bot_outbids_its_partner_once_both_rivals_have_passed(level):
    assert choices(play(pinik.deal(""), "bid 550", "pass", "bid 560", "pass"), level) == {"pass"}


def test_king_is_chosen_to_suit_the_hand(level):
    assert choices(dealt("king", STRONG, FOUR), level) == {"S"}
    assert not choices(dealt("king", WEAK, FOUR), level) & set("SHDC")


def test_every_bot_unloads_rifki_and_the_queen_of_spades(level):
    assert choices(play_cards(king.chosen("choose rifki", king.NO_CLUBS), "AC"), level) == {"KH"}
    match = hearts.passed(gifts=("2S TS 6S", "KS 9S 5S", "QS 8S 4S", "JS 7S 3S"))
    assert choices(play_cards(match, "2C KC 4C 3C AS 2S 5S"), level) == {"QS"}
