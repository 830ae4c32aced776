"""Domino. The çırak sheds pips and the kalfa recalls who lacks which number; the usta plays out sampled hands."""

from random import Random

from kahvehane.bots.search import best_on_average
from kahvehane.games.boards.domino import HALVES, HAND, TILES, Domino, DominoView, Tile, other_half, precedence
from kahvehane.protocol.levels import Level

PLAYOUTS = 2400
TRIES = 12

World = tuple[list[list[Tile]], list[Tile]]


def lacking(view: DominoView) -> list[list[set[int]]]:
    """By seat, for each tile in its hand, the numbers that the tile is known not to show; the best known first."""
    slots: list[list[set[int]]] = [[set() for _ in range(HAND)] for _ in view["hand_sizes"]]
    for event in view["events"]:
        own = slots[event["seat"]]
        if tile := event["tile"]:
            own.remove(next(slot for slot in own if slot.isdisjoint(HALVES[tile])))
            continue
        for slot in own:
            slot.update(event["ends"])
        if event["verb"] == "draw":
            own.append(set())
    return slots


def weight(move: str) -> int:
    """Heavy tiles are dear to be caught with, and doubles hard to be rid of."""
    high, low = HALVES[move.split()[1]]
    return high + low + 5 * (high == low)


def appeal(move: str, view: DominoView, slots: list[list[set[int]]]) -> float:
    """Leave ends that suit this hand and a partner's, and that the rivals have failed on."""
    _, tile, *end = move.split()
    seat, ends = view["turn"][0], list(view["ends"] or HALVES[tile])
    if end:
        ends[ends.index(int(end[0]))] = other_half(tile, int(end[0]))
    rest = [HALVES[other] for other in view["hand"] if other != tile]
    score = weight(move) / 2 + 1.5 * len({half for halves in rest for half in halves})
    score += 2 * sum(not set(ends).isdisjoint(halves) for halves in rest)
    allies = next(side for side in view["sides"] if seat in side)
    for other, own in enumerate(slots):
        if other != seat:
            stuck = sum(number in slot for number in ends for slot in own) / len(own)
            score += stuck**2 * (-2 if other in allies else 3 if other == (seat + 1) % view["seats"] else 1)
    return score


class Search:
    def __init__(self, view: DominoView, slots: list[list[set[int]]], rng: Random) -> None:
        self.view, self.seat, self.rng = view, view["turn"][0], rng
        seen = {*view["hand"], *(event["tile"] for event in view["events"])}
        self.unseen = [tile for tile in TILES if tile not in seen]
        places = []
        for seat, own in enumerate(slots):
            for slot in own if seat != self.seat else ():
                places.append((seat, {tile for tile in self.unseen if self._may_be(tile, slot, seat)}))
        self.places = sorted(places, key=lambda place: len(place[1]))

    def _may_be(self, tile: Tile, slot: set[int], seat: int) -> bool:
        """A seat that has never drawn holds nothing that would have opened the deal."""
        opening, events = self.view["opening"], self.view["events"]
        has_drawn = any(event["seat"] == seat and event["verb"] == "draw" for event in events)
        return slot.isdisjoint(HALVES[tile]) and (has_drawn or not opening or precedence(tile) < precedence(opening))

    def sample(self) -> World:
        """The hands that are most hemmed in choose first. If that fails often, what is known is bent a little."""
        for _ in range(TRIES):
            pool, fits = self.rng.sample(self.unseen, len(self.unseen)), True
            hands = [self.view["hand"] if seat == self.seat else [] for seat in range(self.view["seats"])]
            for seat, allowed in self.places:
                tile = next((tile for tile in pool if tile in allowed), pool[0])
                fits &= tile in allowed
                hands[seat].append(tile)
                pool.remove(tile)
            if fits:
                break
        self.rng.shuffle(pool)
        return hands, pool

    def value(self, world: World, move: str) -> float:
        """This side's lead over the average rival when the deal is played out, starting with `move`."""
        view = self.view
        deal = Domino(view["seats"], view["options"])
        deal.hands, deal.pool = [list(hand) for hand in world[0]], list(world[1])
        deal.first, deal.ends = view["first"], view["ends"]
        deal.play(self.seat, move)
        while deal.turn:
            legal = deal.legal(seat := deal.turn[0])
            deal.play(seat, legal[0] if len(legal) == 1 else max(legal, key=weight))
        totals, ours = deal.sheet.totals, deal.sheet.scores()[self.seat]
        return ours - (sum(totals) - ours) / (len(totals) - 1)


def choose(view: DominoView, level: Level, effort: float, rng: Random) -> str:
    if level == "cirak":
        return max(view["legal"], key=weight)
    slots = lacking(view)
    moves = sorted(view["legal"], key=lambda move: appeal(move, view, slots), reverse=True)
    if level == "kalfa":
        return moves[0]
    search = Search(view, slots, rng)
    return best_on_average(moves, search.sample, search.value, PLAYOUTS * effort)
