"""3-5-8. Every trick counts alike, and the trades tell where some cards lie."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import NO_SUIT, spares
from kahvehane.bots.tricks.declaring import plain_trumps, ways_to_bury
from kahvehane.bots.tricks.habits import take, without_waste
from kahvehane.bots.tricks.player import Call, Player, plan_for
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
            return [plain_trumps(self.hand)]
        lows = [lowest(self.hand & suit) for suit in FULL.suit.values() if self.hand & suit]
        return [plan_for("give", card) for card in dict.fromkeys([spares(self.hand, NO_SUIT, 1), *lows])]

    def calls_made(self) -> list[Call]:
        return [Call(self.view["dealer"], f"trump {self.view['trump']}")] if self.view["trump"] else []


BOT = TrickBot(MODEL, UcBesSekiz)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(UcBesSekiz.logit, deals=400_000)
