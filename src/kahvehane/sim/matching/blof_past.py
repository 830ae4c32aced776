"""A past for a world of Blöf that is dealt anew: a deal, and cards for every unseen throw, that fit all a seat saw.

At each pile a card stays in its hand or is thrown, and each of those has room for a known number. Every card must get
from one sighting of it to the next, and no room may overflow. That is a multi-commodity flow, and is solved as wires
are laid on a chip, by negotiated congestion: a route through a full room is torn up, and the room made dearer.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice
from random import Random
from typing import NamedTuple

from kahvehane.engine.cards import PACK, Card, in_order
from kahvehane.games.matching import blof as rules
from kahvehane.games.matching.blof import SIZES, BlofPile, BlofTurn, last_throw
from kahvehane.sim.matching.cards import cards_of, mask_of
from kahvehane.sim.records import Record

NO_HAND = -1
"""Out of play, or in the present pile."""
ASTRAY = 0.5
"""The cost of ending where the sampled world does not have a card. An overflow costs more."""


class Room(NamedTuple):
    pile: int
    seat: int
    is_thrown: bool


class Leg(NamedTuple):
    """A stretch of one card's way: from one of the `starts` before the first of its piles, to one of the `ends`."""

    card: Card
    piles: range
    starts: tuple[int, ...]
    ends: tuple[int, ...]


class Router:
    """Of the piles it reads only what the viewer has seen."""

    def __init__(self, piles: list[BlofPile], seats: int, viewer: int, rng: Random) -> None:
        self._seats, self._viewer, self._rng = tuple(range(seats)), viewer, rng
        self._takers = [NO_HAND if pile["taker"] is None else pile["taker"] for pile in piles]
        self._seen: list[dict[Card, int | None]] = []
        """By pile, the cards that the viewer saw in it, each with its thrower if it saw that too."""
        self._space, sizes = Counter[Room](), dict(enumerate(SIZES[seats]))
        for number, pile in enumerate(piles):
            self._seen.append(dict.fromkeys(pile["taken"] if pile["taker"] == viewer else ()))
            for turn in pile["turns"]:
                sizes[turn["seat"]] -= turn["count"]
                if is_seen(turn, pile, viewer):
                    self._seen[number] |= dict.fromkeys(turn["cards"], turn["seat"])
                else:
                    self._space[Room(number, turn["seat"], True)] += turn["count"]
            self._space.update({Room(number, seat, False): size for seat, size in sizes.items()})
            if pile["taker"] is not None:
                sizes[pile["taker"]] += sum(turn["count"] for turn in pile["turns"])
        self._users, self._tolls = defaultdict[Room, list[Leg]](list), Counter[Room]()
        self._routes: dict[Leg, list[Room]] = {}
        self.holders: dict[Card, int] = {}
        """Where each card is now."""

    def solve(self, wanted: Mapping[Card, int]) -> None:
        """Route every card, and to the hand that is `wanted` if there is room. The viewer's end in its own."""
        bound, free = list[Leg](), list[Leg]()
        for card in self._rng.sample(PACK, len(PACK)):
            *legs, last = self._legs(card, is_own=wanted[card] == self._viewer)
            bound += legs
            (bound if wanted[card] == self._viewer else free).append(last)
        for leg in bound:
            self._route(leg, wanted)
        crowded = [room for room, users in self._users.items() if len(users) > self._space[room]]
        while crowded:
            room = crowded.pop(self._rng.randrange(len(crowded)))
            if len(self._users[room]) > self._space[room]:
                self._tolls[room] += 1
                self._route(leg := self._rng.choice(self._users[room]), wanted)
                crowded += [each for each in (room, *self._routes[leg]) if len(self._users[each]) > self._space[each]]
        # What room is left forms whole ways to the present, so these always find one.
        self._tolls.clear()
        for leg in sorted(free, key=lambda leg: len(leg.piles)):
            self._route(leg, wanted)

    def thrown(self, pile: int, seat: int) -> list[Card]:
        """The cards of a seat's unseen throws on a pile, in any order."""
        cards = [leg.card for leg in self._users[Room(pile, seat, True)]]
        return self._rng.sample(cards, len(cards))

    def _legs(self, card: Card, is_own: bool) -> Iterator[Leg]:
        start, starts = 0, self._seats
        for number, seen in enumerate(self._seen):
            if card in seen:
                yield Leg(card, range(start, number + 1), starts, starts := (self._takers[number],))
                start = number + 1
        others = tuple(seat for seat in (*self._seats, NO_HAND) if seat != self._viewer)
        yield Leg(card, range(start, len(self._seen)), starts, (self._viewer,) if is_own else others)

    def _steps(self, card: Card, pile: int, seat: int) -> Iterator[tuple[int, Room | None]]:
        """Where a card can go from a hand during a pile, and the room that it then takes."""
        seen, taker = self._seen[pile], self._takers[pile]
        if card not in seen:
            yield seat, None if seat == NO_HAND else Room(pile, seat, False)
        if seen.get(card) == seat:
            yield taker, None
        elif seen.get(card) is None and (card in seen) == (taker == self._viewer):
            yield taker, Room(pile, seat, True)

    def _route(self, leg: Leg, wanted: Mapping[Card, int]) -> None:
        """By the cheapest way, with ties broken by lot."""
        for old in self._routes.get(leg, ()):
            self._users[old].remove(leg)
        ways = {seat: (self._rng.random() / 100, list[Room]()) for seat in leg.starts}
        for pile in leg.piles:
            before, ways = ways, {}
            for seat, (cost, rooms) in before.items():
                for goal, room in self._steps(leg.card, pile, seat):
                    if room is None or self._space[room]:
                        price = cost + self._price(room)
                        if goal not in ways or price < ways[goal][0]:
                            ways[goal] = price, [*rooms, room] if room else rooms
        ends = [seat for seat in leg.ends if seat in ways]
        end = min(ends, key=lambda seat: ways[seat][0] + ASTRAY * (seat != wanted[leg.card]))
        self._routes[leg] = ways[end][1]
        if leg.piles.stop == len(self._seen):
            self.holders[leg.card] = end
        for new in self._routes[leg]:
            self._users[new].append(leg)

    def _price(self, room: Room | None) -> float:
        if room is None:
            return 0
        is_full = len(self._users[room]) >= self._space[room]
        return (1 + self._tolls[room]) * is_full + self._rng.random() / 1000


