"""Maça Kızı. A plain player passes its most dangerous cards, and ducks."""

from itertools import combinations

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import unwanted
from kahvehane.bots.tricks.habits import duck, take
from kahvehane.bots.tricks.player import Player, plan_for
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.maca_kizi import HANDS, PASSED, PENALTY_CARDS, QUEEN, MacaKiziView, duty
from kahvehane.games.tricks.masks import FULL, bits_of, highest, lowest
from kahvehane.sim.tricks.maca_kizi import MODEL

QUEEN_CATCHERS = FULL.every("AK", "S")
HIGH_HEARTS = FULL.every("AKQJT9", "H")
SHORT = 2
SUSPECTS = 6
"""A pass is picked from so many of the worst cards, and those of one short suit."""


class MacaKizi(Player[MacaKiziView]):
    race, by_rank = Race(spread=9, pace=9), QUEEN

    def __init__(self, view: MacaKiziView) -> None:
        """The others are taken to have chosen nothing yet, so that playouts may choose plainly for them."""
        if view["phase"] == "pass":
            to_pass = [count if seat == view["seat"] else PASSED for seat, count in enumerate(view["to_pass"])]
            sizes = [dealt - PASSED + count for dealt, count in zip(HANDS, to_pass, strict=True)]
            view = {**view, "to_pass": to_pass, "hand_sizes": sizes}
        super().__init__(view, duty(view["options"]))

    def habit(self, allowed: int) -> int:
        """Duck; but a seat that alone has taken the queen and most hearts goes on for the moon."""
        deal = self.now
        gone = deal.earlier & PENALTY_CARDS
        if gone & QUEEN and gone.bit_count() > 6 and not gone & ~deal.won[deal.turn]:
            return take(deal, allowed)
        if deal.led and not deal.earlier and allowed & deal.led:
            return highest(allowed)
        if deal.earlier & QUEEN:
            return duck(deal, allowed, (HIGH_HEARTS,) if deal.led else ())
        return duck(deal, allowed, (QUEEN, QUEEN_CATCHERS, HIGH_HEARTS))

    def sensible(self) -> int:
        """Once every point has been taken, any card will do."""
        allowed = self.now.playable()
        return allowed if PENALTY_CARDS & ~self.now.earlier else lowest(allowed)

    def plans(self) -> list[str]:
        count = self.view["to_pass"][self.seat]
        short = [cards for suit in "DCH" if 0 < (cards := self.hand & FULL.suit[suit]).bit_count() <= SHORT]
        suspects = unwanted(self.hand, SUSPECTS + PASSED - count) | min(short, key=int.bit_count, default=0)
        ways = [unwanted(self.hand, count), *map(sum, combinations(bits_of(suspects), count))]
        return [plan_for("pass", cards) for cards in dict.fromkeys(ways)]


BOT = TrickBot(MODEL, MacaKizi)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(logit=0.2)
