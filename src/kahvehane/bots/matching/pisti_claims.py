"""When to bluff and when to check in blöflü pişti: the mixed equilibrium of one claim, worked out from card counts.

Whoever holds the rank claims it. The checker checks just so often that a bluff breaks even, and the sooner the more
of the rank it holds. The claimant bluffs just so often that the checker who is in doubt gains nothing by either answer.
"""

from math import comb

from kahvehane.engine.cards import SUITS, Card
from kahvehane.games.matching.pisti import CARD_POINTS, PROVEN, RANK, TABLE, PistiView, stake_on, waiting_claim

A_CAPTURE = 0.4
"""Of two plain cards, towards having the most."""
AN_EMPTY_TABLE = 1.5
"""With two sides: a rival must lay a lone card, on which the claimant's side may claim again."""
FROM_A_PAIR = 2.0
"""A player would sooner lay a lone card whose rank it holds again, which makes that so much likelier."""


class Bet:
    """The claim that the viewer may make or must answer. `gone` is how many of the rank it knows to be in no hand.

    Gains are in the lead over the average rival, beside playing the same card face up, or beside believing.
    """

    def __init__(self, view: PistiView, gone: int) -> None:
        lone, sizes, seat = view["pile"][0], view["hand_sizes"], view["turn"][0]
        self.rank, self._own = lone[0], sum(card[0] == lone[0] for card in view["hand"])
        if waiting_claim(view["plays"]):
            self._claimants, self._checkers = sizes[(seat + 1) % len(sizes)] + 1, sizes[seat]
        else:
            self._claimants, self._checkers = sizes[seat], sizes[seat - 1]
        hidden = sum(not play["card"] for play in view["plays"] if play["captured"])
        closed = 0 if view["closed_cards"] else TABLE - len(view["turned_up"])
        self._unseen = view["stock"] + sum(sizes) + bool(waiting_claim(view["plays"])) + hidden + closed
        self._out = min(max(len(SUITS) - gone, 0), self._unseen)

        rivals, self._stake = len(view["sides"]) - 1, stake_on(RANK[lone], int(view["options"]["jack_pisti"]))
        self._if_believed = self._stake + A_CAPTURE + CARD_POINTS.get(lone, 0) / 2 + AN_EMPTY_TABLE * (rivals == 1)
        self._if_caught = self._stake / rivals
        self._for_a_catch = self._stake + self._if_believed / rivals
        self._for_a_wrong_check = (PROVEN - 1) * self._stake / rivals
        self._solve()

    def _true_chance(self, held: int) -> float:
        """That the claimant has the rank, as a checker sees it who holds so many."""
        others, out = self._unseen - self._checkers, max(self._out - held, 0)
        return 1 - comb(max(others - out, 0), self._claimants) / comb(others, self._claimants)

    def _holdings(self) -> list[float]:
        """By number, the chance that the checker holds so many of the rank, as a claimant sees it who has none."""
        others = self._unseen - self._claimants
        out = min(self._out, others)
        ways = [
            comb(out, held) * comb(others - out, self._checkers - held) * (FROM_A_PAIR if held else 1)
            for held in range(min(out, self._checkers) + 1)
        ]
        return [each / sum(ways) for each in ways]

    def _solve(self) -> None:
        """Find the checker who is in doubt: those who hold more of the rank always check, and the rest never."""
        wanted = self._if_believed / (self._if_believed + self._if_caught)
        chances = self._holdings()
        held = len(chances) - 1
        while held and chances[held] < wanted:
            wanted, held = wanted - chances[held], held - 1
        true = self._true_chance(held)
        bluffs = true * self._for_a_wrong_check / self._for_a_catch
        self.bluff_chance = bluffs / (1 - true) if bluffs < 1 - true else 1.0
        self._in_doubt, self._doubters_checks = held, wanted / max(chances[held], wanted)

    def _checks_with(self, held: int) -> float:
        if held == self._in_doubt and 0 < self.bluff_chance < 1:
            return self._doubters_checks
        return float(self._check_gain_with(held) > 0)

    def _check_gain_with(self, held: int) -> float:
        true = self._true_chance(held)
        false = (1 - true) * self.bluff_chance
        truth = true / (true + false) if true else 0
        return (1 - truth) * self._for_a_catch - truth * self._for_a_wrong_check

    def check_chance(self) -> float:
        return self._checks_with(self._own)

    def check_gain(self) -> float:
        return self._check_gain_with(self._own)

    def claim_gain(self, card: Card) -> float:
        checked = sum(chance * self._checks_with(held) for held, chance in enumerate(self._holdings()))
        if card[0] == self.rank:
            return checked * (PROVEN - 1) * self._stake
        return (1 - checked) * self._if_believed - checked * self._if_caught
