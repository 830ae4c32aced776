"""51: open cards worth 51, and lay off the rest. The fewest penalty points win."""

from kahvehane.engine.cards import PACK
from kahvehane.engine.dealing import read_deal, shuffled, write_deal
from kahvehane.engine.game import Game, Preset, Randomness
from kahvehane.engine.options import choice, flag, number
from kahvehane.games.melds.arranging import arrangements
from kahvehane.games.melds.laying import CUSTOMS, VERBS, Way
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED, PenaltyState
from kahvehane.games.melds.pieces import CARDS, JOKER, Pieces
from kahvehane.games.melds.racks import Racks, pile_sizes

PACKS = (*PACK, JOKER) * 2
HAND = 14
PAIRS_TO_OPEN = 5
JOKER_IN_HAND = 25
UNOPENED = 100


def deal_points(standing: int, count: int, jokers: int, factor: int) -> int:
    """What a seat writes for a deal. `count` is the value of the cards left in its hand, `jokers` aside."""
    if standing in (BY_MELDS, BY_PAIRS):
        return (count + JOKER_IN_HAND * jokers) * (2 if standing == BY_PAIRS else 1) * factor
    return UNOPENED * factor if standing == NOT_OPENED else 0


class Ellibir(PenaltyState):
    deal_points = staticmethod(deal_points)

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

    def first_thresholds(self) -> dict[Way, int]:
        melds = self.options["threshold"]
        return {"melds": melds, "pairs": PAIRS_TO_OPEN} if self.options["pairs"] else {"melds": melds}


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
        flag("pairs", default=False),
    ),
    state=Ellibir,
    verbs=VERBS,
    batchable=("meld",),
    customs=CUSTOMS,
    presets=(
        Preset("ciftli_ellibir", 4, {"pairs": True}),
        Preset("katlamali_ciftli_ellibir", 4, {"pairs": True, "rising": True}),
    ),
    helps=arrangements(lambda _: CARDS, pairs=True),
)
