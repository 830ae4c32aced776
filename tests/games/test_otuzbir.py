import pytest

from kahvehane import GAMES
from kahvehane.games.matching.otuzbir_hands import value
from tests.support.matches import deal_move, dealt, items, play, refusal, words_in

LOW, ALSO_LOW, MIDDLE, HIGH, PERFECT = "2S 3H 4D", "2H 3D 4C", "9S 8S 2C", "KD QD 9D", "AH KH QH"


def sizes(hands):
    held = [len(hand.split()) for hand in hands]
    return [*held, 1, 51 - sum(held)]


def otuzbir(*hands, rest="", **options):
    return dealt("otuzbir", " | ".join([*hands, rest]), sizes(hands), seats=len(hands), **options)


def deal_again(match, *hands):
    return play(match, deal_move(" | ".join(hands), sizes(hands)))


def knocked(match):
    play(match, "knock")
    while match.turn:
        play(match, "pass")
    return match


@pytest.mark.parametrize(
    ("hand", "trips", "worth"),
    [
        ("AH KH JH", True, 31),
        ("AD 9D KC", True, 20),
        ("AS KH 9D", True, 11),
        ("4S 4H 4D", True, 30.5),
        ("4S 4H 4D", False, 4),
    ],
)
def test_a_hand_is_worth_its_best_suit(hand, trips, worth):
    assert value(hand.split(), trips) == worth


def test_with_four_cards_the_view_gives_the_best_three():
    view = play(otuzbir("2S 9S KS", HIGH, rest="5C | AS"), "draw").view(0)
    assert (view["value"], view["counting"]) == (30, ["AS", "KS", "9S"])


def test_a_knock_gives_each_other_seat_one_last_turn_and_the_lowest_loses_a_life():
    match = play(otuzbir(HIGH, LOW, MIDDLE), "knock")
    assert (match.view(None)["last_turns"], refusal(match, "knock")) == ([1, 2], "already_closed")
    assert play(match, "pass", "pass").scores == (3, 2, 3)


def test_a_card_taken_may_be_barred_from_going_straight_back():
    match = play(otuzbir(LOW, HIGH, rest="5C | 6C", throw_back=False), "take")
    assert refusal(match, "discard 5C") == "no_throw_back"
    assert "discard 6C" in play(match, "discard 2S", "draw").legal(1)


def test_a_late_knock_is_a_discard_and_a_knock():
    assert refusal(play(otuzbir(LOW, HIGH), "draw"), "knock 2S") == "discard_due"
    view = play(otuzbir(LOW, HIGH, late_knock=True), "draw", "knock 2S").view(None)
    assert (view["knocker"], view["discards"][-1], view["last_turns"]) == (0, "2S", [1])


def test_a_31_is_shown_at_once_and_alone_while_the_others_have_their_last_turn():
    made = ("take", "discard 2C")
    assert play(otuzbir("AH KH 2C", LOW, HIGH, rest="QH"), *made).scores == (3, 2, 3)
    view = play(otuzbir("AH KH 2C", LOW, HIGH, rest="QH", instant=False), *made).view(None)
    assert (view["shown"], view["last_turns"]) == ([PERFECT.split(), [], []], [1, 2])


def test_a_dealt_31_is_declared_before_any_move():
    assert otuzbir(LOW, PERFECT, HIGH).scores == (2, 3, 3)
    assert otuzbir(LOW, PERFECT, HIGH, instant=False).view(None)["last_turns"] == [0, 2]


def test_the_twentieth_take_in_a_row_closes_the_deal_with_no_knocker():
    match = play(otuzbir(LOW, HIGH, rest="5C"), *["take", "discard 5C"] * 19)
    assert not match.view(None)["closed"]
    view = play(match, "take", "discard 5C").view(None)
    assert (view["closed"], view["knocker"], view["last_turns"]) == ("takes", None, [0])


def test_the_last_card_of_the_stock_closes_the_deal():
    match = otuzbir(LOW, HIGH)
    while match.view(None)["stock"]:
        held = match.view(seat := match.turn[0])["hand"]
        (drawn,) = set(play(match, "draw").view(seat)["hand"]) - set(held)
        play(match, f"discard {drawn}")
    assert match.legal(match.turn[0]) == ["take", "pass"]


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({}, (2, 2, 3)),
        ({"ties": "knocker", "knock_penalty": True}, (3, 2, 3)),
        ({"ties": "none"}, (3, 3, 3)),
        ({"knock_penalty": True}, (1, 2, 3)),
        ({"mode": "penalty", "knock_penalty": True, "limit": 1}, (1, 1, 0)),
        ({"mode": "tokens", "tokens": 2, "deals": 1}, (1, 1, 4)),
        ({"mode": "single"}, (8, 8, 58)),
    ],
)
def test_what_a_knocker_tied_for_lowest_pays(options, scores):
    assert knocked(otuzbir(LOW, ALSO_LOW, HIGH, **options)).scores == scores


def test_a_31_may_cost_everyone_else_a_life_or_win_one_back():
    assert otuzbir(LOW, PERFECT, HIGH, reward="all").scores == (2, 3, 2)
    match = otuzbir(LOW, PERFECT, HIGH, reward="life")
    assert match.scores == (2, 3, 3)
    assert items(deal_again(match, PERFECT, LOW, HIGH), 0) == {"reward": 1}


def test_a_showdown_that_would_put_everyone_out_costs_nothing():
    match = knocked(otuzbir(LOW, ALSO_LOW, lives=1))
    assert (match.scores, match.over) == ((1, 1), False)


def test_the_best_hand_may_start_the_next_deal():
    for starter, seat in (("left", 1), ("winner", 2)):
        assert deal_again(knocked(otuzbir(LOW, MIDDLE, HIGH, starter=starter)), LOW, MIDDLE, HIGH).turn == (seat,)


def test_a_seat_that_is_out_is_passed_over_and_sees_what_a_spectator_sees():
    match = deal_again(knocked(otuzbir(LOW, MIDDLE, HIGH, lives=1)), "", LOW, HIGH)
    assert (match.view(None)["dealer"], match.turn) == (1, (2,))
    for move in ("draw", "discard 9D", "knock", "pass"):
        assert match.view(0) | {"seat": None} == match.view(None)
        assert "2S" not in words_in(match.view(0))
        play(match, move)
    assert match.winners == (2,)


def test_the_six_named_variants_are_presets():
    named = [dict(preset.options) for preset in GAMES["otuzbir"].presets]
    modes = [{"mode": mode} for mode in ("lives", "penalty", "tokens")]
    assert sorted(named, key=repr) == sorted([*modes, {"trips": True}, {"instant": True}, {"instant": False}], key=repr)
