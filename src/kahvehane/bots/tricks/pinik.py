"""Pinik."""

from functools import partial
from random import Random

from kahvehane.bots.tricks.habits import cheapest, dearest, finish, longest_suits, partner_has_it, take
from kahvehane.bots.tricks.playouts import Search, lead_of, points, sparing_partner
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.engine.cards import SUITS
from kahvehane.games.tricks.duties import follow_or_trump
from kahvehane.games.tricks.masks import PINOCHLE, lowest
from kahvehane.games.tricks.pinik import LOWEST_BID, SEATS, PinikView, trick_items
from kahvehane.games.tricks.pinik_melds import meld_points, melds
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

ACES = PINOCHLE.every("A")
HELP = 470
"""What a bidder may expect beyond its own melds: its partner's, and the side's tricks."""


def habit(deal: Position, allowed: int) -> int:
    """Points go on the partner's tricks, and a ten is not risked under an ace still out."""
    if partner_has_it(deal):
        gifts = allowed & ~deal.winning & ~deal.trumps & ~ACES
        return dearest(deal, gifts) if gifts else cheapest(deal, allowed & ~deal.winning or allowed)
    card = take(deal, allowed, partners=True)
    return card if card & ACES or not deal.to_come or not card & deal.led else lowest(allowed)


def plain_trump(hand: int) -> str:
    """The longest suit, unless another has a run."""
    suits = longest_suits(hand, PINOCHLE.suit)
    return next((suit for suit in suits if all(hand & PINOCHLE.copies[rank + suit] for rank in "ATKQJ")), suits[0])


def reach(hand: int) -> int:
    return meld_points(hand, plain_trump(hand)) + HELP


def knowledge(view: PinikView) -> Knowledge:
    known = Knowledge(view, follow_or_trump, PINOCHLE)
    for seat, shown in enumerate(view["shown"]):
        if seat != known.seat:
            held = list(shown)
            for card in PINOCHLE.cards_of(known.played[seat]):
                if card in held:
                    held.remove(card)
            known.place(seat, PINOCHLE.mask_of(held, used=~known.unseen))
    return known


def melds_unshown(view: PinikView, seat: int, hand: int) -> float:
    """Every meld is shown, so a hand holds no other."""
    found = melds(hand, view["trump"] or "")
    size = sum(copies * len(kind.cards) for kind, copies in found.items())
    return size - sum(meld["copies"] * len(meld["cards"]) for meld in view["melds"][seat])


class Player:
    def __init__(self, view: PinikView, search: Search) -> None:
        self.view, self.search, self.seat = view, search, search.seat
        self.bids = {call["seat"]: call["bid"] for call in view["calls"] if call["bid"]}

    def shortfall(self, seat: int, hand: int) -> float:
        return max(0, self.bids[seat] - 60 - reach(hand)) if seat in self.bids else 0

    def worth(self, bidder: int, bid: int, melded: list[int], deal: Position) -> float:
        results = [melded[side] + melded[side + 2] + points(trick_items(deal, side)) for side in (0, 1)]
        if results[bidder % 2] < bid:
            results[bidder % 2] = -bid
        return lead_of(self.seat % 2, results)

    def value_of_contract(self, world: World, bidder: int, bid: int, trump: str) -> float:
        deal = finish(self.search.start(world, bidder, PINOCHLE.suit[trump]), habit)
        return self.worth(bidder, bid, [meld_points(hand, trump) for hand in world[:SEATS]], deal)

    def value_of_call(self, world: World, own: int | None) -> float:
        """After a pass the contract goes to the bid that stands, or else to the best hand still to speak."""
        bidder, bid = (self.seat, own) if own else (self.view["bidder"], self.view["contract"])
        if bidder is None:
            later = [(self.seat + step) % SEATS for step in range(1, SEATS - len(self.view["calls"]))]
            if not later:
                return 0
            bidder, bid = max(later, key=lambda seat: reach(world[seat])), LOWEST_BID
        return self.value_of_contract(world, bidder, bid, plain_trump(world[bidder]))

    def call(self) -> str:
        """It raises by the most that still leaves a wide margin, so that an auction between bots is soon over."""
        view = self.view
        bids = [int(move.split()[1]) for move in view["legal"] if move != "pass"][:5]
        limit = reach(self.search.known.hand)
        bid = max((bid for bid in bids if bid <= limit - 20), default=bids[0]) if view["contract"] else bids[0]
        if "pass" not in view["legal"]:
            return f"bid {bid}"
        rivals_out = {self.seat ^ 1, self.seat ^ 3} <= {call["seat"] for call in view["calls"] if not call["bid"]}
        if view["bidder"] == self.seat ^ 2 and (rivals_out or limit < bid + 100):
            return "pass"
        return f"bid {bid}" if self.search.best([None, bid], self.value_of_call) else "pass"


def choose(view: PinikView, level: Level, effort: float, rng: Random) -> str:
    # Counting melds in every sampled hand costs more than the playouts.
    search = Search(knowledge(view), level, effort * 0.4, rng)
    player, bid = Player(view, search), view["contract"]
    if view["phase"] == "bid":
        search.work *= 0.5
        search.expect(player.shortfall, every_level=True)
        return player.call()
    if view["phase"] == "trump":
        suits = [plain_trump(search.known.hand), *SUITS]
        return "trump " + search.best(
            suits, lambda world, suit: player.value_of_contract(world, search.seat, bid, suit)
        )
    assert view["bidder"] is not None
    search.insist(partial(melds_unshown, view))
    worth = partial(player.worth, view["bidder"], bid, [sum(meld["points"] for meld in own) for own in view["melds"]])
    return search.card(habit, worth, sparing_partner(search.now), counted=PINOCHLE.all)
