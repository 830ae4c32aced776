"""Koz Maça. The çırak plays by rules of thumb; the kalfa and the usta play sampled deals out by those rules."""

from functools import partial
from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.engine.cards import named_card
from kahvehane.games.tricks.koz_maca import NIL, SEATS, TRICKS, TRUMPS, KozMacaView, playable, score
from kahvehane.games.tricks.masks import BIT, CARD, SUIT, SUIT_OF, beaters, bits_of, highest, lowest
from kahvehane.protocol.levels import Level

PLAYOUTS = {"kalfa": 150, "usta": 1500}
"""Of a whole deal, for each decision; later in the deal the same work buys more."""
SIDE_SUITS = [suit for suit in SUIT.values() if suit != TRUMPS]
RANK = {bit: (bit.bit_length() - 1) % TRICKS for bit in CARD}

World = tuple[list[int], list[int]]
"""Hands and bids, by seat."""


def likely_tricks(hand: int) -> float:
    """Guarded honours, long trumps, and short suits to use spare trumps on."""
    trumps = (hand & TRUMPS).bit_count()
    tricks = ruffs = 0.0
    for suit in SIDE_SUITS:
        ace, length = highest(suit), (hand & suit).bit_count()
        tricks += 0.95 * bool(hand & ace) + 0.65 * bool(hand & ace >> 1 and 1 < length < 6)
        tricks += 0.3 * bool(hand & ace >> 2 and 2 < length < 5)
        ruffs += (1.5, 0.9, 0.35, 0)[min(length, 3)]
    ace = highest(TRUMPS)
    honours = sum(worth for gap, worth in enumerate((1, 0.9, 0.65, 0.4)) if hand & ace >> gap and trumps > gap)
    length_tricks = max(0, trumps - 3) * 0.85
    return tricks + min(trumps, honours + length_tricks + min(ruffs, max(0, min(trumps, 3) - honours)))


def plain_bid(hand: int) -> int:
    """A little under the count, since an extra trick is cheap and a missing one is dear."""
    return max(1, int(likely_tricks(hand) - 0.1))


def cheapest(cards: int) -> int:
    """The lowest card of a side suit, or failing that the lowest trump."""
    return min(
        (lowest(cards & suit) for suit in SIDE_SUITS if cards & suit), key=RANK.__getitem__, default=lowest(cards)
    )


def plain_lead(allowed: int, unseen: int, wants_tricks: bool) -> int:
    if wants_tricks:
        for suit in SIDE_SUITS:
            out = unseen & suit
            if allowed & suit > out and (out.bit_count() > 4 or not unseen & TRUMPS):
                return highest(allowed & suit)
        if allowed & TRUMPS > unseen & TRUMPS and (allowed & TRUMPS).bit_count() * 2 > (unseen & TRUMPS).bit_count():
            return highest(allowed & TRUMPS)
    return cheapest(allowed)


def plain_follow(allowed: int, led: int, best: int, unseen: int, is_last: bool, wants_tricks: bool) -> int:
    """The duties leave either only winners, or only losers."""
    if not allowed & beaters(best, TRUMPS):
        return cheapest(allowed) if wants_tricks else max(bits_of(allowed), key=RANK.__getitem__)
    if is_last:
        return lowest(allowed) if wants_tricks else highest(allowed)
    holds_master = allowed & led > unseen & led
    return highest(allowed) if wants_tricks and holds_master else lowest(allowed)


class Search:
    def __init__(self, view: KozMacaView, reads_bids: bool, rng: Random) -> None:
        self.view, self.reads_bids, self.rng = view, reads_bids, rng
        self.must_break = bool(view["options"]["must_break"])
        self.overshoot = int(view["options"]["overshoot"])
        self.known = Knowledge(view, TRUMPS, partial(playable, must_break=self.must_break))

    def plain_card(self, hand: int, led: int, best: int, played: int, place: int, bid: int, taken: int) -> int:
        allowed = playable(hand, led, best, played, self.must_break)
        if not allowed & allowed - 1:
            return allowed
        # Past its bid a seat ducks for fear of overshooting; once sunk, it takes what the others need.
        limit = 1 if bid == NIL else self.overshoot
        wants_tricks = not bid <= taken < bid + limit
        if led:
            return plain_follow(allowed, led, best, ~(played | hand), place == SEATS - 1, wants_tricks)
        return plain_lead(allowed, ~(played | hand), wants_tricks)

    def sample(self) -> World:
        """For a bot that reads the bids, the one of three deals that fits them best."""
        deals = [self.known.deal(self.rng) for _ in range(3 if self.reads_bids else 1)]
        hands = min(deals, key=self._misfit)
        return hands, [
            plain_bid(hand) if bid is None else bid for hand, bid in zip(hands, self.view["bids"], strict=True)
        ]

    def _misfit(self, hands: list[int]) -> float:
        return sum(
            abs(likely_tricks(hands[seat] | self.known.played[seat]) - 0.5 - bid)
            for seat, bid in enumerate(self.view["bids"])
            if bid is not None and seat != self.known.seat
        )

    def value_of_bid(self, world: World, bid: int) -> float:
        hands, bids = world
        bids = [bid if seat == self.known.seat else other for seat, other in enumerate(bids)]
        return self._play_out(hands, bids, (self.view["dealer"] + 1) % SEATS, 0)

    def value_of_card(self, world: World, card: int) -> float:
        return self._play_out(*world, self.known.seat, card)

    def _play_out(self, hands: list[int], bids: list[int], seat: int, card: int) -> float:
        """This seat's lead over the average rival, when `card` (if any) is played and rules of thumb do the rest."""
        hands, taken, trick = list(hands), list(self.view["taken"]), self.view["trick"]
        led, best, played = self.known.led, self.known.best, sum(self.known.played)
        place, winner = (len(trick["cards"]), trick["winner"]) if trick else (0, seat)
        while hands[seat]:
            card = card or self.plain_card(hands[seat], led, best, played, place, bids[seat], taken[seat])
            hands[seat] ^= card
            played |= card
            if not led or card & beaters(best, TRUMPS):
                led, best, winner = led or SUIT_OF[card], card, seat
            card, place, seat = 0, place + 1, (seat + 1) % SEATS
            if place == SEATS:
                taken[winner] += 1
                led, best, place, seat = 0, 0, 0, winner
        options = self.view["options"]
        points = [sum(item.points for item in score(*result, options)) for result in zip(bids, taken, strict=True)]
        mine = points[self.known.seat]
        return mine - (sum(points) - mine) / (SEATS - 1)


def choose(view: KozMacaView, level: Level, effort: float, rng: Random) -> str:
    search = Search(view, level == "usta", rng)
    known = search.known
    playouts = PLAYOUTS.get(level, 0) * effort * min(2, TRICKS / len(view["hand"]))
    if view["phase"] == "bid":
        bid = plain_bid(known.hand)
        if playouts:
            near = [other for other in (bid, bid + 1, bid - 1, bid + 2, bid - 2) if NIL <= other <= TRICKS]
            bid = best_on_average(near, search.sample, search.value_of_bid, playouts)
        return f"bid {bid}"
    place = len(view["trick"]["cards"]) if view["trick"] else 0
    own_bid, taken = view["bids"][known.seat] or NIL, view["taken"][known.seat]
    card = search.plain_card(known.hand, known.led, known.best, sum(known.played), place, own_bid, taken)
    if playouts:
        cards = [card, *(BIT[named_card(move)] for move in view["legal"])]
        card = best_on_average(cards, search.sample, search.value_of_card, playouts)
    return f"play {CARD[card]}"
