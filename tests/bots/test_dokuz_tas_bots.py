"""The bots of Dokuz Taş, and their kernel beside the rules."""

from collections import Counter
from itertools import islice, product

import numpy as np
import pytest

from kahvehane import LEVELS, Bot, Match
from kahvehane.bots.boards.dokuz_tas import turns_of
from kahvehane.bots.boards.dokuz_tas_judgement import can_mill
from kahvehane.bots.boards.dokuz_tas_lessons import DISCOUNT, LAMBDA, look_back
from kahvehane.bots.boards.dokuz_tas_net import NETWORK, describe
from kahvehane.bots.boards.dokuz_tas_search import A_DRAW, DECIDED, LEAST_DEPTH, TURN, WIN, Search
from kahvehane.sim.bits import places
from kahvehane.sim.boards.dokuz_tas import position_of, times_arisen
from kahvehane.sim.boards.dokuz_tas_position import BIT, MOST_TURNS, RIVALS_TURN, is_lost, packed, turns, unpacked
from tests.games.test_dokuz_tas import NO_MILLS, THERE_AND_BACK, placed
from tests.support.answers import answers
from tests.support.matches import play, random_play

every_level = pytest.mark.parametrize("level", LEVELS)
both_flying_rules = pytest.mark.parametrize("flying", [True, False])


def turn_starts(flying, games, every):
    for seed in range(games):
        for match in islice(random_play(Match("dokuz_tas", 2, {"flying": flying}, seed), seed), 0, None, every):
            if match.turn and not match.view(None)["taking"]:
                yield match


def whole_turns(match):
    for move in match.legal(match.turn[0]):
        after = play(match.copy(), move)
        yield from whole_turns(after) if after.view(None)["taking"] else [after]


def kernels_turns(position, flying):
    out = np.zeros(MOST_TURNS, np.int64)
    return out[: turns(position, flying, out)].tolist()


@both_flying_rules
def test_the_kernels_turns_and_losses_are_those_of_the_rules(flying):
    endings = set()
    for match in turn_starts(flying, games=5, every=2):
        position = position_of(view := match.view(match.turn[0]))
        expected = {position_of(after.view(None)) | RIVALS_TURN: after for after in whole_turns(match)}
        assert sorted(kernels_turns(position, flying)) == sorted(expected)
        assert {turn.after for move in view["legal"] for turn in turns_of(view, position, move)} == set(expected)
        assert can_mill(position, flying) == any(after.view(None)["last"]["taken"] for after in expected.values())
        for position, after in expected.items():
            assert is_lost(position, flying) == bool(after.winners)
            endings.add(after.view(None)["ending"])
    assert "too_few" in endings


def test_a_player_who_is_shut_in_has_lost():
    corners, middles = (sum(BIT[name] for name in own.split()) for own in ("a7 g7 a1 g1", "d7 a4 g4 d1"))
    assert is_lost(packed(corners, middles, 0, 0), True)
    assert not is_lost(packed(middles, corners, 0, 0), True)
    assert not is_lost(packed(corners, middles, 2, 0), True)
    three = packed(corners ^ BIT["a7"], middles, 0, 0)
    assert (is_lost(three, False), is_lost(three, True)) == (True, False)


@both_flying_rules
def test_alpha_beta_finds_what_looking_at_every_turn_does(flying):
    def plain(position, ply):
        if is_lost(position, flying):
            return ply - WIN
        if ply == 3:
            return -tree.worth(position, 0, TURN)
        return max(-plain(after, ply + 1) for after in kernels_turns(position, flying))

    for match in turn_starts(flying, games=2, every=9):
        after = kernels_turns(position := position_of(match.view(None)), flying)[0]
        tree = Search(10**5, flying, 0, position, [])
        # The second answer comes from the table.
        assert tree.worth(after, 0, LEAST_DEPTH) == tree.worth(after, 0, LEAST_DEPTH) == -plain(after, 1)


