"""31. The çırak knocks on a fixed total and the kalfa by the odds; the usta plays out sampled deals."""

import math
from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.engine.cards import PACK, Card
from kahvehane.games.matching.otuzbir import Otuzbir, OtuzbirView
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, POINTS, losses, value
from kahvehane.protocol.levels import Level

PLAYOUTS = 900
GUESSES = 150
"""How many hands a kalfa imagines for each rival."""
CIRAK_KNOCKS = 26
WORTH_TAKING = 3
"""A discard that adds less than this to a hand is no better than a card from the stock."""

World = tuple[list[list[Card]], list[Card]]


def without(hand: list[Card], card: Card) -> list[Card]:
    return [other for other in hand if other != card]


def spare(hand: list[Card], trips: bool, kept: Card | None = None) -> Card:
    """The card of four that is best thrown away."""
    return max(without(hand, kept or ""), key=lambda card: value(without(hand, card), trips) - POINTS[card[0]] / 100)


def improved(hand: list[Card], card: Card, trips: bool) -> float:
    """The value of three cards that may trade one for `card`."""
    one, two, three = hand
    return max(value(cards, trips) for cards in (hand, (card, two, three), (one, card, three), (one, two, card)))


def usual_knock(seats: int, turns: int) -> float:
    """The hand on which a sound player knocks, after so many turns of its own."""
    return min(28, 22 + 1.2 * turns - 0.8 * seats)


def by_thumb(hand: list[Card], top: Card, trips: bool, can_draw: bool, knock_at: float | None) -> str:
    """How to start a turn. `knock_at` is None in a last turn."""
    held, with_top = value(hand, trips), improved(hand, top, trips)
    if with_top < BEST and knock_at is not None and held >= knock_at:
        return "knock"
    if with_top >= held + (1 if with_top >= 24 or not can_draw else WORTH_TAKING):
        return "take"
    return "draw" if can_draw else "pass"


