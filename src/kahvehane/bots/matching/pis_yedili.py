"""Pis Yedili. The çırak sheds points and the kalfa plans its hand; the usta plays out sampled deals as well."""

from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.engine.cards import PACK, SUITS, Card
from kahvehane.games.matching.pis_yedili import JACK, PENALTIES, SEVEN, SKIP, PisYedili, PisYediliView
from kahvehane.games.matching.values import by_rank
from kahvehane.protocol.levels import Level

MOVES = 60_000
"""How many moves an usta plays out in all."""
MOVES_A_CARD = 2.2
"""Roughly how long a deal has to go, for each card in the hands."""
PENALTY = by_rank(PENALTIES)
NEARLY_OUT = 2


def longest_suit(hand: list[Card]) -> str:
    suits = [card[1] for card in hand if card[0] != JACK]
    return max(SUITS, key=suits.count)


def written(card: Card, hand: list[Card]) -> str:
    return f"play {card} {longest_suit(hand)}" if card[0] == JACK else f"play {card}"


def appeal(card: Card, hand: list[Card], fewest: int) -> float:
    """A rule of thumb, where the rival nearest to going out has `fewest` cards: jacks and sevens are best kept."""
    danger = fewest <= NEARLY_OUT
    if card[0] == JACK:
        return 30 if danger and len(hand) > fewest + 1 else -20
    follow_ups = [other[1] for other in hand].count(card[1])
    special = {SEVEN: 12 if danger else -4, SKIP: 3}.get(card[0], 0)
    return PENALTY[card[0]] / 2 + 2 * follow_ups + special


def favourite(cards: list[Card], hands: list[int], seat: int, hand: list[Card]) -> Card:
    fewest = min(hands[:seat] + hands[seat + 1 :])
    return max(cards, key=lambda card: appeal(card, hand, fewest))


class Search:
    def __init__(self, view: PisYediliView, rng: Random) -> None:
        self.view, self.seat, self.rng = view, view["turn"][0], rng
        self.unseen = [card for card in PACK if card not in view["hand"] and card not in view["discards"]]
        self.lacking = self._lacking()

    def _lacking(self) -> list[list[set[str]]]:
        """By seat, for each of its cards, the suits and ranks that it was seen not to have."""
        view = self.view
        slots: list[list[set[str]]] = [[] for _ in view["hand_sizes"]]
        for seat, size in enumerate(view["hand_sizes"]):
            lacked: set[str] = set()
            for event in reversed(view["events"]):
                if event["seat"] == seat and event["verb"] == "draw":
                    slots[seat] += [set(lacked) for _ in range(event["count"])]
                    if not event["penalty"] and not view["options"]["free_draw"]:
                        lacked |= {event["suit"], JACK}
            slots[seat] = (slots[seat] + [lacked] * size)[:size]
        return slots

    def sample(self) -> tuple[list[list[Card]], list[Card]]:
        stock, hands = self.rng.sample(self.unseen, len(self.unseen)), []
        for seat, slots in enumerate(self.lacking):
            hand = []
            for lacked in slots if seat != self.seat else ():
                hand.append(next((card for card in stock if lacked.isdisjoint(card)), stock[0]))
                stock.remove(hand[-1])
            hands.append(hand or self.view["hand"])
        self.rng.shuffle(stock)
        return hands, stock

    def value(self, world: tuple[list[list[Card]], list[Card]], move: str) -> float:
        """This seat's lead over its average rival when the deal is played out, starting with `move`."""
        view = self.view
        deal = PisYedili(view["seats"], view["options"])
        deal.hands, deal.stock, deal.discards = [list(hand) for hand in world[0]], world[1], list(view["discards"])
        deal.suit, deal.direction, deal.penalty = view["suit"], view["direction"], view["penalty"]
        deal.drawn, deal.reshuffles, deal.passes = view["drawn"], view["reshuffles"], view["passes"]
        deal.play(self.seat, move)
        while deal.phase != "scored":
            if not deal.turn:
                deal.play_chance(deal.chance(self.rng))
            elif len(cards := deal.fitting(seat := deal.turn[0])) > 1:
                hand = deal.hands[seat]
                deal.play(seat, written(favourite(cards, list(map(len, deal.hands)), seat, hand), hand))
            else:
                deal.play(seat, written(cards[0], deal.hands[seat]) if cards else deal.legal(seat)[0])
        totals = deal.sheet.totals
        return (sum(totals) - len(totals) * totals[self.seat]) / (len(totals) - 1)


def sensible(legal: list[str], hand: list[Card]) -> list[str]:
    """The plays, but for a jack that names a suit the hand lacks; and keeping a card just drawn."""
    held = {card[1] for card in hand if card[0] != JACK}
    return [
        move for move in legal if move == "pass" or (move != "draw" and (len(move.split()) == 2 or move[-1] in held))
    ]


def choose(view: PisYediliView, level: Level, effort: float, rng: Random) -> str:
    hand, legal = view["hand"], view["legal"]
    cards = [card for card in hand if written(card, hand) in legal]
    if level == "cirak" or len(hand) == 1:
        return written(max(cards, key=lambda card: (card[0] != JACK, PENALTY[card[0]])), hand)
    move = written(favourite(cards, view["hand_sizes"], view["turn"][0], hand), hand)
    if level == "kalfa":
        return move
    search = Search(view, rng)
    playouts = MOVES * effort / (10 + MOVES_A_CARD * sum(view["hand_sizes"]))
    # The fewer the playouts the noisier they are, and the more of a start the rule of thumb is given.
    start = 40 / playouts**0.5
    return best_on_average(
        [move, *sensible(legal, hand)],
        search.sample,
        lambda world, tried: search.value(world, tried) + start * (tried == move),
        playouts,
    )
