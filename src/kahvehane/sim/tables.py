"""Many tables of one game, played and observed by compiled code. Every environment is built on this."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numba import boolean, float32, int8, int16, int64

from kahvehane.sim.compiled import Array, Kernel, compilable, kernel
from kahvehane.sim.contract import MOST_SEATS, NONE, UNDECIDED, Model, State, lead, relative, side_of

DEAL, WAIT, GO_ON = -1, -2, -3
"""In place of an action: begin the next deal; only list what is legal; score a deal that was played elsewhere."""
LONGEST_DEAL = 20_000
"""In actions. It stops players who keep a deal going with no end in sight."""


class Tables:
    """States, with their legal actions. Those of a table are the first `counts[table]` of `listed[table]`."""

    def __init__(self, model: Model, states: Array, blank_observation: Array) -> None:
        self.model, self.states, self.blank_observation = model, states, blank_observation
        self.listed = np.zeros((len(states), len(model.actions)), np.int16)
        self.counts, self._lengths = np.zeros(len(states), np.int64), np.zeros(len(states), np.int64)

    def legal(self, table: int) -> list[int]:
        actions: list[int] = self.listed[table, : self.counts[table]].tolist()
        return actions

    def play(self, action: int | Array) -> None:
        """Make one action at all tables, or one at each. A deal that ends is scored, and stays as it ended."""
        count = len(self.states)
        rewards, done = np.zeros((count, MOST_SEATS), np.float32), np.zeros(count, bool)
        self.play_on(slice(None), np.full(count, action), self.states[:0], False, rewards, done)

    def play_on(self, part: slice, actions: Array, start: Array, by_match: bool, rewards: Array, done: Array) -> None:
        """Make an action at each of some tables. A deal that ends is followed by the next, and a match by a copy of
        `start`, if that holds a state. The end of a deal, or `by_match` of a match, is marked and rewarded."""
        model = self.model
        advance = _advance_kernel(model.record, model.deal, model.legal, model.step, model.winners)
        tables = self.states[part], self._lengths[part], self.listed[part], self.counts[part]
        advance(*tables, actions[part], start, by_match, rewards[part], done[part])

    def observe(self, part: slice, seats: Array, observations: Array, masks: Array) -> None:
        """Write what one seat sees at each of some tables, and the mask of the legal actions."""
        layout, rows = self.model.layout, observations[part]
        rows[:] = self.blank_observation
        observe = _observe_kernel(self.model.record, layout.record, self.model.observe)
        observe(self.states[part], seats[part], rows.view(layout.record)[:, 0])
        _finish(rows, layout.divided, layout.divisors, self.listed[part], self.counts[part], masks[part])


@compilable
def _book(state: State) -> None:
    for side in range(state.sides):
        state.scores[side] += int(state.points[side])
    state.deals += 1


@compilable
def _reward(state: State, by_match: bool, rewards: Array) -> None:
    for seat in range(state.seats):
        side = side_of(state, seat)
        if not by_match:
            rewards[seat] = lead(state, side)
        elif state.winners:
            rewards[seat] = 1 if state.winners >> side & 1 else -1


@cache
def _advance_kernel(
    record: np.dtype[Any],
    deal: Callable[[Any], None],
    legal: Callable[[Any, Array], int],
    step: Callable[[Any, int], None],
    winners: Callable[[Any], int],
) -> Kernel[..., None]:
    def advance(
        states: Array,
        lengths: Array,
        listed: Array,
        counts: Array,
        actions: Array,
        start: Array,
        by_match: bool,
        rewards: Array,
        done: Array,
    ) -> None:
        for table in range(len(states)):
            state, action = states[table], actions[table]
            if action >= 0:
                step(state, action)
                lengths[table] += 1
                if state.turn != NONE and lengths[table] >= LONGEST_DEAL and len(start):
                    state.winners, done[table], action = 0, True, DEAL
            while action == DEAL or (action != WAIT and state.turn == NONE):
                if action == DEAL:
                    if state.winners != UNDECIDED and len(start):
                        luck = state.luck
                        states[table] = start[0]
                        state.luck = luck
                    for side in range(state.sides):
                        state.points[side] = 0
                    deal(state)
                    lengths[table], action = 0, 0
                    continue
                _book(state)
                state.winners = winners(state)
                # A deal that ends as it is dealt was nobody's doing, so it is no episode.
                if not done[table] and (state.winners != UNDECIDED if by_match else lengths[table] > 0):
                    done[table] = True
                    _reward(state, by_match, rewards[table])
                action = DEAL if len(start) else WAIT
            counts[table] = 0 if state.turn == NONE else legal(state, listed[table])

    row = int64[::1]
    return Kernel(advance, (record, row, int16[:, ::1], row, row, record, boolean, float32[:, ::1], boolean[::1]))


@cache
def _observe_kernel(record: np.dtype[Any], seen: np.dtype[Any], observe: Callable[..., None]) -> Kernel[..., None]:
    def observe_all(states: Array, viewers: Array, observations: Array) -> None:
        for table in range(len(states)):
            state, viewer, observation = states[table], viewers[table], observations[table]
            for seat in range(state.seats):
                place = relative(state, viewer, seat)
                observation.turn[place] = seat == state.turn
                observation.scores[place] = state.scores[side_of(state, seat)]
            observation.deals = state.deals
            observe(state, viewer, observation)

    return Kernel(observe_all, (record, int64[::1], seen))


@kernel((float32[:, ::1], int64[:, ::1], float32[::1], int16[:, ::1], int64[::1], int8[:, ::1]))
def _finish(rows: Array, divided: Array, divisors: Array, listed: Array, counts: Array, masks: Array) -> None:
    """Divide the observations' counts, and mark the legal actions in blank masks."""
    one = np.float32(1)
    for table in range(len(rows)):
        for stretch in range(len(divided)):
            for place in range(np.uint64(divided[stretch, 0]), np.uint64(divided[stretch, 1])):
                rows[table, place] = min(max(rows[table, place] / divisors[place], -one), one)
        for nth in range(counts[table]):
            masks[table, listed[table, nth]] = 1
