import pytest

from kahvehane import Match
from kahvehane.engine.cards import PACK
from tests.support.matches import deal_move, dealt, finish_deal, items, play, play_cards, refusal, words_in

DULL = "2H 3H 4H 6H 9H QH KH"
"""A hand that fits no club five, and has no special card."""


def yedili(piles, seats=2, **options):
    return dealt("pis_yedili", piles, [*[7] * seats, 1, 51 - 7 * seats], seats=seats, **options)


def test_a_deal_begins_on_a_plain_club():
    match = Match("pis_yedili", seats=2, manual_chance=True)
    for card in ("7C", "8C", "TC", "JC", "5H"):
        assert refusal(match, deal_move(f"| | {card}", [7, 7, 1, 37])) == "bad_chance"


def test_a_card_that_fits_must_be_played_unless_drawing_is_free():
    piles = f"5D 9C 2D 3D 4D 6D JD | {DULL} | 5C"
    match = yedili(piles)
    assert set(match.legal(0)) == {"play 5D", "play 9C", *(f"play JD {suit}" for suit in "SHDC")}
    assert [refusal(match, move) for move in ("draw", "play 2D", "play JD")] == [
        "must_play",
        "does_not_fit",
        "malformed",
    ]
    assert "draw" in yedili(piles, free_draw=True).legal(0)


def test_others_cannot_tell_whether_a_drawn_card_fits():
    fits, misses = (play(yedili(f"{DULL} | | 5C | {card}"), "draw") for card in ("9C", "9D"))
    assert (fits.legal(0), misses.legal(0)) == (["play 9C", "pass"], ["pass"])
    assert refusal(fits, "play 2H") == "only_drawn"
    for viewer in (1, None):
        assert fits.view(viewer) == misses.view(viewer)


def test_sevens_add_up_and_drawing_the_penalty_ends_the_turn():
    match = play_cards(yedili("7C | 7H | 7D 2H | 5C", seats=3), "7C 7H")
    assert (match.legal(2), refusal(match, "play 2H")) == (["play 7D", "draw"], "seven_or_draw")
    view = play(match, "draw").view(None)
    assert (view["hand_sizes"][2], view["penalty"], view["turn"]) == (13, 0, [0])


@pytest.mark.parametrize(("seats", "card", "turn"), [(4, "8C", 2), (2, "8C", 0), (4, "TC", 3), (2, "TC", 1)])
def test_an_eight_skips_and_a_ten_reverses(seats, card, turn):
    assert play_cards(yedili(card + " |" * seats + " 5C", seats), card).turn == (turn,)


def test_a_jack_names_the_suit():
    match = play(yedili("JC | 2H 3C 4C 6C 9C QC KC | 5C"), "play JC H")
    assert match.legal(1) == ["play 2H"]


@pytest.mark.parametrize(("doubles", "total"), [(True, 90), (False, 45)])
def test_going_out_on_a_jack_may_double_and_shows_the_hands(doubles, total):
    match = yedili("8C 8S 8H 8D 2D 3D JS | AD KH QH 9H 4D AH 5S | 5C | 2C", jack_double=doubles, deals=1)
    play_cards(match, "8C 8S 8H 8D 2D 4D 3D AD")
    assert not {"KH", "JS"} & words_in(match.view(None))
    play(match, "play JS C")
    assert match.view(None)["shown"] == [[], ["5S", "AH", "KH", "QH", "9H"]]
    assert items(match, 1).items() >= {"aces": 11, "courts": 20, "numbers": 14}.items()
    assert (match.scores, match.winners) == ((0, total), (0,))


def emptied(**options):
    """Two seats who have drawn the whole stock, with one card played."""
    match = play_cards(yedili("9C | | 5C", free_draw=True, **options), "9C")
    return play(match, *["draw", "pass"] * 37)


