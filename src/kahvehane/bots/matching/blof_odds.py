"""What a seat at Blöf believes: where the cards are, and what habits its rivals have.

Each turn of a rival is evidence for both at once. Beliefs are kept a card and a habit at a time, and are brought up to
date by Bayes' rule over the sixteen sets of the pile's rank that the rival may hold.
"""

from math import comb

import numpy as np

from kahvehane.bots.matching.blof_habits import (
    DOUBTS,
    HELD,
    NEARLY_OUT,
    OVERCLAIMED,
    THROWS,
    USUAL_DOUBTS,
    USUAL_THROWS,
)
from kahvehane.engine.cards import PACK, RANKS, Card
from kahvehane.games.matching.blof import BlofPile, BlofTurn, BlofView
from kahvehane.sim.compiled import Array
from kahvehane.sim.matching.cards import CARDS, NUMBER

PILE, GONE = -2, -1
"""Two more places, after the seats."""
CHANGE = 0.004
"""The chance that a player has taken up a new habit since its last turn."""
ALIKE = 0.5
SLIGHT = 1e-6
SETS = np.arange(16)[:, None] >> np.arange(4) & 1 == 1
"""By set and suit, whether it has the card."""
SIZES = SETS.sum(axis=1)
THROWN = THROWS.sum(axis=-1)
TRUE_SHARE = THROWS @ HELD / np.maximum(HELD, 1)[:, None]
"""Like `THROWN`, times the share of the true cards held that are thrown."""


