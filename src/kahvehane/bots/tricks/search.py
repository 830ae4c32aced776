"""How seven trick games use the search: how much work a level does, and on which worlds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from kahvehane.bots.nets.lessons import Course, by_rollouts
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import deal_lead, match_equity
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Chain, Stride
from kahvehane.bots.tricks.calls import is_call
from kahvehane.bots.tricks.player import Call, Player
from kahvehane.bots.tricks.playout import CALL_LOGIT, MOST_CALLS, NOTES, POINTS, PROSPECTS, finish, play
from kahvehane.bots.tricks.policy import policy_of
from kahvehane.bots.tricks.reading import doubt
from kahvehane.protocol.levels import Level
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import Model, View
from kahvehane.sim.tricks.actions import word_of
from kahvehane.sim.tricks.hidden import unseen_in
from kahvehane.sim.tricks.views import cards_played, replay

WORK = 2_200_000
"""For one decision at an effort of 1, in cards played out. The other costs below are in the same coin."""
KNEE = 0.04
"""A greater share of that buys an usta next to nothing. The coach has no such limit."""
KALFA_WORLDS, BEFORE_THE_PLAY = 96, 3
"""For a card; and so many times that for a bid or the like."""
UPKEEP, A_STEP, A_CALL = 4, 2, 2
"""Of a playout, of a step between worlds, and of each call that the step must explain."""
SOLVING, FEWEST_SOLVED = {2: 4, 3: 25, 4: 500}, 1000
"""The usual cost of solving one card's ending, by the tricks left; and how many of those make it worth doing."""
TRIES_A_CARD = 5
"""The cards that the solver tries in the time of one played out."""
FEWEST_WORLDS, MOST_WORLDS = 8, 32_000
EXCHANGES, STEPS_A_WORLD = 6, 3
"""The exchanges of a step that may be refused, and an usta's steps between worlds in the play."""
LATE = 70
"""The more cards have been read, the more steps are refused. So many of their square add a step."""
SHORT_SIGHT = 0.04
"""A kalfa keeps the çırak's choice unless another is better by more than this, in spreads of a deal."""
KALFA_TRUST, USTA_TRUST = 12, 50
"""For how many worlds the policy's opinion counts. It knows nothing of the match, so an usta trusts it no more than a
kalfa does in a call, or in the last deal."""
MOST_DISLIKE, PLAIN_WAY = 0.3, 0.1
"""In spreads: the worst that the policy is taken to think of a choice, and how much better the çırak's way to pass or
bury is thought to be than the others."""
TRAINING_STEPS = 3000
"""Each learns from one round of self-play."""
THE_MATCH = 40
"""What winning outright is worth, in spreads of a deal."""


