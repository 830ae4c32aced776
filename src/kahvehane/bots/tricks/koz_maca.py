"""Koz Maça."""

from collections.abc import Sequence
from functools import partial
from random import Random

from kahvehane.bots.tricks.habits import duck, finish, likely_tricks, take
from kahvehane.bots.tricks.playouts import Search, lead_of, points
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.games.tricks.koz_maca import NIL, SEATS, TRICKS, KozMacaView, duty, score
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

SPADES = FULL.suit["S"]


def plain_bid(hand: int) -> int:
    """A little under the count, since an extra trick is cheap and a missing one is dear."""
    return max(1, int(likely_tricks(hand, SPADES) - 0.1))


def misfit(bids: Sequence[int | None], seat: int, hand: int) -> float:
    bid = bids[seat]
    return 0 if bid is None else max(0, abs(likely_tricks(hand, SPADES) - 0.4 - bid) - 0.9)


def all_bids(bids: Sequence[int | None], world: World, seat: int, own: int) -> list[int]:
    """Those made, this seat's, and a plain one for each seat still to speak."""
    return [own if each == seat else plain_bid(world[each]) if bid is None else bid for each, bid in enumerate(bids)]


def choose(view: KozMacaView, level: Level, effort: float, rng: Random) -> str:
    options = view["options"]
    search = Search(Knowledge(view, duty(options)), level, effort, rng)
    search.expect(partial(misfit, view["bids"]))
    overshoot = int(options["overshoot"])

    def habit(bids: list[int], deal: Position, allowed: int) -> int:
        """Past its bid a seat ducks for fear of overshooting; once sunk, it takes what the others need."""
        bid = bids[deal.turn]
        has_enough = bid <= deal.taken[deal.turn] < bid + (1 if bid == NIL else overshoot)
        return duck(deal, allowed) if has_enough else take(deal, allowed)

    def worth(bids: list[int], deal: Position) -> float:
        return lead_of(search.seat, [points(score(*result, options)) for result in zip(bids, deal.taken, strict=True)])

    def value_of_bid(world: World, bid: int) -> float:
        bids = all_bids(view["bids"], world, search.seat, bid)
        return worth(bids, finish(search.start(world, (view["dealer"] + 1) % SEATS, SPADES), partial(habit, bids)))

    if view["phase"] == "bid":
        plain = plain_bid(search.known.hand)
        near = [plain + step for step in (0, 1, -1, 2, -2) if NIL <= plain + step <= TRICKS]
        return f"bid {search.best(near, value_of_bid)}"
    bids = [bid or NIL for bid in view["bids"]]
    return search.card(partial(habit, bids), partial(worth, bids))
