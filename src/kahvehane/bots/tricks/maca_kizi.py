"""Maça Kızı. A plain player passes its most dangerous cards, and ducks."""

from itertools import combinations

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import unwanted
from kahvehane.bots.tricks.habits import duck, take, unloading
from kahvehane.bots.tricks.player import Player, plan_for
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.maca_kizi import HANDS, MOON, PASSED, PENALTY_CARDS, QUEEN, MacaKiziView, duty
from kahvehane.games.tricks.masks import FULL, bits_of, highest, lowest
from kahvehane.games.tricks.position import Position
from kahvehane.sim.tricks.maca_kizi import MODEL

QUEEN_CATCHERS = FULL.every("AK", "S")
HIGH_HEARTS = FULL.every("AKQJT9", "H")
SHORT = 2
SUSPECTS = 6
"""A pass is picked from so many of the worst cards, and those of one short suit."""


def _against_the_moon(deal: Position, allowed: int) -> int:
    """The seat that has all the points so far is winning this trick. It must not be left, or thrown, the last."""
    out = PENALTY_CARDS & ~deal.earlier & ~deal.table
    if not out:
        return allowed & deal.winning or allowed
    completes_it = out & ~deal.winning if out.bit_count() == 1 else 0
    return allowed & ~completes_it or allowed


class MacaKizi(Player[MacaKiziView]):
    logit = 0.2
    race, by_rank = Race(spread=9, pace=9), QUEEN

    def __init__(self, view: MacaKiziView) -> None:
        """The others are taken to have chosen nothing yet, so that playouts may choose plainly for them."""
        if view["phase"] == "pass":
            to_pass = [count if seat == view["seat"] else PASSED for seat, count in enumerate(view["to_pass"])]
            sizes = [dealt - PASSED + count for dealt, count in zip(HANDS, to_pass, strict=True)]
            view = {**view, "to_pass": to_pass, "hand_sizes": sizes}
        super().__init__(view, duty(view["options"]))

    def habit(self, allowed: int) -> int:
        """Duck; but a seat that alone has taken the queen and most hearts goes on for the moon, and the others take a
        trick to stop it."""
        deal = self.now
        gone = deal.earlier & PENALTY_CARDS
        if gone & QUEEN and gone.bit_count() > 6:
            if self._has_all_points(deal.turn):
                return take(deal, allowed)
            if self._has_all_points(deal.winner) and deal.table & PENALTY_CARDS and allowed & deal.winning:
                return highest(allowed)
        if deal.led and not deal.earlier and allowed & deal.led:
            return highest(allowed)
        if deal.earlier & QUEEN:
            return duck(deal, allowed, (HIGH_HEARTS,) if deal.led else ())
        return duck(deal, allowed, (QUEEN, QUEEN_CATCHERS, HIGH_HEARTS))

    def sensible(self) -> int:
        """Once every point has been taken, any card will do. Nobody lets a rival have the last points of a moon; and
        with no moon to fear, the queen goes at the first chance, unless she might end the match."""
        deal, allowed = self.now, self.now.playable()
        to_play = PENALTY_CARDS & ~deal.earlier
        if not to_play or not deal.led:
            return allowed if to_play else lowest(allowed)
        if deal.earlier & PENALTY_CARDS and self._has_all_points(deal.winner):
            return _against_the_moon(deal, allowed)
        may_end_it = self.view["scores"][deal.winner] + MOON >= int(self.options["target"])
        is_moon_open = any(map(self._has_all_points, range(deal.seats)))
        return allowed if may_end_it or is_moon_open else unloading(deal, allowed, QUEEN)

    def _has_all_points(self, seat: int) -> bool:
        """Of those taken so far."""
        return not self.now.earlier & PENALTY_CARDS & ~self.now.won[seat]

    def plans(self) -> list[str]:
        count = self.view["to_pass"][self.seat]
        short = [cards for suit in "DCH" if 0 < (cards := self.hand & FULL.suit[suit]).bit_count() <= SHORT]
        suspects = unwanted(self.hand, SUSPECTS + PASSED - count) | min(short, key=int.bit_count, default=0)
        ways = [unwanted(self.hand, count), *map(sum, combinations(bits_of(suspects), count))]
        return [plan_for("pass", cards) for cards in dict.fromkeys(ways)]


BOT = TrickBot(MODEL, MacaKizi)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(MacaKizi.logit, deals=800_000)
