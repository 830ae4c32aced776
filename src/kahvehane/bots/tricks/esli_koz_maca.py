"""Eşli Koz Maça. A nil comes first: the seat's own, then its partner's, then breaking a rival's."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.declaring import promises_made
from kahvehane.bots.tricks.habits import cheapest, dearest, duck, sparing_partner, take, without_waste
from kahvehane.bots.tricks.plain import promise
from kahvehane.bots.tricks.player import Call, Player
from kahvehane.bots.tricks.playout import SPADES_PACE
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.esli_koz_maca import NIL, SEATS, EsliKozMacaView, duty
from kahvehane.games.tricks.masks import FULL, highest
from kahvehane.games.tricks.position import Position
from kahvehane.sim.tricks.esli_koz_maca import MODEL

FAR_BEHIND = 100
SECOND_NIL = 25
"""What a nil beside the partner's must be thought to gain, in points."""
HIGH_CARDS = FULL.every("AKQJ")


def is_nil(bids: list[int], deal: Position, seat: int) -> bool:
    return bids[seat] == NIL and not deal.taken[seat]


def needed(bids: list[int], deal: Position, seat: int) -> int:
    """The tricks that this seat's side is still short of."""
    return bids[seat] + bids[seat ^ 2] - deal.taken[seat] - deal.taken[seat ^ 2]


def cover(deal: Position, allowed: int) -> int:
    """The cards that best keep the partner's nil: any that overtakes it, or before it plays, the highest."""
    winners = allowed & deal.winning
    if not deal.led or not winners:
        return allowed
    if deal.winner == deal.turn ^ 2:
        return winners
    if deal.to_come < 2 or not deal.winning & deal.led & ~HIGH_CARDS:
        return allowed
    return highest(winners) if winners & deal.led else winners


def habit(bids: list[int], deal: Position, allowed: int) -> int:
    seat = deal.turn
    ours, theirs = needed(bids, deal, seat), needed(bids, deal, seat ^ 1)
    if is_nil(bids, deal, seat):
        return duck(deal, allowed)
    if is_nil(bids, deal, seat ^ 2):
        if not deal.led:
            return dearest(deal, allowed)
        allowed = cover(deal, allowed)
        has_cause = ours > 0 or deal.to_come > 1 or deal.winner == seat ^ 2
        return take(deal, allowed) if has_cause else cheapest(deal, allowed)
    if deal.led and deal.winner % 2 != seat % 2 and is_nil(bids, deal, deal.winner):
        return duck(deal, allowed)
    still_to_play = [(seat + step) % SEATS for step in (1, 3) if step <= deal.to_come]
    can_spare_it = 3 * ours < deal.hands[seat].bit_count()
    if can_spare_it and any(is_nil(bids, deal, rival) for rival in still_to_play):
        return duck(deal, allowed)
    can_sink_them = 0 <= deal.hands[seat].bit_count() - theirs < 2
    return take(deal, allowed, partners=True) if ours > 0 or can_sink_them else duck(deal, allowed)


def sensible(bids: list[int], deal: Position) -> int:
    """No search talks a seat out of keeping its own nil or its partner's. A side that is short of its bid wastes no
    high card, unless it may want its low ones against a rival's nil."""
    seat, allowed = deal.turn, deal.playable()
    if is_nil(bids, deal, seat):
        return allowed & ~deal.winning or allowed
    allowed = cover(deal, allowed) if is_nil(bids, deal, seat ^ 2) else sparing_partner(deal)
    if needed(bids, deal, seat) <= 0 or is_nil(bids, deal, seat ^ 1) or is_nil(bids, deal, seat ^ 3):
        return allowed
    if not deal.to_come and deal.winner != seat ^ 2 and 2 * needed(bids, deal, seat) > deal.hands[seat].bit_count():
        allowed = allowed & deal.winning or allowed  # It needs most of the tricks that are left, and this one is sure.
    return without_waste(deal, allowed)


class EsliKozMaca(Player[EsliKozMacaView]):
    logit = 1.8
    race = Race(spread=85, pace=SPADES_PACE)

    def __init__(self, view: EsliKozMacaView) -> None:
        super().__init__(view, duty)
        self.bids = [bid or NIL for bid in view["bids"]]

    def habit(self, allowed: int) -> int:
        return habit(self.bids, self.now, allowed)

    def sensible(self) -> int:
        return sensible(self.bids, self.now)

    def plans(self) -> list[str]:
        view = self.view
        if "look" in view["legal"]:
            return self._unseen_plans()
        return [f"bid {min(promise(self.hand, has_partner=True), len(view['legal']) - 1)}"]

    def reluctance(self, plan: str) -> float:
        return SECOND_NIL * (plan == f"bid {NIL}" and self.view["bids"][self.seat ^ 2] == NIL)

    def _unseen_plans(self) -> list[str]:
        """Blind nil fails more often than not, so it is for a match that any ordinary deal would lose."""
        view = self.view
        ours, theirs = view["scores"][self.seat], view["scores"][self.seat ^ 1]
        last_deal = theirs + SPADES_PACE >= int(self.options["target"]) or view["deals"] + 1 == self.options["deals"]
        if not last_deal or theirs - ours < FAR_BEHIND or view["bids"][self.seat ^ 2] == NIL:
            return ["look"]
        return ["bid blind", "look"] if theirs - ours >= 2 * FAR_BEHIND else ["look", "bid blind"]

    def calls_made(self) -> list[Call]:
        return promises_made(self.view)


BOT = TrickBot(MODEL, EsliKozMaca)
choose, appraise, KERNELS, COURSE = (
    BOT.choose,
    BOT.appraise,
    BOT.kernels,
    BOT.course(EsliKozMaca.logit, deals=1_200_000),
)
