"""The usta's look ahead in Okey: every tile that may come next, and the best throw after each."""

import numpy as np

from kahvehane.bots.melds.okey_readings import POSITION
from kahvehane.bots.melds.okey_stakes import A_RACK, LOSS, Stakes, share_of_gift
from kahvehane.bots.melds.okey_worth import NO_THROW, look_round, weigh_racks
from kahvehane.games.melds.okey import HAND, OkeyView, okey_tiles
from kahvehane.sim.compiled import Array
from kahvehane.sim.melds.bags import FACES, WILD, names, numbers
from kahvehane.sim.melds.racks import SEATS

ROUND = 3
"""Tiles that a round of turns takes from the stock, as a rule."""
FIRST_DANGER, DANGER_A_TILE = 44, 0.012
"""With this stock rivals begin to finish, and each tile fewer adds so much to the chance that one does in a round."""
AN_OKEY = 1.0
"""What the next seat gains from being thrown one."""
SLACK = 0.1
"""A throw that looks worse than the best by more points than this is not worth a look ahead."""
FAR_EFFORT = 5
"""From which it looks two turns ahead."""
NO_BONUSES = np.zeros(FACES + 1)


def _picked(positions: Array, rows: Array) -> Array:
    """`positions[rows]`, by way of whole rows of bytes, which NumPy copies far faster."""
    picked: Array = positions.view((np.void, POSITION.itemsize))[rows].view(POSITION)
    return picked


class Expectimax:
    def __init__(self, view: OkeyView, effort: float, stakes: Stakes) -> None:
        self.view, self.seats, self.pieces = view, view["seats"], okey_tiles(view["indicator"])
        self.number = numbers(self.pieces)
        self.turns = 2 if effort >= FAR_EFFORT else 1
        self.width = 2 if effort < 0.05 else 3
        self.stakes, (self.position, self.gifts, self.counts) = stakes, look_round(view)
        self.gifts[WILD] = AN_OKEY if view["stock"] else 0
        hidden = view["stock"] + (self.seats - 1) * HAND
        # Nobody throws an okey, so each tile that has passed through a rival's hands may have been one that stayed.
        self.position["odds"][0, WILD] = hidden / (hidden + len(view["discards"]) * (self.seats - 1) / self.seats)

    def throws(self, tiles: list[str] | None = None) -> dict[str, float]:
        """The worth to expect after each of these tiles is thrown, or after each of the likeliest."""
        worths = weigh_racks(self.position, self.stakes.prices)[0][0]
        caught = self._danger(self.position)[0] * self.stakes.prices[0].caution * (self.counts - A_RACK)
        costs = self._feeding_costs(worths.max()) + caught
        faces = self._likeliest(worths - costs) if tiles is None else np.array([self.number[tile] for tile in tiles])
        racks = _picked(self.position, np.zeros(len(faces), int))
        racks["rack"][np.arange(len(faces)), faces] -= 1
        if tiles is None and (len(faces) == 1 or self.view["stock"] < self.seats):
            ahead = worths[faces]
        else:
            ahead = self._next_turn(racks, self.turns) * min(1, self.view["stock"] / self.seats)
        return {names(self.pieces)[face]: float(worth - costs[face]) for face, worth in zip(faces, ahead, strict=True)}

    def _likeliest(self, worths: Array) -> Array:
        faces = np.argsort(-worths, kind="stable")[: self.width]
        close: Array = faces[worths[faces] >= worths.max() - SLACK]
        return close

    def _feeding_costs(self, worth: float) -> Array:
        costs: Array = self.gifts * share_of_gift(float(worth), self.seats, self.stakes.threat)
        return costs

    def _danger(self, racks: Array) -> Array:
        """The chance that a rival finishes within a round."""
        danger: Array = DANGER_A_TILE * np.maximum(FIRST_DANGER - racks["stock"], 0) * (self.seats - 1) / (SEATS - 1)
        return danger

    def getting(self) -> dict[str, float]:
        """The worth to expect from `draw` and from `take`."""
        taken = self.position.copy()
        taken["rack"][0, self.number[self.view["discards"][-1]["piece"]]] += 1
        bonuses = -self._feeding_costs(self._best(taken, 0, NO_BONUSES)[0])
        for turns in range(self.turns):
            draw = self._drawing(self.position, self._after_each_tile(self.position, 1, turns, bonuses))[0]
            take = self._best(taken, turns, bonuses)[0]
            if abs(draw - take) > SLACK:
                break
        return {"draw": float(draw), "take": float(take)}

    def _next_turn(self, racks: Array, turns: int) -> Array:
        """For racks of fourteen: a rival may finish, and else the seat takes what is offered or draws."""
        worths = self._after_each_tile(racks, ROUND, turns - 1)
        drawn, offers = self._drawing(racks, worths), (racks["unseen"] * racks["odds"])[:, :FACES]
        played = (offers * np.maximum(worths[:, :FACES], drawn[:, None])).sum(1) / offers.sum(1)
        expected: Array = played + self._danger(racks) * (LOSS - played)
        return expected

    def _drawing(self, racks: Array, worths: Array) -> Array:
        odds = racks["unseen"] * racks["odds"]
        expected: Array = (odds * worths).sum(1) / odds.sum(1)
        return expected

    def _after_each_tile(self, racks: Array, spent: int, turns: int, bonuses: Array = NO_BONUSES) -> Array:
        """For racks of fourteen, their worth with each unseen tile, once so much more of the stock is `spent`."""
        rows, tiles = np.nonzero(racks["unseen"])
        grown, each = _picked(racks, rows), np.arange(len(rows))
        grown["rack"][each, tiles] += 1
        grown["unseen"][each, tiles] -= 1
        grown["stock"] = np.maximum(grown["stock"] - spent, 0)
        worths = np.zeros((len(racks), FACES + 1))
        worths[rows, tiles] = self._best(grown, turns, bonuses)
        return worths

    def _best(self, racks: Array, turns: int, bonuses: Array) -> Array:
        """For racks of fifteen, the finish or the best throw."""
        worths = weigh_racks(racks, self.stakes.prices)[0]
        worths[:, :FACES] += bonuses[:FACES]
        best: Array = worths.max(1)
        (going,) = np.nonzero((worths[:, WILD] == NO_THROW) & (racks["stock"] >= SEATS))
        if turns and len(going):
            thrown, faces = _picked(racks, going), worths[going].argmax(1)
            thrown["rack"][np.arange(len(going)), faces] -= 1
            best[going] = self._next_turn(thrown, turns) + bonuses[faces]
        return best