def test_the_network_sees_the_sixteen_images_of_a_position_alike():
    def image(stones, turned, way, inside_out):
        squares = (2, 1, 0) if inside_out else (0, 1, 2)
        return sum(1 << 8 * squares[place // 8] + (turned + way * place) % 8 for place in places(stones))

    def seen(own, theirs, to_place):
        net, rows = describe(packed(own, theirs, to_place, 0), True)
        return net, *sorted(rows)

    positions = {unpacked(position_of(match.view(None))) for match in turn_starts(True, games=1, every=7)}
    for own, theirs, to_place in positions:
        ways = product((0, 2, 4, 6), (1, -1), (False, True))
        assert len({seen(image(own, *way), image(theirs, *way), to_place) for way in ways}) == 1
    assert len({seen(*position) for position in positions}) == len(positions)


def test_a_result_is_carried_back_through_a_game_but_not_past_a_careless_turn():
    examples = np.zeros(4, NETWORK.inputs)
    examples["targets"][:, 0], examples["begins"] = (0.5, 0.5, 0.5, 1), (0, 1, 0, 0)
    look_back(examples, 4)
    carried = LAMBDA * DISCOUNT
    assert examples["targets"][:, 0] == pytest.approx([0.5, 0.5 + carried**2 / 2, 0.5 - carried / 2, 1])


@both_flying_rules
def test_the_usta_beats_the_kalfa_and_never_loses_hold_of_a_win_that_it_has_seen(flying):
    match, has_seen = placed("", flying=flying), []
    bots = Bot("dokuz_tas", "usta", 1, effort=0.1), Bot("dokuz_tas", "kalfa", 1)
    while not match.over:
        view = match.view(seat := match.turn[0])
        play(match, move := bots[seat].choose(view))
        if seat == 0:
            tree = Search(10**6, flying, 0, position := position_of(view), [])
            worths = [tree.worth(turn.after, turn.quiet, 6 * TURN) for turn in turns_of(view, position, move)]
            has_seen.append(max(worths) > DECIDED)
    assert match.winners == (0,)
    assert has_seen == sorted(has_seen)
    assert has_seen[-2]


@every_level
def test_every_bot_blocks_a_mill_and_closes_its_own(level):
    assert answers(placed("a7 b4 d7"), level, effort=0.001) == {"place g7"}
    assert answers(placed("a7 b4 d7 e3"), level, effort=0.001) == {"place g7"}


@every_level
def test_every_bot_blocks_a_mill_rather_than_race_to_one_of_its_own(level):
    assert answers(placed("g4 f6 a4 b4 g7"), level, effort=0.01) == {"place g1"}


@every_level
def test_every_bot_takes_a_stone_of_the_mill_that_threatens(level):
    assert answers(placed("a7 b6 d7 b4 c3 e3 g7"), level, effort=0.001) <= {"take b6", "take b4"}


@pytest.mark.parametrize("level", ["kalfa", "usta"])
def test_the_search_forces_a_mill_with_a_fork(level):
    match = placed("f6 b6 b4 e4 c3 f4 g7 g1 d1 d6 d5 a7 g4 c5")
    for _ in range(3):
        play(match, min(answers(match, level, effort=0.01)))
    assert (match.view(None)["taking"], match.turn) == (True, (0,))


def test_the_view_gives_every_position_that_can_come_back():
    match, seen = placed(NO_MILLS), []
    for move in (*THERE_AND_BACK, *THERE_AND_BACK[:3]):
        seen.insert(0, position_of(match.view(None)) | RIVALS_TURN * match.turn[0])
        if match.turn == (0,):
            assert times_arisen(match.view(0)) == Counter(seen)
        play(match, move)


def test_the_search_sees_a_third_repetition_of_its_own_making_or_its_rivals():
    position = packed(*(sum(BIT[name] for name in own.split()) for own in ("a7 g1 c5 e3", "g7 a1 f6 b2")), 0, 0)
    after = kernels_turns(position, True)[0]

    def worth(twice):
        return Search(10**5, True, 0, position, twice).worth(after, 9, LEAST_DEPTH)

    assert worth([after]) == worth(kernels_turns(after, True)) == A_DRAW != worth([])


def test_a_move_that_reaches_the_quiet_limit_is_appraised_as_a_draw():
    def costs(limit):
        view = placed(NO_MILLS, quiet_limit=limit).view(0)
        quiet = [move for move in view["legal"] if turns_of(view, position_of(view), move)[0].quiet]
        return set(Bot("dokuz_tas", seed=1, effort=0.01).appraise(view, quiet))

    assert costs(1) == {0} != costs(200)


def test_leaving_a_mill_unblocked_is_appraised_as_a_blunder():
    view = placed("a7 b4 d7").view(1)
    blocking, idle = Bot("dokuz_tas", seed=1, effort=0.02).appraise(view, ["place g7", "place c3"])
    assert blocking == 0 < 0.03 < idle


@every_level
def test_bots_of_other_seeds_open_otherwise(level):
    def opening(seed):
        match, bot = placed(""), Bot("dokuz_tas", level, seed, effort=0.005)
        for _ in range(5):
            play(match, bot.choose(match.view(match.turn[0])))
        return tuple(match.record()["moves"])

    assert len(set(map(opening, range(8)))) >= 7
