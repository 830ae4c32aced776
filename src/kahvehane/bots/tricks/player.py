"""What the search needs to be told of a game: its rules of thumb, its choices, and what a finished deal is worth."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Generic, TypeVar

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks.counts import Many
from kahvehane.bots.tricks.deals import PILES, SUIT_NAMES
from kahvehane.bots.tricks.habits import distinct
from kahvehane.bots.tricks.sampling import CLUE, UNNAMED
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import TrickView

V = TypeVar("V", bound=TrickView)

SOFTNESS = 0.6
"""Of the spread of the deals to come: the scale of the logistic curve that turns a lead into a chance of winning."""
FOR_THE_POINTS = 0.07
"""What a point is worth in itself, beside one that bears on an even match. It keeps play sane when all is decided."""


class Player(ABC, Generic[V]):
    """A seat at one decision. A plan is a move, followed by any further cards that it means to pass or bury."""

    sides = 4
    spread: float
    """The standard deviation of a side's lead in one deal."""
    pace = 1.0
    """How fast the highest total grows a deal, where there is a `target`."""
    tallies, radix = 14, 0
    """How `endings.solve` numbers a side's results."""
    kalfa_worlds = 10
    """For a card: enough to put it about halfway between the other levels."""
    by_rank = 0
    """The cards that are worth something else than their neighbours."""

    def __init__(self, view: V, known: Knowledge) -> None:
        self.view, self.options, self.known = view, view["options"], known
        self.seat, self.seats, self.hand = known.seat, view["seats"], known.hand
        self.trumps = SUIT_NAMES.index(view["trump"]) if view["trump"] else UNNAMED
        self.in_play = view["legal"][0].startswith("play")
        self.own_seats = {self.seat}
        self.now = known.position.holding(known.sure)
        """The deal as it stands, with only the cards that this seat is sure of."""

    @abstractmethod
    def habit(self, allowed: int) -> int:
        """The çırak's card, of two or more."""

    @abstractmethod
    def plans(self) -> list[str]:
        """Those worth trying before the play. The first is the çırak's."""

    @abstractmethod
    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        """For each plan, these worlds at the first lead, if the other seats do the plain thing till then."""

    @abstractmethod
    def deals(self, hands: Array) -> Array:
        """The deal under way, as it was at the first lead, with each row of these hands."""

    @abstractmethod
    def points(self, ends: Array) -> Array:
        """By finished deal and by side, turned so that more is better."""

    def sensible(self) -> int:
        """The cards that any level may play."""
        return self.now.playable()

    def read(self, clues: Array) -> None:
        """Fill in what each seat's words say of its hand."""
        return

    def prospects(self, ends: Array, deals_left: Array) -> Many:
        """What a result is worth beyond its points, by side."""
        return 0

    def packed(self, cards: int) -> int:
        """From one of the rules' masks to the kernels'."""
        return cards

    def choices(self) -> list[str]:
        """The plans to try in any phase, the çırak's first."""
        if not self.in_play:
            return self.plans()
        cards = self.sensible()
        cards_to_try = distinct(self.now, self.habit(cards) if cards & cards - 1 else cards, cards, self.by_rank)
        return [f"play {self.known.pack.card[card]}" for card in cards_to_try]

    def clues(self) -> Array:
        clues = np.zeros(PILES, CLUE)
        clues["lacks"] = [self.packed(self._one_of_each(cards)) for cards in self.known.lacks[:PILES]]
        clues["played"][: self.seats] = [self.packed(cards) for cards in self.known.played]
        clues["trumps"], clues["most"] = self.trumps, np.inf
        self.read(clues)
        return clues

    def _one_of_each(self, cards: int) -> int:
        pack = self.known.pack
        return cards if pack is FULL else pack.mask_of(set(pack.cards_of(cards)))

    def outlook(self, ends: Array) -> tuple[Array, Array]:
        """The points with their prospects, and about how many deals would be left."""
        points, left = self.points(ends), np.full(len(ends), self._deals_after_this)
        if target := self.options.get("target"):
            totals = points + self._totals
            highest = across(np.maximum, -totals if self.view["lowest_wins"] else totals)
            left = np.clip(np.ceil((int(target) - highest) / self.pace), 0, left)
        return points + self.prospects(ends, left), left

    def worth(self, ends: Array, for_the_match: bool) -> Array:
        """The lead over the average rival or else, on about the same scale, the chance of winning the match."""
        side, (points, left) = self.seat % self.sides, self.outlook(ends)
        lead: Array = (points[:, side] * self.sides - across(np.add, points)) / (self.sides - 1)
        if not for_the_match:
            return lead
        totals, doubt = points + self._totals, SOFTNESS * self.spread * np.sqrt(left + 0.02)
        odds = np.exp(np.minimum((totals - totals[:, side, None]) / doubt[:, None], 30))
        worth: Array = self._stake / across(np.add, odds) + FOR_THE_POINTS * lead
        return worth

    @cached_property
    def _totals(self) -> Array:
        return np.array([-total if self.view["lowest_wins"] else total for total in self.view["scores"][: self.sides]])

    @cached_property
    def _deals_after_this(self) -> int:
        return int(self.options["deals"]) - self.view["deals"] - 1

    @cached_property
    def _stake(self) -> float:
        """The points that would buy the whole match, at the rate for an even one."""
        to_target = (int(self.options.get("target") or 10**6) - max(self.view["scores"])) / self.pace
        return float(4 * SOFTNESS * self.spread * np.sqrt(1 + np.clip(to_target, 0, self._deals_after_this)))


def across(combine: np.ufunc, table: Array) -> Array:
    """Of each row. NumPy's own reduction is slow along so short an axis."""
    combined: Array = combine.reduce(np.ascontiguousarray(table.T))
    return combined


class Scores:
    """One of the rules' functions from a few small numbers to a cell of the sheet, for arrays of those numbers."""

    def __init__(self, cell: Callable[..., Iterable[Item]], *sizes: int) -> None:
        self._cell, self._sizes, self._known = cell, sizes, np.full(np.prod(sizes), np.nan, np.float32)

    def __call__(self, *numbers: Many) -> Array:
        places: Array = np.asarray(np.ravel_multi_index(numbers, self._sizes))
        for place in set(places[np.isnan(self._known[places])].tolist()):
            self._known[place] = sum(
                item.points for item in self._cell(*map(int, np.unravel_index(place, self._sizes)))
            )
        points: Array = self._known[places].astype(float)
        return points


def word_of(plan: str) -> str:
    return plan.partition(" ")[2]


def suit_in(plan: str, otherwise: int = UNNAMED) -> int:
    """The number of the suit that a plan names as trumps."""
    return SUIT_NAMES.index(word_of(plan)) if plan.startswith("trump") else otherwise


def plan_for(verb: str, cards: int) -> str:
    return " ".join([verb, *FULL.cards_of(cards)])


def cards_in(plan: str) -> int:
    return FULL.mask_of(plan.split()[1:])
