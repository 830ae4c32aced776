"""31: collect one suit, and do not be left with the lowest hand."""

from bisect import bisect
from typing import Literal

from typing_extensions import TypedDict

from kahvehane.engine.cards import PACK, Card, in_order, not_held
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.matching.otuzbir_hands import BEST, HAND, TIES, counting, losses, value

MOST_TAKES = 20
MODES = ("lives", "penalty", "tokens", "single")
REWARDS = ("none", "life", "all")
STARTERS = ("left", "winner")
LIVES = {"lives": "lives", "penalty": "limit", "tokens": "tokens"}
"""By mode, the option that says how many lives a seat starts with."""

Closing = Literal["knock", "thirty_one", "stock", "takes"]


class OtuzbirEvent(TypedDict):
    seat: int
    verb: Literal["draw", "take", "discard", "knock", "pass"]
    card: Card | None
    """The card taken from the discards, or put on them."""


class OtuzbirView(View):
    phase: Literal["deal", "play", "scored"]
    dealer: int
    playing: list[int]
    """The seats that were dealt in."""
    hand: list[Card]
    value: float
    """Of the hand; of its best three cards while it has four."""
    counting: list[Card]
    """The cards that make that value."""
    hand_sizes: list[int]
    stock: int
    discards: list[Card]
    """Top last."""
    lives: list[int]
    """By seat, how many more it can lose, whatever the mode calls them."""
    full_lives: int
    pot: int
    knocker: int | None
    closed: Closing | None
    """What closed the deal."""
    last_turns: list[int]
    """The seats that have their last turn to come, or are taking it."""
    takes: int
    """How many in a row."""
    events: list[OtuzbirEvent]
    shown: list[list[Card]]
    """By seat: a declared 31 at once, and every hand at the showdown."""
    values: list[float]
    """Of the hands shown."""


