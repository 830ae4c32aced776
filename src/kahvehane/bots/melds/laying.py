"""How a bot plays 101, 51 and Anastra: take what it can use, open when it can, lay all it can, and throw with care."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kahvehane.bots.melds.planning import Plan, Planner
from kahvehane.bots.melds.throwing import PLAYOUTS, best_throw, promise, unseen_by
from kahvehane.games.melds.laying import LayingView, Way, write_open
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without
from kahvehane.protocol.levels import Level

NEAR = 0.8
"""With this share of the threshold in runs and groups, and turns to come, a bot waits rather than open with pairs."""
FEEDING = 0.06


@dataclass
class Player:
    view: LayingView
    pieces: Pieces
    pack: Sequence[str]
    level: Level
    effort: float
    rng: Random

    def __post_init__(self) -> None:
        self.hand, self.legal = self.view["hand"], self.view["legal"]
        self.opening = self.view["opened"][self.view["turn"][0]]
        self.turns_left = self.view["stock"] // self.view["seats"]

    def choose(self) -> str:
        if self.view["phase"] == "draw":
            return "take" if "take" in self.legal and self.can_use(self.view["discards"][-1]["piece"]) else "draw"
        return self.lay() or ("undo" if self.view["debt"] else f"discard {self.throw()}")

    def can_use(self, piece: str) -> bool:
        frees_wild = any(f"*{self.pieces.face(piece)}" in meld["words"] for meld in self.view["melds"])
        if self.opening and piece != self.pieces.wild and frees_wild:
            return True
        return self.plan([*self.hand, piece], piece) is not None

    def plan(self, hand: list[str], debt: str | None) -> Plan | None:
        melds, thresholds = self.view["melds"], self.view["thresholds"]
        if self.opening:
            return Planner(self.pieces, melds, self.opening["way"]).best(hand, debt)
        ways: list[Way] = ["melds", "pairs"] if "pairs" in thresholds else ["melds"]
        plans = {}
        for way in ways:
            planner = Planner(self.pieces, melds, way, thresholds[way])
            if plan := planner.best(hand, debt):
                plans[way] = planner.cost(plan) * (2 if way == "pairs" else 1), plan
        if list(plans) == ["pairs"] and plans["pairs"][0] > 0 and self.turns_left > 1:
            points = sum(map(self.pieces.value, Solver(self.pieces).melds(hand)))
            if points >= NEAR * thresholds["melds"]:
                return None
        return min(plans.values(), key=lambda costed: costed[0])[1] if plans else None

    def lay(self) -> str | None:
        """The next step of the best plan. A swap comes first, since a wild does all that the piece could."""
        debt, wild = self.view["debt"], self.pieces.wild
        if swaps := [move for move in self.legal if move.startswith("swap")]:
            return max(swaps, key=lambda move: move.split()[1] == debt)
        if (plan := self.plan(self.hand, debt)) is None:
            return self._lay_off_wild() if debt == wild else None
        if not self.opening:
            return write_open(plan.melds)
        if plan.melds:
            return "meld " + " ".join(max(plan.melds, key=lambda meld: debt in used_by(self.pieces, [meld])))
        if plan.adds:
            return "add {} to {}".format(*plan.adds[0])
        return self._lay_off_wild() if self._must_shed_wild() else None

    def _must_shed_wild(self) -> bool:
        """A wild is worth keeping while it may yet make a meld, and dear to be caught with."""
        rivals = [size for seat, size in enumerate(self.view["hand_sizes"]) if seat != self.view["seat"]]
        plain = len(self.hand) - self.hand.count(self.pieces.wild)
        return plain <= 2 or not self.turns_left or min(rivals) <= 4

    def _lay_off_wild(self) -> str | None:
        return next((move for move in self.legal if move.startswith("add *")), None)

    def throw(self) -> str:
        view, pieces, hand = self.view, self.pieces, self.hand
        plain = [piece for piece in dict.fromkeys(hand) if piece != pieces.wild]
        candidates = [piece for piece in plain if piece not in view["playable"]] or plain
        if len(candidates) < 2:
            return (candidates or hand)[0]
        solver = Solver(pieces)
        unseen = unseen_by(view, self.pack, self.level, used_by(pieces, (meld["words"] for meld in view["melds"])))
        by_pairs = self._goes_for_pairs(solver)
        loose = without(hand, used_by(pieces, best_pairs(pieces, hand) if by_pairs else solver.melds(hand)))

        def keenness(piece: str) -> tuple[bool, float]:
            """Until it has opened a bot needs high pieces; afterwards, or too late, they only count against it."""
            hope = unseen[piece] if by_pairs else promise(pieces, piece, loose, unseen)
            value = pieces.value([piece])
            return piece not in loose, 3 * hope * bool(self.turns_left) - value if self.opening else (hope + 1) * (
                value + 4
            )

        candidates.sort(key=keenness)
        playouts = PLAYOUTS.get(self.level, 0) * self.effort * min(1, (22 / len(hand)) ** 4)
        draws = min(self.turns_left, 2 if self.opening else 4)
        return best_throw(
            view,
            pieces,
            candidates,
            unseen,
            draws,
            lambda rack: self._worth(solver, rack),
            FEEDING,
            playouts * bool(draws),
            self.rng,
        )

    def _goes_for_pairs(self, solver: Solver) -> bool:
        if self.opening:
            return self.opening["way"] == "pairs"
        by_melds, by_pairs = self._progress(solver, self.hand)
        return by_pairs > by_melds + 0.15

    def _progress(self, solver: Solver, rack: list[str]) -> tuple[float, float]:
        """Towards each way of opening, where 1 is enough."""
        thresholds = self.view["thresholds"]
        pairs = len(best_pairs(self.pieces, rack)) / thresholds["pairs"] if "pairs" in thresholds else 0
        return sum(map(self.pieces.value, solver.melds(rack))) / thresholds["melds"], pairs

    def _worth(self, solver: Solver, rack: list[str]) -> float:
        """About 1 for the difference between opening and not."""
        if not self.opening:
            by_melds, by_pairs = self._progress(solver, rack)
            return max(0.4 * by_melds + 0.6 * (by_melds >= 1), 0.25 * by_pairs + 0.35 * (by_pairs >= 1))
        melds = best_pairs(self.pieces, rack) if self.opening["way"] == "pairs" else solver.melds(rack)
        left = [piece for piece in without(rack, used_by(self.pieces, melds)) if piece != self.pieces.wild]
        return -(self.pieces.value(left) + 4 * len(left)) / 100
