"""The trick bots' playouts: their calls are legal, the quick policy is the one trained, and endings are exact."""

import random
from itertools import islice

import numpy as np
import pytest

from kahvehane import Match
from kahvehane.bots.nets.network import FIXED_ONE
from kahvehane.bots.nets.policy import RATINGS
from kahvehane.bots.tricks.playout import NOTES, POINTS
from kahvehane.bots.tricks.policy import describe
from kahvehane.games.tricks import pinik_melds
from kahvehane.games.tricks.masks import PINOCHLE
from kahvehane.sim.chance import below
from kahvehane.sim.tricks.actions import word_of
from kahvehane.sim.tricks.melds import meld_cards, meld_points
from kahvehane.sim.tricks.state import PINIK_BIT, SUIT_NAMES
from kahvehane.sim.tricks.views import pile_of
from tests.support.matches import dealt, play, random_play
from tests.support.trick_bots import bot_of, every_variant, search_in_turn, true_world
from tests.support.tricks import FOUR


def is_in_play(match):
    return match.turn and match.legal(match.turn[0])[0].startswith("play")


def last_row(match):
    return [sum(item.points for item in cell) for cell in match.sheet.rows[-1]]


def solved(match):
    """The deal's points after each legal card, with the solver on the true hands."""
    rollouts, world, notes = bot_of(match).rollouts, true_world(match), np.zeros(1, NOTES)
    notes["purpose"], notes["tries"] = POINTS, 10**9
    with np.errstate(over="ignore"):
        while not below(world.copy()[0], 2):  # A world's first draw says whether it is solved.
            world["luck"] += 1
    cards = np.array([word_of(match.game.id, move) for move in match.legal(match.turn[0])])
    points = np.empty((1, len(cards), world[0].sides))
    rollouts.play_out(rollouts.policy.network.weights(), notes, world, cards, points)
    return points[0].tolist()


@every_variant
def test_what_a_playout_may_do_before_the_play_is_legal(game, seats, options):
    checked = 0
    for match in islice(random_play(Match(game, seats, options, seed=1)), 250):
        if match.turn and not is_in_play(match):
            view = match.view(match.turn[0])
            words, opinions = [word_of(game, move) for move in view["legal"]], search_in_turn(match).opinions()
            assert opinions
            for word in opinions:
                assert word & ~sum(words) == 0 < word if view["phase"] in ("bury", "pass") else word in words
            checked += 1
    assert checked >= 4


@every_variant
def test_playouts_rate_choices_as_the_trainer_does_and_only_by_what_the_seat_sees(game, seats, options):
    rollouts, phases = bot_of(Match(game)).rollouts, set()
    inputs, ratings = np.zeros(1, rollouts.policy.network.inputs)[0], np.zeros(1, RATINGS)
    for count, match in enumerate(islice(random_play(Match(game, seats, options, seed=2)), 200)):
        if not match.turn or (is_in_play(match) and count % 9):
            continue
        if len(opinions := (search := search_in_turn(match)).opinions()) > 1:
            rollouts.rate(search.nets, search.notes, true_world(match), ratings)
            listed, choices, scores = ratings[0].item()
            assert dict(zip(choices[:listed].tolist(), scores[:listed].tolist(), strict=True)) == opinions
            describe(search.known[0], choice := min(opinions), None, inputs)
            hidden, output = (search.nets[layer][inputs.net].astype(int) for layer in ("layer0", "layer1"))
            units = (hidden[inputs.rows].sum(0) + hidden[-1]).clip(min=0)
            assert opinions[choice] * FIXED_ONE == units @ output[:-1, 0] + output[-1, 0]
            phases.add(match.view(None)["phase"])
    assert len(phases) > (game != "maca_kizi")


@pytest.mark.parametrize("moon", ["add", "subtract"])
def test_a_playout_scores_a_shot_at_the_moon(moon):
    match = dealt("maca_kizi", "", FOUR, moon=moon)
    play(match, *(f"pass {card}" for card in ["2S", "3S", "4S", "2H", "3H", "4H", "AD", "KD", "QD", "2C", "3C", "4C"]))
    while not match.sheet.rows:
        before = match.copy()
        play(match, match.legal(match.turn[0])[0 if match.turn == (3,) else -1])
    assert any(item.code == "moon" for cell in match.sheet.rows[0] for item in cell)
    assert solved(before) == [last_row(match)]


def test_pinik_melds_are_counted_and_shown_as_by_the_rules():
    rng = random.Random(2)
    for _ in range(150):
        hand, suit = rng.sample(PINOCHLE.cards, rng.choice([20, 20, 45, 75])), rng.randrange(4)
        pile, mask, trump = pile_of(hand, PINIK_BIT), PINOCHLE.mask_of(hand), SUIT_NAMES[suit]
        assert meld_points(pile, suit) == pinik_melds.meld_points(mask, trump)
        assert meld_cards(pile, suit) == pile_of(pinik_melds.meld_cards(pinik_melds.melds(mask, trump)), PINIK_BIT)


def best_play(match, deals):
    """By the rules alone: the deal's row, if each side plays for its lead. Of equal cards it plays the lowest."""
    if len(match.sheet.rows) > deals:
        return last_row(match)
    side, sign = match.sheet.side_of(match.turn[0]), -1 if match.lowest_wins else 1
    rows = [best_play(play(match.copy(), move), deals) for move in reversed(match.legal(match.turn[0]))]
    return max(rows, key=lambda row: sign * (row[side] * len(row) - sum(row)))


@every_variant
def test_the_last_tricks_are_solved_as_by_trying_every_line_under_the_rules(game, seats, options):
    checked = 0
    for match in islice(random_play(Match(game, seats, options, seed=3)), 450):
        if is_in_play(match) and sum(match.view(None)["hand_sizes"]) in (10, 8):
            legal, deals = match.legal(match.turn[0]), len(match.sheet.rows)
            assert solved(match) == [best_play(play(match.copy(), move), deals) for move in legal]
            checked += 1
    assert checked >= 4
