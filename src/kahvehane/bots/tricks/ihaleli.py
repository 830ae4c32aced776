"""İhaleli Batak, alone, in pairs and with a kitty."""

from functools import partial
from random import Random

from kahvehane.bots.tricks.habits import finish, likely_tricks, longest_suits, spare_cards, take, without_spares
from kahvehane.bots.tricks.playouts import Search, lead_of, points
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.games.tricks.ihaleli import FORCED_BID, IhaleliView, duty, score
from kahvehane.games.tricks.kitty import KITTY
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level


def knowledge(view: IhaleliView) -> Knowledge:
    known = Knowledge(view, duty(view["options"]))
    known.place(view["seats"], FULL.mask_of(view["buried"]))
    if view["open_seat"] is not None:
        known.place(view["open_seat"], FULL.mask_of(view["open_hand"]))
        known.place(view["open_seat"] ^ 2, FULL.mask_of(view["bidder_hand"]))
    return known


class Player:
    def __init__(self, view: IhaleliView, search: Search) -> None:
        self.view, self.search, self.seat, self.seats = view, search, search.seat, view["seats"]
        self.partners = bool(view["options"]["partners"])
        self.habit = partial(take, partners=self.partners)
        self.bids = {call["seat"]: call["bid"] for call in view["calls"] if call["bid"]}
        self.help = 3 if self.partners else 0.3 if self.seats == 4 else 2.5
        """What a bidder may expect beyond its own count: from a partner, or from a kitty and a longer hand."""

    def reach(self, hand: int) -> float:
        return likely_tricks(hand, FULL.suit[longest_suits(hand)[0]]) + self.help

    def misfit(self, seat: int, hand: int) -> float:
        """A bid promises tricks, and trumps are the bidder's longest suit."""
        shortfall = max(0, self.bids[seat] - 0.7 - self.reach(hand)) if seat in self.bids else 0
        if seat == self.view["bidder"] and (trumps := self.search.now.trumps):
            shortfall += (hand & FULL.suit[longest_suits(hand)[0]]).bit_count() - (hand & trumps).bit_count()
        return shortfall

    def worth(self, bidder: int, bid: int, deal: Position) -> float:
        sides = 2 if self.partners else self.seats
        cells = [
            score(side == bidder % sides, bid, sum(deal.taken[side::sides]), self.view["options"])
            for side in range(sides)
        ]
        return lead_of(self.seat % sides, [points(cell) for cell in cells])

    def value_of_contract(self, world: World, bidder: int, bid: int, trumps: int, to_bury: int = KITTY) -> float:
        deal = self.search.start(world, bidder, trumps)
        if self.seats == 3:
            kitty = 0 if self.view["kitty"] else world[-1] & ~self.search.known.sure[-1]
            later = kitty if self.view["options"]["bury_first"] else 0
            deal.hands[bidder] = without_spares(deal.hands[bidder] | kitty & ~later, trumps, to_bury) | later
        return self.worth(bidder, bid, finish(deal, self.habit))

    def value_of_call(self, world: World, own: int | None) -> float:
        """Each seat still to speak takes the contract if its count allows."""
        view = self.view
        bidder, bid = (self.seat, own) if own else (view["bidder"], view["contract"])
        least = int(view["legal"][1].split()[1])
        silenced = {call["seat"] for call in view["calls"] if view["options"]["auction"] == "once" or not call["bid"]}
        for step in range(1, self.seats):
            seat = (self.seat + step) % self.seats
            if seat not in silenced and seat != bidder and self.reach(world[seat]) >= max(least, bid + 1):
                bidder, bid = seat, max(least, bid + 1)
        if bidder is None:
            bidder, bid = (view["dealer"] + 1) % self.seats, FORCED_BID[self.partners]
        return self.value_of_contract(world, bidder, bid, FULL.suit[longest_suits(world[bidder])[0]])

    def call(self) -> str:
        least, most = (int(self.view["legal"][place].split()[1]) for place in (1, -1))
        reach = int(self.reach(self.search.known.hand))
        bids = [least] if least <= reach + 2 else []
        if self.view["options"]["auction"] == "once" or self.view["options"]["scoring"] == "tens":
            bids += [bid for bid in (reach - 1, reach, reach + 1) if least < bid <= most]
        if self.partners and self.view["bidder"] == self.seat ^ 2:
            bids = [bid for bid in bids if bid <= reach]
        bid = self.search.best([None, *bids], self.value_of_call)
        return f"bid {bid}" if bid else "pass"


def choose(view: IhaleliView, level: Level, effort: float, rng: Random) -> str:
    search = Search(knowledge(view), level, effort, rng)
    player, seat, hand, bid = Player(view, search), search.seat, search.known.hand, view["contract"]
    search.expect(player.misfit, every_level=view["phase"] == "bid")
    if view["phase"] == "bid":
        return player.call()
    if view["phase"] == "trump":
        suits = [suit for suit in longest_suits(hand) if (hand & FULL.suit[suit]).bit_count() > 3]
        return "trump " + search.best(suits, lambda world, s: player.value_of_contract(world, seat, bid, FULL.suit[s]))
    if view["phase"] == "bury":

        def value_of_burying(world: World, card: int) -> float:
            world = [cards & ~card for cards in world]
            return player.value_of_contract(world, seat, bid, search.now.trumps, view["to_bury"] - 1)

        return search.move("bury", search.best(spare_cards(hand, search.now.trumps)[:2], value_of_burying))
    assert view["bidder"] is not None

    return search.card(player.habit, partial(player.worth, view["bidder"], bid))
