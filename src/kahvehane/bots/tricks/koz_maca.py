"""Koz Maça. A plain player bids a little under its count, takes that many tricks, and then ducks."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.declaring import promises_made
from kahvehane.bots.tricks.habits import duck, take, unseen, without_waste
from kahvehane.bots.tricks.plain import promise
from kahvehane.bots.tricks.player import Call, Player
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.koz_maca import NIL, KozMacaView, duty
from kahvehane.games.tricks.masks import FULL, bits_of
from kahvehane.sim.tricks.koz_maca import MODEL


class KozMaca(Player[KozMacaView]):
    logit = 0.8
    race = Race(spread=35)

    def __init__(self, view: KozMacaView) -> None:
        super().__init__(view, duty(view["options"]))

    def habit(self, allowed: int) -> int:
        """Past its bid a seat ducks for fear of overshooting; once sunk, it takes what the others need."""
        bid = self.view["bids"][self.seat] or NIL
        has_enough = bid <= self.now.taken[self.seat] < bid + (1 if bid == NIL else int(self.options["overshoot"]))
        return duck(self.now, allowed) if has_enough else take(self.now, allowed)

    def sensible(self) -> int:
        """A seat that is short of its bid wastes nothing, unless it has winners enough to overshoot."""
        deal, allowed, overshoot = self.now, self.now.playable(), int(self.options["overshoot"])
        need, out = (self.view["bids"][self.seat] or NIL) - deal.taken[self.seat], unseen(deal)
        winners = sum(1 for card in bits_of(self.hand) if card & deal.trumps or not FULL.above[card] & out)
        return without_waste(deal, allowed) if need > 0 and not 0 < overshoot <= winners - need else allowed

    def plans(self) -> list[str]:
        return [f"bid {promise(self.hand, has_partner=False)}"]

    def calls_made(self) -> list[Call]:
        return promises_made(self.view)


BOT = TrickBot(MODEL, KozMaca)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(KozMaca.logit, deals=1_500_000)
