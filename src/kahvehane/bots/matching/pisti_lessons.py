"""What Pişti's network learns from: each choice played out, and what each side's prospects between hands came to."""

from dataclasses import replace

from kahvehane.bots.matching.pisti_network import SLACK, describe_prospects
from kahvehane.bots.matching.pisti_playout import ROLLOUTS, Notes, finish, play_hand
from kahvehane.bots.nets.lessons import by_rollouts
from kahvehane.games.matching.pisti import JACK_RANK
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE
from kahvehane.sim.matching.cards import OF_RANK
from kahvehane.sim.matching.pisti import Pisti, add_face_down
from kahvehane.sim.records import twin

_OF_CHOICES = by_rollouts(ROLLOUTS, "odds", SLACK, deals=300_000, rate=0.03)
_teach_choices = _OF_CHOICES.teach


@compilable
def _forget_the_play(state: Pisti) -> None:
    """Leave only what the cards dealt decide, and a worthless pile on which no pişti can be made."""
    state.top, state.pile_size, state.pile_points = first(OF_RANK[JACK_RANK]), 2, 0
    state.closed = state.first_capturer = state.last_capturer = 0
    for side in range(state.sides):
        state.points[side] = state.captured[side] = 0


@compilable
def teach(state: Pisti, nets: Array, notes: Notes, examples: Array) -> int:
    """A side's prospects are what it goes on to gain, less what the same cards bring it whatever went before. That
    baseline takes most of the luck out of them."""
    ahead, count = twin(state), 0
    play_hand(ahead, nets, notes)
    while ahead.turn != NONE:
        so_far, result, baseline = twin(ahead), twin(ahead), twin(ahead)
        add_face_down(so_far)
        _forget_the_play(baseline)
        finish(result, nets, notes)
        finish(baseline, nets, notes)
        for side in range(state.sides):
            example, count = examples[count], count + 1
            describe_prospects(ahead, side, example)
            example.begins = side == 0
            example.targets[0] = result.points[side] - so_far.points[side] - baseline.points[side]
        play_hand(ahead, nets, notes)
    return count + _teach_choices(state, nets, notes, examples[count:])


COURSE = replace(_OF_CHOICES, teach=teach, batch=8192, signal=0.1, breadth=3, decay=0.03)
