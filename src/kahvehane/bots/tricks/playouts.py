"""The one search of the trick games: every choice is tried in the same sampled deals, played out by habit."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from kahvehane.bots.search import best_on_average
from kahvehane.bots.tricks.habits import Habit, distinct, finish, partner_has_it
from kahvehane.bots.tricks.worlds import Knowledge, Misfit, World
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

Choice = TypeVar("Choice")

WORK = {"cirak": 2_500, "kalfa": 12_000, "usta": 130_000}
"""Cards played in playouts, for one decision. The çırak spends them only on what it does before the play."""
UPKEEP = 14
"""What it costs to set a playout up and score it, in cards."""
SWAPS = 12
"""How many an usta tries, to bring a sampled deal into line with the bids."""
FIRST_FIT, STIR = 4000, 40
"""The most swaps for finding one deal that fits, and those that then make each next one."""


def points(items: Iterable[Item]) -> int:
    return sum(item.points for item in items)


def lead_of(side: int, scores: Sequence[float]) -> float:
    """Over the average rival."""
    return scores[side] - (sum(scores) - scores[side]) / (len(scores) - 1)


def sparing_partner(deal: Position) -> int:
    """The playable cards, less any that would take a sure trick from the partner for no reason."""
    allowed = deal.playable()
    return allowed & ~deal.winning or allowed if partner_has_it(deal) else allowed


class Search:
    def __init__(self, known: Knowledge, level: Level, effort: float, rng: Random) -> None:
        self.known, self.level, self.rng = known, level, rng
        self.seat = known.seat
        self.work = WORK[level] * effort
        self.now = known.position.holding(known.sure)
        """The deal as it stands, with only the cards that this seat is sure of."""
        self.sample: Callable[[], World] = partial(known.deal, rng)

    def expect(self, misfit: Misfit, every_level: bool = False) -> None:
        """Lean towards hands that fit. What is merely likely, only an usta reads."""
        if every_level or self.level == "usta":
            self.sample = lambda: self.known.mend(self.known.deal(self.rng), misfit, SWAPS, self.rng)

    def insist(self, misfit: Misfit) -> None:
        """Sample only hands that fit. Those are rare, so each world is stirred out of the one before."""
        world: World = []

        def sample() -> World:
            nonlocal world
            start, tries = (world, STIR) if world else (self.known.deal(self.rng), FIRST_FIT)
            world = self.known.mend(start, misfit, tries, self.rng, at_least=STIR)
            return world

        self.sample = sample

    def start(self, world: World, leader: int, trumps: int) -> Position:
        """A world's deal, before its first lead."""
        deal = self.now.holding(world)
        deal.turn, deal.trumps = leader, trumps
        return deal

    def best(self, choices: Sequence[Choice], value: Callable[[World, Choice], float]) -> Choice:
        """`value` plays one deal out. Of choices that do equally well the earlier wins."""
        playouts = self.work / (sum(self.known.sizes) + UPKEEP)
        return best_on_average(choices, self.sample, value, playouts)

    def card(
        self, habit: Habit, worth: Callable[[Position], float], among: int = 0, counted: int = 0, until_gone: int = -1
    ) -> str:
        """The move to play `among` these cards, by the `worth` of the finished deal. `counted` cards score by rank."""

        def value(world: World, card: int) -> float:
            deal = self.now.holding(world)
            deal.put(card)
            return worth(finish(deal, habit, until_gone))

        among = among or self.now.playable()
        card = habit(self.now, among) if among & among - 1 else among
        if self.level != "cirak":
            others = [other for other in distinct(self.now, among, counted) if not self._alike(card, other, counted)]
            card = self.best([card, *others], value)
        return self.move("play", card)

    def move(self, verb: str, card: int) -> str:
        return f"{verb} {self.known.pack.card[card]}"

    def _alike(self, card: int, other: int, counted: int) -> bool:
        return len(distinct(self.now, card | other, counted)) == 1
