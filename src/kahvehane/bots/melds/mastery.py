"""The usta of 101, 51 and Anastra. Its nets choose how to end the turn, and the exact planner looks for a finish."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from kahvehane.bots.melds.foresight import Foresight
from kahvehane.bots.melds.laying import Cirak, Kalfa
from kahvehane.bots.melds.planning import Plan
from kahvehane.bots.melds.playout import DRAW
from kahvehane.bots.melds.policy import A_LAYING, AN_OPENING, NO_THROW, play_choice, rollouts_of
from kahvehane.games.melds.laying import LayingView, Way, opening_fault, read_melds, write_open
from kahvehane.games.melds.pieces import Pieces, Words
from kahvehane.games.melds.solver import used_by
from kahvehane.protocol.levels import Level
from kahvehane.sim.bits import first, last, places
from kahvehane.sim.compiled import Kernel
from kahvehane.sim.melds.bags import face_numbers, names
from kahvehane.sim.melds.picking import actions_of
from kahvehane.sim.melds.racks import pieces_of_deal
from kahvehane.sim.melds.table import Table, is_run, room_of


def kernels_of(game: str) -> tuple[Kernel[..., Any], ...]:
    return (*rollouts_of(game).kernels, rollouts_of(game).rate, play_choice)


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


def _words(pieces: Pieces, table: Table, meld: int, faces: int) -> Words:
    """Some faces of a meld, as it shows them."""
    named = list(face_numbers(pieces.grid))
    return pieces.spelled(
        tuple(named[face] for face in places(faces)),
        {named[face] for face in places(table.stood_in[meld]) if face < len(named)},
    )


def new_melds(pieces: Pieces, before: Table, after: Table) -> Iterator[Words]:
    for meld in range(before.melds, after.melds):
        words = _words(pieces, after, meld, after.faces[meld])
        yield words if len(words) > 1 else (pieces.plain(pieces.face(words[0])), *words)


def _first_adds(pieces: Pieces, before: Table, after: Table) -> Iterator[tuple[str, int]]:
    """What was laid off next to each old meld. In Anastra a later card may have captured it."""
    for meld in range(before.melds):
        faces, now = int(before.faces[meld]), int(after.faces[meld])
        covered = (2 << last(now)) - (1 << first(now)) if is_run(faces) else now
        for word in _words(pieces, after, meld, room_of(faces) & covered) if now != faces else ():
            yield word, meld


@dataclass
class Usta(Kalfa):
    effort: float
    rng: Random

    @cached_property
    def foresight(self) -> Foresight:
        return Foresight(self.view, self.effort, self.rng)

    @cached_property
    def choice(self) -> int:
        return self.foresight.best()

    def _is_sure(self, plans: dict[Way, Plan]) -> bool:
        """Whether one of these needs no thought."""
        return any(plan.finishes or self.earns_bonus(plan) for plan in plans.values())

    def get(self) -> int:
        if self.frees_wild(self.pile[-1]):
            return 1
        if not (self.view["game"] == "anastra" and self.opening):
            if not (plans := self.plans(*self.taking(1))):
                return DRAW
            if self.pile[-1] == self.pieces.wild or self._is_sure(plans):
                return 1
            return self.choice
        return self.choice if self.choice == DRAW or self.plans(*self.taking(self.choice)) else DRAW

    def lay(self) -> str | None:
        """The planner also steps in where the nets' choice would not pay a debt."""
        plans = self.plans(self.hand, self.debt)
        if not plans or self._is_sure(plans):
            return super().lay() if plans or self.debt else None
        move = self._next_laid() if self.opening else self._opening()
        return move or (super().lay() if self.debt else None)

    def _opening(self) -> str | None:
        view, just_opening = self.view, self.choice // AN_OPENING * AN_OPENING + NO_THROW
        melds = [list(words) for words in new_melds(self.pieces, *self.foresight.tables(just_opening))]
        if melds and not opening_fault(self.pieces, self.hand, self.debt, view["thresholds"], view["options"], melds):
            return write_open([tuple(words) for words in melds])
        return None

    def _next_laid(self) -> str | None:
        pieces, tables = self.pieces, self.foresight.tables(self.choice - self.choice % A_LAYING + NO_THROW)
        moves = {f"meld {' '.join(words)}": words for words in new_melds(pieces, *tables)}
        moves |= {f"add {word} to {meld}": (word,) for word, meld in _first_adds(pieces, *tables)}
        paying = (move for move, words in moves.items() if not self.debt or self.debt in used_by(pieces, [words]))
        return next((move for move in paying if move in self.legal), None)

    def least_wanted(self, candidates: list[str]) -> str:
        piece = names(self.pieces)[self.choice % A_LAYING]
        return piece if piece in candidates else super().least_wanted(candidates)
