"""The one search of seven games: every choice is tried in the same sampled worlds, and played out by the policy."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from random import Random
from typing import Any

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks.deals import DEAL, PILES
from kahvehane.bots.tricks.endings import LAST_TRICKS, solve
from kahvehane.bots.tricks.guess import Guess
from kahvehane.bots.tricks.network import LOGIT, policies
from kahvehane.bots.tricks.player import Player, word_of
from kahvehane.bots.tricks.policy import play_out, replay
from kahvehane.bots.tricks.sampling import stir
from kahvehane.games.tricks.masks import lowest
from kahvehane.protocol.levels import Level

KERNELS = (stir, replay, play_out, solve)

USTA_WORK, KALFA_WORK, LEAST_ROUND = 4_000_000, 30_000, 20_000
"""For one decision, in cards played out. The other costs below are in the same coin."""
UPKEEP, STIRRING = 6, 14
"""Of a playout, and of a world."""
SOLVING, FEWEST_SOLVED = {1: 1, 2: 6, 3: 40, LAST_TRICKS: 800}, 1000
"""The usual cost of solving one card's ending, by the tricks left; and how many of those make it worth doing."""
TRIES_A_CARD = 3
"""The cards that the solver tries in the time of one played out."""
ROUNDS, FEWEST_WORLDS, MOST_WORLDS = 8, 8, 4000
"""An usta drops the choices that lag after each round. The worlds are a round's."""
BEFORE_THE_PLAY = 5
"""A kalfa tries a bid or the like in so many times the worlds of a card."""
FINALISTS, SURE, CAUTION = 6, 2.0, 0.5
"""Beyond so many choices, a third go each round; and any goes that lags by `SURE` standard errors. The çırak's own is
kept unless it lags by `CAUTION` of them."""
SLIP = 2 * LOGIT
"""Rivals are not the policy, so no plan should rest on their playing just as it would."""
READING = 0.08
"""The share of an usta's work that goes to reading the others' plays."""


