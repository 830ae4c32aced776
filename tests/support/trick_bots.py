"""The seven games that share one model and one way to search it."""

import random
from importlib import import_module

import pytest

from kahvehane.bots.tricks.search import TrickSearch
from kahvehane.sim.tricks.state import ASIDE, bits_of_cards
from kahvehane.sim.tricks.views import pile_of

every_variant = pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("koz_maca", 4, {}),
        ("koz_maca", 4, {"must_break": True, "overshoot": 1, "nil": 100}),
        ("ihaleli", 4, {"scoring": "tens", "auction": "rounds"}),
        ("ihaleli", 4, {"partners": True}),
        ("ihaleli", 3, {"must_break": True}),
        ("ihaleli", 3, {"bury_first": True}),
        ("esli_koz_maca", 4, {}),
        ("king", 4, {}),
        ("king", 4, {"strict": True, "overtrump": True, "king": 10}),
        ("maca_kizi", 4, {"hold": True}),
        ("maca_kizi", 4, {"clean_first": True, "must_break": True, "moon": "subtract"}),
        ("uc_bes_sekiz", 3, {}),
        ("uc_bes_sekiz", 3, {"must_beat": True, "must_trump": True, "kitty_first": True}),
        ("pinik", 4, {}),
    ],
)


def bot_of(match):
    return import_module(f"kahvehane.bots.tricks.{match.game.id}").BOT


def search_in_turn(match, effort=0.001, is_usta=True):
    bot = bot_of(match)
    return TrickSearch(bot.rollouts, bot.player(match.view(match.turn[0])), is_usta, effort, random.Random(0))


def true_world(match):
    """An array of one state of a deal in play, with the cards where they really are."""
    world, bits = bot_of(match).rollouts.model.known(match.view(match.turn[0])), bits_of_cards(match.game.id)
    world["hands"][0, : match.seats] = [pile_of(match.view(seat)["hand"], bits) for seat in range(match.seats)]
    if match.seats == 3 and world[0].bidder >= 0:
        world["hands"][0, ASIDE + world[0].bidder] = match._state.kitty.buried
    return world
