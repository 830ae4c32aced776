"""How seven trick games use the search: how much work a level does, and on which worlds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from kahvehane.bots.nets.lessons import Course, by_rollouts
from kahvehane.bots.search.equity import deal_lead, match_equity
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Chain, Stride
from kahvehane.bots.tricks.player import Player
from kahvehane.bots.tricks.playout import NOTES, POINTS, PROSPECTS, finish, play
from kahvehane.bots.tricks.policy import policy_of
from kahvehane.bots.tricks.reading import doubt, explain_plays, weights_after
from kahvehane.protocol.levels import Level
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import Model, View
from kahvehane.sim.tricks.actions import word_of
from kahvehane.sim.tricks.hidden import unseen_in
from kahvehane.sim.tricks.views import cards_played, replay

USTA_WORK = 4_500_000
"""The most for one decision, in cards played out. The other costs below are in the same coin."""
MOST_WORK, MOST_PREPARATION = 1_000_000, 400_000
"""More buys an usta next to nothing, in trying its choices, and in reading the play and solving endings. The coach has
no such limits."""
KALFA_WORLDS, BEFORE_THE_PLAY = 96, 3
"""For a card; and so many times that for a bid or the like."""
UPKEEP, SAMPLING = 6, 14
"""Of a playout, and of a world."""
SOLVING, FEWEST_SOLVED = {2: 6, 3: 40, 4: 800}, 1000
"""The usual cost of solving one card's ending, by the tricks left; and how many of those make it worth doing."""
TRIES_A_CARD = 3
"""The cards that the solver tries in the time of one played out."""
FEWEST_WORLDS, MOST_WORLDS = 8, 32_000
READING, MOST_READ = 0.1, 6000
"""The work of reading the others' plays, beside that of the search; and the most worlds that they are read in."""
FEWEST_EXCHANGES = 32
"""Between worlds. Late in a deal voids and bids refuse most exchanges, and the worlds would repeat."""
FURTHER = 3
"""Before the play, so many times the exchanges are made."""
SHORT_SIGHT = 0.04
"""A kalfa keeps the çırak's choice unless another is better by more than this, in spreads of a deal."""
TRUST, MOST_DISLIKE, PLAIN_BID = 12, 0.3, 0.1
"""The policy's opinion of a card counts for so many worlds, and is never worse than so many spreads. Before the play,
the çırak's choice is thought better than the others by so many."""
THE_MATCH = 40
"""What winning outright is worth, in spreads of a deal."""


