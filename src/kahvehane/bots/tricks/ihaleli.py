"""İhaleli Batak, alone, in pairs and with a kitty."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import sure_tricks
from kahvehane.bots.tricks.declaring import auction_so_far, plain_trumps, ways_to_bury
from kahvehane.bots.tricks.habits import take, without_waste
from kahvehane.bots.tricks.plain import reach
from kahvehane.bots.tricks.player import Call, Player
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.ihaleli import POINTS_A_TRICK, IhaleliView, duty, least_bid
from kahvehane.sim.tricks.ihaleli import MODEL
from kahvehane.sim.tricks.state import ESLI_IHALELI, GOMMELI, IHALELI

SPREADS = {IHALELI: 3.6, ESLI_IHALELI: 9.5, GOMMELI: 6.5}


class Ihaleli(Player[IhaleliView]):
    logit = 0.11

    def __init__(self, view: IhaleliView) -> None:
        super().__init__(view, duty(view["options"]))
        self.partners, rate = bool(self.options["partners"]), POINTS_A_TRICK[str(self.options["scoring"])]
        self.contract = ESLI_IHALELI if self.partners else IHALELI if view["seats"] == 4 else GOMMELI
        self.race = Race(rate * SPREADS[self.contract], pace=rate * 12 / (2 if self.partners else view["seats"]))

    def habit(self, allowed: int) -> int:
        return take(self.now, allowed, self.partners)

    def sensible(self) -> int:
        return without_waste(self.now, self.now.playable())

    def plans(self) -> list[str]:
        view = self.view
        if view["trump"]:
            return ways_to_bury(self.hand, view["trump"], view["to_bury"])
        if view["phase"] == "trump":
            return [plain_trumps(self.hand)]
        least = max(least_bid(view["contract"], self.partners, int(self.options["min_bid"])), sure_tricks(self.hand))
        is_over_partner = self.partners and view["bidder"] == self.seat ^ 2
        most = min(reach(self.hand, self.contract, is_over_partner), len(view["hand"]))
        cannot_answer = self.options["auction"] == "once" and len(view["calls"]) + 1 < view["seats"]
        may_jump = cannot_answer or self.options["scoring"] == "tens"
        return ["pass" if most < least else f"bid {max(least, int(most - 0.5)) if may_jump else least}"]

    def calls_made(self) -> list[Call]:
        return auction_so_far(self.view)


BOT = TrickBot(MODEL, Ihaleli, contracts=len(SPREADS))
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(Ihaleli.logit, deals=2_000_000)
