"""Logs that are dealt anew in all that one seat has not seen."""

from collections import Counter

import pytest

from kahvehane import GAMES, Match
from kahvehane.coach.redealing import redealt
from tests.support.matches import random_play


def opening_of(game, moves):
    """An undealt match, and the first lines of a random one."""
    for count, match in enumerate(random_play(Match(game, manual_chance=True), seed=1)):
        if count == moves:
            return Match(game, manual_chance=True), match.record()["moves"]
    raise AssertionError("the match is shorter")


def after(undealt, lines):
    (match := undealt.fork()).restore(lines)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_the_seat_has_the_same_view_and_the_rest_is_dealt_anew(game):
    undealt, lines = opening_of(game, 4)
    anew = redealt(undealt, lines, 0, seed=1)
    assert after(undealt, anew).view(0) == after(undealt, lines).view(0)
    assert (anew != lines) == lines[0].startswith("chance deal")


def test_cards_that_were_passed_in_secret_change_too_but_not_the_seats_own():
    undealt, lines = opening_of("maca_kizi", 14)
    anew = redealt(undealt, lines, 0, seed=1)
    changed = {old.split()[0] for old, new in zip(lines, anew, strict=True) if old != new and " pass " in old}
    assert len(changed) == 2, "the seat has seen what it passed and what it was passed"
    assert "0" not in changed


def test_an_unseen_card_is_as_likely_in_any_place():
    undealt, lines = opening_of("koz_maca", 2)
    card = after(undealt, lines).view(1)["hand"][0]
    worlds = (after(undealt, redealt(undealt, lines, 0, seed)) for seed in range(45))
    holders = Counter(seat for world in worlds for seat in range(4) if card in world.view(seat)["hand"])
    assert holders.keys() == {1, 2, 3}
    assert max(holders.values()) < 25