class TrickSearch(Search):
    """One decision of a kalfa, an usta or the coach."""

    def __init__(
        self, rollouts: Rollouts, player: Player[Any], is_usta: bool, effort: float, rng: Random, is_coach: bool = False
    ) -> None:
        super().__init__(rollouts, player.view, rng)
        self.player, self.is_usta, self.unseen = player, is_usta, unseen_in(self.known[0])
        self.work = USTA_WORK * effort if is_coach else min(USTA_WORK * effort, MOST_WORK)
        self._preparation = self.work if is_coach else min(self.work, MOST_PREPARATION)
        solving = SOLVING.get(player.hand.bit_count(), 0)
        self._solving = solving if is_usta and solving * FEWEST_SOLVED <= self._preparation else 0
        notes = {"purpose": PROSPECTS, "the_match": THE_MATCH * player.race.spread, **player.notes()}
        for name, note in (notes | {"tries": TRIES_A_CARD * self.work if self._solving else 0}).items():
            self.notes[name] = note
        for seat, clue in player.clues().items():
            self.notes["heard"] |= (seat != player.seat) << seat
            self.notes["least"][0, seat], self.notes["most"][0, seat] = clue

    @cached_property
    def chain(self) -> Chain:
        """A chain whose worlds may be refused takes short steps. Its worlds must lie further apart for a kalfa, which
        has few, and before the play, where a high bid that has been heard makes it slow to move."""
        places, is_pinik = max(len(self.unseen.homes), 1), self.player.view["game"] == "pinik"
        stride = Stride(steps=1, exchanges=max(places, FEWEST_EXCHANGES) / places)
        if is_pinik or self.notes["heard"][0]:
            a_step, in_all = 2 if is_pinik else 4, max(places / 2 if self.is_usta else places, FEWEST_EXCHANGES)
            in_all *= 1 if self.player.in_play or is_pinik else FURTHER
            stride = Stride(math.ceil(in_all / a_step), a_step / places)
        return Chain(self._rollouts.sample, (self.nets, self.notes), self.known, self.unseen, stride, self._rng)

    def read_the_play(self) -> None:
        if (cards := cards_played(self.player.view)) and self.unseen.homes:
            count = min(max(int(READING * self._preparation / (len(cards) + SAMPLING)), FEWEST_WORLDS), MOST_READ)
            self.chain.weigh(weights_after(cards, self.nets, self.known[0], self.unseen, self.chain.worlds(count)))

    def best_plan(self, plans: Sequence[str]) -> str:
        player, words = self.player, self._words(plans)
        worth = match_equity(player.view, player.race) if self.is_usta else deal_lead(player.view)
        bonuses = [-player.reluctance(plan) for plan in plans]
        bonuses[0] += 0 if self.is_usta else SHORT_SIGHT * player.race.spread
        return plans[self.best(words, self._worlds(plans) * len(plans), worth, self._priors(words), TRUST, bonuses)]

    def _priors(self, words: Sequence[int]) -> list[float]:
        """In points. They keep a few lucky worlds from making an odd choice look good."""
        player, spread = self.player, self.player.race.spread
        if not player.in_play:
            return [PLAIN_BID * spread] + [0.0] * (len(words) - 1)
        opinions = self.opinions()
        logits = [next(logit for run, logit in opinions.items() if run & card) for card in words]
        return [max((logit - max(logits)) * player.logit, -MOST_DISLIKE * spread) for logit in logits]

    def deal_points(self, plans: Sequence[str]) -> Array:
        """By world, plan and side, turned so that more is better. The coach's chances are counted from them."""
        self.notes["purpose"] = POINTS
        points: Array = self.known[0].sign * self.points(self._words(plans), self._worlds(plans))
        return points

    def expected_leads(self, plans: Sequence[str]) -> dict[str, float]:
        """The seat's points over the average rival's, so that sinking a rival counts."""
        self.notes["purpose"] = POINTS
        return dict(zip(plans, self.leads(self._words(plans), self._worlds(plans) * len(plans)), strict=True))

    def _words(self, plans: Sequence[str]) -> list[int]:
        game = self.player.view["game"]
        return [sum(word_of(game, word) for word in plan.split()[1:] or [plan]) for plan in plans]

    def _worlds(self, plans: Sequence[str]) -> int:
        """How many it can afford to try them all in."""
        player = self.player
        if not self.is_usta:
            return KALFA_WORLDS * (1 if player.in_play else BEFORE_THE_PLAY)
        cost = len(plans) * (sum(player.view["hand_sizes"]) + UPKEEP + self._solving / 2) + SAMPLING
        return min(max(int(self.work / cost), FEWEST_WORLDS), MOST_WORLDS)


class TrickBot:
    """All that a bot's module must have. The seven games' kernels are the same ones."""

    def __init__(self, model: Model, player: Callable[[Any], Player[Any]], contracts: int = 1) -> None:
        self.player = player
        self.rollouts = Rollouts(model, finish, policy_of(model.game.id, contracts), np.zeros(1, NOTES), play, doubt)
        self.kernels = (*self.rollouts.kernels, self.rollouts.rate, replay, explain_plays)

    def course(self, logit: float, deals: int = 1_000_000) -> Course:
        return replace(by_rollouts(self.rollouts, "odds", logit, deals, rate=0.01, one_in=5), batch=8192)

    def search(
        self, player: Player[Any], is_usta: bool, effort: float, rng: Random, is_coach: bool = False
    ) -> TrickSearch:
        search = TrickSearch(self.rollouts, player, is_usta, effort, rng, is_coach)
        if is_usta:
            search.read_the_play()
        return search

    def choose(self, view: View, level: Level, effort: float, rng: Random) -> str:
        player = self.player(view)
        plan, *others = plans = player.choices()
        if others and level != "cirak":
            plan = self.search(player, level == "usta", effort, rng).best_plan(plans)
        return " ".join(plan.split()[:2])

    def appraise(self, view: View, moves: list[str], effort: float, rng: Random) -> list[float]:
        if len(view["legal"]) == 1:
            return [0.0] * len(moves)
        search = self.search(self.player(view), True, effort, rng, is_coach=True)
        leads = search.expected_leads(list(dict.fromkeys(moves)))
        return [leads[move] for move in moves]
