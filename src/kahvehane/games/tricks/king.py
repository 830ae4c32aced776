"""King: four seats, each for itself, take turns to choose a game of penalties or of trumps."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from kahvehane.engine.cards import PACK, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Customs, Game, Preset, Randomness, State, View
from kahvehane.engine.options import Options, choice, flag
from kahvehane.engine.sheet import Item
from kahvehane.games.tricks.duties import Duty, beat, follow, follow_or_trump, may_lead
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.play import NAME_TRUMPS, TrickPlay, TrickView
from kahvehane.games.tricks.position import Position

SEATS = 4
HANDS = (13,) * SEATS
HEARTS = FULL.suit["H"]
CHOICES = {8: (1, 1), 12: (2, 1), 20: (3, 2)}
"""Each seat's penalty games and trump games, by the length of the match."""
MOST_TIMES = 2
KOZ = "koz"

Phase = Literal["deal", "choose", "play", "scored"]


@dataclass(frozen=True)
class Contract:
    points: int
    cards: int = 0
    """The cards that score. If there are none, tricks do, from `first_trick` on."""
    first_trick: int = 1
    barred: int = 0
    """A suit that must be broken before it is led."""

    def count(self, deal: Position, seat: int) -> int:
        if self.cards:
            return (deal.won[seat] & self.cards).bit_count()
        return deal.takers[self.first_trick - 1 :].count(seat)


PENALTIES = {
    "el_almaz": Contract(-50),
    "kupa_almaz": Contract(-30, HEARTS, barred=HEARTS),
    "erkek_almaz": Contract(-60, FULL.every("KJ")),
    "kiz_almaz": Contract(-100, FULL.every("Q")),
    "rifki": Contract(-320, FULL.copies["KH"], barred=HEARTS),
    "son_iki": Contract(-180, first_trick=12),
}
CONTRACTS = PENALTIES | {KOZ: Contract(50)}


class KingView(TrickView):
    phase: Phase
    chooser: int
    contract: str | None
    chosen: list[list[str]]
    """By seat, the games that it has chosen in this match."""
    penalties_left: list[int]
    trumps_left: list[int]
    times_left: dict[str, int]
    """By penalty game."""
    penalty_cards: list[list[Card]]
    points: list[int]
    """So far in this deal."""
    king: int | None
    """Who has won the match outright."""


def duty(game: str, options: Options) -> Duty:
    if game == KOZ:
        return overtrump if options["overtrump"] else follow_or_trump
    contract = CONTRACTS[game]
    return partial(penalty_duty, contract.cards if options["strict"] else 0, contract.barred)


