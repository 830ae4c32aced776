"""Pis Yedili. The çırak keeps its jacks and the kalfa plans its hand; the usta plays out sampled deals."""

import math
from random import Random

import numpy as np

from kahvehane.bots.matching.pis_yedili_playout import finish
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, match_equity, own_points
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Stride
from kahvehane.engine.cards import SUITS, Card
from kahvehane.games.matching.pis_yedili import FITS, JACK, PENALTIES, SEVEN, SKIP, TEK, PisYediliView, YediliEvent
from kahvehane.games.matching.values import by_rank
from kahvehane.protocol.levels import Level
from kahvehane.sim.matching.pis_yedili import MODEL
from kahvehane.sim.matching.pis_yedili_hands import HAS, Holdings, has_just_drawn, is_silent

ROLLOUTS = Rollouts(MODEL, finish, stride=Stride(1, 1.5))
KERNELS = ROLLOUTS.kernels
PLAYOUTS = 100_000
PENALTY = by_rank(PENALTIES)
NEARLY_OUT = 2
RACE = Race(spread=37, pace=25)


def move_of(card: Card, hand: list[Card]) -> str:
    """A jack names the longest suit."""
    suits = [other[1] for other in hand if other[0] != JACK]
    return f"play {card} {max(SUITS, key=suits.count)}" if card[0] == JACK else f"play {card}"


def appeal(card: Card, hand: list[Card], fewest: int) -> float:
    """The kalfa's, where the rival nearest to going out has `fewest` cards: jacks and sevens are best kept."""
    danger = fewest <= NEARLY_OUT
    if card[0] == JACK:
        return 30 if danger and len(hand) > fewest + 1 else -20
    follow_ups = [other[1] for other in hand].count(card[1])
    special = {SEVEN: 12 if danger else -4, SKIP: 3}.get(card[0], 0)
    return PENALTY[card[0]] / 2 + 2 * follow_ups + special


class Guesses(Holdings):
    """What most players' habits say of their cards, beside what is certain."""

    def see(self, event: YediliEvent) -> None:
        seat, verb, card = event["seat"], event["verb"], event["card"]
        if card and card[0] == JACK:
            # Most players keep a jack while anything else fits, and name a suit that they hold.
            self.hands[seat][:, self.fitting() & ~HAS[JACK]] *= 0.35
            self.hands[seat][:, HAS[event["suit"]]] *= 2 + 6 / max(1, len(self.hands[seat]) - 1) ** 2
        elif verb == "pass" and has_just_drawn(self.last):
            self.hands[seat][-1] *= np.where(HAS[JACK], 0.3, np.where(self.fitting(), 0.05, 1))
        elif verb == "draw" and not is_silent(event):
            if not event["penalty"]:
                self.hands[seat][:, self.fitting()] *= 0.1
            elif self.last["verb"] != "shuffle":
                self.hands[seat][:, HAS[SEVEN]] *= 0.05
        super().see(event)


def search(view: PisYediliView, rng: Random) -> Search:
    return Search(ROLLOUTS, view, rng, Guesses(view).unseen())


def playouts(view: PisYediliView, effort: float) -> float:
    """Fewer when the hands are large, since each is then longer."""
    return PLAYOUTS * effort / math.sqrt(max(1, min(view["hand_sizes"]) / 4))


def worth_trying(view: PisYediliView, fitting: list[Card]) -> list[str]:
    """One jack is as good as another, and a seven is always answered."""
    spare_jacks = [f"play {card}" for card in fitting if card[0] == JACK][1:]
    left_out = (*spare_jacks, *["draw"] * bool(view["penalty"]))
    return [called(move, view) for move in view["legal"] if not move.startswith(left_out)]


def called(move: str, view: PisYediliView) -> str:
    return move + TEK if move + TEK in view["legal"] else move


def way_out(cards: list[Card], hand: list[Card]) -> Card | None:
    """Of two seats, one that plays an eight plays again: the first of these cards that so empties the hand."""
    for card in cards:
        rest = [other for other in hand if other != card]
        if not rest or (card[0] == SKIP and way_out([other for other in rest if other in FITS[card]], rest)):
            return card
    return None


def choose(view: PisYediliView, level: Level, effort: float, rng: Random) -> str:
    seat, hand, legal = view["turn"][0], view["hand"], view["legal"]
    cards = [card for card in dict.fromkeys(hand) if move_of(card, hand) in legal]
    if (view["seats"] == 2 or len(hand) == 1) and (card := way_out(cards, hand)):
        return called(move_of(card, hand), view)
    if level == "cirak":
        return called(move_of(max(cards, key=lambda card: (card[0] != JACK, PENALTY[card[0]])), hand), view)
    fewest = min(size for other, size in enumerate(view["hand_sizes"]) if other != seat)
    move = called(move_of(max(cards, key=lambda card: appeal(card, hand, fewest)), hand), view)
    if level == "kalfa":
        return move
    moves = list(dict.fromkeys([move, *worth_trying(view, cards)]))
    actions = [MODEL.number[each] for each in moves]
    return moves[search(view, rng).best(actions, playouts(view, up_to_the_knee(effort)), match_equity(view, RACE))]


def appraise(view: PisYediliView, moves: list[str], effort: float, rng: Random) -> list[float]:
    return search(view, rng).leads([MODEL.number[move] for move in moves], playouts(view, effort) / 2, own_points(view))
