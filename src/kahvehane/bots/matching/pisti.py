"""Pişti. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled hands as well."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.engine.cards import PACK, SUITS, Card
from kahvehane.games.matching.pisti import CARD_POINTS, HAND, JACK, PISTI, PistiView, captures, pisti_points
from kahvehane.protocol.levels import Level

PLAYOUTS = 2000
A_CARD = 0.2
"""What any card is worth, towards having the most."""
A_JACK_KEPT = 1.0
"""What it is worth to keep a jack for a better pile."""


def worth(card: Card) -> float:
    return CARD_POINTS.get(card, 0) + A_CARD


@dataclass
class Table:
    top: Card | None
    size: int
    worth: float
    gone: Counter[str]
    """By rank, the cards known to be in no hand and not in the stock."""

    def appeal(self, card: Card, hand: list[Card]) -> float:
        """A rule of thumb: what a card wins now, or less what it may lose to the next player."""
        if self.top and captures(card, self.top):
            if card[0] == self.top[0]:
                return self.worth + worth(card) + PISTI * (self.size == 1)
            return self.worth - A_JACK_KEPT
        out = len(SUITS) - self.gone[card[0]] - sum(other[0] == card[0] for other in hand)
        at_risk = self.worth + worth(card) + PISTI * (self.size == 0)
        return -0.12 * out * at_risk - 0.3 * worth(card) - 2 * A_JACK_KEPT * (card[0] == JACK)

    def favourite(self, hand: list[Card]) -> Card:
        return max(hand, key=lambda card: self.appeal(card, hand))


class Search:
    def __init__(self, view: PistiView, table: Table, unseen: list[Card], rng: Random) -> None:
        assert view["seat"] is not None
        self.view, self.seat, self.table, self.unseen, self.rng = view, view["seat"], table, unseen, rng
        self.allies = next(side for side in view["sides"] if self.seat in side)
        self.passed_over = self._passed_over()

    def _passed_over(self) -> list[set[str]]:
        """By seat, the ranks that it has not captured since its hand was dealt, and so probably lacks."""
        plays, seats = self.view["plays"], self.view["seats"]
        ranks: list[set[str]] = [set() for _ in range(seats)]
        top: Card | None = self.view["turned_up"][-1]
        for number, play in enumerate(plays):
            if top and not play["captured"] and number >= len(plays) - len(plays) % (HAND * seats):
                ranks[play["seat"]].add(top[0])
            top = None if play["captured"] else play["card"]
        return ranks

    def sample(self) -> list[list[Card]]:
        cards = self.rng.sample(self.unseen, len(self.unseen))
        hands = []
        for seat, size in enumerate(self.view["hand_sizes"]):
            if seat == self.seat:
                hands.append(self.view["hand"])
                continue
            hand = ([card for card in cards if card[0] not in self.passed_over[seat]] + cards)[:size]
            if len(set(hand)) < size:
                hand = cards[:size]
            hands.append(hand)
            cards = [card for card in cards if card not in hand]
        return hands

    def value(self, hands: list[list[Card]], first: Card) -> float:
        """This side's lead over the average rival when the hands are played out, starting with `first`."""
        view, hands = self.view, [list(hand) for hand in hands]
        table = Table(self.table.top, self.table.size, self.table.worth, self.table.gone.copy())
        won, seat, last = [0.0] * len(hands), self.seat, view["last_capturer"]
        for left in reversed(range(sum(view["hand_sizes"]))):
            card = first if first in hands[seat] else table.favourite(hands[seat])
            hands[seat].remove(card)
            table.gone[card[0]] += 1
            if table.top and captures(card, table.top):
                bonus = pisti_points(card, table.top, table.size, not left and not view["stock"], view["options"])
                won[seat] += table.worth + worth(card) + bonus
                table.top, table.size, table.worth, last = None, 0, 0, seat
            else:
                table.top, table.size, table.worth = card, table.size + 1, table.worth + worth(card)
            seat = (seat + 1) % len(hands)
        if not view["stock"] and last is not None:
            won[last] += table.worth
        ours = sum(won[ally] for ally in self.allies)
        return ours - (sum(won) - ours) / (len(view["sides"]) - 1)


def choose(view: PistiView, level: Level, effort: float, rng: Random) -> str:
    hand, pile = view["hand"], view["pile"]
    played = [play["card"] for play in view["plays"]]
    gone = pile if level == "cirak" else [*view["turned_up"], *view["closed_cards"], *played]
    closed_worth = view["face_down"] * sum(map(worth, PACK)) / len(PACK)
    table = Table(
        top=pile[-1] if pile else None,
        size=len(pile) + view["face_down"],
        worth=sum(map(worth, pile)) + closed_worth,
        gone=Counter(card[0] for card in set(gone)),
    )
    card = table.favourite(hand)
    is_pisti = table.size == 1 and card[0] == pile[-1][0]
    if level == "usta" and not is_pisti:
        search = Search(view, table, [other for other in PACK if other not in gone and other not in hand], rng)
        card = best_on_average([card, *hand], search.sample, search.value, PLAYOUTS * effort)
    return f"play {card}"