def is_seen(turn: BlofTurn, pile: BlofPile, viewer: int) -> bool:
    return turn["seat"] == viewer or bool(pile["shown"] and turn is pile["turns"][-1])


def impose(table: rules.Blof, world: Record) -> None:
    """The sampler follows each card by itself, so no past may lead to its world. That is then mended to fit one."""
    viewer, piles = int(world.viewer), [*table.finished, *filter(None, [table.pile])]
    wanted = dict.fromkeys(PACK, NO_HAND) | {
        card: seat for seat, hand in enumerate(world.hands) for card in cards_of(hand)
    }
    router = Router(piles, table.seats, viewer, Random(int(world.luck)))
    if piles:
        router.solve(wanted)
    holders = router.holders or wanted
    piles = [_refilled(pile, viewer, router, number) for number, pile in enumerate(piles)]
    table.pile = piles.pop() if table.pile else None
    table.finished, table.put = tuple(piles), table.put if viewer == world.turn else []
    table.hands = [[card for card in PACK if holders[card] == seat] for seat in range(table.seats)]
    world.hands[: table.seats] = [*map(mask_of, table.hands)]
    if table.pile:
        turns, last = table.pile["turns"], last_throw(table.pile)["cards"]
        world.in_pile[:] = [
            mask_of(card for turn in turns if turn["seat"] == seat for card in turn["cards"])
            for seat in range(len(world.in_pile))
        ]
        world.last_throw, world.is_true = mask_of(last), all(card[0] == table.pile["rank"] for card in last)


def _refilled(pile: BlofPile, viewer: int, router: Router, number: int) -> BlofPile:
    """A copy of a pile, with the router's cards for the throws that the viewer did not see."""
    turns, unseen = [], {turn["seat"]: iter(router.thrown(number, turn["seat"])) for turn in pile["turns"]}
    for turn in pile["turns"]:
        cards = turn["cards"] if is_seen(turn, pile, viewer) else islice(unseen[turn["seat"]], turn["count"])
        turns.append(BlofTurn(seat=turn["seat"], count=turn["count"], cards=in_order(cards)))
    taken = [] if pile["taker"] is None else in_order(card for turn in turns for card in turn["cards"])
    return pile | {"turns": turns, "taken": taken}
