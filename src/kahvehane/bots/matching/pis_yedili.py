"""Pis Yedili. The çırak keeps its jacks and the kalfa plans its hand; the usta plays out sampled deals."""

import math
from random import Random

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.matching.cards import CARDS, NONE, NUMBER, all_but, bits, numbers
from kahvehane.bots.matching.pis_yedili_playout import DEAL, DRAW, PASS, play_out
from kahvehane.bots.matching.search import Search, chance_of_most, lead, shuffle, written
from kahvehane.engine.cards import RANKS, SUITS, Card
from kahvehane.games.matching.pis_yedili import FITS, HAND, JACK, PENALTIES, SEVEN, SKIP, PisYediliView, YediliEvent
from kahvehane.games.matching.values import by_rank
from kahvehane.protocol.levels import Level

KERNELS = (shuffle, play_out)
PLAYOUTS = 130_000
PENALTY = by_rank(PENALTIES)
NEARLY_OUT = 2
A_DEAL = 25
"""About what a seat's total grows by."""
SPREAD = 22.0
"""Of one deal's luck."""
HAS = {mark: np.array([mark in card for card in CARDS]) for mark in RANKS + SUITS}
"""By rank or suit, which cards have it."""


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


def code(move: str) -> int:
    verb, *words = move.split()
    return 4 * NUMBER[words[0]] + SUITS.index(move[-1]) if words else DRAW if verb == "draw" else PASS


def known_deal(view: PisYediliView) -> Array:
    seat, lacks = view["turn"][0], [NONE] * view["seats"]
    for event in view["events"]:
        if event["verb"] == "draw":
            lacks[event["seat"]] = NONE if event["penalty"] else SUITS.index(event["suit"])
    return written(
        DEAL,
        seats=view["seats"],
        jack_double=int(view["options"]["jack_double"]),
        turn=seat,
        sharp=1 << seat,
        direction=view["direction"],
        top=NUMBER[view["discards"][-1]],
        suit=SUITS.index(view["suit"]),
        under=bits(view["discards"][:-1]),
        penalty=view["penalty"],
        drawn=NUMBER[view["drawn"]] if view["drawn"] else NONE,
        reshuffles=view["reshuffles"],
        passes=view["passes"],
        in_stock=view["stock"],
        hands=[0] * seat + [bits(view["hand"])],
        hidden=[size * (other != seat) for other, size in enumerate(view["hand_sizes"])],
        lacks=lacks,
    )


class Reading:
    """For each card that a seat holds, oldest first, how likely the deal's events leave it to be each of the pack."""

    def __init__(self, view: PisYediliView) -> None:
        self.hands = [np.ones((HAND, len(CARDS))) for _ in view["hand_sizes"]]
        self._drawing_with_a_fit = 0.1 if view["options"]["free_draw"] else 0.0
        reshuffled = view["reshuffles"] < int(view["options"]["reshuffles"])
        self._discards = [] if reshuffled else view["discards"][:1]
        self._last = YediliEvent(seat=NONE, verb="pass", card=None, suit="C", count=0, penalty=0)
        for event in view["events"]:
            self._see(event)
            self._last = event

    def _see(self, event: YediliEvent) -> None:
        seat, verb, hand = event["seat"], event["verb"], self.hands[event["seat"]]
        has_drawn = self._last["seat"] == seat and self._last["verb"] == "draw"
        if verb == "shuffle":
            for each in self.hands:
                each[:, numbers(self._discards)] = 0
            del self._discards[:-1]
        elif event["card"]:
            self._see_play(seat, event["card"], event["suit"], has_drawn)
        elif verb == "pass" and has_drawn:
            hand[-1] *= np.where(HAS[JACK], 0.3, np.where(self._fitting(), 0.05, 1))
        elif verb == "pass":
            hand[:, self._fitting()] = 0
        else:
            if not event["penalty"]:
                hand[:, self._fitting()] *= self._drawing_with_a_fit
            elif self._last["verb"] != "shuffle":
                hand[:, HAS[SEVEN]] *= 0.05
            self.hands[seat] = np.concatenate([hand, np.ones((event["count"], len(CARDS)))])

    def _see_play(self, seat: int, card: Card, suit: str, has_drawn: bool) -> None:
        hand = self.hands[seat]
        # Most is ruled out of the oldest cards, so to strike the oldest that it can be claims nothing false.
        place = len(hand) - 1 if has_drawn else int((hand[:, NUMBER[card]] > 0).argmax())
        hand = self.hands[seat] = np.concatenate([hand[:place], hand[place + 1 :]])
        if card[0] == JACK:
            # Most players keep a jack while anything else fits, and name a suit that they hold.
            hand[:, self._fitting() & ~HAS[JACK]] *= 0.35
            hand[:, HAS[suit]] *= 2 + 6 / max(1, len(hand)) ** 2
        self._discards.append(card)

    def _fitting(self) -> Array:
        rank = self._discards[-1][0] if self._discards else JACK
        return np.asarray(HAS[self._last["suit"]] | HAS[rank] | HAS[JACK])


