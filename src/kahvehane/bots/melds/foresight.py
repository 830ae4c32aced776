"""The usta's search in 101, 51 and Anastra: the nets' opinion of each choice, corrected by playing it out."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np

from kahvehane.bots.melds.policy import FINISHING, SPELT, play_choice, rollouts_of
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, deal_lead, match_equity
from kahvehane.bots.search.rollouts import AT_A_TIME, Search
from kahvehane.games.melds.laying import LayingView
from kahvehane.games.melds.penalties import NOT_OPENED
from kahvehane.sim.bits import places
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import NONE, Unseen
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE
from kahvehane.sim.melds.racks import unseen_in
from kahvehane.sim.melds.table import Laying, Table
from kahvehane.sim.records import copy_of

RACES = {"yuzbir": Race(spread=100), "ellibir": Race(spread=35), "anastra": Race(spread=80, pace=100)}
WORK, COACHS_WORK = {"yuzbir": 6_000_000, "ellibir": 30_000_000, "anastra": 30_000_000}, 11_000_000
"""Steps of the packer at an effort of 1: for a move, which takes them up to the knee, and for an appraisal."""
A_PLAYOUT = 60
"""The steps that sampling, copying and scoring a world are as slow as."""
FIRST_WORLDS = 4
"""They show what a playout costs, which differs a hundredfold from one position to another."""
LEAST_WORK = 100_000
"""A smaller search could not outweigh the nets."""
SHORTLIST = 3
TRUST, TRUST_TO_GET = {"yuzbir": 80, "ellibir": 30, "anastra": 20}, 0.2
"""The nets' opinion counts for as much as so many worlds; and that of a take against a draw, for this share of them."""
DOUBT = 0.4
"""In spreads of a deal's score. Divided by the root of the trust, it is the gap that needs no playouts."""
LAST_DEALS = 2
"""In so many, at a match's end, a playout goes to the end of the deal: it matters who gets the points."""
MOST_TURNS = 6
"""Of a seat's past turns, so many are taken to have bettered its hand."""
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
    """One move's search."""

    def __init__(self, view: LayingView, effort: float, rng: Random) -> None:
        self.view, self.effort, self.rollouts, self.race = view, effort, rollouts_of(view["game"]), RACES[view["game"]]
        self.search = Search(self.rollouts, view, rng, _believed(self.rollouts.model.known(view)[0]))
        self.search.notes["turns"][0, : view["seats"]] = _turns_had(view)
        self.search.known["debt"] &= EVERY_FACE

    @property
    def _spent(self) -> int:
        return int(self.search.notes[0].packer.work) + A_PLAYOUT * self.search.playouts

    def best(self) -> int:
        """The choice to make."""
        view, search, budget = self.view, self.search, WORK[self.view["game"]] * up_to_the_knee(self.effort)
        opinions, trust = search.opinions(), TRUST[view["game"]] * (TRUST_TO_GET if view["phase"] == "draw" else 1)
        least = max(opinions.values()) - DOUBT * self.race.spread / math.sqrt(trust)
        choices = [choice for choice, points in opinions.items() if points >= least][:SHORTLIST]
        if len(choices) == 1 or budget < LEAST_WORK or least > FINISHING / 2:
            return choices[0]
        search.notes["is_short"] = int(view["options"]["deals"]) - view["deals"] > LAST_DEALS
        search.chain.worlds(0)  # Its warm-up is no part of a playout's cost.
        began, worth = self._spent, match_equity(view, self.race)
        totals = worth(search.points(choices, FIRST_WORLDS)).sum(axis=0) + [trust * opinions[each] for each in choices]
        cost, trust = (self._spent - began) / FIRST_WORLDS / len(choices), trust + FIRST_WORLDS
        playouts = (budget - self._spent) / cost
        if playouts < len(choices):
            return choices[int(totals.argmax())]
        return choices[search.best(choices, playouts, worth, (totals / trust).tolist(), trust)]

    def tables(self, choice: int) -> tuple[Table, Table]:
        """Before and after a choice."""
        states = copy_of(self.search.known)
        play_choice(self.search.notes, states, choice)
        return self.search.known[0].table, states[0].table

    def prospects(self, moves: Sequence[int | Sequence[int]]) -> Array:
        """By move: the lead to expect, and the seat's chances of opening and of finishing.

        A move is a choice, or else some of the model's actions.
        """
        totals, tried, count, budget = np.zeros((len(moves), 3)), 0, FIRST_WORLDS, COACHS_WORK * self.effort
        while count > 0:
            worlds, began, tried = self.search.chain.worlds(count), self._spent, tried + count
            totals += [self._totals_in(worlds, move) for move in moves]
            count = min(int(count * (budget - self._spent) / (self._spent - began)), 2 * tried, AT_A_TIME)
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
