"""Pinik. A plain player bids up to its melds and likely tricks, and gives its partner points."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import pinik_count
from kahvehane.bots.tricks.habits import cheapest, dearest, partner_has_it, sparing_partner, take
from kahvehane.bots.tricks.plain import PINIK_HELP, PINIK_LEEWAY, leaves_it_to_partner, pinik_bid
from kahvehane.bots.tricks.player import Clue, Player
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.duties import follow_or_trump
from kahvehane.games.tricks.masks import PINOCHLE, lowest
from kahvehane.games.tricks.pinik import LOWEST_BID, STEP, PinikView
from kahvehane.games.tricks.position import Position
from kahvehane.sim.tricks.pinik import MODEL
from kahvehane.sim.tricks.state import PINIK_BIT, SUIT_NAMES
from kahvehane.sim.tricks.views import pile_of

ACES, ACES_AND_TENS = PINOCHLE.every("A"), PINOCHLE.every("AT")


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
            return [f"trump {suit}" for suit in dict.fromkeys(SUIT_NAMES[trumps] + SUIT_NAMES)]
        limit, passed = count + PINIK_HELP, sum(1 << call["seat"] for call in view["calls"] if not call["bid"])
        bid = pinik_bid(limit, view["contract"])
        if "pass" not in view["legal"]:
            return [f"bid {bid}"]
        if view["bidder"] == self.seat ^ 2 and leaves_it_to_partner(limit, bid, self.seat, passed):
            return ["pass"]
        return [f"bid {bid}", "pass"] if bid <= limit else ["pass", f"bid {bid}"]

    def clues(self) -> dict[int, Clue]:
        """A bid promises points and a pass denies them. In play, only the choice of trumps adds to the melds."""
        clues, high, bidder = dict[int, Clue](), LOWEST_BID - STEP, None
        for call in self.view["calls"]:
            seat = call["seat"]
            if call["bid"]:
                high, bidder, clues[seat] = call["bid"], seat, Clue(call["bid"] - PINIK_HELP - PINIK_LEEWAY)
            else:
                most = high - PINIK_HELP + PINIK_LEEWAY * (3 if bidder == seat ^ 2 else 1)
                clues[seat] = Clue(clues.get(seat, Clue()).least, most)
        return {seat: clue for seat, clue in clues.items() if seat == bidder or not self.in_play}


BOT = TrickBot(MODEL, Pinik)
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(Pinik.logit)
