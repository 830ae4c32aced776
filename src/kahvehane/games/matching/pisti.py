"""Pişti: capture the pile by matching its top card, or with a jack."""

from collections.abc import Iterable, Sequence
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, RANKS, SUITS, Card, in_order, named_card, not_held
from kahvehane.engine.dealing import deal_again, read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import PARTNERS, Item

HAND = 4
TABLE = 4
JACK = "J"
RANK = {card: RANKS.index(card[0]) for card in PACK}
JACK_RANK = RANKS.index(JACK)
PISTI = 10
MOST_CARDS = 3
SCORING_CARDS = (
    ("aces", 1, {"A" + suit for suit in SUITS}),
    ("jacks", 1, {JACK + suit for suit in SUITS}),
    ("two_of_clubs", 2, {"2C"}),
    ("ten_of_diamonds", 3, {"TD"}),
)
CARD_POINTS = {card: points for _, points, cards in SCORING_CARDS for card in cards}


class Play(TypedDict):
    seat: int
    card: Card
    captured: int
    """How many cards it took, itself included; 0 if it stayed on the table."""
    pisti: int
    """The points of its pişti, or 0."""


class PistiView(View):
    phase: Literal["deal", "play", "scored"]
    dealer: int
    sides: list[list[int]]
    hand: list[Card]
    hand_sizes: list[int]
    stock: int
    pile: list[Card]
    """The face-up cards on the table, top last."""
    face_down: int
    """How many cards lie face down under them."""
    turned_up: list[Card]
    """The cards turned up at the deal: any jacks that went under the pile, then its first top card."""
    closed_cards: list[Card]
    """The cards that lay face down, for the seat that captured them, and for everyone once the deal is scored."""
    plays: list[Play]
    last_capturer: int | None
    captured: list[int]
    """The number of cards, by side."""
    points: list[int]
    """By side: piştis, and the scoring cards that this viewer has seen it capture."""


def captures(rank: int, top_rank: int) -> bool:
    return rank in (top_rank, JACK_RANK)


def pisti_points(rank: int, top_rank: int, pile_size: int, jack_pisti: int) -> int:
    """What a capture brings as a pişti."""
    if pile_size != 1 or rank != top_rank:
        return 0
    return jack_pisti if rank == JACK_RANK else PISTI


def _worth(cards: Iterable[Card]) -> int:
    return sum(CARD_POINTS.get(card, 0) for card in cards)


def _all_jacks(cards: Sequence[Card]) -> bool:
    return all(card[0] == JACK for card in cards)


