"""Where a seat at Blöf believes the cards to be, from what it has thrown, taken and been shown."""

from kahvehane.engine.cards import PACK, SUITS, Card
from kahvehane.games.matching.blof import BlofPile, BlofTurn, BlofView, last_throw

PILE, GONE = -2, -1
"""Two more places, after the seats."""
HONESTY = 0.8
"""The chance that a seat which holds a card of the rank throws it when it throws."""
SHYNESS = 0.25
"""The chance that a seat which passes holds back a card of the rank."""
STRAYS = 0.35
"""The share of the cards thrown that are not of the rank."""


class Odds:
    """For each card, the chance that it is in each place. `recalled` are the latest piles, the present one included."""

    def __init__(self, view: BlofView, recalled: list[BlofPile]) -> None:
        self.seat = view["turn"][0]
        self.sizes = self._sizes_before(view, recalled)
        weights = [0 if seat == self.seat else size for seat, size in enumerate(self.sizes)]
        weights += [0, len(PACK) - sum(self.sizes)]
        self.places = {card: [weight / sum(weights) for weight in weights] for card in PACK}
        self.before_last_throw: dict[Card, float] = {}
        """For each card of the last throw's rank, the chance that the thrower held it."""
        own = {*view["hand"], *view["put"]}
        for pile in reversed(recalled):
            own = own - set(pile["taken"]) | {card for turn in pile["turns"] for card in turn["cards"]}

        self._settle(sorted(own), self.seat)
        for pile in recalled:
            self._follow(pile)

    @staticmethod
    def _sizes_before(view: BlofView, recalled: list[BlofPile]) -> list[int]:
        sizes = list(view["hand_sizes"])
        for pile in recalled:
            for turn in pile["turns"]:
                sizes[turn["seat"]] += turn["count"]
                if pile["taker"] is not None:
                    sizes[pile["taker"]] -= turn["count"]
        return sizes

    def _settle(self, cards: list[Card], place: int) -> None:
        for card in cards:
            self.places[card] = [0.0] * len(self.places[card])
            self.places[card][place] = 1.0

    def _follow(self, pile: BlofPile) -> None:
        for turn in pile["turns"]:
            if turn["seat"] == self.seat:
                self._settle(turn["cards"], PILE)
            elif turn["count"]:
                self._see_throw(turn, pile["rank"])
            else:
                for suit in SUITS:
                    self._discount(pile["rank"] + suit, turn["seat"], SHYNESS)
            self.sizes[turn["seat"]] -= turn["count"]
        if pile["end"]:
            self._see_end(pile)

    def _see_throw(self, turn: BlofTurn, rank: str) -> None:
        seat = turn["seat"]
        self.before_last_throw = {rank + suit: self.places[rank + suit][seat] for suit in SUITS}
        stray = STRAYS * turn["count"] / self.sizes[seat]
        for card, places in self.places.items():
            moved = places[seat] * (HONESTY if card[0] == rank else stray)
            places[seat] -= moved
            places[PILE] += moved

    def _see_end(self, pile: BlofPile) -> None:
        taker = GONE if pile["taker"] is None else pile["taker"]
        for card, places in self.places.items():
            if taker == self.seat:
                self._discount(card, PILE, 0)
            places[taker] += places[PILE]
            places[PILE] = 0
        self._settle(pile["shown"] + pile["taken"], taker)
        if taker != GONE:
            self.sizes[taker] += sum(turn["count"] for turn in pile["turns"])

    def _discount(self, card: Card, place: int, factor: float) -> None:
        places = self.places[card]
        if places[place] < 1 - 1e-9:
            places[place] *= factor
            total = sum(places)
            places[:] = [chance / total for chance in places]

    def could_be_true(self, pile: BlofPile) -> float:
        """The chance that the last thrower held as many cards of the rank as it claimed."""
        exactly = [1.0]
        for chance in self.before_last_throw.values():
            exactly = [no * (1 - chance) + yes * chance for no, yes in zip([*exactly, 0], [0, *exactly], strict=True)]
        return sum(exactly[last_throw(pile)["count"] :])

    def held(self, seat: int, rank: str) -> float:
        """How many cards of a rank a seat may be expected to hold."""
        return sum(self.places[rank + suit][seat] for suit in SUITS)
