import pytest

from kahvehane import CHANCE
from kahvehane.games.tricks.masks import SIXTY_SIX
from tests.support.matches import deal_move, dealt, items, play, play_cards, refusal
from tests.support.tricks import cards_allowed, who_sees

SIZES = [6, 6, 11, 1]
HANDS = "AH KH QH 9H AS TS | JH KS 9S JS 9D 9C | AD TD KD QD JD AC TC KC QC JC QS | TH"


def deal(**options):
    return dealt("altmisalti", HANDS, SIZES, SIXTY_SIX.cards, **options)


def stock_out(**options):
    """Seat 0 takes six tricks, and so the last face-down card; seat 1 gets the turn-up."""
    match = deal(**options)
    for trick in ("AS 9S", "TS JS", "AD 9D", "KD 9C", "JD KS", "9H TD"):
        play(play_cards(match, trick), "draw")
    return match


def test_while_the_stock_is_open_any_card_goes_and_the_winner_draws_first_unseen():
    match = play_cards(deal(), "AS")
    assert len(match.legal(1)) == 6
    assert (play_cards(match, "9D").legal(0), refusal(match, "play TS")) == (
        ["declare", "swap", "close", "draw"],
        "must_draw",
    )
    assert who_sees(match, "AD") == set()
    assert [who_sees(play(match, "draw"), "AD"), who_sees(match, "TD"), who_sees(match, "KD")] == [{0}, {1}, set()]


def test_the_turn_up_goes_to_the_last_loser_in_sight_of_all_and_following_begins():
    match = stock_out()
    assert (who_sees(match, "TH"), match.view(None)["strict_from"]) == ({0, 1, None}, 6)
    assert cards_allowed(play_cards(match, "QH")) == "TH"


def test_a_marriage_shows_both_cards_binds_the_lead_and_counts_only_with_a_trick():
    match = play(deal(), "marry H")
    assert (match.legal(0), refusal(match, "play AS")) == (["declare", "play KH", "play QH"], "must_lead_marriage")
    assert (match.view(None)["counts"], who_sees(play_cards(match, "QH"), "KH")) == ([0, 0], {0, 1, None})
    assert play_cards(match, "JH").view(None)["counts"] == [45, 0]


def test_late_marriages_are_an_option():
    assert ["marry H" in stock_out(late_marriages=late).legal(0) for late in (True, False)] == [True, False]


def test_the_nine_is_swapped_with_a_trick_or_in_answer_to_a_closing():
    match = deal()
    assert refusal(match, "swap") == "not_now"
    assert play(play_cards(match, "AS 9S"), "swap").view(None)["turn_up"] == "9H"
    assert match.legal(0) == ["close", "draw"]
    match = play(play_cards(play(play_cards(deal(), "AS JH"), "draw"), "9S TS"), "close")
    assert match.legal(1) == ["pass"]
    assert play(play_cards(deal(), "AS JH"), "close").legal(0) == ["swap", "pass"]


@pytest.mark.parametrize(
    ("moves", "scores", "code"),
    [
        (
            "marry H, play KH, play JH, draw, play AS, play KS, draw, play TS, play JS, declare",
            (3, 0),
            "won_every_trick",
        ),
        ("marry H, declare", (0, 3), "false_claim"),
        ("play AS, play JH, declare", (3, 0), "false_claim"),
        ("close, pass, play 9H, play JH, play 9S, play TS, declare", (0, 3), "failed_closing"),
        ("play AS, play JH, close, pass, play 9S, play TS, declare", (0, 2), "false_claim"),
        (
            "play 9H, play JH, draw, play KS, play AS, draw, play TS, play JS, draw, marry H, declare",
            (2, 0),
            "won",
        ),
    ],
)
def test_a_declaration_scores_by_its_truth_and_by_who_closed(moves, scores, code):
    match = play(deal(), *moves.split(", "))
    assert (match.scores, list(items(match, scores.index(max(scores))))) == (scores, [code])
    assert who_sees(match, "9C") == {1}


@pytest.mark.parametrize(("winner_deals", "leader"), [(False, 1), (True, 0)])
def test_the_deal_alternates_or_goes_to_the_winner(winner_deals, leader):
    match = play(deal(winner_deals=winner_deals), "marry H", "declare")
    match.play(CHANCE, deal_move(HANDS, SIZES, SIXTY_SIX.cards))
    assert match.turn == (leader,)
