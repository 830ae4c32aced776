"""Self-play on a batch of a game's tables, which goes on through whole matches, at all seats and options."""

from contextlib import suppress
from random import Random

import numpy as np

from kahvehane.bots.nets.lessons import ROOM, Course
from kahvehane.engine.game import Game
from kahvehane.engine.options import Options
from kahvehane.sim.batch import parts_of, side_by_side
from kahvehane.sim.compiled import Array
from kahvehane.sim.contract import NONE, UNDECIDED
from kahvehane.sim.tables import DEAL, GO_ON, WAIT, Tables

SETUPS = 96
UNUSUAL = 0.1
"""How often a setup departs from its preset in any one option."""
BYTES_A_CORE = 1 << 26
"""The room for a round's examples."""


def setups(game: Game, rng: Random) -> list[tuple[int, Options]]:
    """Seats and options to train at: every number of seats and every preset, and the usual table most often."""
    bases = [*((seats, {}) for seats in game.seats), *((preset.seats, preset.options) for preset in game.presets)]
    bases += [(game.usual_seats, {})] * (len(bases) // 2)
    found = []
    for nth in range(SETUPS):
        seats, options = game.settle(*bases[nth % len(bases)])
        for option in game.options:
            if option.values and rng.random() < UNUSUAL:
                with suppress(ValueError):  # Some options need other seats.
                    seats, options = game.settle(seats, options | {option.name: rng.choice(option.values)})
        found.append((seats, options))
    return found


def duel_leads(course: Course, dealt: Array, nets: Array, others: Array) -> Array:
    """By table, the lead in points of one policy over another, taken by each side in turn. The tables do not change."""
    assert course.duel
    tables = np.arange(len(dealt)).repeat(dealt["sides"])
    states = dealt[tables]
    states["viewer"] = own = np.concatenate([np.arange(count) for count in dealt["sides"]])
    course.duel(nets, others, course.notes.copy(), states)
    points, sides = states["points"], states["sides"]
    leads = states["sign"] * (points[np.arange(len(states)), own] * sides - points.sum(axis=1)) / (sides - 1)
    return np.bincount(tables, leads / sides)


class SelfPlay:
    """Its whole position is in `states`, so saving those saves it."""

    def __init__(self, course: Course, tables: int, seed: int, cores: int) -> None:
        rng, model = Random(seed), course.model
        self._course, self._parts = course, parts_of(tables, cores)
        self._blanks = np.concatenate([model.blank(*setup) for setup in setups(model.game, rng)], dtype=model.record)
        room = ROOM + BYTES_A_CORE // course.network.inputs.itemsize
        self._rooms = {part.start: np.zeros(room, course.network.inputs) for part in self._parts}
        self._tables = Tables(model, np.zeros(tables, model.record), np.empty(0))
        self.states = self._tables.states
        self.states["luck"] = [rng.getrandbits(64) for _ in range(tables)]
        self._deal(anew=np.ones(tables, bool))

    def round(self, nets: Array) -> tuple[Array, int]:
        """Play a deal at each table, as far as there is room. It gives the examples, and the number of deals."""
        played, counts = np.zeros(len(self.states), bool), np.zeros(len(self.states), np.int64)

        def play(part: slice) -> None:
            room, notes = self._rooms[part.start], self._course.notes.copy()
            played[part][: self._course.self_play(nets, notes, self.states[part], room, counts[part])] = True

        side_by_side(play, self._parts)
        examples = [self._rooms[part.start][: counts[part].sum()] for part in self._parts]
        self._tables.play(np.where(played, GO_ON, WAIT))
        self._deal(anew=played & (self.states["turn"] != NONE))
        return np.concatenate(examples), int(played.sum())

    def _deal(self, anew: Array) -> None:
        """Deal wherever no deal is in play. The tables that are marked `anew` begin a new match, as do those whose
        match is over."""
        states = self.states
        while (anew := anew | (states["winners"] != UNDECIDED)).any() or (states["turn"] == NONE).any():
            luck = states["luck"][anew]
            states[anew] = self._blanks[(luck >> 32) % len(self._blanks)]
            states["luck"][anew] = luck
            self._tables.play(np.where(states["turn"] == NONE, DEAL, WAIT))
            anew = np.zeros_like(anew)