def overtrump(hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    bound = follow_or_trump(hand, led, winning, trumps, earlier)
    return beat(bound, winning & trumps)


def penalty_duty(forced: int, barred: int, hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    """Follow suit. At a strict table the penalty cards are `forced`: they must go at the first chance."""
    if not led:
        return may_lead(hand, barred, earlier)
    suit = hand & led
    if not forced:
        return suit or hand
    if not suit:
        # In Rıfkı, a seat that lacks the king itself must throw another heart.
        return hand & forced or hand & barred or hand
    if forced == HEARTS:
        # One heart costs as much as another, so the choice is free.
        return suit
    already_beaten = suit & forced & ~winning
    return already_beaten or suit


class King(State):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self.phase: Phase = "deal"
        self.chosen: list[list[str]] = [[] for _ in range(SEATS)]
        self.game: str | None = None
        self.king: int | None = None
        self.cards = TrickPlay(FULL, [[]] * SEATS, 0, follow)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACK, source), HANDS)

    def play_chance(self, move: str) -> None:
        self.cards = TrickPlay(FULL, read_deal(move, PACK, HANDS), len(self.sheet.rows), follow)
        self.game, self.phase, self.turn = None, "choose", (self.cards.first,)

    def choices_left(self, seat: int) -> tuple[int, int]:
        penalties, trumps = CHOICES[self.options["deals"]]
        spent_on_trumps = self.chosen[seat].count(KOZ)
        return penalties - (len(self.chosen[seat]) - spent_on_trumps), trumps - spent_on_trumps

    def _times_left(self) -> dict[str, int]:
        return {game: MOST_TIMES - sum(chosen.count(game) for chosen in self.chosen) for game in PENALTIES}

    def choices(self, seat: int) -> list[str]:
        """The games that a seat may choose for the coming deal."""
        penalties, trumps = self.choices_left(seat)
        too_early = self.options["penalties_first"] and len(self.sheet.rows) < SEATS
        games = [game for game, times in self._times_left().items() if times and penalties]
        return [*games, KOZ] if trumps and not too_early else games

    def legal(self, seat: int) -> list[str]:
        if self.phase == "play":
            return self.cards.plays()
        return [move for game in self.choices(seat) for move in (NAME_TRUMPS if game == KOZ else [f"choose {game}"])]

    def refusal(self, seat: int, move: str) -> IllegalMove:
        if self.phase == "choose" and (move in NAME_TRUMPS or move.removeprefix("choose ") in PENALTIES):
            return IllegalMove("no_choice_left", f"you may not {move} in this deal")
        unloading = self.cards.led and self.game != KOZ
        own_rule = IllegalMove("must_unload", "you must give up a penalty card") if unloading else None
        return self.cards.refusal(seat, move, self.legal(seat), own_rule)

    def play(self, seat: int, move: str) -> None:
        verb, _, word = move.partition(" ")
        if self.game is None:
            self.game = KOZ if verb == "trump" else word
            self.chosen[seat].append(self.game)
            self.phase, self.cards.duty = "play", duty(self.game, self.options)
            if verb == "trump":
                self.cards.name_trump(word)
            return
        self.cards.play(word)
        self.turn = (self.cards.turn,)
        contract = CONTRACTS[self.game]
        scoring = contract.cards or FULL.all
        if not scoring & ~self.cards.earlier:
            self.score_deal(self.game, [contract.count(self.cards, each) for each in range(SEATS)])

    def score_deal(self, game: str, counts: Sequence[int]) -> None:
        """Write a deal, and decide the match. The counts are of what scores in that game, cards or tricks, by seat."""
        contract = CONTRACTS[game]
        self.sheet = self.sheet.written([Item(game, contract.points * n, n)] if n else [] for n in counts)
        self.phase, self.turn = "scored", ()
        if game == KOZ and 0 < self.options["king"] <= max(counts):
            self.king = counts.index(max(counts))
            self.winners = (self.king,)
        elif len(self.sheet.rows) == self.options["deals"]:
            self.winners = self.sheet.highest()

    def hand_alone(self, seat: int) -> list[str]:
        return self.cards.hand(seat)

    def view(self, seat: int | None, common: View) -> KingView:
        contract = CONTRACTS[self.game or KOZ]
        left = [self.choices_left(other) for other in range(SEATS)]
        return KingView(
            **self.cards.view(seat, common),
            phase=self.phase,
            chooser=self.cards.first,
            contract=self.game,
            chosen=[list(games) for games in self.chosen],
            penalties_left=[penalties for penalties, _ in left],
            trumps_left=[trumps for _, trumps in left],
            times_left=self._times_left(),
            penalty_cards=[FULL.cards_of(won & contract.cards) for won in self.cards.won],
            points=[contract.points * contract.count(self.cards, other) for other in range(SEATS)],
            king=self.king,
        )


GAME = Game(
    id="king",
    name="King",
    family="tricks",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        choice("deals", tuple(CHOICES), default=20),
        flag("strict", default=False),
        flag("overtrump", default=False),
        flag("penalties_first", default=False),
        choice("king", (0, 10, 11), default=0),
    ),
    state=King,
    verbs=("choose", "trump", "play"),
    customs=Customs(clock=30),
    presets=(Preset("kahve_king", SEATS, {"strict": True}),),
)