def search(view: PisYediliView, rng: Random) -> Search:
    places = np.concatenate([hand for seat, hand in enumerate(Reading(view).hands) if seat != view["turn"][0]])
    return Search(play_out, known_deal(view), view["seats"], all_but(view["hand"] + view["discards"]), places, rng)


def merit(view: PisYediliView, points: Array) -> Array:
    """The chance of the match, and a little for the points."""
    seat, totals, options = view["turn"][0], points - view["scores"], view["options"]
    to_go: float | Array = int(options["deals"]) - view["deals"] - 1
    if target := int(options["target"]):
        to_go = np.clip(np.ceil((target + totals.min(axis=-1)) / A_DEAL), 0, to_go)
    return np.asarray(chance_of_most(totals, seat, 2 + SPREAD * np.sqrt(to_go)) + lead(points, seat) / 1000)


def playouts(view: PisYediliView, effort: float) -> float:
    """Fewer when the hands are large, since each is then longer."""
    return PLAYOUTS * effort / math.sqrt(max(1, min(view["hand_sizes"]) / 4))


def worth_trying(view: PisYediliView, fitting: list[Card]) -> list[str]:
    """One jack is as good as another, and a seven is always answered."""
    spare_jacks = [f"play {card}" for card in fitting if card[0] == JACK][1:]
    left_out = (*spare_jacks, *["draw"] * bool(view["penalty"]))
    return [move for move in view["legal"] if not move.startswith(left_out)]


def way_out(cards: list[Card], hand: list[Card]) -> Card | None:
    """Of two seats, one that plays an eight plays again: the first of these cards that so empties the hand."""
    for card in cards:
        rest = [other for other in hand if other != card]
        if not rest or (card[0] == SKIP and way_out([other for other in rest if other in FITS[card]], rest)):
            return card
    return None


def choose(view: PisYediliView, level: Level, effort: float, rng: Random) -> str:
    seat, hand, legal = view["turn"][0], view["hand"], view["legal"]
    cards = [card for card in hand if move_of(card, hand) in legal]
    if (view["seats"] == 2 or len(hand) == 1) and (card := way_out(cards, hand)):
        return move_of(card, hand)
    if level == "cirak":
        return move_of(max(cards, key=lambda card: (card[0] != JACK, PENALTY[card[0]])), hand)
    fewest = min(size for other, size in enumerate(view["hand_sizes"]) if other != seat)
    move = move_of(max(cards, key=lambda card: appeal(card, hand, fewest)), hand)
    if level == "kalfa":
        return move
    moves = {each: code(each) for each in (move, *worth_trying(view, cards))}
    return search(view, rng).best(moves, lambda points: merit(view, points), playouts(view, effort))


def appraise(view: PisYediliView, moves: list[str], effort: float, rng: Random) -> list[float]:
    points = search(view, rng).points([code(move) for move in moves], playouts(view, effort) / 2)
    return list(points[..., view["turn"][0]].mean(axis=0))
