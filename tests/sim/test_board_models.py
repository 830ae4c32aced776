"""What random play seldom brings about in the models of Tavla and Dokuz Taş."""

import pytest

from kahvehane.lab.encodings import Encoding
from kahvehane.sim import model_of
from tests.games.test_dokuz_tas import NO_MILLS, THERE_AND_BACK, placed
from tests.sim.test_models import Pair
from tests.support.tavla import position


def pair_at(match):
    return Pair(match, model_of(match.game.id).known(match.view(match.turn[0])), 0)


def make(pair, move):
    pair.table.play(pair.model.number[move])
    pair.match.play(pair.match.turn[0], move)


def test_dokuz_tas_shows_the_move_that_would_draw_and_draws_by_it():
    pair = pair_at(placed(NO_MILLS))
    for move in (*THERE_AND_BACK, *THERE_AND_BACK[:3]):
        make(pair, move)
        pair.check_observation_of(0)
    seen = pair.model.layout.fields["drawing_to"].places
    view = pair.match.view(pair.match.turn[0])
    assert view["drawing"] == [THERE_AND_BACK[3]]
    assert Encoding("dokuz_tas").observe(view)["observation"][seen].nonzero()[0].tolist() == [
        pair.model.pieces.index(THERE_AND_BACK[3][-2:])
    ]
    make(pair, THERE_AND_BACK[3])
    assert (pair.state.winners, pair.state.deals, pair.match.winners) == (0, 1, ())


@pytest.mark.parametrize(("answer", "scores", "turn"), [("accept", [0, 1], -1), ("decline", [0, 0], 0)])
def test_tavla_answers_an_offer_to_give_up(answer, scores, turn):
    match = position({24: 2, 13: 13}, {2: 4}, "2 1")
    match.concede(0, "concede oyun")
    pair = pair_at(match)
    assert [pair.model.actions[action] for action in pair.table.legal(0)] == match.legal(1)
    make(pair, answer)
    assert (pair.state.scores[:2].tolist(), pair.state.turn) == (list(match.scores), turn) == (scores, turn)


@pytest.mark.parametrize("hit_and_run", [True, False])
def test_tavla_keeps_a_hitter_at_home_from_running_as_the_rules_do(hit_and_run):
    for roll in ("2 1", "3 2", "2 2", "4 2", "1 1"):
        pair = pair_at(position({6: 2, 5: 1, 3: 2, 2: 2}, {21: 1, 24: 1, 5: 13}, roll, hit_and_run=hit_and_run))
        waiting = [pair]
        for each in waiting:
            assert sorted(each.model.actions[action] for action in each.table.legal(0)) == sorted(each.match.legal(0))
            for move in each.match.legal(0) if each.match.view(0)["due"] > 1 else ():
                waiting.append(Pair(each.match.copy(), each.table.states.copy(), 0))
                make(waiting[-1], move)
