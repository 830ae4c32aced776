"""66. Its playouts also draw, swap, marry and declare; once the cards are known, an usta plays the end exactly."""

from random import Random

from kahvehane.bots.tricks.habits import cheapest, take, unseen
from kahvehane.bots.tricks.playouts import Search
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.games.tricks.altmisalti import (
    GOAL,
    MARRIAGE,
    MARRIAGE_POINTS,
    SEATS,
    AltmisaltiView,
    card_points,
    count,
    free,
    outcome,
    strict,
)
from kahvehane.games.tricks.masks import SIXTY_SIX, bits_of, highest, lowest
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

STOCK = SEATS
BIG, QUEENS, NINES = SIXTY_SIX.every("AT"), SIXTY_SIX.every("Q"), SIXTY_SIX.every("9")
COURTS = SIXTY_SIX.every("KQ")


class Race:
    """The rest of one sampled deal."""

    def __init__(self, view: AltmisaltiView, deal: Position, stock: list[int]) -> None:
        self.view, self.deal = view, deal
        self.stock = stock
        """The turn-up first and the top card last; empty once closed."""
        self.marriages = list(view["marriages"])
        self.closer, self.closed_at = view["closer"], view["strict_from"] or 0
        self.draw_due = view["draw_due"]

    def copy(self) -> "Race":
        twin = Race(self.view, self.deal.holding(self.deal.hands), list(self.stock))
        twin.marriages, twin.draw_due = list(self.marriages), self.draw_due
        return twin

    def pairs(self) -> list[int]:
        """The marriages that the seat in turn may show, trumps first."""
        deal = self.deal
        if deal.led or not (self.stock or self.view["options"]["late_marriages"]):
            return []
        held = [pair for pair in MARRIAGE.values() if deal.hands[deal.turn] & pair == pair]
        return sorted(held, key=lambda pair: not pair & deal.trumps)

    def has_won(self) -> bool:
        return count(self.deal, self.deal.turn, self.marriages) >= GOAL

    def close(self) -> None:
        self.closer, self.closed_at = self.deal.turn, len(self.deal.takers)
        self.stock, self.draw_due, self.deal.duty = [], False, strict

    def prepare(self) -> None:
        """What a leader does before it leads."""
        deal = self.deal
        if self.draw_due:
            self.draw_due = False
            deal.hands[deal.turn] |= self.stock.pop()
            deal.hands[1 - deal.turn] |= self.stock.pop()
            if not self.stock:
                deal.duty = strict
        if self.stock and deal.taken[deal.turn] and (nine := deal.hands[deal.turn] & NINES & deal.trumps):
            deal.hands[deal.turn] ^= nine | self.stock[0]
            self.stock[0] = nine

    def put(self, card: int) -> bool:
        """Play a card, showing its marriage if it has one. True if the seat then in turn can declare."""
        deal = self.deal
        if card & COURTS and card & sum(self.pairs()):
            self.marriages[deal.turn] += MARRIAGE_POINTS[bool(card & deal.trumps)]
            if self.has_won():
                return True
        deal.put(card)
        self.draw_due = bool(self.stock) and not deal.led
        return not deal.led and self.has_won()

    def habit(self, allowed: int) -> int:
        deal = self.deal
        if pairs := [pair & allowed for pair in self.pairs() if pair & allowed]:
            return lowest(pairs[0])
        if not self.stock:
            return take(deal, allowed)
        hand = deal.hands[deal.turn]
        hopes = sum(pair for pair in MARRIAGE.values() if not pair & deal.earlier)
        spare = allowed & ~deal.trumps & ~BIG
        if deal.led:
            winners, short = allowed & deal.winning, GOAL - count(deal, deal.turn, self.marriages)
            if winners and card_points(highest(winners) | deal.table) >= short:
                return highest(winners)
            paired = sum(pair for pair in MARRIAGE.values() if hand & pair == pair)
            if in_suit := winners & ~deal.trumps & ~paired:
                return highest(in_suit)
            if winners and (deal.table & BIG or paired or not spare):
                return lowest(winners & ~paired or winners)
        return cheapest(deal, spare & ~hopes or spare or allowed)

    def worth(self, seat: int, declarer: int | None) -> float:
        result = outcome(self.deal, self.marriages, declarer, self.closer, self.closed_at)
        return 0 if result is None else result[1].points * (1 if result[0] == seat else -1)

    def finish(self, seat: int, card: int = 0) -> float:
        """The game points that `seat` gains when this card, if any, is played and habit does the rest."""
        deal = self.deal
        while not deal.finished:
            if not card:
                if not deal.led:
                    self.prepare()
                card = self.habit(deal.playable())
            if self.put(card):
                return self.worth(seat, deal.turn)
            card = 0
        return self.worth(seat, None)

    def solve(self, seat: int, card: int, floor: float = -3, ceiling: float = 3) -> float:
        """The same with best play by both, for an empty stock. Alpha-beta, between `floor` and `ceiling`."""
        race = self.copy()
        deal = race.deal
        if (declares := race.put(card)) or deal.finished:
            return race.worth(seat, deal.turn if declares else None)
        for reply in bits_of(deal.playable()):
            value = race.solve(seat, reply, floor, ceiling)
            floor, ceiling = (max(floor, value), ceiling) if deal.turn == seat else (floor, min(ceiling, value))
            if floor >= ceiling:
                break
        return floor if deal.turn == seat else ceiling