def test_a_draw_from_an_empty_stock_reshuffles_the_discards_under_the_top_one():
    match = play(emptied(), "draw")
    assert (match.chance_due, refusal(match, "shuffle 9C")) == (True, "bad_chance")
    view = play(match, "shuffle 5C").view(0)
    assert (view["drawn"], view["discards"], view["reshuffles"]) == ("5C", ["9C"], 4)


def test_with_a_dry_stock_nobody_draws():
    match = emptied(reshuffles=0)
    assert "draw" not in match.legal(0)
    assert finish_deal(match).sheet.rows


def test_a_deal_is_blocked_when_all_pass_in_a_row_and_is_never_doubled():
    deals = (
        finish_deal(
            Match("pis_yedili", 2, {"reshuffles": 0, "free_draw": True, "deals": 1}, seed), lambda legal: legal[-1]
        )
        for seed in range(200)
    )
    match = next(match for match in deals if all(match.view(None)["shown"]))
    assert [event["verb"] for event in match.view(None)["events"][-3:]] == ["play", "pass", "pass"]
    assert "jack_double" not in items(match, 0) | items(match, 1)


def down_to_two(last_two, rival="5S 3H 4H 7H", stock="", **options):
    """Seat 0 is to play on 5S, at a table that calls tek."""
    match = yedili(f"8C 8S 8H 8D 5D {last_two} | {rival} | 2C | {stock}", tek=True, **options)
    return play_cards(match, "8C 8S 8H 8D 5D 5S")


def test_the_call_goes_with_the_play_that_leaves_one_card_and_with_no_other():
    match = down_to_two("5H 9H")
    assert match.legal(0) == ["play 5H", "play 5H tek"]
    play(match, "play 5H tek", "play 3H")
    assert (match.view(None)["silent"], refusal(match, "play 9H tek")) == ([], "no_call")
    assert refusal(yedili("9C | | 5C", tek=True), "play 9C tek") == "no_call"


def test_a_silent_seat_must_draw_whatever_its_card_and_calls_again_with_the_card_drawn():
    fits, misses = (play_cards(down_to_two(f"5H {card}", stock="6H"), "5H 3H") for card in ("JD", "9C"))
    assert (fits.view(None), fits.view(None)["silent"]) == (misses.view(None), [0])
    assert (fits.legal(0), misses.legal(0), refusal(fits, "play JD S")) == (["draw"], ["draw"], "silent")
    assert play(fits, "draw").legal(0) == ["play 6H", "play 6H tek", "pass"]
    assert (fits.view(None)["silent"], play(fits, "play 6H").view(None)["silent"]) == ([], [0])


def test_a_silent_seat_cannot_answer_a_seven_and_draws_just_the_penalty():
    match = play_cards(down_to_two("5H 7D"), "5H 7H")
    assert match.legal(0) == ["draw"]
    assert play(match, "draw").view(None)["hand_sizes"][0] == 4


def test_a_silent_pass_ends_the_silence_and_starts_the_count_of_passes_again():
    match = down_to_two("5H 9H", reshuffles=0)
    match._state.hands[1], match._state.stock = ["2D", "3D"], []
    play(match, "play 5H", "pass", "pass")
    assert (match.view(None)["passes"], match.view(None)["silent"]) == (0, [])
    assert play(match, "pass").legal(0) == ["play 9H"]


@pytest.mark.parametrize(("seats", "stock"), [(5, 68), (6, 61)])
def test_five_or_six_play_with_two_packs_whose_copies_are_alike(seats, stock):
    piles = "7C 7C | 7H | 7H | 7S | 7S" + " |" * (seats - 4) + " 5C"
    match = dealt("pis_yedili", piles, [*[7] * seats, 1, stock], PACK * 2, seats=seats)
    assert match.legal(0).count("play 7C") == 1
    view = play_cards(match, "7C 7H 7H 7S 7S").view(0)
    assert (view["hand"].count("7C"), view["penalty"], view["stock"]) == (1, 15, stock)