class Search:
    def __init__(self, player: Player[Any], is_usta: bool, effort: float, rng: Random) -> None:
        self.player, self.is_usta = player, is_usta
        self.work = USTA_WORK * effort if is_usta else KALFA_WORK
        kalfa_worlds = player.kalfa_worlds * (1 if player.in_play else BEFORE_THE_PLAY)
        self._most_worlds = MOST_WORLDS if is_usta else kalfa_worlds
        self.simulations = 0
        """How many deals it has played out or solved."""
        solving = SOLVING.get(player.hand.bit_count(), 0)
        self._solving = solving if is_usta and solving * FEWEST_SOLVED <= self.work else 0
        self._rng = np.random.default_rng(rng.getrandbits(64))
        self.guess = Guess(player, rng)
        if is_usta and player.known.history:
            self.guess.read_the_play(self._afford(READING * self.work, len(player.known.history) + STIRRING))

    def best(self, plans: list[str]) -> str:
        """Of plans that do equally well the earlier wins."""
        first, worths, rounds = plans[0], np.empty((len(plans), 0)), self._rounds()
        worth = partial(self.player.worth, for_the_match=self.is_usta)
        for number in range(rounds):
            worths = np.hstack([worths, self._try(plans, self.work / rounds, worth)])
            leader = int(worths.sum(1).argmax())
            gaps = worths[leader] - worths
            lags, errors = gaps.mean(1).tolist(), (gaps.std(1) / math.sqrt(gaps.shape[1])).tolist()
            choice = first if plans[0] == first and lags[0] <= CAUTION * errors[0] else plans[leader]
            stay = sorted(sorted(range(len(plans)), key=lags.__getitem__)[: max(FINALISTS, 2 * len(plans) // 3)])
            stay = [each for each in stay if each == leader or not number or lags[each] < SURE * errors[each]]
            plans, worths = [plans[each] for each in stay], worths[stay]
            if len(plans) == 1:
                break
        return choice

    def expected_points(self, plans: Sequence[str]) -> list[float]:
        def points(ends: Array) -> Array:
            return self.player.points(ends)[:, self.player.seat % self.player.sides]

        tables = [self._try(plans, self.work / self._rounds(), points) for _ in range(self._rounds())]
        return [float(row.mean()) for row in np.hstack(tables)]

    def _rounds(self) -> int:
        """A round has its own overhead, so a small search has few."""
        return max(1, min(int(self.work) // LEAST_ROUND, ROUNDS), int(self.work) // USTA_WORK * ROUNDS)

    def _afford(self, work: float, cost: int) -> int:
        return min(max(int(work / cost), FEWEST_WORLDS), self._most_worlds)

    def _try(self, plans: Sequence[str], work: float, measure: Callable[[Array], Array]) -> Array:
        """By plan and world. Best play sees every hand and the policy errs, so in an ending each has half the say."""
        player, pack = self.player, self.player.known.pack
        cost = len(plans) * (sum(player.known.sizes[: player.seats]) + UPKEEP + self._solving) + STIRRING
        if not player.in_play:
            starts = player.starts(self.guess.worlds(self._afford(work, cost)), plans)
            return measure(self._play_out([(deals, 0) for deals in starts])).reshape(len(plans), -1)
        cards = np.array([player.packed(lowest(pack.copies[word_of(plan)])) for plan in plans])
        deals = self.guess.deals(self._afford(work, cost))
        played = measure(self._play_out([(deals, card) for card in cards])).reshape(len(plans), -1)
        if not self._solving:
            return played
        ends = deals.take(np.zeros(played.size, int))
        count = solve(deals, cards, self._payoffs, player.radix, int(work * TRIES_A_CARD), ends)
        self.simulations += count * len(cards)
        both: Array = (played + measure(ends).reshape(played.shape))[:, :count] / 2
        return both

    @cached_property
    def _payoffs(self) -> Array:
        return payoffs(self.player, self.guess.deals(1))

    def _play_out(self, starts: list[tuple[Array, int]]) -> Array:
        count, sides = len(starts[0][0]), self.player.sides
        ends, luck = np.empty(count * len(starts), DEAL), self._rng.integers(1 << 62, size=count)
        slips = np.array([SLIP * (seat % sides != self.player.seat % sides) for seat in range(PILES)])
        for number, (deals, card) in enumerate(starts):
            deals["luck"], deals["slips"] = luck, slips
            play_out(deals, card, policies(), ends[number * count :])
        self.simulations += len(ends)
        return ends


def payoffs(player: Player[Any], deal: Array) -> Array:
    """For `solve`: by side, how far each of its results would put it ahead, were the others to take nothing."""
    results, sides = np.arange(player.tallies), np.arange(player.sides)
    opposite = results // player.radix if player.radix > 1 else 0
    ends = deal.repeat(player.sides * player.tallies)
    tally = np.zeros((player.sides, player.tallies, PILES), np.int64)
    tally[sides, :, sides ^ 2], tally[sides, :, sides] = opposite, results - opposite * player.radix
    ends["tally"] = tally.reshape(-1, PILES)
    points = player.outlook(ends)[0].reshape(player.sides, player.tallies, player.sides)
    own = points[sides, :, sides]
    return np.ascontiguousarray(own - (points.sum(2) - own) / (player.sides - 1))


def choose_as(game: Callable[[Any], Player[Any]], view: Any, level: Level, effort: float, rng: Random) -> str:
    player = game(view)
    plans = player.choices()
    plan = plans[0] if level == "cirak" or len(plans) == 1 else Search(player, level == "usta", effort, rng).best(plans)
    return " ".join(plan.split()[:2])


def appraise_as(
    game: Callable[[Any], Player[Any]], view: Any, moves: list[str], effort: float, rng: Random
) -> list[float]:
    if len(view["legal"]) == 1:
        return [0.0] * len(moves)
    return Search(game(view), True, effort, rng).expected_points(moves)
