"""Anastra: score for what you lay, dive into the discards, and capture from the others' runs.

No published scoring was found for it, so the scoring here is a house ruling.
"""

from kahvehane.engine.cards import PACK, Card
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.game import Game, Randomness, View
from kahvehane.engine.options import Options, choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.laying import CUSTOMS, VERBS, LayingState, LayingView, Meld, Way
from kahvehane.games.melds.pieces import CARDS, Pieces
from kahvehane.games.melds.racks import Racks, pile_sizes

SEATS = 4
PACKS = PACK * 2
HAND = 13
SIZES = pile_sizes(PACKS, SEATS, HAND, starter=None)
THRESHOLD = 51

Fourths = dict[int, tuple[int, Card]]
"""By the number of a group, who completed it and with what."""


class AnastraView(LayingView):
    won: list[list[Card]]
    """By seat, the cards that it has captured."""
    laid: list[int]
    """By seat, the value of all that counts for it so far."""
    won_before_take: list[list[Card]]
    laid_before_take: list[int]
    """What an `undo` makes of those two. Both are empty unless there is a debt."""


def credits(seat: int, melds: list[Meld], fourths: Fourths, won: list[list[Card]]) -> dict[str, list[Card]]:
    """The cards that count for a seat, by their line of the score."""
    runs, groups = [], [card for completer, card in fourths.values() if completer == seat]
    for index, meld in enumerate(melds):
        if meld["owner"] == seat and meld["kind"] == "run":
            runs += meld["words"]
        elif meld["owner"] == seat:
            groups += [card for card in meld["words"] if card not in fourths.get(index, ())]
    return {"runs": runs, "groups": groups, "captured": won[seat]}


def _laid(melds: list[Meld], fourths: Fourths, won: list[list[Card]]) -> list[int]:
    return [sum(map(CARDS.value, credits(seat, melds, fourths, won).values())) for seat in range(SEATS)]


class Anastra(LayingState):
    def __init__(self, seats: int, options: Options) -> None:
        super().__init__(seats, options)
        self._reset()

    def _reset(self) -> None:
        self.won: list[list[Card]] = [[] for _ in range(SEATS)]
        self.fourths: Fourths = {}
        self._before: tuple[Fourths, list[list[Card]]] = {}, []

    @property
    def pieces(self) -> Pieces:
        return CARDS

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACKS, source), SIZES)

    def play_chance(self, move: str) -> None:
        *hands, stock = read_deal(move, PACKS, SIZES)
        self.begin(Racks(hands, stock))
        self._reset()

    def first_thresholds(self) -> dict[Way, int]:
        return {"melds": THRESHOLD}

    def takes(self, seat: int) -> list[str]:
        """A seat that has opened may dive to any depth."""
        depths = [f"take {depth}" for depth in range(1, len(self.racks.discards) + 1)]
        return depths if self.opened[seat] else depths[:1]

    def take(self, seat: int, count: int) -> None:
        super().take(seat, count)
        self._before = dict(self.fourths), list(map(list, self.won))

    def undo(self, seat: int) -> None:
        super().undo(seat)
        (self.fourths, self.won), self._before = self._before, ({}, [])

    def lay_off(self, seat: int, word: str, number: int) -> None:
        """On another side's run a card takes the place of the one at that end, which is captured."""
        super().lay_off(seat, word, number)
        meld = self.melds[number]
        if meld["kind"] == "group":
            self.fourths[number] = seat, word
        elif not self.are_allies(seat, meld["owner"]):
            self.won[seat].append(meld["words"].pop(1 if meld["words"][0] == word else -2))

    def end_deal(self) -> None:
        self.write_tallies([self._tally(seat) for seat in range(SEATS)])

    def _tally(self, seat: int) -> list[Item]:
        lines = credits(seat, self.melds, self.fourths, self.won)
        items = [Item(code, CARDS.value(cards), len(cards)) for code, cards in lines.items() if cards]
        hand = self.racks.hands[seat]
        return [*items, Item("hand", -CARDS.value(hand), len(hand))] if hand else items

    def decide(self) -> tuple[int, ...] | None:
        is_over = max(self.sheet.totals) >= self.options["target"] or len(self.sheet.rows) == self.options["deals"]
        return self.sheet.highest() if is_over else None

    def view(self, seat: int | None, common: View) -> AnastraView:
        return AnastraView(
            **super().view(seat, common),
            won=[list(cards) for cards in self.won],
            laid=_laid(self.melds, self.fourths, self.won),
            won_before_take=list(map(list, self._before[1])) if self.debt else [],
            laid_before_take=_laid(self.before_take["melds"], *self._before) if self.debt else [],
        )


GAME = Game(
    id="anastra",
    name="Anastra",
    family="melds",
    seats=(SEATS,),
    usual_seats=SEATS,
    options=(
        choice("target", (751, 1051, 1251, 1751), default=751),
        number("deals", 1, 99, default=50, usual=(1, 5, 50)),
        flag("partners", default=False),
    ),
    state=Anastra,
    verbs=VERBS,
    batchable=("meld",),
    customs=CUSTOMS,
    helps=arrangements(lambda _: CARDS, pairs=False),
)