def knowledge(view: AltmisaltiView) -> Knowledge:
    known = Knowledge(view, strict, SIXTY_SIX, view["strict_from"])
    if view["strict_from"] is None:
        known.position.duty = free
    known.place(1 - known.seat, SIXTY_SIX.mask_of(view["shown"][1 - known.seat]))
    known.place(STOCK, SIXTY_SIX.mask_of([view["turn_up"]] if view["turn_up"] else []))
    return known


def choose(view: AltmisaltiView, level: Level, effort: float, rng: Random) -> str:
    search = Search(knowledge(view), level, effort * 0.7, rng)
    seat, legal, turn_up = search.seat, view["legal"], search.known.sure[STOCK]
    if "declare" in legal and view["counts"][seat] >= GOAL:
        return "declare"
    if "swap" in legal or "pass" in legal:
        return "swap" if "swap" in legal else "pass"
    just_married = bool(view["calls"]) and view["calls"][-1]["move"].startswith("marry") and "declare" in legal
    just_married = just_married and view["calls"][-1]["trick"] == len(view["tricks"])

    def race_in(world: World) -> Race:
        stock = [turn_up, *bits_of(world[STOCK] & ~turn_up)] if view["strict_from"] is None else []
        race = Race(view, search.now.holding(world), stock)
        if just_married:
            # `Race.put` will count it again, as the card is led.
            race.marriages[seat] -= MARRIAGE_POINTS[view["calls"][-1]["move"][-1] == view["trump"]]
        return race

    def value(world: World, move: str) -> float:
        race, (verb, _, word) = race_in(world), move.partition(" ")
        # Every move meets the same order of the stock.
        race.stock[1:] = Random(world[STOCK]).sample(race.stock[1:], len(race.stock[1:]))
        if verb == "close":
            race.close()
        card = MARRIAGE[word] & QUEENS if verb == "marry" else SIXTY_SIX.copies.get(word, 0)
        return race.finish(seat, card)

    def spelled(card: int) -> str:
        marriage = f"marry {SIXTY_SIX.card[card][1]}"
        return marriage if card & COURTS and marriage in legal else search.move("play", card)

    now = race_in(search.known.sure)
    cards = SIXTY_SIX.mask_of(move.split()[1] for move in legal if move.startswith("play"))
    if level == "usta" and view["turn_up"] is None:
        exact = race_in(search.sample())
        return spelled(max([now.habit(cards), *bits_of(cards)], key=lambda card: exact.solve(seat, card)))
    moves = ["draw"] if view["draw_due"] else [spelled(now.habit(cards))]
    if level != "cirak":
        moves += map(spelled, bits_of(cards))
    if "close" in legal and may_close(search.now, view["counts"][seat]):
        moves.append("close")
    return search.best(moves, value)


def may_close(deal: Position, counted: int) -> bool:
    """Whether closing is worth a thought: the count and the hand together come near 66, with trumps to draw."""
    hand = deal.hands[deal.turn]
    in_sight = counted + card_points(hand) + 30 * any(hand & pair == pair for pair in MARRIAGE.values())
    return in_sight >= GOAL - 12 and (bool(hand & deal.trumps) or not unseen(deal) & deal.trumps)