class Pisti(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options, PARTNERS if options["partners"] else None)
        self.phase: Literal["deal", "play", "scored"] = "deal"
        self.deciding = False
        self._lay_out(seats - 1, [[] for _ in range(seats)], [], [])

    def _lay_out(self, dealer: int, hands: list[list[Card]], table: list[Card], stock: list[Card]) -> None:
        self.dealer, self.hands, self.stock = dealer, hands, stock
        jacks = next((place for place, card in enumerate(table) if card[0] != JACK), 0)
        self.turned_up = table[: jacks + 1]
        self.pile = table[jacks : jacks + 1]
        self.closed = table[jacks + 1 :] + table[:jacks]
        self.plays: tuple[Play, ...] = ()
        self.won: list[list[Card]] = [[] for _ in self.sheet.sides]
        self.points = [0] * len(self.won)
        """By side, of its piştis and the scoring cards that everyone has seen it capture."""
        self.first_capturer: int | None = None
        self.last_capturer: int | None = None

    def _sizes(self) -> list[int]:
        return [*[HAND] * self.seats, TABLE, len(PACK) - HAND * self.seats - TABLE]

    def chance(self, source: Randomness) -> str:
        while True:
            cards = shuffled(PACK, source)
            if not _all_jacks(cards[HAND * self.seats :][:TABLE]):
                return write_deal(cards, self._sizes())

    def play_chance(self, move: str) -> None:
        *hands, table, stock = read_deal(move, PACK, self._sizes())
        if _all_jacks(table):
            raise IllegalMove("bad_chance", "four jacks on the table are not a deal")
        first = len(self.sheet.rows) % self.seats
        self._lay_out((first - 1) % self.seats, hands, table, stock)
        self.phase, self.turn = "play", (first,)

    def legal(self, seat: int) -> list[str]:
        return [f"play {card}" for card in in_order(self.hands[seat])]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        return not_held(named_card(move))

    def play(self, seat: int, move: str) -> None:
        card = named_card(move)
        self.hands[seat].remove(card)
        hands_empty = not any(self.hands)
        is_last_card = hands_empty and not self.stock
        play = Play(seat=seat, card=card, captured=0, pisti=0)
        self.plays += (play,)
        self.pile.append(card)
        if len(self.pile) > 1 and captures(RANK[card], top_rank := RANK[self.pile[-2]]):
            under = len(self.pile) - 1 + self._face_down()
            play["captured"] = under + 1
            if self.options["last_pisti"] or not is_last_card:
                play["pisti"] = pisti_points(RANK[card], top_rank, under, self.options["jack_pisti"])
            self.points[self.sheet.side_of(seat)] += play["pisti"]
            self._take_pile(seat)
        self.turn = ((seat + 1) % self.seats,)
        if is_last_card:
            self._score()
        elif hands_empty:
            deal_again(self.hands, self.stock, self.dealer, HAND)

    def _face_down(self) -> int:
        return len(self.closed) if self.first_capturer is None else 0

    def _take_pile(self, seat: int) -> None:
        side = self.sheet.side_of(seat)
        self.points[side] += _worth(self.pile)
        if self.first_capturer is None:
            self.first_capturer = seat
            self.points[side] += _worth(card for card in self.closed if card in self.turned_up)
            self.pile += self.closed
        self.won[side] += self.pile
        self.pile, self.last_capturer = [], seat

    def _score(self) -> None:
        assert self.last_capturer is not None, "the first pile has no jack on top, so any jack played captures it"
        self._take_pile(self.last_capturer)
        self.sheet = self.sheet.written(map(self._tally, range(len(self.won))))
        self.phase, self.turn = "scored", ()
        best = max(self.sheet.totals)
        if self.deciding or (best >= self.options["target"] and self.sheet.totals.count(best) == 1):
            self.winners = self.sheet.highest()
        self.deciding = best >= self.options["target"]

    def _tally(self, side: int) -> list[Item]:
        won, pistis = self.won[side], self._pistis(side)
        plain = sum(play["card"][0] != JACK for play in pistis)
        counted = [(code, points, len(cards.intersection(won))) for code, points, cards in SCORING_CARDS]
        counted += [("pisti", PISTI, plain), ("jack_pisti", self.options["jack_pisti"], len(pistis) - plain)]
        items = [Item(code, points * count, count) for code, points, count in counted if count]
        if all(len(won) > len(other) for other in self.won if other is not won):
            items.append(Item("most_cards", MOST_CARDS, len(won)))
        return items

    def _pistis(self, side: int) -> list[Play]:
        return [play for play in self.plays if play["pisti"] and play["seat"] in self.sheet.sides[side]]

    def hand_alone(self, seat: int) -> list[str] | None:
        return None if seat == self.first_capturer else in_order(self.hands[seat])

    def view(self, seat: int | None, common: View) -> PistiView:
        sees_closed = self.phase == "scored" or (seat is not None and seat == self.first_capturer)
        points = self.points.copy()
        if sees_closed and self.first_capturer is not None:
            unseen = (card for card in self.closed if card not in self.turned_up)
            points[self.sheet.side_of(self.first_capturer)] += _worth(unseen)
        return PistiView(
            **common,
            phase=self.phase,
            dealer=self.dealer,
            sides=list(map(list, self.sheet.sides)),
            hand=[] if seat is None else in_order(self.hands[seat]),
            hand_sizes=list(map(len, self.hands)),
            stock=len(self.stock),
            pile=list(self.pile),
            face_down=self._face_down(),
            turned_up=list(self.turned_up),
            closed_cards=list(self.closed) if sees_closed else [],
            plays=[play.copy() for play in self.plays],
            last_capturer=self.last_capturer,
            captured=list(map(len, self.won)),
            points=points,
        )


GAME = Game(
    id="pisti",
    name="Pişti",
    family="matching",
    seats=(2, 3, 4),
    usual_seats=4,
    options=(
        number("target", 1, 501, default=101, usual=(51, 101, 151)),
        flag("partners", default=False, seats=(4,)),
        choice("jack_pisti", (10, 20), default=20),
        flag("last_pisti", default=True),
    ),
    state=Pisti,
    verbs=("play",),
    customs=Customs(clock=15),
    presets=(Preset("esli_pisti", 4, {"partners": True}),),
)
