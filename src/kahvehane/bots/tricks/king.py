"""King. A game is chosen for what it earns beside par, since every game has its turn."""

from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.counts import likely_tricks, longest_suit
from kahvehane.bots.tricks.declaring import plain_trumps
from kahvehane.bots.tricks.habits import dearest, duck, take, unloading, without_waste
from kahvehane.bots.tricks.player import Call, Player
from kahvehane.bots.tricks.search import TrickBot
from kahvehane.games.tricks.king import CONTRACTS, KOZ, KingView, duty
from kahvehane.games.tricks.masks import FULL
from kahvehane.sim.tricks.king import MODEL

TRICKS_FOR_TRUMPS, FREE_TRICKS = 4.5, 9
DANGERS = {
    "kupa_almaz": [CONTRACTS["kupa_almaz"].cards],
    "erkek_almaz": [CONTRACTS["erkek_almaz"].cards],
    "kiz_almaz": [CONTRACTS["kiz_almaz"].cards],
    "rifki": [CONTRACTS["rifki"].cards, FULL.copies["AH"]],
}
RISKY = {
    "el_almaz": FULL.every("AKQJT9"),
    "kupa_almaz": FULL.every("AKQJT", "H") | FULL.every("A"),
    "erkek_almaz": FULL.every("AKQ"),
    "kiz_almaz": FULL.every("AK"),
    "rifki": FULL.every("AK", "H") | FULL.every("A"),
    "son_iki": FULL.every("AKQJT98"),
}
"""The çırak picks the penalty game of whose risky cards it holds the smallest share."""


class King(Player[KingView]):
    logit = 2.5
    race = Race(spread=150)

    def __init__(self, view: KingView) -> None:
        self.game = view["contract"] or KOZ
        super().__init__(view, duty(self.game, view["options"]))
        self.by_rank = 0 if self.game == "kupa_almaz" else CONTRACTS[self.game].cards

    def habit(self, allowed: int) -> int:
        """In Son iki the early tricks are free, and the time to be rid of high cards."""
        if self.game == KOZ:
            return take(self.now, allowed)
        if self.game == "son_iki" and len(self.now.takers) < FREE_TRICKS:
            return dearest(self.now, allowed)
        return duck(self.now, allowed, DANGERS.get(self.game, ()))

    def sensible(self) -> int:
        """The rıfkı goes at the first chance, and so does a queen under a higher card of its suit."""
        deal, allowed, penalties = self.now, self.now.playable(), CONTRACTS[self.game].cards
        if self.game == KOZ:
            return without_waste(deal, allowed)
        return unloading(deal, allowed, {"rifki": penalties, "kiz_almaz": penalties & deal.led}.get(self.game, 0))

    def plans(self) -> list[str]:
        games = sorted(RISKY, key=lambda game: (self.hand & RISKY[game]).bit_count() / RISKY[game].bit_count())
        trumps, penalties = [plain_trumps(self.hand)], [f"choose {game}" for game in games]
        is_strong = likely_tricks(self.hand, longest_suit(self.hand)) >= TRICKS_FOR_TRUMPS
        return [
            next(
                plan for plan in (trumps + penalties if is_strong else penalties + trumps) if plan in self.view["legal"]
            )
        ]

    def calls_made(self) -> list[Call]:
        move = f"trump {self.view['trump']}" if self.game == KOZ else f"choose {self.game}"
        return [Call(self.view["chooser"], move)] if self.in_play else []


BOT = TrickBot(MODEL, King, contracts=len(CONTRACTS))
choose, appraise, KERNELS, COURSE = BOT.choose, BOT.appraise, BOT.kernels, BOT.course(King.logit, deals=1_800_000)
