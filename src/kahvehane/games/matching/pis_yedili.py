"""Pis Yedili: shed your hand by suit or rank, past sevens, eights, tens and jacks."""

from reprlib import repr as brief
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, SUITS, Card, in_order, not_held
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.matching.values import NUMBERS, itemised

HAND = 7
TWO_PACKS_FROM = 5
"""So many seats."""
TEK = " tek"
"""The call, at the end of a play that leaves one card."""
SEVEN, SKIP, REVERSE, JACK = "7", "8", "T", "J"
A_SEVEN = 3
STARTERS = tuple(card for card in PACK if card[1] == "C" and card[0] not in (SEVEN, SKIP, REVERSE, JACK))
FITS = {top: frozenset(card for card in PACK if card[1] == top[1] or card[0] in (top[0], JACK)) for top in PACK}
"""By the top card's rank and the current suit."""
SEVENS = frozenset(SEVEN + suit for suit in SUITS)
PLAYS = {card: [f"play {card} {suit}" for suit in SUITS] if card[0] == JACK else [f"play {card}"] for card in PACK}
PENALTIES = {"jacks": {JACK: 25}, "aces": {"A": 11}, "courts": {"K": 10, "Q": 10}, "numbers": NUMBERS}


class YediliEvent(TypedDict):
    seat: int
    verb: Literal["play", "draw", "pass", "shuffle"]
    card: Card | None
    """The card played."""
    suit: str
    """The current suit afterwards."""
    count: int
    """How many cards were drawn."""
    penalty: int
    """The penalty that the seat faced."""
    tek: NotRequired[Literal["called", "silent"]]
    """With that option, on a play that leaves one card; and `silent` on the draw or pass that pays for the silence."""


class PisYediliView(View):
    phase: Literal["deal", "play", "shuffle", "scored"]
    dealer: int
    hand: list[Card]
    hand_sizes: list[int]
    stock: int
    discards: list[Card]
    """Top last."""
    suit: str
    direction: int
    """1 for rising seats, or -1."""
    penalty: int
    drawn: Card | None
    """The card that this viewer has just drawn, and may play or keep."""
    reshuffles: int
    """How many are left."""
    passes: int
    """How many seats in a row have passed without drawing."""
    silent: list[int]
    """The seats that did not call "tek", and cannot play until they have drawn or passed."""
    events: list[YediliEvent]
    shown: list[list[Card]]
    """Every hand, once the deal is scored."""


def packs_for(seats: int) -> int:
    return 2 if seats >= TWO_PACKS_FROM else 1