class TrickSearch(Search):
    """One decision of a kalfa, an usta or the coach."""

    def __init__(
        self, rollouts: Rollouts, player: Player[Any], is_usta: bool, effort: float, rng: Random, is_coach: bool = False
    ) -> None:
        super().__init__(rollouts, player.view, rng)
        self.player, self.is_usta, self.unseen = player, is_usta, unseen_in(self.known[0])
        self.work = WORK * (effort if is_coach else up_to_the_knee(effort, KNEE))
        solving = SOLVING.get(player.hand.bit_count(), 0)
        self._solving = solving if is_usta and solving * FEWEST_SOLVED <= self.work else 0
        notes = self.notes[0]
        notes.purpose, notes.the_match = PROSPECTS, THE_MATCH * player.race.spread
        notes.tries = TRIES_A_CARD * self.work if self._solving else 0
        cards = cards_played(player.view) if is_usta else []
        notes.cards[: len(cards)], notes.cards_read = cards, len(cards)
        notes.watched = sum(1 << seat for seat in set(self.unseen.homes))
        calls = player.calls_made()[:MOST_CALLS]
        notes.calls[: len(calls)], notes.telling = self._words([call.move for call in calls]), self._telling(calls)

    def _telling(self, calls: Sequence[Call]) -> int:
        """A bit for each of the last two calls of every unseen hand. In Pinik the melds leave a bid nothing to tell."""
        telling, has_melded = 0, self.player.in_play and self.player.view["game"] == "pinik"
        for seat in set(self.unseen.homes):
            own = [nth for nth, call in enumerate(calls) if call.seat == seat and call.move != "bid blind"]
            telling += sum(1 << nth for nth in own[-2:] if not has_melded or calls[nth].move.startswith("trump"))
        return telling

    @cached_property
    def _stride(self) -> Stride:
        """A chain whose worlds may be refused takes short steps. It takes more for a kalfa, which has few worlds;
        before the play, where a high bid makes it slow to move; and in Pinik, where the melds refuse most."""
        notes, places = self.notes[0], max(len(self.unseen.homes), 1)
        if self.player.view["game"] == "pinik":
            return Stride((3 if self.is_usta else 12) * STEPS_A_WORLD, 2 / places)
        if not notes.telling and not notes.cards_read:
            return Stride()
        steps = STEPS_A_WORLD * (1 if self.is_usta else 2) * (1 if self.player.in_play else 2)
        steps += notes.cards_read**2 // LATE
        return Stride(steps, EXCHANGES / places)

    @cached_property
    def chain(self) -> Chain:
        return Chain(self._rollouts.sample, (self.nets, self.notes), self.known, self.unseen, self._stride, self._rng)

    def best_plan(self, plans: Sequence[str]) -> str:
        player, words = self.player, self._words(plans)
        worth = match_equity(player.view, player.race) if self.is_usta else deal_lead(player.view)
        bonuses = [-player.reluctance(plan) for plan in plans]
        bonuses[0] += 0 if self.is_usta else SHORT_SIGHT * player.race.spread
        is_last_deal = player.view["deals"] + 1 == player.options["deals"]
        trust = USTA_TRUST if self.is_usta and player.in_play and not is_last_deal else KALFA_TRUST
        playouts = self._worlds(plans) * len(plans)
        return plans[self.best(words, playouts, worth, self._priors(words), trust, bonuses)]

    def _priors(self, words: Sequence[int]) -> list[float]:
        """In points. They keep a few lucky worlds from making an odd choice look good."""
        player, spread = self.player, self.player.race.spread
        opinions, logit = self.opinions(), player.logit * (1 if player.in_play else CALL_LOGIT)
        if player.in_play:
            logits = [next(logit for run, logit in opinions.items() if run & card) for card in words]
        elif is_call(self.known[0]):
            logits = [opinions.get(word, min(opinions.values())) for word in words]
        else:
            return [PLAIN_WAY * spread] + [0.0] * (len(words) - 1)
        return [max((each - max(logits)) * logit, -MOST_DISLIKE * spread) for each in logits]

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
        notes = self.notes[0]
        cost = len(plans) * (sum(player.view["hand_sizes"]) + UPKEEP + self._solving / 2)
        cost += self._stride.steps * (A_STEP + A_CALL * int(notes.telling).bit_count() + notes.cards_read)
        return min(max(int(self.work / cost), FEWEST_WORLDS), MOST_WORLDS)


class TrickBot:
    """All that a bot's module must have. The seven games' kernels are the same ones."""

    def __init__(self, model: Model, player: Callable[[Any], Player[Any]], contracts: int = 1) -> None:
        self.player = player
        self.rollouts = Rollouts(model, finish, policy_of(model.game.id, contracts), np.zeros(1, NOTES), play, doubt)
        self.kernels = (*self.rollouts.kernels, self.rollouts.rate, replay)

    def course(self, logit: float, deals: int) -> Course:
        course = by_rollouts(self.rollouts, "odds", logit, deals, rate=0.015, one_in=3)
        tables = deals // TRAINING_STEPS
        return replace(course, tables=tables, batch=64 * tables, signal=0.1, breadth=3, decay=0.06)

    def coachs_search(self, view: View, effort: float, rng: Random) -> TrickSearch:
        return TrickSearch(self.rollouts, self.player(view), True, effort, rng, is_coach=True)

    def choose(self, view: View, level: Level, effort: float, rng: Random) -> str:
        player = self.player(view)
        plan, *others = plans = player.choices()
        if others and level != "cirak":
            plan = TrickSearch(self.rollouts, player, level == "usta", effort, rng).best_plan(plans)
        return " ".join(plan.split()[:2])

    def appraise(self, view: View, moves: list[str], effort: float, rng: Random) -> list[float]:
        if len(view["legal"]) == 1:
            return [0.0] * len(moves)
        leads = self.coachs_search(view, effort, rng).expected_leads(list(dict.fromkeys(moves)))
        return [leads[move] for move in moves]
