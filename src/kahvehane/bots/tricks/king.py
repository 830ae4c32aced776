"""King. A game is chosen for what it earns beside par, since every game has its turn."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import NormalDist

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks import deals as compiled
from kahvehane.bots.tricks import search
from kahvehane.bots.tricks.counts import Many, likely_tricks, longest_suit
from kahvehane.bots.tricks.declaring import ways_to_name_trumps
from kahvehane.bots.tricks.habits import dearest, duck, take
from kahvehane.bots.tricks.player import Player, suit_in, word_of
from kahvehane.bots.tricks.sampling import TRICKS
from kahvehane.bots.tricks.worlds import Knowledge
from kahvehane.games.tricks.king import CONTRACTS, KOZ, SEATS, KingView, duty
from kahvehane.games.tricks.masks import FULL

TRUMP_EDGE = NormalDist(18, 95)
"""Over all hands, how much more the best trump game earns its chooser than the best penalty game, beside par."""
THE_MATCH = 10_000
"""In points: more than any lead."""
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
POINTS = np.array([CONTRACTS[name].points if name in CONTRACTS else 0 for name in compiled.CONTRACTS], float)


class King(Player[KingView]):
    spread = 150

    def __init__(self, view: KingView) -> None:
        self.game = view["contract"] or KOZ
        super().__init__(view, Knowledge(view, duty(self.game, view["options"])))
        self.by_rank = 0 if self.game == "kupa_almaz" else CONTRACTS[self.game].cards

    def habit(self, allowed: int) -> int:
        """In Son iki the early tricks are free, and the time to be rid of high cards."""
        if self.game == KOZ:
            return take(self.now, allowed)
        if self.game == "son_iki" and len(self.now.takers) < FREE_TRICKS:
            return dearest(self.now, allowed)
        return duck(self.now, allowed, DANGERS.get(self.game, ()))

    def plans(self) -> list[str]:
        games = sorted(RISKY, key=lambda game: (self.hand & RISKY[game]).bit_count() / RISKY[game].bit_count())
        trumps, penalties = ways_to_name_trumps(self.hand), [f"choose {game}" for game in games]
        is_strong = likely_tricks(self.hand, longest_suit(self.hand)) >= TRICKS_FOR_TRUMPS
        return [
            plan for plan in (trumps + penalties if is_strong else penalties + trumps) if plan in self.view["legal"]
        ]

    def read(self, clues: Array) -> None:
        if self.view["contract"] == KOZ:
            clue = clues[self.view["chooser"]]
            clue["about"], clue["chose"] = TRICKS, True
            clue["least"] = TRICKS_FOR_TRUMPS - 0.5 if self.view["penalties_left"][self.view["chooser"]] else 0

    def deals(self, hands: Array) -> Array:
        return self._deals_of(self.game, self.trumps, hands)

    def _deals_of(self, game: str, trumps: int, hands: Array) -> Array:
        contract, rule = compiled.CONTRACTS.index(game), duty(game, self.options)
        return compiled.new_deals(contract, rule, hands, self.view["chooser"], trumps if game == KOZ else None)

    def starts(self, worlds: Array, plans: Sequence[str]) -> Iterator[Array]:
        for plan in plans:
            yield self._deals_of(KOZ if plan.startswith("trump") else word_of(plan), suit_in(plan), worlds)

    def points(self, ends: Array) -> Array:
        """Every game has its turn in the end, so one that is being chosen counts for what it earns beside par, less
        what the same choice would earn with a later hand."""
        points: Array = ends["tally"] * POINTS[ends["contract"]][:, None]
        if not self.in_play:
            forgone = self._edge_to_beat() * (ends["contract"] == compiled.KOZ)
            points += (forgone / (SEATS - 1) - points.mean(1))[:, None]
            points[:, self.seat] -= forgone * SEATS / (SEATS - 1)
        return points

    def _edge_to_beat(self) -> float:
        """The trump choices left should go to the best of the hands to come."""
        penalties, trumps = self.view["penalties_left"][self.seat], self.view["trumps_left"][self.seat]
        return TRUMP_EDGE.inv_cdf((penalties + 0.2) / (penalties + trumps + 0.4))

    def prospects(self, ends: Array, deals_left: Array) -> Many:
        crown = int(self.options["king"])
        return THE_MATCH * (ends["tally"] >= crown) * (ends["contract"] == compiled.KOZ)[:, None] if crown else 0


choose, appraise = partial(search.choose_as, King), partial(search.appraise_as, King)
KERNELS = search.KERNELS