class Search:
    def __init__(self, view: OtuzbirView, rng: Random) -> None:
        self.view, self.seat, self.rng = view, view["turn"][0], rng
        self.trips = bool(view["options"]["trips"])
        self.known = [list(hand) for hand in view["shown"]]
        self.draws, self.turns = [0] * view["seats"], 0
        for event in view["events"]:
            seat, card = event["seat"], event["card"]
            self.draws[seat] += event["verb"] == "draw"
            self.turns += event["verb"] == "discard"
            if card and not view["shown"][seat]:
                self.known[seat] = without(self.known[seat], card) + [card] * (event["verb"] == "take")
        self.known[self.seat] = view["hand"]
        seen = {*view["discards"], *(card for hand in self.known for card in hand)}
        self.unseen = [card for card in PACK if card not in seen]
        self.rivals = [seat for seat in view["playing"] if seat != self.seat]

    def guess(self, seat: int, cards: list[Card]) -> list[Card]:
        """A rival's hand: what it took in sight, filled up from `cards` and bettered as often as it has drawn."""
        known = self.known[seat]
        hand: list[Card] = []
        for _ in range(6 if seat == self.view["knocker"] else 1):
            offered = self.rng.sample(cards, min(len(cards), HAND - len(known) + min(self.draws[seat], 8)))
            tried = known + offered[: HAND - len(known)]
            for card in offered[HAND - len(known) :]:
                four = [*tried, card]
                trades = [without(four, out) for out in four if out not in known]
                tried = max(trades, key=lambda three: value(three, self.trips) % BEST)
            hand = max(hand or tried, tried, key=lambda three: value(three, self.trips) % BEST)
        return hand

    def risk(self, guesses: int, top: Card) -> float:
        """The chance that a knock now loses: that every rival ends its last turn with at least this hand."""
        held, risk = self.view["value"], []
        for seat in self.rivals:
            hands = (self.guess(seat, self.unseen) for _ in range(guesses))
            ends = (improved(hand, self.rng.choice([top, *self.unseen]), self.trips) for hand in hands)
            risk.append(sum(end >= held for end in ends) / guesses)
        return 1 - math.prod(1 - each for each in risk) if self.view["options"]["mode"] == "single" else math.prod(risk)

    def sample(self) -> World:
        stock, hands = self.rng.sample(self.unseen, len(self.unseen)), list(self.known)
        for seat in self.rivals:
            hands[seat] = self.guess(seat, stock)
            stock = [card for card in stock if card not in hands[seat]]
        return hands, stock

    def value(self, world: World, move: str) -> float:
        """How the showdown goes for this seat when the deal is played out, starting with `move`."""
        view, trips = self.view, self.trips
        deal = Otuzbir(view["seats"], view["options"] | {"mode": "lives"})
        deal.hands, deal.stock, deal.discards = [list(hand) for hand in world[0]], list(world[1]), view["discards"][:]
        deal.playing, deal.knocker, deal.closed = view["playing"], view["knocker"], view["closed"]
        deal.last_turns, deal.takes, turns = list(view["last_turns"]), view["takes"], self.turns
        deal.play(self.seat, move)
        seat = self.seat
        while deal.phase != "scored":
            if len(hand := deal.hands[seat]) > HAND:
                deal.play(seat, f"discard {spare(hand, trips)}")
                turns += 1
            else:
                seat = deal.turn[0]
                knock_at = None if deal.closed else usual_knock(len(deal.playing), turns // len(deal.playing))
                deal.play(seat, by_thumb(deal.hands[seat], deal.discards[-1], trips, bool(deal.stock), knock_at))
        if view["options"]["mode"] == "single":
            return self.seat in deal.highest
        lost = losses({seat: value(deal.hands[seat], trips) for seat in deal.playing}, deal.knocker, deal.options)
        return sum(map(len, lost.values())) / len(deal.playing) - len(lost.get(self.seat, ()))


def discard(view: OtuzbirView, level: Level, rng: Random, guesses: int) -> str:
    hand, legal = view["hand"], view["legal"]
    kept = next((card for card in hand if f"discard {card}" not in legal), None)
    card = spare(hand, bool(view["options"]["trips"]), kept)
    if f"knock {card}" not in legal:
        return f"discard {card}"
    knocks = view["value"] >= CIRAK_KNOCKS if level == "cirak" else is_safe(Search(view, rng), guesses, card)
    return f"knock {card}" if knocks else f"discard {card}"


def is_safe(search: Search, guesses: int, top: Card) -> bool:
    """Whether a knock, with `top` left on the discards, risks well under a fair share of the losses."""
    options, seats = search.view["options"], len(search.view["playing"])
    share = 1 - 1 / seats if options["mode"] == "single" else 1 / seats / (1 + bool(options["knock_penalty"]))
    return search.risk(guesses, top) < 0.25 * share


def choose(view: OtuzbirView, level: Level, effort: float, rng: Random) -> str:
    hand, legal, trips = view["hand"], view["legal"], bool(view["options"]["trips"])
    guesses = max(12, round(GUESSES * effort))
    if len(hand) > HAND:
        return discard(view, level, rng, guesses)
    top, knock_at = view["discards"][-1], None
    if "knock" in legal:
        knock_at = CIRAK_KNOCKS if level == "cirak" else 0 if is_safe(Search(view, rng), guesses, top) else BEST
    move = by_thumb(hand, top, trips, "draw" in legal, knock_at)
    with_top = improved(hand, top, trips)
    if level != "usta" or with_top == BEST:
        return move
    search = Search(view, rng)
    moves = [other for other in legal if (other != "take" or with_top > view["value"]) and other != "pass"]
    # Playouts this few are noisy, so the kalfa's choice is given a start.
    return best_on_average(
        [move, *moves],
        search.sample,
        lambda world, tried: search.value(world, tried) + 0.02 * (tried == move),
        PLAYOUTS * effort,
    )
