"""The usta's search in 101, 51 and Anastra: the nets' opinion of each action, corrected by playing it out."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from kahvehane.bots.melds.playout import DRAW, GET, THROW, goes_for_pairs
from kahvehane.bots.melds.policy import A_STEP, SPELT, rollouts_of
from kahvehane.bots.melds.throwing import feeding_fine
from kahvehane.bots.search.equity import Race, deal_lead, match_equity
from kahvehane.bots.search.rollouts import AT_A_TIME, Search
from kahvehane.games.melds.laying import LayingView
from kahvehane.games.melds.penalties import NOT_OPENED
from kahvehane.games.melds.yuzbir import take_fine
from kahvehane.sim.bits import places
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import NONE, Unseen
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE, names
from kahvehane.sim.melds.racks import THROWING, pieces_of_deal, unseen_in
from kahvehane.sim.melds.table import Laying

RACES = {"yuzbir": Race(spread=100), "ellibir": Race(spread=35), "anastra": Race(spread=80, pace=100)}
WORK = 5_500_000
"""Steps of the packer for a move, at an effort of 1."""
A_PLAYOUT = 60
"""The steps that sampling, copying and scoring a world are as slow as."""
FIRST_WORLDS = 4
"""They show what a playout costs, which differs a hundredfold from one position to another."""
SHORTLIST = 8
TRUST = (25, 40, 50, 60)
"""By step, the net's opinion counts for as much as so many worlds."""
DOUBT = 1.2
"""In spreads of a deal's score. Divided by the root of the `TRUST`, it is the gap that needs no playouts."""
MOST_TURNS = 6
"""Of a seat's past turns, so many are taken to have bettered its hand."""
A_PAIR = 5
"""In 51, what it costs to part two twins when the hand is a pair short of an opening."""
KEPT_BACK = 0.07
"""The odds that a seat which has opened holds a wild, or a piece that it could lay off, beside any other piece."""


def _believed(state: Laying) -> Unseen:
    unseen, playable = unseen_in(state), places(A_WILD | state.fits | state.frees)
    has_opened = state.ways[list(unseen.homes[: len(unseen.weights)])] != NOT_OPENED
    unseen.weights[np.ix_(has_opened, playable)] = KEPT_BACK
    return unseen


def _turns_had(view: LayingView) -> list[int]:
    """By seat, but none for the viewer. A dive may have left nothing of a seat's throws."""
    thrown = Counter(discard["seat"] for discard in view["discards"])
    turns = [max(thrown[seat], thrown.total() >= view["seats"], bool(each)) for seat, each in enumerate(view["opened"])]
    return [0 if seat == view["seat"] else min(had, MOST_TURNS) for seat, had in enumerate(turns)]


class Foresight:
    """One move's search, which may be asked about two steps of the turn."""

    def __init__(self, view: LayingView, effort: float, rng: Random) -> None:
        self.view, self.rollouts, self.race = view, rollouts_of(view["game"]), RACES[view["game"]]
        self.search = Search(self.rollouts, view, rng, _believed(self.rollouts.model.known(view)[0]))
        self.search.notes["turns"][0, : view["seats"]] = _turns_had(view)
        self.search.known["debt"] &= EVERY_FACE
        self.budget, self.width = WORK * effort, SHORTLIST if effort >= 0.5 else SHORTLIST // 2

    @property
    def _spent(self) -> int:
        return int(self.search.notes[0].packer.work) + A_PLAYOUT * self.search.playouts

    def opinions(self, step: int) -> dict[int, float]:
        """The actions that a playout would consider at this step, with the points to expect of each."""
        known = self.search.known[0]
        phase = known.phase
        known.phase = THROWING if step == THROW else phase
        opinions = {choice % A_STEP: points for choice, points in self.search.opinions().items()}
        known.phase = phase
        return {action: points + self._untaught(step, action) for action, points in opinions.items()}

    def _untaught(self, step: int, action: int) -> float:
        """The points that an action has by a house rule of which the nets know nothing."""
        view, pieces, known = self.view, pieces_of_deal(self.view["indicator"]), self.search.known[0]
        if view["options"].get("take_fine") and step == THROW:
            return -feeding_fine(view, pieces, names(pieces)[action])
        if view["options"].get("take_fine") and step == GET and action != DRAW and not view["opened"][known.turn]:
            return take_fine(pieces.value([view["discards"][-1]["piece"]]), False) / (len(view["sides"]) - 1)
        if view["options"].get("pairs") and step == THROW and goes_for_pairs(known):
            return -A_PAIR if known.hands[known.turn].two >> action & 1 else 0
        return 0

    def best(self, step: int, opinions: dict[int, float], share: float = 1) -> int:
        """Of some of those, spending up to this share of the work that is left."""
        trust, search = TRUST[step], self.search
        least = max(opinions.values()) - DOUBT * self.race.spread / math.sqrt(trust)
        ranked = sorted(opinions, key=opinions.__getitem__, reverse=True)
        actions = [action for action in ranked if opinions[action] >= least][: self.width]
        if len(actions) == 1:
            return actions[0]
        choices, worth = [A_STEP * step + action for action in actions], match_equity(self.view, self.race)
        search.chain.worlds(0)  # Its warm-up is no part of a playout's cost.
        began = self._spent
        totals = worth(search.points(choices, FIRST_WORLDS)).sum(axis=0) + [trust * opinions[each] for each in actions]
        cost, trust = (self._spent - began) / FIRST_WORLDS / len(choices), trust + FIRST_WORLDS
        playouts = share * (self.budget - self._spent) / cost
        if playouts < len(choices):
            return actions[int(totals.argmax())]
        return actions[search.best(choices, playouts, worth, (totals / trust).tolist(), trust)]

    def prospects(self, moves: Sequence[int | Sequence[int]]) -> Array:
        """By move: the lead to expect, and the seat's chances of opening and of finishing.

        A move is a choice, or else some of the model's actions.
        """
        totals, tried, count = np.zeros((len(moves), 3)), 0, FIRST_WORLDS
        while count > 0:
            worlds, began, tried = self.search.chain.worlds(count), self._spent, tried + count
            totals += [self._totals_in(worlds, move) for move in moves]
            count = min(int(count * (self.budget - self._spent) / (self._spent - began)), 2 * tried, AT_A_TIME)
        return totals / tried

    def _totals_in(self, worlds: Array, move: int | Sequence[int]) -> tuple[float, int, int]:
        search, choice = self.search, move if isinstance(move, int) else SPELT
        if not isinstance(move, int):
            search.notes["spelt"][0, : len(move) + 1] = [*move, NONE]
        points = np.empty((len(worlds), 1, len(self.view["sides"])))
        search.notes["opened"] = search.notes["finished"] = 0
        self.rollouts.play_out(search.nets, search.notes, worlds, np.array([choice]), points)
        search.playouts += len(worlds)
        return deal_lead(self.view)(points[:, 0]).sum(), search.notes[0].opened, search.notes[0].finished
