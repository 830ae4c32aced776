import pytest

from kahvehane import Match
from kahvehane.games.boards.domino import TILES, pips
from tests.support.matches import deal_move, dealt, finish_deal, play, random_play, refusal, words_in

TWO = [7, 7, 14]
DOUBLES = "0-0 1-1 2-2 3-3 4-4 5-5 6-6"


def domino(piles, **options):
    return dealt("domino", piles, TWO, TILES, **options)


def ended(is_blocked, seats=4, **options):
    """The first random deal that ends in this way, with one side alone lowest."""
    for seed in range(500):
        match = next(
            each
            for each in random_play(Match("domino", seats, {"target": 1, **options}, seed), seed)
            if each.sheet.rows
        )
        if match.over and all(match.view(None)["shown"]) == is_blocked:
            return match
    raise AssertionError("no deal ended so")


def test_the_highest_double_is_announced_and_must_open():
    match = domino("6-5 6-4 6-3 6-2 6-1 6-0 1-1 | 2-2 5-4")
    assert (match.view(None)["opening"], match.legal(1)) == ("2-2", ["play 2-2"])
    assert refusal(match, "play 5-4") == "must_open"


def test_with_no_double_dealt_the_higher_end_decides_between_equal_pips():
    match = domino(f"5-4 | 6-3 | {DOUBLES} 6-5 6-4")
    assert match.legal(1) == ["play 6-3"]


def test_a_tile_that_fits_both_ends_has_two_moves_and_equal_ends_give_one():
    match = play(domino("5-5 5-3 | 5-0 | 6-6"), "play 5-5")
    assert match.legal(1) == ["play 5-0 5"]
    match = play(domino("5-5 6-5 | 5-3 6-3 | 6-6"), "play 5-5", "play 5-3 5", "play 6-5 5")
    assert {"play 6-3 3", "play 6-3 6"} <= set(match.legal(1))
    view = play(match, "play 6-3 6").view(None)
    assert (view["arms"], view["ends"]) == ([["5-3"], ["6-5", "6-3"]], [3, 3])


def test_a_seat_draws_in_secret_until_a_tile_fits_and_must_lay_that():
    match = play(domino("6-6 | | 5-5 6-1"), "play 6-6")
    assert (refusal(match, "pass"), refusal(match, f"play {match.view(1)['hand'][0]} 6")) == ("not_now", "no_match")
    play(match, "draw", "draw")
    assert (match.legal(1), refusal(match, "draw")) == (["play 6-1 6"], "must_lay")
    assert match.view(0)["events"][-1] == {"seat": 1, "verb": "draw", "tile": None, "ends": [6, 6]}
    assert not {"5-5", "6-1"} & words_in(match.view(0))


def test_going_out_scores_the_rivals_pips_and_not_the_partners():
    match = ended(is_blocked=False, partners=True)
    shown = match.view(None)["shown"]
    out = shown.index([])
    assert match.scores[out] == match.scores[out - 2] == pips(shown[out - 1] + shown[out - 3])
    assert match.winners == (out % 2, out % 2 + 2)


@pytest.mark.parametrize(("blocked", "own"), [("total", 1), ("difference", 2)])
def test_a_block_takes_a_pass_from_every_seat_and_goes_to_the_lowest_count(blocked, own):
    match = ended(is_blocked=True, blocked=blocked)
    view = match.view(None)
    counts = view["counts"]
    assert [event["verb"] for event in view["events"][-5:]] == ["play", *["pass"] * 4]
    assert match.scores[counts.index(min(counts))] == sum(match.scores) == sum(counts) - own * min(counts)


def test_whoever_went_out_may_open_the_next_deal_with_any_tile():
    match = finish_deal(domino("", opener="winner", target=500))
    out = match.view(None)["shown"].index([])
    play(match, deal_move("", TWO, TILES))
    assert (match.turn, len(match.legal(out)), match.view(None)["opening"]) == ((out,), 7, None)


def test_the_end_of_a_deal_shows_the_hands_but_not_the_pool():
    match = ended(is_blocked=False, seats=2)
    view = match.view(None)
    assert view["pool"]
    assert len(set(TILES) - words_in(view) - {view["opening"]}) == view["pool"]
