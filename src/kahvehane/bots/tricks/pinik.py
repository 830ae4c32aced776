"""Pinik. A plain player bids up to its melds and likely tricks, and gives its partner points."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import pinik_count
from kahvehane.bots.tricks.declaring import auction_so_far
from kahvehane.bots.tricks.habits import cheapest, dearest, partner_has_it, sparing_partner, take
from kahvehane.bots.tricks.plain import PINIK_HELP, pinik_bid
from kahvehane.bots.tricks.player import Call, Player
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.duties import follow_or_trump
from kahvehane.games.tricks.masks import PINOCHLE, lowest
from kahvehane.games.tricks.pinik import PinikView
from kahvehane.games.tricks.position import Position
from kahvehane.sim.tricks.pinik import MODEL
from kahvehane.sim.tricks.state import PINIK_BIT, SUIT_NAMES
from kahvehane.sim.tricks.views import pile_of

ACES, ACES_AND_TENS = PINOCHLE.every("A"), PINOCHLE.every("AT")
OVER_A_PARTNER = 120
"""The points to spare that it takes the çırak to outbid its partner."""


def habit(deal: Position, allowed: int) -> int:
    """Points go on the partner's tricks, and a ten is not risked under an ace still out."""
    if partner_has_it(deal):
        gifts = allowed & ~deal.winning & ~deal.trumps & ~ACES
        return dearest(deal, gifts) if gifts else cheapest(deal, allowed & ~deal.winning or allowed)
    card = take(deal, allowed, partners=True)
    return card if card & ACES or not deal.to_come or not card & deal.led else lowest(allowed)


class Pinik(Player[PinikView]):
    logit = 1.8
    race, pack, by_rank = Race(spread=420, pace=620), PINOCHLE, PINOCHLE.all

    def __init__(self, view: PinikView) -> None:
        super().__init__(view, follow_or_trump)

    def habit(self, allowed: int) -> int:
        return habit(self.now, allowed)

    def sensible(self) -> int:
        """No ace or ten goes on a trick that the rivals are sure of, if a lesser card will do."""
        deal, allowed = self.now, sparing_partner(self.now)
        if deal.led and deal.to_come < 2 and deal.winner != self.seat ^ 2:
            losers = allowed & ~deal.winning
            return allowed & deal.winning | (losers & ~ACES_AND_TENS or losers)
        return allowed

    def plans(self) -> list[str]:
        view, (count, trumps) = self.view, pinik_count(pile_of(self.view["hand"], PINIK_BIT))
        if view["phase"] == "trump":
            return [f"trump {SUIT_NAMES[trumps]}"]
        limit, passed = count + PINIK_HELP, {call["seat"] for call in view["calls"] if not call["bid"]}
        bid = pinik_bid(limit, view["contract"])
        if view["bidder"] == self.seat ^ 2:
            limit = 0 if passed >= {self.seat ^ 1, self.seat ^ 3} else limit - OVER_A_PARTNER
        return [f"bid {bid}" if bid <= limit or "pass" not in view["legal"] else "pass"]

    def calls_made(self) -> list[Call]:
        return auction_so_far(self.view)


BOT = TrickBot(MODEL, Pinik)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(Pinik.logit, deals=400_000)
