"""101, 51 and Anastra by rule of thumb: take what can be used, open and lay at once, and throw with care."""

from collections import Counter
from dataclasses import dataclass

from kahvehane.bots.melds.planning import NEAR, Plan, Planner
from kahvehane.bots.melds.throwing import company, feeding_fine, promise, unseen_on_table
from kahvehane.games.melds import yuzbir
from kahvehane.games.melds.laying import LayingView, Way, lay_offs, opening_of, write_open
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without

A_DRAW = 2.0
"""What a card from the stock is worth in Anastra, in points."""
FINISHING = 25
BONUSES: dict[Way, int] = {"melds": yuzbir.BONUS_POINTS, "pairs": yuzbir.BONUS_PAIRS}


@dataclass
class Kalfa:
    view: LayingView
    pieces: Pieces

    deepest_dive = 8

    def __post_init__(self) -> None:
        self.hand, self.legal, self.debt = self.view["hand"], self.view["legal"], self.view["debt"]
        self.opening = self.view["opened"][self.view["turn"][0]]
        self.turns_left = self.view["stock"] // self.view["seats"]
        self.pile = [discard["piece"] for discard in self.view["discards"]]
        offered: list[Way] = ["melds", "pairs"] if "pairs" in self.view["thresholds"] else ["melds"]
        self.ways = [self.opening["way"]] if self.opening else offered

    def choose(self) -> str:
        if self.view["phase"] == "draw":
            depth = self.get()
            passes_up_finish = depth != 1 and self._finishes_by(1) and not (depth and self._finishes_by(depth))
            return self.legal[1 if passes_up_finish else depth]
        if swaps := [move for move in self.legal if move.startswith("swap")]:
            # A wild does all that the piece could.
            return max(swaps, key=lambda move: move.split()[1] == self.debt)
        return self.lay() or ("undo" if self.debt else f"discard {self.throw()}")

    # What can be laid.

    def planner(self, way: Way, at_least: int = 0) -> Planner:
        if self.opening:
            return Planner(self.pieces, self.view["melds"], way)
        free = yuzbir.HAND if self.view["options"].get("free_finish") and not at_least else 0
        return Planner(self.pieces, self.view["melds"], way, max(self.view["thresholds"][way], at_least), free)

    def plans(self, hand: list[str], debt: str | None) -> dict[Way, Plan]:
        """The most that each way can lay. A finish keeps a wild for last, where it can. Next best is the bonus."""
        plans = {}
        for way in self.ways:
            planner = self.planner(way)
            if plan := planner.best(hand, debt):
                if plan.finishes and self.pieces.wild in hand:
                    plan = min(filter(None, (plan, planner.best(hand, debt, spared=1))), key=lambda each: each.cost)
                elif self.view["options"].get("opening_bonus") and not self.opening and not plan.finishes:
                    plan = self.planner(way, BONUSES[way]).best(hand, debt) or plan
                plans[way] = plan
        return plans

    def earns_bonus(self, plan: Plan) -> bool:
        if self.opening or not self.view["options"].get("opening_bonus"):
            return False
        opening = opening_of(self.pieces, plan.melds)
        return bool(yuzbir.opening_bonus(opening["size"], opening["way"] == "pairs"))

    def plan(self, hand: list[str], debt: str | None) -> Plan | None:
        """What is left after pairs counts double."""
        plans = self.plans(hand, debt)
        if earning := [plan for plan in plans.values() if self.earns_bonus(plan)]:
            return min([*earning, *(plan for plan in plans.values() if plan.finishes)], key=lambda plan: plan.cost)
        only_pairs = not self.opening and list(plans) == ["pairs"] and not plans["pairs"].finishes
        if not plans or (only_pairs and self.turns_left > 1 and self.has_in_melds(hand, NEAR)):
            return None
        return plans[min(plans, key=lambda way: plans[way].cost * (2 if way == "pairs" else 1))]

    def has_in_melds(self, hand: list[str], share: float) -> bool:
        """Of the threshold."""
        return Solver(self.pieces).lays_at_least(hand, round(share * self.view["thresholds"]["melds"]))

    def frees_wild(self, piece: str) -> bool:
        stood_in = (f"*{self.pieces.face(piece)}" in meld["words"] for meld in self.view["melds"])
        return bool(self.opening) and piece != self.pieces.wild and any(stood_in)

    def taking(self, depth: int) -> tuple[list[str], str]:
        """The hand and the debt."""
        return self.hand + self.pile[-depth:], self.pile[-depth]

    # Getting a piece.

    def get(self) -> int:
        """How deep to take from the discards, or 0 to draw."""
        if self.view["game"] == "anastra" and self.opening:
            return self._dive()
        return int(self.frees_wild(self.pile[-1]) or self.plan(*self.taking(1)) is not None)

    def _finishes_by(self, depth: int) -> bool:
        """Whether a seat that has opened goes out if it takes so deep, and then wins every wild that it can."""
        if not self.opening:
            return False
        (hand, debt), pieces = self.taking(depth), self.pieces
        freeing = [pieces.plain(word[1:]) for meld in self.view["melds"] for word in meld["words"] if word[0] == "*"]
        swapped = list((Counter(self.hand) & Counter(freeing)).elements())
        plans = self.plans(without(hand, swapped) + [pieces.wild] * len(swapped), debt)
        return any(plan.finishes for plan in plans.values())

    def _dive(self) -> int:
        gains = {depth: self._gain(*self.taking(depth)) for depth in range(1, len(self.legal))[: self.deepest_dive]}
        floor = (self._gain(self.hand, None) or 0) + A_DRAW
        worthwhile = {depth: points for depth, points in gains.items() if points is not None and points > floor}
        best_first = sorted(worthwhile, key=worthwhile.__getitem__, reverse=True)
        return next((depth for depth in best_first[:3] if self.plan(*self.taking(depth))), 0)

    def _gain(self, hand: list[str], debt: str | None) -> float | None:
        """What laying a hand out now is worth, roughly: its melds, what fits the table, less the risk of the rest."""
        pieces, fitting = self.pieces, set(lay_offs(self.pieces, self.view["melds"]).values())
        if debt and debt not in fitting and company(pieces, debt, hand) < 2:
            return None
        melds = Solver(pieces).melds(hand, None if debt in fitting else debt, keep_one=True)
        if debt and debt not in fitting and not melds:
            return None
        left = list((Counter(without(hand, used_by(pieces, melds))) - Counter(fitting)).elements())
        # Early on, a card in hand is as likely to be laid as to be caught; near the end it is only a loss.
        fewest = self._fewest_held()
        risk = 1 if fewest <= 2 or self.turns_left < 2 else 0.6 if fewest <= 4 else 0.15
        return pieces.value(hand) - (1 + risk) * pieces.value(left) + FINISHING * (len(left) <= 1)

    def _fewest_held(self) -> int:
        return min(size for seat, size in enumerate(self.view["hand_sizes"]) if seat != self.view["seat"])

    # Laying.

    def lay(self) -> str | None:
        if (plan := self.plan(self.hand, self.debt)) is None:
            return self.lay_off_wild() if self.debt == self.pieces.wild else None
        return self.first_move(plan) or (self.lay_off_wild() if self._must_shed_wild() else None)

    def first_move(self, plan: Plan) -> str | None:
        """The debt's, if that can come first."""
        if not self.opening:
            return write_open(plan.melds)
        moves = {f"meld {' '.join(meld)}": used_by(self.pieces, [meld]) for meld in plan.melds}
        moves |= {f"add {word} to {number}": [self.pieces.piece(word)] for word, number in plan.adds}
        possible = (move for move in moves if move.startswith("meld") or move in self.legal)
        return max(possible, key=lambda move: self.debt in moves[move], default=None)

    def _must_shed_wild(self) -> bool:
        """A wild is worth keeping while it may yet make a meld, and dear to be caught with."""
        plain = len(self.hand) - self.hand.count(self.pieces.wild)
        return plain <= 2 or not self.turns_left or self._fewest_held() <= 4

    def lay_off_wild(self) -> str | None:
        """Where its loss is fined, as the piece of which the fewest are unseen."""
        adds = [move for move in self.legal if move.startswith("add *")]
        if adds and self.view["options"].get("swap_fine"):
            unseen = unseen_on_table(self.view, self.pieces)
            adds.sort(key=lambda move: unseen[self.pieces.plain(move.split()[1][1:])])
        return adds[0] if adds else None

    # Throwing.

    def throw(self) -> str:
        plain = [piece for piece in dict.fromkeys(self.hand) if piece != self.pieces.wild]
        candidates = [piece for piece in plain if piece not in self.view["playable"]] or plain or self.hand
        return candidates[0] if len(set(candidates)) == 1 else self.least_wanted(candidates)

    def loose(self) -> tuple[list[str], bool]:
        """What its melds leave over; or its pairs, and then True, if it goes for those."""
        pieces, hand, thresholds = self.pieces, self.hand, self.view["thresholds"]
        melds, pairs = Solver(pieces).melds(hand), best_pairs(pieces, hand)
        by_pairs = self.ways == ["pairs"]
        if len(self.ways) > 1:
            by_pairs = len(pairs) / thresholds["pairs"] > sum(map(pieces.value, melds)) / thresholds["melds"] + 0.15
        return without(hand, used_by(pieces, pairs if by_pairs else melds)), by_pairs

    def least_wanted(self, candidates: list[str]) -> str:
        (loose, by_pairs), unseen = self.loose(), unseen_on_table(self.view, self.pieces)

        def keenness(piece: str) -> tuple[bool, float]:
            """Until it has opened a seat needs high pieces; afterwards, or too late, they only count against it."""
            hope = unseen[piece] if by_pairs else promise(self.pieces, piece, loose, unseen)
            value = self.pieces.value([piece])
            worth = 3 * hope * bool(self.turns_left) - value if self.opening else (hope + 1) * (value + 4)
            return piece not in loose, worth + feeding_fine(self.view, self.pieces, piece)

        return min(candidates, key=keenness)


class Cirak(Kalfa):
    """It minds its own hand. It counts nothing that has been seen, and hardly looks at the discards until it opens."""

    deepest_dive = 3

    def get(self) -> int:
        if self.opening or self.pile[-1] == self.pieces.wild:
            return super().get()
        plan = self.plan(*self.taking(1))
        return int(plan is not None and plan.finishes)

    def least_wanted(self, candidates: list[str]) -> str:
        (loose, _), pieces = self.loose(), self.pieces
        sign = -1 if self.opening and not feeding_fine(self.view, pieces, candidates[0]) else 1
        return min(
            candidates,
            key=lambda each: (each not in loose, company(pieces, each, self.hand), sign * pieces.value([each])),
        )
