"""Blöf. Every level bluffs and calls by the odds. A higher one recalls more piles, for cards and for habits.

A throw is asked for a card at a time, so each step works out from the cards already put what kind of throw it is.
"""

from collections import Counter
from itertools import accumulate
from random import Random

from kahvehane.bots.matching.blof_odds import Odds
from kahvehane.engine.cards import Card
from kahvehane.games.matching.blof import MOST, BlofPile, BlofView, last_throw
from kahvehane.protocol.levels import Level

MEMORY: dict[Level, int] = {"cirak": 1, "kalfa": 5, "usta": 30}
"""How many finished piles are recalled."""
BLUFFS = 0.3
"""How often a seat without the cards claims them anyway, until its habits are known."""
A_CALL = 0.02
NOISE = 0.6
"""Up to this much is added to each choice, so that nobody can be sure what a move means."""
THE_LEAD = 2.0
"""What starting a pile is worth, in cards shed."""
A_CARD_TAKEN = 0.6
"""Less than a card, since many of those taken are of one rank and go together."""


def junk(hand: list[Card], rank: str, rng: Random) -> Card | None:
    """A card, not of this rank, from the smallest set in the hand."""
    counts = Counter(card[0] for card in hand)
    return min(
        (card for card in hand if card[0] != rank), key=lambda card: counts[card[0]] + rng.random(), default=None
    )


def best_rank(cards: list[Card]) -> str:
    return Counter(sorted(card[0] for card in cards)).most_common(1)[0][0]


def piles_recalled(view: BlofView, memory: int) -> list[BlofPile]:
    return [*view["finished"][::-1][:memory][::-1], *filter(None, [view["pile"]])]


def bluffing(piles: list[BlofPile], seat: int) -> float:
    """How often a seat's throws have proved false, pulled towards the usual."""
    found = [pile["end"] == "false" for pile in piles if pile["shown"] and last_throw(pile)["seat"] == seat]
    return (sum(found) + 3 * BLUFFS) / (len(found) + 3)


def usual_call(claimed: float) -> float:
    """The chance of a call, when this many cards of the rank are claimed in the pile or held by the caller."""
    return min(0.9, A_CALL * claimed**2)


def wariness(piles: list[BlofPile]) -> float:
    """How much more often than is usual the viewer's own bluffs have been called."""
    calls, expected = 0, 0.0
    for pile in piles:
        for turn, claimed in zip(pile["turns"], accumulate(turn["count"] for turn in pile["turns"]), strict=True):
            if any(card[0] != pile["rank"] for card in turn["cards"]):
                calls += bool(pile["shown"]) and turn is pile["turns"][-1]
                expected += usual_call(claimed + 1)
    return (calls + 0.5) / (expected + 0.5)


class Judge:
    """What each way of going on is worth, in cards shed."""

    def __init__(self, view: BlofView, level: Level) -> None:
        self.view, self.seat, self.piles = view, view["turn"][0], piles_recalled(view, MEMORY[level])
        self.odds = Odds(view, self.piles)
        # A seat that is far behind has little left to lose.
        sizes = view["hand_sizes"]
        self.a_card = A_CARD_TAKEN * max(0.3, min(sizes) / sizes[self.seat])

    def call(self, pile: BlofPile) -> float:
        view, throw = self.view, last_throw(pile)
        could, stake = self.odds.could_be_true(pile), self.a_card * view["pile_size"]
        true = could / (could + (1 - could) * bluffing(self.piles, throw["seat"]) / 2)
        urgency = 1 / (view["seats"] - 1) + 1 / view["hand_sizes"][throw["seat"]]
        return (1 - true) * (THE_LEAD + stake * urgency) - true * (stake + 1)

    def bluff(self, rank: str, count: int, strays: int) -> float:
        """Of the stray cards in a throw of `count`, against throwing the rest alone."""
        view, following = self.view, (self.seat + 1) % self.view["seats"]
        shown = {card for pile in self.piles for card in pile["shown"] if card[0] == rank}
        elsewhere = max(self.odds.held(following, rank), len(shown.difference(view["hand"], view["put"])))
        called = min(1, usual_call(view["pile_size"] + count + elsewhere) * wariness(self.piles))
        return (1 - called) * strays - called * self.a_card * (view["pile_size"] + count - strays + THE_LEAD)


def go_on(view: BlofView, level: Level, rng: Random) -> str:
    """After a card has been put: the rest of the set, and then stray cards for as long as they are worth the risk."""
    hand, put = view["hand"], view["put"]
    rank = view["pile"]["rank"] if view["pile"] else put[0][0]
    true, strays = [card for card in hand if card[0] == rank], sum(card[0] != rank for card in put)
    if len(put) < MOST and true:
        return f"put {true[0]}"
    if len(put) < MOST and len({card[0] for card in hand}) > 1:
        judge = Judge(view, level)
        so_far = judge.bluff(rank, len(put), strays) if strays else 0
        if judge.bluff(rank, len(put) + 1, strays + 1) - so_far > NOISE * rng.random():
            return f"put {junk(hand, rank, rng)}"
    return f"claim {rank}"


def choose(view: BlofView, level: Level, effort: float, rng: Random) -> str:
    hand, pile, legal = view["hand"], view["pile"], view["legal"]
    if "accept" in legal:
        return "challenge"
    if view["put"]:
        return go_on(view, level, rng)
    rank = pile["rank"] if pile else best_rank(hand)
    true = [card for card in hand if card[0] == rank]
    if not pile or len(true) == len(hand):
        return f"put {true[0]}"
    judge, worth = Judge(view, level), {"pass": 0.0}
    if true:
        worth[f"put {true[0]}"] = 1 + len(true) / 2
    elif len(hand) > 1:
        worth[f"put {junk(hand, rank, rng)}"] = judge.bluff(rank, 1, 1)
    if "challenge" in legal:
        worth["challenge"] = judge.call(pile)
    return max(worth, key=lambda move: worth[move] + NOISE * rng.random())
