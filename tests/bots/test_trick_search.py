"""What the trick games' search sees that rules of thumb do not, and what it tells the coach."""

from itertools import islice
from statistics import median

import pytest

from kahvehane import Bot, Match
from tests.games import test_esli_koz_maca as spades
from tests.games import test_king as king
from tests.support.matches import dealt, play, play_cards, random_play
from tests.support.trick_bots import every_variant
from tests.support.tricks import FOUR, MIXED, THREE

STRONG = "AS KS QS JS TS 9S 8S AH AD AC 2H 2D 2C"


def gommeli():
    match = dealt("ihaleli", f"{STRONG} 3H 3D 3C | | | 4H 4D 4C 5C", THREE, seats=3)
    return play(match, "bid 9", "pass", "pass", "trump S")


@pytest.mark.parametrize(
    ("position", "right", "blunder", "least"),
    [
        (lambda: dealt("koz_maca", STRONG, FOUR), "bid 10", "bid 13", 150),
        (lambda: dealt("ihaleli", MIXED, FOUR), "pass", "bid 12", 10),
        (lambda: play(dealt("ihaleli", STRONG, FOUR), "bid 9", "pass", "pass", "pass"), "trump S", "trump H", 10),
        (gommeli, "bury 2H", "bury AS", 0.5),
        (lambda: dealt("esli_koz_maca", MIXED, FOUR), "look", "bid blind", 50),
        (lambda: play_cards(spades.bidden([3, 0, 3, 3]), "7H"), "play 6H", "play AH", 5),
        (lambda: dealt("king", STRONG, FOUR), "trump S", "choose el_almaz", 300),
        (lambda: play_cards(king.chosen("choose rifki", king.NO_CLUBS), "AC"), "play KH", None, 5),
        (lambda: dealt("maca_kizi", "AS KS QS AH KH 2C 3C 4C 2D 3D 4D 2H 3H", FOUR), "pass QS", "pass 2H", 0.5),
        (lambda: dealt("uc_bes_sekiz", f"| | {STRONG} 3H 3D 3C", THREE), "trump S", "trump H", 2),
        (lambda: Match("pinik", seed=1), "bid 550", "bid 3000", 2000),
    ],
)
def test_a_plain_blunder_is_appraised_at_about_its_cost(position, right, blunder, least):
    match = position()
    view = match.view(match.turn[0])
    costs = Bot(match.game.id, seed=1, effort=0.05).appraise(view, [right, blunder or view["legal"][-1]])
    assert costs[0] == 0
    assert costs[1] > least


@every_variant
def test_any_legal_move_can_be_appraised_in_any_phase_and_costs_the_same_beside_itself(game, seats, options):
    bot, phases = Bot(game, seed=1, effort=0.002), set()
    for count, match in enumerate(islice(random_play(Match(game, seats, options, seed=4)), 130)):
        view = match.view(match.turn[0]) if match.turn else None
        if view and (view["phase"] != "play" or count % 4 == 0):
            first, last, again = bot.appraise(view, [view["legal"][0], view["legal"][-1], view["legal"][0]])
            assert first == again
            assert min(first, last) == 0
            phases.add(view["phase"])
    assert len(phases) > 1


def test_the_coach_does_not_fault_a_card_that_costs_a_trick_to_break_a_rivals_nil():
    match = spades.bidden([3, 3, 0, 3], "3H | 5H | 7H | AH 2H")
    view = play_cards(match, "3H 5H 7H").view(3)
    assert Bot("esli_koz_maca", seed=1, effort=0.02).appraise(view, ["play 2H", "play AH"])[0] == 0


def last_deal_of_koz_maca(totals):
    view = dealt("koz_maca", "AS KS QS 2S AH KH 2H 3D 4D 5D 3C 4C 5C", FOUR).view(0)
    return {**view, "deals": view["options"]["deals"] - 1, "scores": totals}


def test_an_usta_bids_for_the_match_in_the_last_deal():
    ahead, behind = (last_deal_of_koz_maca(totals) for totals in ([220, 200, 0, 0], [175, 200, 0, 0]))
    ustas = [Bot("koz_maca", seed=seed, effort=0.1) for seed in range(5)]
    safe, bold = (median(int(usta.choose(view).split()[1]) for usta in ustas) for view in (ahead, behind))
    assert safe < bold


def test_an_usta_bids_blind_when_nothing_else_can_save_the_match():
    view = dealt("esli_koz_maca", MIXED, FOUR).view(0)
    view |= {"deals": view["options"]["deals"] - 1, "scores": [100, 250] * 2}
    assert Bot("esli_koz_maca", seed=1, effort=0.1).choose(view) == "bid blind"
