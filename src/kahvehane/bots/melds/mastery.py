"""The usta of 101, 51 and Anastra. Its search says what kind of thing to do, and the exact planner says how."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random

from kahvehane.bots.melds.foresight import Foresight
from kahvehane.bots.melds.laying import Cirak, Kalfa
from kahvehane.bots.melds.planning import Plan
from kahvehane.bots.melds.playout import (
    DRAW,
    GET,
    HOLD,
    LAY,
    LAY_ALL,
    LAY_PLAIN,
    OPEN,
    OPEN_ALL,
    OPEN_LEAST,
    OPEN_PAIRS,
    THROW,
    WAIT,
)
from kahvehane.games.melds.laying import LayingView, Way, opening_fault, read_melds, write_open
from kahvehane.games.melds.pieces import Words
from kahvehane.games.melds.solver import used_by
from kahvehane.protocol.levels import Level
from kahvehane.sim.melds.bags import numbers
from kahvehane.sim.melds.picking import actions_of
from kahvehane.sim.melds.racks import pieces_of_deal

HOPELESS = 0.4
"""With less than this share of the threshold in runs and groups, there is nothing for pairs to wait for."""
BEFORE_THROW = 0.6
"""The share of a move's work that may go on whether to lay, when a throw may have to be chosen too."""


def choose(view: LayingView, level: Level, effort: float, rng: Random) -> str:
    pieces = pieces_of_deal(view["indicator"])
    if level == "usta":
        return Usta(view, pieces, effort, rng).choose()
    return (Kalfa if level == "kalfa" else Cirak)(view, pieces).choose()


def appraise(view: LayingView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In points of lead over the other sides."""
    prospects = Foresight(view, effort, rng).prospects([for_playouts(view, move) for move in moves])
    return [float(lead) for lead in prospects[:, 0]]


def for_playouts(view: LayingView, move: str) -> int | list[int]:
    """A move as a playout's choice, or else in the model's actions. Raises `ValueError` for a false opening."""
    (verb, _, rest), pieces = move.partition(" "), pieces_of_deal(view["indicator"])
    if verb == "take":  # What cannot be used is given back, and that comes to a draw.
        player, depth = Kalfa(view, pieces), int(rest or 1)
        is_usable = player.frees_wild(player.pile[-depth]) or player.plans(*player.taking(depth))
        return depth if is_usable else DRAW
    if verb == "open":
        if view["phase"] == "draw" or view["opened"][view["turn"][0]]:
            raise ValueError("that is no opening: the seat may not open now")
        if fault := opening_fault(
            pieces, view["hand"], view["debt"], view["thresholds"], view["options"], read_melds(rest)
        ):
            raise ValueError(f"that is no opening: {fault}")
    return actions_of(view, move) + (actions_of(view, "draw") if verb == "undo" else [])


@dataclass
class Usta(Kalfa):
    effort: float
    rng: Random

    @cached_property
    def foresight(self) -> Foresight:
        return Foresight(self.view, self.effort, self.rng)

    def _best(self, step: int, allowed: set[int], share: float = 1) -> int | None:
        """None if the playouts, which lay less cleverly than the planner, know none of these actions."""
        opinions = {action: points for action, points in self.foresight.opinions(step).items() if action in allowed}
        return self.foresight.best(step, opinions, share) if opinions else None

    def _is_sure(self, plans: dict[Way, Plan]) -> bool:
        """Whether one of these needs no search."""
        return any(plan.finishes or self.earns_bonus(plan) for plan in plans.values())

    def get(self) -> int:
        if self.frees_wild(self.pile[-1]):
            return 1
        if not (self.view["game"] == "anastra" and self.opening):
            if not (plans := self.plans(*self.taking(1))):
                return DRAW
            if self.pile[-1] == self.pieces.wild or self._is_sure(plans):
                return 1
        if len(opinions := self.foresight.opinions(GET)) == 1:
            return super().get()
        depth = self.foresight.best(GET, opinions)
        return depth if depth == DRAW or self.plans(*self.taking(depth)) else DRAW

    def lay(self) -> str | None:
        plans = self.plans(self.hand, self.debt)
        if not plans or self._is_sure(plans):
            return super().lay() if plans or self.debt else None
        return self._lay_more(plans[self.ways[0]]) if self.opening else self._open(plans)

    def _open(self, plans: dict[Way, Plan]) -> str | None:
        allowed = {OPEN_ALL, OPEN_LEAST} if "melds" in plans else set()
        allowed |= {OPEN_PAIRS} if "pairs" in plans else set()
        worth_waiting = "melds" in plans or self.has_in_melds(self.hand, HOPELESS)
        if worth_waiting and not self.debt and allowed & self.foresight.opinions(OPEN).keys():
            allowed.add(WAIT)
        action = self._best(OPEN, allowed, BEFORE_THROW)
        if action is None:
            return super().lay()
        if action == WAIT:
            return None
        if action == OPEN_ALL:
            return write_open(plans["melds"].melds)
        way: Way = "pairs" if action == OPEN_PAIRS else "melds"
        melds = (self._thriftiest(way) or plans[way]).melds
        return write_open(melds if action == OPEN_PAIRS else self._least_of(melds))

    def _thriftiest(self, way: Way) -> Plan | None:
        """The plan that keeps the most wilds, if any can be kept."""
        planner, wilds = self.planner(way), self.hand.count(self.pieces.wild)
        return next(filter(None, (planner.best(self.hand, self.debt, kept) for kept in range(wilds, 0, -1))), None)

    def _least_of(self, melds: list[Words]) -> list[Words]:
        """The fewest of these that are still an opening."""
        pieces, needed = self.pieces, self.view["thresholds"]["melds"]
        parts = (list(part) for size in range(1, len(melds) + 1) for part in combinations(melds[::-1], size))
        enough = (part for part in parts if sum(map(pieces.value, part)) >= needed)
        return next(part for part in enough if not self.debt or self.debt in used_by(pieces, part))

    def _lay_more(self, plan: Plan) -> str | None:
        wilds = self.hand.count(self.pieces.wild)
        if self.debt:
            return self.first_move(self._thriftiest(self.ways[0]) or plan)
        moves = {LAY_ALL: self.first_move(plan) or self.lay_off_wild(), HOLD: None}
        if not moves[LAY_ALL]:
            return None
        if wilds and (plain := self.planner(self.ways[0]).best(self.hand, spared=wilds)):
            moves[LAY_PLAIN] = self.first_move(plain)
        action = self._best(LAY, set(moves), BEFORE_THROW)
        return moves[LAY_ALL if action is None else action]

    def least_wanted(self, candidates: list[str]) -> str:
        names = {numbers(self.pieces)[piece]: piece for piece in candidates}
        face = self._best(THROW, set(names))
        assert face is not None
        return names[face]