class PisYedili(State):
    lowest_wins = True

    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Literal["deal", "play", "shuffle", "scored"] = "deal"
        self.pack = PACK * packs_for(seats)
        self._lay_out(seats - 1, [[] for _ in range(seats)], [], [])

    def _lay_out(self, dealer: int, hands: list[list[Card]], discards: list[Card], stock: list[Card]) -> None:
        self.dealer, self.hands, self.discards, self.stock = dealer, hands, discards, stock
        self.suit, self.direction = "C", 1
        self.penalty = self.owed = self.passes = 0
        self.reshuffles: int = self.options["reshuffles"]
        self.drawn: Card | None = None
        self.silent: tuple[int, ...] = ()
        self.events: list[YediliEvent] = []

    def _sizes(self) -> list[int]:
        return [*[HAND] * self.seats, 1, len(self.pack) - HAND * self.seats - 1]

    def chance(self, source: Randomness) -> str:
        if self.phase == "shuffle":
            return " ".join(["shuffle", *shuffled(self.discards[:-1], source)])
        while True:
            cards = shuffled(self.pack, source)
            if cards[HAND * self.seats] in STARTERS:
                return write_deal(cards, self._sizes())

    def play_chance(self, move: str) -> None:
        if self.phase == "shuffle":
            self._reshuffle(move)
            return
        *hands, discards, stock = read_deal(move, self.pack, self._sizes())
        if discards[0] not in STARTERS:
            raise IllegalMove("bad_chance", f"the first discard must be one of {' '.join(STARTERS)}")
        first = len(self.sheet.rows) % self.seats
        self._lay_out((first - 1) % self.seats, hands, discards, stock)
        self.phase, self.turn = "play", (first,)

    def _reshuffle(self, move: str) -> None:
        verb, *stock = move.split(" ")
        if verb != "shuffle" or sorted(stock) != sorted(self.discards[:-1]):
            raise IllegalMove("bad_chance", f"a shuffle of the discards under the top one is due, not {brief(move)}")
        self.stock, self.discards = stock, self.discards[-1:]
        self.phase, self.reshuffles = "play", self.reshuffles - 1
        self._note(seat := self.events[-1]["seat"], "shuffle")
        self._draw(seat)

    def fitting(self, seat: int) -> list[Card]:
        if seat in self.silent:
            return []
        fits = SEVENS if self.penalty else FITS[self.discards[-1][0] + self.suit]
        cards = fits.intersection((self.drawn,) if self.drawn else self.hands[seat])
        return in_order(cards) if len(cards) > 1 else [*cards]

    def _must_call(self, seat: int) -> bool:
        return len(self.hands[seat]) == 2 and bool(self.options["tek"])

    def _can_reshuffle(self) -> bool:
        return self.reshuffles > 0 and len(self.discards) > 1

    def legal(self, seat: int) -> list[str]:
        moves = []
        for card in self.fitting(seat):
            moves += PLAYS[card]
        if self._must_call(seat):
            moves += [move + TEK for move in moves]
        if self.penalty:
            return [*moves, "draw"]
        if self.drawn:
            return [*moves, "pass"]
        if not self.stock and not self._can_reshuffle():
            return moves or ["pass"]
        return [*moves, "draw"] if self.options["free_draw"] or not moves else moves

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, card, *_ = *move.split(" "), ""
        if verb == "play" and card not in self.hands[seat]:
            return not_held(card)
        if verb == "play" and seat in self.silent:
            return IllegalMove("silent", f"you did not call tek, so your only move is to {self.legal(seat)[0]}")
        if move.endswith(TEK) and move.removesuffix(TEK) in self.legal(seat):
            return IllegalMove("no_call", "tek is called only with that option, and with a play that leaves one card")
        if verb == "play" and card in self.fitting(seat):
            return IllegalMove("malformed", "a jack names a suit, as in 'play JH S', and no other card does")
        if self.penalty and seat not in self.silent:
            return IllegalMove("seven_or_draw", f"play a seven or draw {self.penalty}")
        if self.drawn:
            return IllegalMove("only_drawn", "after drawing, play the card drawn if it fits, or pass")
        if verb == "play":
            return IllegalMove("does_not_fit", f"{card} has neither the current suit nor the top card's rank")
        if self.fitting(seat):
            return IllegalMove("must_play", "you hold a card that fits")
        return IllegalMove("not_now", f"your only move is to {self.legal(seat)[0]}")

    def play(self, seat: int, move: str) -> None:
        verb = move[:4]
        self.passes = self.passes + 1 if verb == "pass" and not self.drawn and seat not in self.silent else 0
        self.drawn = None
        if verb == "play":
            self._discard(seat, card=move[5:7], suit=move.removesuffix(TEK)[-1], calls=move.endswith(TEK))
        elif verb == "draw":
            self.owed = self.penalty or 1
            self._draw(seat)
        else:
            self._note(seat, "pass")
            self._end_silence(seat)
            self._move_on(seat)
            if self.passes == self.seats:
                self._score(doubled=False)

    def _discard(self, seat: int, card: Card, suit: str, calls: bool) -> None:
        if not calls and self._must_call(seat):
            self.silent += (seat,)
        self.hands[seat].remove(card)
        self.discards.append(card)
        self.suit, rank = suit, card[0]
        self._note(seat, "play", card)
        if calls:
            self.events[-1]["tek"] = "called"
        if not self.hands[seat]:
            self._score(doubled=rank == JACK and self.options["jack_double"])
            return
        if rank == SEVEN:
            self.penalty += A_SEVEN
        if rank == REVERSE:
            self.direction = -self.direction
        self._move_on(seat, 2 if rank == SKIP else 1)

    def _draw(self, seat: int) -> None:
        cards, self.stock = self.stock[: self.owed], self.stock[self.owed :]
        self.hands[seat] += cards
        self.owed -= len(cards)
        self._note(seat, "draw", count=len(cards))
        if self.owed and self._can_reshuffle():
            self.phase, self.turn = "shuffle", ()
            return
        self._end_silence(seat)
        if self.penalty:
            self.penalty = self.owed = 0
            self._move_on(seat)
        else:
            self.drawn, self.turn = cards[0], (seat,)

    def _end_silence(self, seat: int) -> None:
        if seat in self.silent:
            self.silent = tuple(other for other in self.silent if other != seat)

    def _move_on(self, seat: int, steps: int = 1) -> None:
        self.turn = ((seat + steps * self.direction) % self.seats,)

    def _note(
        self, seat: int, verb: Literal["play", "draw", "pass", "shuffle"], card: Card | None = None, count: int = 0
    ) -> None:
        self.events.append(
            {"seat": seat, "verb": verb, "card": card, "suit": self.suit, "count": count, "penalty": self.penalty}
        )
        if seat in self.silent:
            self.events[-1]["tek"] = "silent"

    def _score(self, doubled: bool) -> None:
        cells = [itemised(hand, PENALTIES) for hand in self.hands]
        for cell in cells:
            if doubled and cell:
                cell.append(Item("jack_double", sum(item.points for item in cell)))
        self.sheet = self.sheet.written(cells)
        self.phase, self.turn, self.penalty = "scored", (), 0
        if len(self.sheet.rows) == self.options["deals"] or 0 < self.options["target"] <= max(self.sheet.totals):
            self.winners = self.sheet.lowest()

    def hand_alone(self, seat: int) -> list[str] | None:
        return None if seat in self.turn else in_order(self.hands[seat])

    def view(self, seat: int | None, common: View) -> PisYediliView:
        return PisYediliView(
            **common,
            phase=self.phase,
            dealer=self.dealer,
            hand=[] if seat is None else in_order(self.hands[seat]),
            hand_sizes=[len(hand) for hand in self.hands],
            stock=len(self.stock),
            discards=list(self.discards),
            suit=self.suit,
            direction=self.direction,
            penalty=self.penalty,
            drawn=self.drawn if seat in self.turn else None,
            reshuffles=self.reshuffles,
            passes=self.passes,
            silent=sorted(self.silent),
            events=[event.copy() for event in self.events],
            shown=[in_order(hand) for hand in self.hands] if self.phase == "scored" else [],
        )


GAME = Game(
    id="pis_yedili",
    name="Pis Yedili",
    family="matching",
    seats=(2, 3, 4, 5, 6),
    usual_seats=4,
    options=(
        number("deals", 1, 20, default=5, usual=(3, 5, 10)),
        number("target", 1, 501, default=0, usual=(101, 151), also=(0,)),
        flag("jack_double", default=True),
        flag("free_draw", default=False),
        number("reshuffles", 0, 9, default=5, usual=(0, 1, 5)),
        flag("tek", default=False),
    ),
    state=PisYedili,
    verbs=("play", "draw", "pass"),
    customs=Customs(clock=15, mid_turn=("draw",), calls=(TEK,)),
    presets=(Preset("tek_demeli_pis_yedili", 4, {"tek": True}), Preset("cift_deste_pis_yedili", 6, {})),
)
