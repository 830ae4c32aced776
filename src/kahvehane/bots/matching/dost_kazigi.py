"""Dost Kazığı. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled hands as well."""

from collections import Counter
from itertools import islice
from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.engine.cards import PACK, Card
from kahvehane.games.matching.dost_kazigi import PENALTY, SEATS, Cloth, DostKazigiView, on_top, penalty
from kahvehane.protocol.levels import Level

PLAYOUTS = 3000
RIVALS = SEATS - 1


def matches(cloth: Cloth, rank: str) -> int:
    """How many cards a card of this rank would pick up from the middle."""
    return [card[0] for card in cloth.open_cards].count(rank) + bool(on_top(cloth.discards, rank))


def gain(cloth: Cloth, seat: int, rank: str) -> float:
    """What a card does at once for a seat's lead over its average rival."""
    shed, picked = on_top(cloth.piles[seat], rank), matches(cloth, rank)
    if shed or picked:
        return PENALTY[rank] * (shed + (shed + picked + 1) / RIVALS)
    return 0 if cloth.showing(rank) is None else PENALTY[rank] / RIVALS


def foresight(cloth: Cloth, seat: int, hand: list[Card], rank: str, out: int, held: float) -> float:
    """What it does later, with `out` cards of its rank unseen and each in a given hand with the chance `held`."""
    threat, points = 1 - (1 - held) ** out, PENALTY[rank]
    own = cloth.piles[seat]
    if on_top(own, rank):
        return threat * points
    if picked := matches(cloth, rank):
        return threat * points * (picked + 1) * 0.5
    if cloth.showing(rank) is not None:
        return -threat * points * (cloth.showing(rank) == (seat - 1) % SEATS)
    paired = [card[0] for card in hand].count(rank) > 1
    return points * (0.1 * paired - 0.6 * threat)


class Search:
    def __init__(self, view: DostKazigiView, seat: int, unseen: list[Card], rng: Random) -> None:
        self.view, self.seat, self.unseen, self.rng = view, seat, unseen, rng

    def sample(self) -> list[list[Card]]:
        sizes = self.view["hand_sizes"]
        cards = iter(self.rng.sample(self.unseen, sum(sizes) - sizes[self.seat]))
        return [
            self.view["hand"] if seat == self.seat else list(islice(cards, size)) for seat, size in enumerate(sizes)
        ]

    def value(self, world: list[list[Card]], first: Card) -> float:
        """This seat's lead over its average rival when the hands are played out, starting with `first`."""
        view, seat, hands = self.view, self.seat, [list(hand) for hand in world]
        cloth = Cloth(view["open_cards"], list(view["discards"]), [list(pile) for pile in view["piles"]])
        while hand := hands[seat]:
            card = first if first in hand else hand[0] if len(hand) == 1 else greedy(cloth, seat, hand)
            hand.remove(card)
            cloth.lay(seat, card)
            seat = (seat + 1) % SEATS
        penalties = [penalty(pile) for pile in cloth.piles]
        return (sum(penalties) - SEATS * penalties[self.seat]) / RIVALS


def greedy(cloth: Cloth, seat: int, hand: list[Card]) -> Card:
    return max(hand, key=lambda card: gain(cloth, seat, card[0]) - PENALTY[card[0]] / 100)


def choose(view: DostKazigiView, level: Level, effort: float, rng: Random) -> str:
    seat, hand = view["turn"][0], view["hand"]
    cloth = Cloth(view["open_cards"], view["discards"], view["piles"])
    if level == "cirak":
        return f"play {max(hand, key=lambda card: gain(cloth, seat, card[0]))}"
    seen = {*hand, *view["opened"], *(play["card"] for play in view["plays"])}
    unseen = [card for card in PACK if card not in seen]
    out, held = Counter(card[0] for card in unseen), min(1, len(hand) / max(1, len(unseen)))

    def appeal(card: Card) -> float:
        return gain(cloth, seat, card[0]) + foresight(cloth, seat, hand, card[0], out[card[0]], held)

    appeals = {card: appeal(card) for card in {card[0]: card for card in hand}.values()}
    if level == "kalfa":
        return f"play {max(appeals, key=appeals.__getitem__)}"
    search = Search(view, seat, unseen, rng)

    def value(world: list[list[Card]], card: Card) -> float:
        """The playouts stop with these hands, so the kalfa's opinion counts too."""
        return search.value(world, card) + appeals[card] / 3

    return f"play {best_on_average(list(appeals), search.sample, value, PLAYOUTS * effort)}"