class Odds:
    """From the latest `memory` finished piles, and the present one."""

    def __init__(self, view: BlofView, memory: int) -> None:
        self._seat, piles = view["turn"][0], [*view["finished"][-memory:], *filter(None, [view["pile"]])]
        self._sizes, own = np.array([*view["hand_sizes"], 0, 0]), {*view["hand"], *view["put"]}
        for pile in reversed(piles):
            own = own - set(pile["taken"]) | {card for turn in pile["turns"] for card in turn["cards"]}
            for turn in pile["turns"]:
                self._sizes[turn["seat"]] += turn["count"]
                if pile["taker"] is not None:
                    self._sizes[pile["taker"]] -= turn["count"]
        self._sizes[GONE] = CARDS - self._sizes.sum()
        weights = self._sizes * (np.arange(len(self._sizes)) != self._seat)
        self.places = np.tile(weights / weights.sum(), (CARDS, 1))
        """By card and place, the chance that it is there."""
        self.doubts = [USUAL_DOUBTS] * view["seats"]
        """By seat, the chance of each habit; and so is `throws`."""
        self.throws = [USUAL_THROWS] * view["seats"]
        self.truth = 1.0
        """The chance that the last throw was true."""
        self._settle(list(own), self._seat)
        for pile in piles:
            self._follow(pile)
        self.doubts, self.throws = self._pooled(self.doubts, USUAL_DOUBTS), self._pooled(self.throws, USUAL_THROWS)

    def _pooled(self, habits: list[Array], usual: Array) -> list[Array]:
        """Players at one table tend to be alike, so each rival's turns say a little about the others."""
        rivals = [seat for seat in range(len(habits)) if seat != self._seat]
        pooled = list(habits)
        for seat in rivals:
            others = np.mean([habits[other] for other in rivals if other != seat], axis=0)
            joint = habits[seat] * (1 - ALIKE + ALIKE * others / usual)
            pooled[seat] = joint / joint.sum()
        return pooled

    def _settle(self, cards: list[Card], place: int) -> None:
        self.places[[NUMBER[card] for card in cards]] = np.eye(len(self._sizes))[place]

    def _follow(self, pile: BlofPile) -> None:
        self._rank, turns = slice(RANKS.index(pile["rank"]), None, len(RANKS)), pile["turns"]
        for number, turn in enumerate(turns):
            seat, shown = turn["seat"], pile["shown"] if turn is turns[-1] else []
            if seat == self._seat:
                self._settle(turn["cards"], PILE)
                self.truth = float(all(card[0] == pile["rank"] for card in turn["cards"]))
            else:
                if number and turns[number - 1]["count"]:
                    self._see_answer(turns[number - 1], called=False)
                if shown:
                    self._see_shown(turn, int(not number), shown)
                else:
                    self._see_turn(turn, int(not number))
            self._sizes[seat] -= turn["count"]
            self._sizes[PILE] += turn["count"]
        if pile["shown"] and self._sizes[turns[-1]["seat"]]:
            self._see_answer(turns[-1], called=True)
        if pile["end"]:
            self._see_end(pile)
        self._balance()

    def _weigh(self, seat: int, habits: list[Array], chances: Array) -> tuple[Array, Array]:
        """Learn from an act that has these `chances[habit, set]`. The answer is the chance of each set before it, over
        the chance of the act, and the habits before it."""
        held, before = self.places[self._rank, seat].clip(SLIGHT, 1 - SLIGHT), habits[seat]
        sets = np.where(SETS, held, 1 - held).prod(axis=1)
        joint = before * (chances @ sets)
        sets /= joint.sum()
        usual = USUAL_DOUBTS if habits is self.doubts else USUAL_THROWS
        habits[seat] = (1 - CHANGE) / joint.sum() * joint + CHANGE * usual
        after = sets * (before @ chances)
        places = self.places[self._rank]
        places[:, seat] *= (after @ SETS + SLIGHT**3) * (1 - held) / ((after @ ~SETS + SLIGHT**3) * held)
        places /= places.sum(axis=1, keepdims=True)
        return sets, before

    def _see_answer(self, throw: BlofTurn, called: bool) -> None:
        seat = (throw["seat"] + 1) % len(self.doubts)
        if seat != self._seat:
            nearly_out = int(self._sizes[throw["seat"]] <= NEARLY_OUT)
            by_truth = DOUBTS[:, :, throw["count"], min(self._sizes[PILE], OVERCLAIMED), nearly_out]
            calls = by_truth[..., 0] * self.truth + by_truth[..., 1] * (1 - self.truth)
            self._weigh(seat, self.doubts, (calls if called else 1 - calls)[:, SIZES])

    def _see_shown(self, turn: BlofTurn, leads: int, shown: list[Card]) -> None:
        true = np.array([card in shown for card in PACK[self._rank]])
        ways = np.array([max(1, comb(size, true.sum())) for size in SIZES])
        chances = THROWS[:, leads, SIZES, turn["count"], true.sum()] * SETS[:, true].all(axis=1) / ways
        self._weigh(turn["seat"], self.throws, chances)
        self._settle(shown, PILE)
        self.truth = float(true.sum() == turn["count"])

    def _see_turn(self, turn: BlofTurn, leads: int) -> None:
        seat, count = turn["seat"], turn["count"]
        sets, habits = self._weigh(seat, self.throws, THROWN[:, leads, SIZES, count])
        if not count:
            return
        self.truth = float(sets @ (habits @ THROWS[:, leads, SIZES, count, count]))
        held = self.places[:, seat]
        true = np.minimum((sets * (habits @ TRUE_SHARE[:, leads, SIZES, count])) @ SETS, 0.999 * held[self._rank])
        moved = held * min(0.999, max(0, count - true.sum()) / max(0.5, self._sizes[seat] - held[self._rank].sum()))
        moved[self._rank] = true
        self.places[:, seat] -= moved
        self.places[:, PILE] += moved

    def _see_end(self, pile: BlofPile) -> None:
        taker = GONE if pile["taker"] is None else pile["taker"]
        if taker != self._seat:
            self.places[:, taker] += self.places[:, PILE]
        self.places[:, PILE] = 0
        self._settle(pile["taken"], taker)
        self._sizes[taker] += self._sizes[PILE]
        self._sizes[PILE] = 0

    def _balance(self) -> None:
        """Towards every card being somewhere, and every place having as many as it does."""
        for _ in range(2):
            self.places *= (self._sizes + SLIGHT) / (self.places.sum(axis=0) + SLIGHT)
            self.places += SLIGHT**4
            self.places /= self.places.sum(axis=1, keepdims=True)
