"""51: open cards worth 51, and lay off the rest. The fewest penalty points win."""

from kahvehane.engine.cards import PACK
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.game import Game, Randomness
from kahvehane.engine.options import choice, flag, number
from kahvehane.engine.sheet import Item
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.laying import CUSTOMS, VERBS, LayingState, Way, doubled
from kahvehane.games.melds.pieces import CARDS, JOKER, Pieces
from kahvehane.games.melds.racks import Racks, pile_sizes

PACKS = (*PACK, JOKER) * 2
HAND = 14
JOKER_IN_HAND = 25
UNOPENED = 100


class Ellibir(LayingState):
    lowest_wins = True

    @property
    def pieces(self) -> Pieces:
        return CARDS

    def _sizes(self) -> list[int]:
        return pile_sizes(PACKS, self.seats, HAND, self.next_starter)

    def chance(self, source: Randomness) -> str:
        return write_deal(shuffled(PACKS, source), self._sizes())

    def play_chance(self, move: str) -> None:
        *hands, stock = read_deal(move, PACKS, self._sizes())
        self.begin(Racks(hands, stock))

    def thresholds(self) -> dict[Way, int]:
        to_beat = [opening["size"] + 1 for opening in self.opened if opening and self.options["rising"]]
        return {"melds": max([self.options["threshold"], *to_beat])}

    def tally(self, seat: int) -> list[Item]:
        if self.is_finishers_side(seat):
            return [Item("finish", 0)] if seat == self.racks.finisher else []
        hand = self.racks.hands[seat]
        value = sum(JOKER_IN_HAND if card == JOKER else CARDS.value([card]) for card in hand)
        item = Item("hand", value, len(hand)) if self.opened[seat] else Item("unopened", UNOPENED)
        return doubled(item, self.finishers_doublings())

    def decide(self) -> tuple[int, ...] | None:
        return self.sheet.lowest() if len(self.sheet.rows) == self.options["deals"] else None


GAME = Game(
    id="ellibir",
    name="51",
    family="melds",
    seats=(2, 3, 4),
    usual_seats=4,
    options=(
        number("deals", 1, 21, default=11, usual=(1, 3, 5, 11)),
        choice("threshold", (51, 81, 101), default=51),
        flag("rising", default=False),
        flag("partners", default=False, seats=(4,)),
    ),
    state=Ellibir,
    verbs=VERBS,
    batchable=("meld",),
    customs=CUSTOMS,
    helps=arrangements(lambda _: CARDS, pairs=False),
)
