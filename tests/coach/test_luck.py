"""The luck of a deal."""

import pytest

from kahvehane import Bot, Match
from kahvehane.coach.luck import luck_of
from kahvehane.engine.cards import PACK
from kahvehane.engine.dealing import write_deal


def test_whoever_is_dealt_the_high_cards_is_lucky_whatever_they_do_with_them():
    ranked = sorted(PACK, key=lambda card: "AKQJT98765432".index(card[0]))
    for seat in (0, 3):
        hands = ranked[13:]
        hands[13 * seat : 13 * seat] = ranked[:13]
        luck = luck_of(Match("ihaleli", manual_chance=True), [f"chance {write_deal(hands, [13] * 4)}"], 0.3)
        assert max(luck) == luck[seat] > 5


def test_a_rolls_luck_averages_nothing_and_a_double_six_is_lucky_for_its_roller():
    Bot("tavla").prepare()
    rolls = [(max(one, two), min(one, two)) for one in range(1, 7) for two in range(1, 7)]
    (match := Match("tavla", manual_chance=True)).restore(["chance opening 1 2"])
    luck = {roll: luck_of(match, ["chance roll {} {}".format(*roll)], 1) for roll in set(rolls)}
    assert sum(luck[roll][1] for roll in rolls) / 36 == pytest.approx(0, abs=0.005)
    assert luck[6, 6][1] == -luck[6, 6][0] > 0.05 > luck[4, 1][1]
