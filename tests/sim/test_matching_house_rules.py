"""The house rules of Pişti and Pis Yedili in the combinations that the shared harness does not set up."""

import pytest

from tests.sim.test_models import play_beside_the_rules


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("pisti", 3, {"bluff": True, "last_pisti": False, "jack_pisti": 10}),
        ("pis_yedili", 2, {"tek": True, "reshuffles": 0, "free_draw": True}),
        ("pis_yedili", 6, {"tek": True, "reshuffles": 1, "free_draw": True}),
    ],
)
def test_a_model_follows_its_rules_under_several_house_rules(game, seats, options, depth):
    for seed in range(1, 1 + 2 * depth):
        play_beside_the_rules(game, seats, options, seed, 400)
