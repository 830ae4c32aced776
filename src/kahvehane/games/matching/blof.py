"""Blöf: shed your cards face down, truthfully or not."""

from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, RANKS, Card, in_order, not_held
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Game, Randomness, State, View
from kahvehane.engine.options import Options, number
from kahvehane.engine.sheet import Item
from kahvehane.games.lots import draw_start, read_start

MOST = 4
SIZES = {3: (18, 17, 17), 4: (13, 13, 13, 13)}


class BlofTurn(TypedDict):
    seat: int
    count: int
    """How many cards it threw; 0 for a pass."""
    cards: list[Card]
    """Which, for the thrower alone."""


class BlofPile(TypedDict):
    rank: str
    turns: list[BlofTurn]
    end: Literal["passed", "accepted", "true", "false"] | None
    """How it was finished: `true` and `false` are what a challenge found."""
    shown: list[Card]
    """The throw that a challenge turned up."""
    taker: int | None
    taken: list[Card]
    """The whole pile, for its taker alone, and sorted so as not to tell who threw what."""


class BlofPresent(View):
    phase: Literal["deal", "start", "play", "scored"]
    dealer: int
    hand: list[Card]
    put: list[Card]
    """The cards that this viewer has put down and not yet claimed."""
    hand_sizes: list[int]
    """Cards that are put and not yet claimed count as held."""
    most: int
    """How many cards a throw may have."""
    ranks: list[str]
    """Those that the next throw may claim."""
    pile: BlofPile | None
    pile_size: int


class BlofView(BlofPresent):
    finished: list[BlofPile]


def last_throw(pile: BlofPile) -> BlofTurn:
    return next(turn for turn in reversed(pile["turns"]) if turn["count"])


def _cards_of(pile: BlofPile) -> list[Card]:
    return [card for turn in pile["turns"] for card in turn["cards"]]


def _seen_by(seat: int | None, pile: BlofPile) -> BlofPile:
    return BlofPile(
        rank=pile["rank"],
        turns=[
            BlofTurn(seat=turn["seat"], count=turn["count"], cards=list(turn["cards"]) if turn["seat"] == seat else [])
            for turn in pile["turns"]
        ],
        end=pile["end"],
        shown=list(pile["shown"]),
        taker=pile["taker"],
        taken=list(pile["taken"]) if pile["taker"] == seat else [],
    )


