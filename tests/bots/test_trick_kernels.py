"""The compiled deal keeps the rules move for move, and its endings are solved exactly."""

import random
from itertools import islice

import numpy as np
import pytest

from kahvehane import Match
from kahvehane.bots.tricks import counts
from kahvehane.bots.tricks.deals import DEAL, SUIT_NAMES, as_counts
from kahvehane.bots.tricks.endings import solve
from kahvehane.bots.tricks.network import policies
from kahvehane.bots.tricks.policy import play_out
from kahvehane.bots.tricks.search import payoffs
from kahvehane.games.tricks.maca_kizi import MOON
from kahvehane.games.tricks.masks import PINOCHLE, bits_of
from kahvehane.games.tricks.pinik_melds import meld_points
from tests.support.matches import dealt, play, random_play
from tests.support.trick_bots import card_of, every_variant, player_in_turn, true_deal
from tests.support.tricks import FOUR


def is_in_play(match):
    return match.turn and match.legal(match.turn[0])[0].startswith("play")


def last_row(match):
    """By side, turned so that more is better."""
    return [sum(item.points for item in cell) * (-1 if match.lowest_wins else 1) for cell in match.sheet.rows[-1]]


def assert_kernel_follows_the_deal(match, pick):
    deals = len(match.sheet.rows)
    while len(match.sheet.rows) == deals:
        player, legal = player_in_turn(match), match.legal(match.turn[0])
        deal, end = true_deal(match, player), np.empty(1, DEAL)
        assert deal["left"] > 0 or sum(player.view["points"]) == MOON
        assert deal["turn"] == match.turn[0]
        assert deal["allowed"] == sum(card_of(player, move) for move in legal)
        match.play(match.turn[0], move := pick(legal))
    play_out(deal, card_of(player, move), policies(), end)
    assert end["live"] == deal["live"] - card_of(player, move)
    assert player.points(end)[0].tolist() == last_row(match)


@every_variant
def test_the_kernel_allows_the_same_cards_as_the_rules_and_ends_on_the_same_score(game, seats, options):
    rng, match, deals = random.Random(1), Match(game, seats, options, seed=1), 0
    while not match.over and deals < (20 if game == "king" else 8):
        if is_in_play(match):
            assert_kernel_follows_the_deal(match, rng.choice)
            deals += 1
        else:
            play(match, rng.choice(match.legal(match.turn[0])[:6]))
    assert deals >= 4


@pytest.mark.parametrize("moon", ["add", "subtract"])
def test_the_kernel_scores_a_shot_at_the_moon(moon):
    match = dealt("maca_kizi", "", FOUR, moon=moon)
    play(match, *(f"pass {card}" for card in ["2S", "3S", "4S", "2H", "3H", "4H", "AD", "KD", "QD", "2C", "3C", "4C"]))
    assert_kernel_follows_the_deal(match, lambda legal: legal[0 if match.turn == (3,) else -1])
    assert any(item.code == "moon" for cell in match.sheet.rows[0] for item in cell)


def test_pinik_melds_are_counted_as_the_rules_count_them():
    rng, pack = random.Random(2), bits_of(PINOCHLE.all)
    hands = [sum(rng.sample(pack, rng.choice([20, 20, 45, 75]))) for _ in range(300)]
    for suit, name in enumerate(SUIT_NAMES):
        counted = counts.meld_points(np.array([as_counts(hand) for hand in hands]), suit)
        assert counted.tolist() == [meld_points(hand, name) for hand in hands]


def best_play(match, deals):
    """By the rules alone: the deal's row, if each side plays for its lead. Of equal cards it plays the lowest."""
    if len(match.sheet.rows) > deals:
        return last_row(match)
    side = match.sheet.side_of(match.turn[0])
    rows = [best_play(play(match.copy(), move), deals) for move in reversed(match.legal(match.turn[0]))]
    return max(rows, key=lambda row: row[side] * len(row) - sum(row))


@every_variant
def test_the_last_tricks_are_solved_as_by_trying_every_line_under_the_rules(game, seats, options):
    options, solved = {**options, **({"bags": False} if game == "esli_koz_maca" else {})}, 0
    for match in islice(random_play(Match(game, seats, options, seed=3)), 450):
        if is_in_play(match) and sum(match.view(None)["hand_sizes"]) in (10, 8):
            player, legal, deals = player_in_turn(match), match.legal(match.turn[0]), len(match.sheet.rows)
            deal, ends = true_deal(match, player), np.empty(len(legal), DEAL)
            cards = np.array([card_of(player, move) for move in legal])
            assert solve(deal, cards, payoffs(player, deal), player.radix, 1, ends) == 1
            assert player.points(ends).tolist() == [best_play(play(match.copy(), move), deals) for move in legal]
            solved += 1
    assert solved >= 4
