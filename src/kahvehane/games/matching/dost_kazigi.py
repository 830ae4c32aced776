"""Dost Kazığı: match cards by rank, and load them on the next seat."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, Card, in_order, named_card, not_held
from kahvehane.engine.dealing import deal_again, read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, choice
from kahvehane.games.matching.values import NUMBERS, by_rank, itemised

SEATS = 4
HAND = 4
OPEN = 4
WINNERS = 2
SIZES = (*[HAND] * SEATS, OPEN, len(PACK) - HAND * SEATS - OPEN)
PENALTIES = {
    "threes": {"3": 30},
    "jacks": {"J": 20},
    "honours": {"A": 10, "K": 10, "Q": 10},
    "numbers": {rank: points for rank, points in NUMBERS.items() if rank != "3"},
}
PENALTY = by_rank(PENALTIES)
SALON_POINTS = {1: 7, 2: 3, 3: -2, 4: -7}
"""By place."""
LONG_MATCH_POINTS = {9: 1, 11: 2}
SUPER_USER_POINTS = 3
SUBSTITUTE_POINTS = 1


class KazikPlay(TypedDict):
    seat: int
    card: Card
    victim: int | None
    """The seat on whose penalty pile it went; None for a discard."""
    loaded: list[Card]
    """The cards that went there, itself last."""


class DostKazigiView(View):
    phase: Literal["deal", "play", "scored"]
    dealer: int
    hand: list[Card]
    hand_sizes: list[int]
    stock: int
    opened: list[Card]
    """The four cards that were dealt face up."""
    open_cards: list[Card]
    """Those of them that are still there."""
    discards: list[Card]
    """Top last, like the penalty piles."""
    piles: list[list[Card]]
    on_top: list[int]
    """By seat, how many cards of one rank lie together on top of its pile."""
    penalties: list[int]
    """By seat, what its pile counts."""
    heavy: dict[str, int]
    """The ranks that count more than ten, and what they count."""
    plays: list[KazikPlay]
    places: list[int]
    """The seats from first to last, once the match is over."""


def on_top(pile: list[Card], rank: str) -> int:
    """How many cards of this rank lie together on top of a pile."""
    count = 0
    while count < len(pile) and pile[-1 - count][0] == rank:
        count += 1
    return count


def penalty(pile: list[Card]) -> int:
    return sum(PENALTY[card[0]] for card in pile)


@dataclass
class Cloth:
    """All that lies face up."""

    open_cards: list[Card]
    discards: list[Card]
    piles: list[list[Card]]

    def lay(self, seat: int, card: Card) -> tuple[int | None, list[Card]]:
        """Put a card where it belongs. The answer is its victim, and the cards loaded."""
        rank, own = card[0], self.piles[seat]
        matched = [other for other in self.open_cards if other[0] == rank]
        self.open_cards = [other for other in self.open_cards if other[0] != rank]
        if on_top(self.discards, rank):
            matched.append(self.discards.pop())
        matched += [own.pop() for _ in range(on_top(own, rank))]
        victim = (seat + 1) % SEATS if matched else self.showing(rank)
        if victim is None:
            self.discards.append(card)
            return None, []
        self.piles[victim] += [*matched, card]
        return victim, [*matched, card]

    def showing(self, rank: str) -> int | None:
        """The seat whose penalty pile has this rank on top."""
        return next((seat for seat, pile in enumerate(self.piles) if pile and pile[-1][0] == rank), None)


class DostKazigi(State):
    lowest_wins = True

    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Literal["deal", "play", "scored"] = "deal"
        self._lay_out(SEATS - 1, [[] for _ in range(SEATS)], [], [])

    def _lay_out(self, dealer: int, hands: list[list[Card]], opened: list[Card], stock: list[Card]) -> None:
        self.dealer, self.hands, self.opened, self.stock = dealer, hands, opened, stock
        self.cloth = Cloth(list(opened), [], [[] for _ in hands])
        self.plays: list[KazikPlay] = []

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), SIZES)

    def play_chance(self, move: str) -> None:
        *hands, opened, stock = read_deal(move, PACK, SIZES)
        first = len(self.sheet.rows) % SEATS
        self._lay_out((first - 1) % SEATS, hands, opened, stock)
        self.phase, self.turn = "play", (first,)

    def legal(self, seat: int) -> list[str]:
        return [f"play {card}" for card in in_order(self.hands[seat])]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        return not_held(named_card(move))

    def play(self, seat: int, move: str) -> None:
        card = named_card(move)
        self.hands[seat].remove(card)
        victim, loaded = self.cloth.lay(seat, card)
        self.plays.append(KazikPlay(seat=seat, card=card, victim=victim, loaded=loaded))
        self.turn = ((seat + 1) % SEATS,)
        if any(self.hands):
            return
        if self.stock:
            deal_again(self.hands, self.stock, self.dealer, HAND)
        else:
            self._score()

    def _score(self) -> None:
        self.sheet = self.sheet.written(itemised(pile, PENALTIES) for pile in self.cloth.piles)
        self.phase, self.turn = "scored", ()
        if len(self.sheet.rows) == self.options["deals"]:
            self.winners = tuple(sorted(self._ranking()[:WINNERS]))

    def places(self) -> list[int]:
        return [self._ranking().index(seat) + 1 for seat in range(SEATS)]

    def _ranking(self) -> list[int]:
        def standing(seat: int) -> list[int]:
            latest_first = (sum(item.points for item in row[seat]) for row in reversed(self.sheet.rows))
            return [self.sheet.totals[seat], *latest_first, seat]

        return sorted(range(SEATS), key=standing)

    def hand_alone(self, seat: int) -> list[str]:
        return in_order(self.hands[seat])

    def view(self, seat: int | None, common: View) -> DostKazigiView:
        piles = self.cloth.piles
        return DostKazigiView(
            **common,
            phase=self.phase,
            dealer=self.dealer,
            hand=[] if seat is None else in_order(self.hands[seat]),
            hand_sizes=[len(hand) for hand in self.hands],
            stock=len(self.stock),
            opened=list(self.opened),
            open_cards=list(self.cloth.open_cards),
            discards=list(self.cloth.discards),
            piles=[list(pile) for pile in piles],
            on_top=[on_top(pile, pile[-1][0]) if pile else 0 for pile in piles],
            penalties=[penalty(pile) for pile in piles],
            heavy={**PENALTIES["threes"], **PENALTIES["jacks"]},
            plays=[{**play, "loaded": list(play["loaded"])} for play in self.plays],
            places=self._ranking() if common["over"] else [],
        )


def salon_points(place: int, options: Options, super_user: bool, substitute: bool) -> int:
    if place <= WINNERS:
        return SALON_POINTS[place] + LONG_MATCH_POINTS.get(options["deals"], 0) + SUPER_USER_POINTS * super_user
    return SUBSTITUTE_POINTS if substitute else SALON_POINTS[place]


GAME = Game(
    id="dost_kazigi",
    name="Dost Kazığı",
    family="matching",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(choice("deals", (1, 3, 5, 7, 9, 11), default=5),),
    state=DostKazigi,
    verbs=("play",),
    customs=Customs(clock=10, fixed_clock=True, random_on_timeout=True, points=salon_points),
)
