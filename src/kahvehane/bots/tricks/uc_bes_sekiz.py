"""3-5-8. Every trick counts alike, and the trades tell where some cards lie."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import NO_SUIT, spares
from kahvehane.bots.tricks.declaring import ways_to_bury, ways_to_name_trumps
from kahvehane.bots.tricks.habits import take, without_waste
from kahvehane.bots.tricks.player import Clue, Player, plan_for
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.masks import FULL, lowest
from kahvehane.games.tricks.uc_bes_sekiz import UcBesSekizView, duty
from kahvehane.sim.tricks.uc_bes_sekiz import MODEL


class UcBesSekiz(Player[UcBesSekizView]):
    logit = 0.05
    race = Race(spread=3.2)

    def __init__(self, view: UcBesSekizView) -> None:
        super().__init__(view, duty(view["options"]))

    def habit(self, allowed: int) -> int:
        return take(self.now, allowed)

    def sensible(self) -> int:
        return without_waste(self.now, self.now.playable())

    def plans(self) -> list[str]:
        if self.view["trump"]:
            return ways_to_bury(self.hand, self.view["trump"], self.view["to_bury"])
        if self.view["phase"] == "trump":
            return ways_to_name_trumps(self.hand)
        lows = [lowest(self.hand & suit) for suit in FULL.suit.values() if self.hand & suit]
        return [plan_for("give", card) for card in dict.fromkeys([spares(self.hand, NO_SUIT, 1), *lows])]

    def clues(self) -> dict[int, Clue]:
        return {self.view["dealer"]: Clue()} if self.in_play else {}


BOT = TrickBot(MODEL, UcBesSekiz)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(UcBesSekiz.logit)
