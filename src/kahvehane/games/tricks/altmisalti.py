"""66: two seats race to 66 card points, drawing from a stock that either may close."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import SUITS, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Randomness, State, View
from kahvehane.engine.options import Options, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.duties import batak
from kahvehane.games.tricks.masks import SIXTY_SIX, CardPoints
from kahvehane.games.tricks.play import TrickPlay, TrickView
from kahvehane.games.tricks.position import Position

SEATS = 2
PILES = (6, 6, 11, 1)
GOAL, HALFWAY = 66, 33
TRICKS, LAST_TRICK = 12, 10
MOST_GAME_POINTS = 3
NOBODY = -1
WAYS = ("won", "won_every_trick", "failed_closing", "false_claim")
WON, WON_EVERY_TRICK, FAILED_CLOSING, FALSE_CLAIM = range(len(WAYS))
MARRIAGE = {suit: SIXTY_SIX.every("KQ", suit) for suit in SUITS}
MARRIAGE_POINTS = {False: 20, True: 40}
"""By whether it is in trumps."""
card_points = CardPoints(SIXTY_SIX)
strict = partial(batak, False)

Phase = Literal["deal", "play", "answer", "scored"]


class SixtySixCall(TypedDict):
    """A move other than a card or a draw."""

    seat: int
    move: str
    trick: int
    """How many tricks had been taken by then."""


class AltmisaltiView(TrickView):
    phase: Phase
    stock: int
    """How many cards lie face down."""
    turn_up: Card | None
    draw_due: bool
    closer: int | None
    strict_from: int | None
    """How many tricks had been taken when following suit began."""
    calls: list[SixtySixCall]
    marriages: list[int]
    """By seat, the points shown."""
    shown: list[list[Card]]
    """By seat, the cards that everyone knows it to hold."""
    counts: list[int]


def free(hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    return hand


def count(deal: Position, seat: int, marriages: Sequence[int]) -> int:
    if not deal.taken[seat]:
        return 0
    took_last = len(deal.takers) == TRICKS and deal.takers[-1] == seat
    return card_points(deal.won[seat]) + marriages[seat] + LAST_TRICK * took_last


def prize(losers_count: int, losers_tricks: int) -> int:
    """The game points for a deal won."""
    if not losers_tricks:
        return MOST_GAME_POINTS
    return 1 if losers_count >= HALFWAY else 2


def forfeit(rivals_tricks: int) -> int:
    """The game points that a false claim or a failed closing gives the rival."""
    return 2 if rivals_tricks else MOST_GAME_POINTS


def outcome(
    counts: Sequence[int], taken: Sequence[int], declarer: int, closer: int, stake: int
) -> tuple[int, int, int]:
    """Who scores, in which of the `WAYS`, and how much. With no declarer the deal was played out.

    `stake` is the forfeit as it stood when the stock was closed.
    """
    claimant = closer if declarer == NOBODY else declarer
    if claimant == NOBODY:
        if counts[0] == counts[1]:
            return NOBODY, WON, 0
        winner = 0 if counts[0] > counts[1] else 1
    else:
        winner = claimant if counts[claimant] >= GOAL else 1 - claimant
    if closer == 1 - winner:
        return winner, FAILED_CLOSING, stake
    if claimant == 1 - winner:
        return winner, FALSE_CLAIM, forfeit(taken[winner])
    return winner, WON if taken[1 - winner] else WON_EVERY_TRICK, prize(counts[1 - winner], taken[1 - winner])


class Altmisalti(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Phase = "deal"
        self.next_dealer = 1
        self._lay_out([[]] * len(PILES))

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(SIXTY_SIX.cards, source), PILES)

    def play_chance(self, move: str) -> None:
        self._lay_out(read_deal(move, SIXTY_SIX.cards, PILES))
        self.phase, self.turn = "play", (self.cards.first,)

    def _lay_out(self, piles: list[list[Card]]) -> None:
        self.stock = list(piles[2])
        self.turn_up = piles[3][0] if piles[3] else None
        self.cards = TrickPlay(SIXTY_SIX, piles[:SEATS], self.next_dealer + 1, free, self.turn_up and self.turn_up[1])
        self.closer: int | None = None
        self.strict_from: int | None = None
        self.draw_due = self.may_declare = False
        self.married = 0
        """The king and queen just shown, one of which must be led."""
        self.marriages = [0] * SEATS
        self.shown = 0
        self.calls: list[SixtySixCall] = []

    def legal(self, seat: int) -> list[str]:
        cards, hand, is_open = self.cards, self.cards.hands[seat], self.strict_from is None
        swap = ["swap"] if hand & SIXTY_SIX.copies[f"9{cards.trump}"] else []
        if self.phase == "answer":
            return [*swap, "pass"]
        if cards.led:
            return cards.plays()
        moves = ["declare"] if self.may_declare else []
        if cards.finished:
            return [*moves, "pass"]
        if self.married:
            return moves + cards.moves("play", self.married)
        if is_open:
            moves += [*(swap if cards.taken[seat] else []), "close"]
        if self.draw_due:
            return [*moves, "draw"]
        if is_open or self.options["late_marriages"]:
            moves += [f"marry {suit}" for suit, pair in MARRIAGE.items() if hand & pair == pair]
        return moves + cards.plays()

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.draw_due and move.startswith(("play", "marry")):
            return IllegalMove("must_draw", "draw, or close the stock, before you lead")
        own_rule = IllegalMove("must_lead_marriage", "lead the king or queen that you showed") if self.married else None
        return self.cards.refusal(seat, move, self.legal(seat), own_rule)

    def play(self, seat: int, move: str) -> None:
        verb, _, word = move.partition(" ")
        if verb not in ("play", "draw"):
            self.calls.append(SixtySixCall(seat=seat, move=move, trick=len(self.cards.takers)))
        self.may_declare = False
        if verb == "play":
            self._play_card(word)
        elif verb == "draw":
            self._draw(seat)
        elif verb == "marry":
            self.married, self.may_declare = MARRIAGE[word], True
            self.marriages[seat] += MARRIAGE_POINTS[word == self.cards.trump]
            self.shown |= self.married
        elif verb == "close":
            self._begin_following()
            self.closer, self.phase, self.turn = seat, "answer", (1 - seat,)
        elif verb == "declare" or self.cards.finished:
            self._score(seat if verb == "declare" else NOBODY)
        else:
            if verb == "swap":
                self._take_turn_up(seat)
                self.turn_up = SIXTY_SIX.card[self.cards.give_up(seat, f"9{self.cards.trump}")]
            self.phase, self.turn = "play", (self.cards.turn,)

    def _play_card(self, card: Card) -> None:
        self.cards.play(card)
        self.married, self.turn = 0, (self.cards.turn,)
        if not self.cards.led:
            self.may_declare, self.draw_due = True, self.strict_from is None

    def _draw(self, winner: int) -> None:
        self.draw_due = False
        for seat in (winner, 1 - winner):
            if self.stock:
                self.cards.hands[seat] |= SIXTY_SIX.copies[self.stock.pop(0)]
            else:
                self._take_turn_up(seat)
                self._begin_following()

    def _take_turn_up(self, seat: int) -> None:
        assert self.turn_up is not None
        self.cards.hands[seat] |= SIXTY_SIX.copies[self.turn_up]
        self.shown |= SIXTY_SIX.copies[self.turn_up]
        self.turn_up = None

    def _begin_following(self) -> None:
        self.strict_from, self.cards.duty, self.draw_due = len(self.cards.takers), strict, False

    def _score(self, declarer: int) -> None:
        cells: list[list[Item]] = [[], []]
        self.next_dealer = 1 - self.cards.dealer
        counts = [count(self.cards, seat, self.marriages) for seat in range(SEATS)]
        closer = NOBODY if self.closer is None else self.closer
        stake = forfeit(self.cards.takers[: self.strict_from].count(1 - closer))
        winner, way, points = outcome(counts, self.cards.taken, declarer, closer, stake)
        if winner != NOBODY:
            cells[winner].append(Item(WAYS[way], points, counts[1 - winner] if way == WON else 1))
            if self.options["winner_deals"]:
                self.next_dealer = winner
        self.sheet = self.sheet.written(cells)
        self.phase, self.turn, self.draw_due = "scored", (), False
        if max(self.sheet.totals) >= self.options["target"] or len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def view(self, seat: int | None, common: View) -> AltmisaltiView:
        return AltmisaltiView(
            **self.cards.view(seat, common),
            phase=self.phase,
            stock=len(self.stock),
            turn_up=self.turn_up,
            draw_due=self.draw_due,
            closer=self.closer,
            strict_from=self.strict_from,
            calls=[call.copy() for call in self.calls],
            marriages=list(self.marriages),
            shown=[SIXTY_SIX.cards_of(hand & self.shown) for hand in self.cards.hands],
            counts=[count(self.cards, other, self.marriages) for other in range(SEATS)],
        )


GAME = Game(
    id="altmisalti",
    name="66",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        number("target", 1, 21, default=7, usual=(3, 7, 11)),
        number("deals", 1, 50, default=50, usual=(5, 10, 50)),
        flag("late_marriages", default=True),
        flag("winner_deals", default=False),
        flag("show_count", default=False),
    ),
    state=Altmisalti,
    verbs=("play", "draw", "swap", "close", "marry", "declare", "pass"),
    customs=Customs(mid_turn=("draw", "swap", "close", "marry"), in_sight=("swap", "marry")),
)