class Blof(State):
    lowest_wins = True

    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Literal["deal", "start", "play", "scored"] = "deal"
        self.hands: list[list[Card]] = [[] for _ in range(seats)]
        self.put: list[Card] = []
        """They stay in their hand until the claim, so nothing that others see can depend on them."""
        self.pile: BlofPile | None = None
        self.finished: tuple[BlofPile, ...] = ()
        """None of them changes again, so copies of the state share them."""

    def chance(self, source: Randomness) -> str:
        if self.phase == "start":
            return draw_start(self.seats, source)
        return write_deal(shuffled(PACK, source), SIZES[self.seats])

    def play_chance(self, move: str) -> None:
        if self.phase == "start":
            self.turn, self.phase = (read_start(move, self.seats),), "play"
            return
        self.hands = read_deal(move, PACK, SIZES[self.seats])
        if self.seats == 3:
            self.phase, self.turn = "play", (0,)
        else:
            self.phase = "start"

    def _held(self, seat: int) -> list[Card]:
        return in_order(card for card in self.hands[seat] if card not in self.put)

    def _ranks(self) -> list[str]:
        return [self.pile["rank"]] if self.pile else list(RANKS)

    def _facing_last_cards(self) -> bool:
        return self.pile is not None and not self.hands[last_throw(self.pile)["seat"]]

    def legal(self, seat: int) -> list[str]:
        if self._facing_last_cards():
            return ["challenge", "accept"]
        moves = [f"put {card}" for card in self._held(seat)] if len(self.put) < MOST else []
        if self.put:
            return moves + [f"claim {rank}" for rank in self._ranks()]
        if self.pile:
            moves += ["pass", "challenge"] if self.pile["turns"][-1]["count"] else ["pass"]
        return moves

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, _, word = move.partition(" ")
        if self._facing_last_cards():
            return IllegalMove("challenge_or_accept", "those were last cards: challenge or accept")
        if verb == "put":
            if word in self._held(seat):
                return IllegalMove("four_at_most", f"a throw is {MOST} cards at most")
            return not_held(word)
        if verb == "claim" and self.put and self.pile:
            return IllegalMove("same_rank", f"the rank of this pile is {self.pile['rank']}")
        if verb == "claim" and self.put:
            return IllegalMove("malformed", f"a claim names one of the ranks {' '.join(RANKS)}")
        if not self.put and (verb == "claim" or not self.pile):
            return IllegalMove("put_first", "put down a card first")
        return IllegalMove("not_now", f"you cannot {verb} now")

    def play(self, seat: int, move: str) -> None:
        verb, _, word = move.partition(" ")
        if verb == "put":
            self.put.append(word)
            return
        pile = self.pile = self.pile or BlofPile(rank=word, turns=[], end=None, shown=[], taker=None, taken=[])
        if verb == "challenge":
            self._challenge(seat, pile)
        elif verb == "accept":
            pile["end"] = "accepted"
            self._finish(pile, last_throw(pile)["seat"])
        else:
            pile["turns"].append(BlofTurn(seat=seat, count=len(self.put), cards=in_order(self.put)))
            self.hands[seat], self.put = self._held(seat), []
            self.turn = (following := (seat + 1) % self.seats,)
            if following == last_throw(pile)["seat"]:
                pile["end"] = "passed"
                self._finish(pile, following)

    def _challenge(self, challenger: int, pile: BlofPile) -> None:
        throw = last_throw(pile)
        is_true = all(card[0] == pile["rank"] for card in throw["cards"])
        right, wrong = (throw["seat"], challenger) if is_true else (challenger, throw["seat"])
        pile["end"], pile["shown"] = "true" if is_true else "false", list(throw["cards"])
        pile["taker"], pile["taken"] = wrong, in_order(_cards_of(pile))
        self.hands[wrong] += pile["taken"]
        self._finish(pile, right)

    def _finish(self, pile: BlofPile, starter: int) -> None:
        self.finished += (pile,)
        self.pile, self.turn = None, (starter,)
        if not self.hands[starter] or len(self.finished) == self.options["piles"]:
            self.sheet = self.sheet.written(
                [Item("cards", len(hand), len(hand))] if hand else [] for hand in self.hands
            )
            self.phase, self.turn, self.winners = "scored", (), self.sheet.lowest()

    def view(self, seat: int | None, common: View) -> BlofView:
        return BlofView(**self.present(seat, common), finished=self.past(seat, 0))

    def past(self, seat: int | None, start: int) -> list[BlofPile]:
        return [_seen_by(seat, pile) for pile in self.finished[start:]]

    def present(self, seat: int | None, common: View) -> BlofPresent:
        return BlofPresent(
            **common,
            phase=self.phase,
            dealer=self.seats - 1,
            hand=[] if seat is None else self._held(seat),
            put=list(self.put) if seat in self.turn else [],
            hand_sizes=[len(hand) for hand in self.hands],
            most=MOST,
            ranks=self._ranks(),
            pile=_seen_by(seat, self.pile) if self.pile else None,
            pile_size=len(_cards_of(self.pile)) if self.pile else 0,
        )


GAME = Game(
    id="blof",
    name="Blöf",
    family="matching",
    seats=(3, 4),
    usual_seats=4,
    options=(number("piles", 1, 200, default=100, usual=(15, 30, 100)),),
    state=Blof,
    verbs=("put", "claim", "pass", "challenge", "accept"),
    batchable=("put",),
    past="finished",
)