class Otuzbir(State):
    def __init__(self, seats: int, options: Options) -> None:
        self.full_lives: int = options[LIVES[options["mode"]]] if options["mode"] in LIVES else 1
        super().__init__(seats, options, start=self.full_lives if options["mode"] in ("lives", "tokens") else 0)
        self.lowest_wins = options["mode"] == "penalty"
        self.phase: Literal["deal", "play", "scored"] = "deal"
        self.dealer = seats - 1
        self.highest: list[int] = []
        self._lay_out([[] for _ in range(seats)], [], [])

    def _lay_out(self, hands: list[list[Card]], discards: list[Card], stock: list[Card]) -> None:
        self.hands, self.discards, self.stock = hands, discards, stock
        self.playing = [seat for seat, lives in enumerate(self._lives()) if lives]
        self.knocker: int | None = None
        self.closed: Closing | None = None
        self.last_turns: list[int] = []
        self.declared: list[int] = []
        self.takes = 0
        self.events: list[OtuzbirEvent] = []

    def _lives(self) -> list[int]:
        match self.options["mode"]:
            case "single":
                return [1] * self.seats
            case "penalty":
                return [self.full_lives - total for total in self.sheet.totals]
        return list(self.sheet.totals)

    def is_out(self, seat: int) -> bool:
        return not self._lives()[seat]

    def _after(self, seat: int) -> list[int]:
        """The seats in this deal, in order of play from the next one."""
        later = bisect(self.playing, seat)
        return self.playing[later:] + self.playing[:later]

    def _value(self, seat: int) -> float:
        return value(self.hands[seat], self.options["trips"])

    def _sizes(self) -> list[int]:
        hands = [HAND if lives else 0 for lives in self._lives()]
        return [*hands, 1, len(PACK) - sum(hands) - 1]

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), self._sizes())

    def play_chance(self, move: str) -> None:
        *hands, discards, stock = read_deal(move, PACK, self._sizes())
        self._lay_out(hands, discards, stock)
        if self.sheet.rows:
            self.dealer = self._after(self.dealer)[0]
        order = self._after(self.dealer)
        winners = [seat for seat in order if seat in self.highest and self.options["starter"] == "winner"]
        first = (winners or order)[0]
        self.phase, self.turn = "play", (first,)
        self.declared = [seat for seat in order if self._value(seat) == BEST]
        if self.declared:
            self.closed = "thirty_one"
            self.last_turns = [seat for seat in self._after(first - 1) if seat not in self.declared]
            self._next_last_turn()

    def legal(self, seat: int) -> list[str]:
        hand = self.hands[seat]
        if len(hand) == HAND:
            return [*(["draw"] if self.stock else []), "take", "pass" if self.closed else "knock"]
        kept = None if self.options["throw_back"] else self.events[-1]["card"]
        verbs = ("discard", "knock") if self.options["late_knock"] and not self.closed else ("discard",)
        return [f"{verb} {card}" for verb in verbs for card in in_order(hand) if card != kept]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        verb, _, card = move.partition(" ")
        if verb == "knock" and self.closed:
            return IllegalMove("already_closed", "the deal is closed already")
        if len(self.hands[seat]) == HAND:
            if card:
                return IllegalMove("draw_or_take", "draw or take a card first")
            return IllegalMove("not_now", f"you cannot {verb} now")
        if verb != "discard" and not (verb == "knock" and card and self.options["late_knock"]):
            return IllegalMove("discard_due", "you hold four cards, and must discard one")
        if card in self.hands[seat]:
            return IllegalMove("no_throw_back", "the card just taken may not be thrown back")
        return not_held(card)

    def play(self, seat: int, move: str) -> None:
        verb, _, card = move.partition(" ")
        hand = self.hands[seat]
        if verb == "draw":
            hand.append(self.stock.pop(0))
            self.takes = 0
            self.events.append({"seat": seat, "verb": "draw", "card": None})
            return
        if verb == "take":
            hand.append(self.discards.pop())
            self.takes += 1
            self.events.append({"seat": seat, "verb": "take", "card": hand[-1]})
            return
        if card:
            hand.remove(card)
            self.discards.append(card)
            self.events.append({"seat": seat, "verb": "discard", "card": card})
            if self._value(seat) == BEST:
                self.declared.append(seat)
        if verb == "knock":
            self.knocker = seat
        if verb != "discard":
            self.events.append({"seat": seat, "verb": "knock" if verb == "knock" else "pass", "card": None})
        self._end_turn(seat)

    def _end_turn(self, seat: int) -> None:
        if self.closed:
            self.last_turns.remove(seat)
            self._next_last_turn()
        elif closing := self._closing():
            self.closed, self.last_turns = closing, self._after(seat)[:-1]
            self._next_last_turn()
        else:
            self.turn = (self._after(seat)[0],)

    def _closing(self) -> Closing | None:
        if self.declared:
            return "thirty_one"
        if self.knocker is not None:
            return "knock"
        if not self.stock:
            return "stock"
        return "takes" if self.takes == MOST_TAKES else None

    def _next_last_turn(self) -> None:
        if self.last_turns and not (self.declared and self.options["instant"]):
            self.turn = (self.last_turns[0],)
        else:
            self._showdown()

    def _showdown(self) -> None:
        values = {seat: self._value(seat) for seat in self.playing}
        self.highest = [seat for seat in values if values[seat] == max(values.values())]
        self.phase, self.turn, self.last_turns = "scored", (), []
        if self.options["mode"] == "single":
            self.sheet = self.sheet.written([Item("hand", int(2 * held))] for held in values.values())
            self.winners = self.sheet.highest()
            return
        changes = self._changes(values)
        lives = [had + sum(change.values()) for had, change in zip(self._lives(), changes, strict=True)]
        sign = -1 if self.options["mode"] == "penalty" else 1
        cells = [[Item(code, sign * gain) for code, gain in change.items()] for change in changes]
        if sum(map(bool, lives)) == 1 or len(self.sheet.rows) + 1 == self.options["deals"]:
            self.winners = tuple(seat for seat, left in enumerate(lives) if left == max(lives))
            if len(self.winners) == 1 and (pot := self._pot(lives)):
                cells[self.winners[0]].append(Item("pot", pot, pot))
        self.sheet = self.sheet.written(cells)

    def _changes(self, values: dict[int, float]) -> list[dict[str, int]]:
        """By seat, the lives that it loses or regains, and why."""
        lives, lost = self._lives(), losses(values, self.knocker, self.options)
        if all(len(lost.get(seat, ())) >= lives[seat] for seat in values):
            lost = {}
        changes = [dict.fromkeys(lost.get(seat, [])[:had], -1) for seat, had in enumerate(lives)]
        for seat in self.declared:
            if self.options["reward"] == "life" and lives[seat] < self.full_lives:
                changes[seat]["reward"] = 1
        return changes

    def _pot(self, lives: list[int]) -> int:
        return self.full_lives * self.seats - sum(lives) if self.options["mode"] == "tokens" else 0

    def view(self, seat: int | None, common: View) -> OtuzbirView:
        hand, trips = [] if seat is None else in_order(self.hands[seat]), self.options["trips"]
        face_up = self.playing if self.phase == "scored" else self.declared
        shown = [in_order(held) if holder in face_up else [] for holder, held in enumerate(self.hands)]
        best, lives = counting(hand, trips), self._lives()
        return OtuzbirView(
            **common,
            phase=self.phase,
            dealer=self.dealer,
            playing=list(self.playing),
            hand=hand,
            value=value(best, trips),
            counting=best,
            hand_sizes=[len(held) for held in self.hands],
            stock=len(self.stock),
            discards=list(self.discards),
            lives=lives,
            full_lives=self.full_lives,
            pot=self._pot(lives),
            knocker=self.knocker,
            closed=self.closed,
            last_turns=list(self.last_turns),
            takes=self.takes,
            events=[event.copy() for event in self.events],
            shown=shown,
            values=[value(held, trips) for held in shown],
        )


GAME = Game(
    id="otuzbir",
    name="31",
    family="matching",
    seats=(2, 3, 4, 5, 6),
    usual_seats=4,
    options=(
        choice("mode", MODES, default="lives"),
        number("lives", 1, 10, default=3, usual=(1, 3, 5)),
        number("limit", 1, 10, default=5, usual=(3, 5, 10)),
        number("tokens", 1, 10, default=5, usual=(3, 5, 10)),
        number("deals", 1, 100, default=100, usual=(5, 10, 100)),
        flag("trips", default=True),
        flag("instant", default=True),
        choice("reward", REWARDS, default="none"),
        flag("throw_back", default=True),
        flag("late_knock", default=False),
        flag("knock_penalty", default=False),
        choice("ties", TIES, default="all"),
        choice("starter", STARTERS, default="left"),
    ),
    state=Otuzbir,
    verbs=("draw", "take", "discard", "knock", "pass"),
    customs=Customs(mid_turn=("draw", "take"), in_sight=("take",)),
    # A table goes by the name of the last preset that it fits, and the usual rules fit the first three.
    presets=(
        Preset("uclu_otuz_bucuk", 4, {"trips": True}),
        Preset("aninda_otuzbir", 4, {"instant": True}),
        Preset("canli_otuzbir", 4, {"mode": "lives"}),
        Preset("son_tur_otuzbir", 4, {"instant": False}),
        Preset("ceza_puanli_otuzbir", 4, {"mode": "penalty"}),
        Preset("bahisli_scat", 4, {"mode": "tokens"}),
    ),
)
