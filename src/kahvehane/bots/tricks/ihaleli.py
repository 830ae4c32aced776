"""İhaleli Batak, alone, in pairs and with a kitty."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import sure_tricks
from kahvehane.bots.tricks.declaring import ways_to_bury, ways_to_name_trumps
from kahvehane.bots.tricks.habits import take, without_waste
from kahvehane.bots.tricks.plain import HELP, reach
from kahvehane.bots.tricks.player import Clue, Player
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.ihaleli import POINTS_A_TRICK, IhaleliView, duty, least_bid
from kahvehane.sim.tricks.ihaleli import MODEL
from kahvehane.sim.tricks.state import ESLI_IHALELI, GOMMELI, IHALELI

SPREADS = {IHALELI: 3.6, ESLI_IHALELI: 9.5, GOMMELI: 6.5}
LEEWAY = 0.6
"""How far others' bids may lie from plain ones."""
MOST_BELIEVED = 7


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
            return ways_to_name_trumps(self.hand)
        least, is_over_partner = self._least_over(view["contract"]), self.partners and view["bidder"] == self.seat ^ 2
        most = min(reach(self.hand, self.contract, is_over_partner), len(view["hand"]))
        least = max(least, sure_tricks(self.hand))  # A higher contract that cannot fail only costs the rivals more.
        cannot_answer = self.options["auction"] == "once" and len(view["calls"]) + 1 < view["seats"]
        may_jump = cannot_answer or self.options["scoring"] == "tens"
        bids = [bid for bid in range(least, int(most) + 4) if bid == least or (may_jump and bid > most - 3)]
        plain = "pass" if most < least else f"bid {max(least, int(most - 0.5)) if may_jump else least}"
        return [
            plan for plan in dict.fromkeys([plain, "pass", *(f"bid {bid}" for bid in bids)]) if plan in view["legal"]
        ]

    def clues(self) -> dict[int, Clue]:
        """A bid promises tricks, and a pass denies them, unless it leaves the contract to the partner."""
        clues, helped, high, holder = dict[int, Clue](), HELP[self.contract - IHALELI], 0, None
        for call in self.view["calls"]:
            seat, clue = call["seat"], clues.get(call["seat"], Clue())
            if call["bid"]:
                high, holder = call["bid"], seat
                clue = Clue(least=min(high - helped - LEEWAY, MOST_BELIEVED))
            elif not (self.partners and holder == seat ^ 2):
                clue = Clue(clue.least, self._least_over(high) - helped + LEEWAY)
            clues[seat] = clue
        if self.contract == GOMMELI and self.in_play and (bidder := self.view["bidder"]) is not None:
            clues[bidder] = Clue(clues[bidder].least)  # The kitty may have made more of the hand.
        return clues

    def _least_over(self, high: int) -> int:
        return least_bid(high, self.partners, int(self.options["min_bid"]))


BOT = TrickBot(MODEL, Ihaleli, contracts=len(SPREADS))
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(Ihaleli.logit, deals=2_000_000)
