"""How the seats play in a playout. At each step the hero does what that step's network thinks the most of.

The others go by rules of thumb that ignore the discards. So the hero's throw changes their play only if they can use
it, and two playouts that differ in one action differ in little else.
"""

from dataclasses import dataclass

import numpy as np

from kahvehane.bots.compiled import Array, inner, kernel
from kahvehane.bots.melds.actions import OPEN_PAIRS, WAIT, act, choices, loose_in, pairs_in
from kahvehane.bots.melds.bits import EVERY_FACE, FACES, WILD, count, lowest, thirds
from kahvehane.bots.melds.describing import describe_outcome, describe_position, describe_throw
from kahvehane.bots.melds.net import INPUTS, NET, judge
from kahvehane.bots.melds.packing import PACKER, pack, points_of
from kahvehane.bots.melds.planning import NEAR
from kahvehane.bots.melds.world import (
    BY_MELDS,
    BY_PAIRS,
    GET,
    NEVER,
    NONE,
    OPEN,
    OVER,
    THROW,
    UNOPENED,
    WORLD,
    hand_of,
)
from kahvehane.bots.structs import Record, as_rows

ACTIONS = FACES + 1
NO_ACTION, FINISHING = -1e6, 1e4
"""In place of a network's points. No finish is passed up."""
SPREADS = {"yuzbir": 100, "ellibir": 35, "anastra": 80}
"""How far a seat's score for a deal strays from the usual, in points."""
TO_THE_END = 1 << 30
A_STEP, A_JUDGEMENT = 3, 6
"""In steps of the packer, which take as long."""


@inner
def _plain_throw(world: Record, packer: Record, throws: int) -> int:
    """The loneliest piece: a low one while points are needed to open, and a high one afterwards."""
    hand, loose, way = hand_of(world, world.seat), loose_in(world, packer)[0], world.way[world.seat]
    for_pairs = way == UNOPENED and pairs_in(hand) + 1 >= world.thresholds[BY_PAIRS]
    thrown, least, company = WILD, NEVER, loose * int(way != BY_PAIRS and world.stocked >= world.seats)
    throws &= EVERY_FACE
    while throws:
        bit, value = throws & -throws, packer.values[lowest(throws)]
        hope = count(thirds(company) & ~thirds(company & ~bit)) + 9 * count(bit & ~loose)
        hope += 4 * count(bit & hand[1]) * for_pairs
        keenness = (2 * hope + 1) * (value + 4) if way == UNOPENED else 8 * hope - value
        if keenness < least:
            thrown, least = lowest(bit), keenness
        throws -= bit
    return thrown


@inner
def _plain_action(world: Record, packer: Record, actions: int) -> int:
    """Take what can be used, and lay all at once; but rather wait for melds that are near than open with pairs."""
    if world.step == THROW:
        return _plain_throw(world, packer, actions)
    while world.step == GET and actions & actions - 1:
        actions &= actions - 1
    if world.step == OPEN and actions == 1 << OPEN_PAIRS | 1 << WAIT and world.stocked >= 2 * world.seats:
        points = points_of(pack(packer, hand_of(world, world.seat)))
        return WAIT if points >= NEAR * world.thresholds[BY_MELDS] else OPEN_PAIRS
    return lowest(actions)


@kernel("(int64[:, ::1], int64[::1], int64[:, ::1], float32[:, ::1], float64[:, ::1], float32[:, :, ::1])")
def _play(rows: Array, limits: Array, packers: Array, weights: Array, points: Array, described: Array) -> None:
    worlds, packer, nets = rows.view(WORLD)[:, 0], packers.view(PACKER)[0, 0], weights.view(NET)[:, 0]
    trials, inputs = np.empty(1, WORLD), np.zeros(INPUTS, np.float32)
    for row in range(len(worlds)):
        world, steps = worlds[row], limits[row]
        while world.step != OVER:
            action, world.forced = world.forced, NONE
            left = choices(world, packer) if action == NONE else 1 << action
            is_choice = world.seat == world.hero and left & left - 1 != 0
            reports = action == NONE and (steps < 0 or (steps == 0 and is_choice))
            action, best = lowest(left), NO_ACTION
            packer.work += A_STEP
            if world.seat != world.hero and left & left - 1:
                action = _plain_action(world, packer, left)
            elif reports or is_choice:
                loose = loose_in(world, packer)
                describe_position(inputs, world, packer, loose)
                while left:
                    each, left, worth = lowest(left), left & left - 1, 0.0
                    if world.step != THROW:
                        trials[0] = world
                        worth = FINISHING * describe_outcome(inputs, world, trials[0], packer, each)
                    elif each != WILD:
                        describe_throw(inputs, world, packer, loose, each)
                    worth += judge(nets[world.step], inputs)
                    packer.work += A_JUDGEMENT
                    if worth > best:
                        action, best = each, worth
                    if reports:
                        points[row, each] = worth
                        for index in range(INPUTS):
                            described[row, each, index] = inputs[index]
                steps -= 1
            if reports:
                break
            act(world, packer, action)


KERNELS = (_play,)


@dataclass
class Policy:
    nets: Array
    """By step."""
    packer: Array

    @property
    def work(self) -> int:
        return int(self.packer["work"][0])

    def weigh(self, worlds: Array, decisions: Array | None = None) -> tuple[Array, Array]:
        """By world and action, the network's points or `NO_ACTION`, and its inputs.

        A forced action is taken first. With `decisions`, each world is then played on past so many of its hero's
        choices, and up to the next.
        """
        points = np.full((len(worlds), ACTIONS), NO_ACTION)
        described = np.zeros((len(worlds), ACTIONS, INPUTS), np.float32)
        limits = np.full(len(worlds), -1) if decisions is None else decisions
        _play(as_rows(worlds), limits, as_rows(self.packer), self.nets, points, described)
        return points, described

    def play_out(self, worlds: Array) -> Array:
        """Play each world to its end, and give each side's merit by world, the hero's first."""
        limits, nothing = np.full(len(worlds), TO_THE_END), np.zeros((0, 0, 0), np.float32)
        _play(as_rows(worlds), limits, as_rows(self.packer), self.nets, np.zeros((0, 0)), nothing)
        seats = worlds["seats"][0]
        merits = np.take_along_axis(worlds["merits"], (worlds["hero"][:, None] + np.arange(seats)) % seats, 1)
        return merits[:, :2] + merits[:, 2:] if worlds["partners"][0] else merits


def leads(merits: Array) -> Array:
    """The first side's, over the average of the others."""
    ahead: Array = merits[..., 0] - merits[..., 1:].mean(-1)
    return ahead


def prizes(game: str, merits: Array) -> Array:
    """What the hero plays for: the lead, and something for coming first, since a match has only one winner."""
    worth: Array = leads(merits) + SPREADS[game] / 2 * (merits[..., 0] > merits[..., 1:].max(-1))
    return worth
