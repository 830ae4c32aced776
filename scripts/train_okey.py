"""Train Okey's two networks from nothing by self-play: python scripts/train_okey.py [--rounds N]

One learns the lead that a rack ends with, by TD(lambda). The other learns what a throw gave the next seat.
"""

import argparse

import numpy as np
from fitting import Learner

from kahvehane.bots.compiled import Array
from kahvehane.bots.melds.bits import FACES, WILD
from kahvehane.bots.melds.net import NET, nets_file
from kahvehane.bots.melds.racing import FEEDING_NET, NO_THROW, POSITION, RACK_NET, weigh_feeding, weigh_racks
from kahvehane.bots.structs import picked
from kahvehane.games.melds.okey import HAND, SEATS

DEALS = 400
"""In the first round, and so many more in each after it. A round's deals are all played at once."""
LAMBDA = 0.5
WHIM = 0.02
"""Noise on each throw's worth, so that the network also meets racks that it thinks a little worse."""
A_DRAW = 0.06
"""How much better than its present rack a seat wants a tile to make it, before it forgoes a draw."""
MOST_TURNS = 100

Samples = tuple[Array, Array]


def first_nets() -> Array:
    """Enough to play by: the nearer to a finish, the better."""
    nets = np.zeros(2, NET)
    nets["weights"][RACK_NET, :2, 0] = -1, 1
    nets["biases"][RACK_NET, :2] = 3, -3
    nets["outputs"][RACK_NET, :2] = 0.4, -0.2
    return nets.view(np.float32).reshape(2, -1)


class Tables:
    def __init__(self, deals: int, rng: np.random.Generator) -> None:
        tiles = rng.permuted(np.tile(np.arange(FACES + 1), (deals, 2)), axis=1)
        tiles = tiles[tiles[:, 0] != WILD]
        self.size = len(tiles)
        self.all = np.arange(self.size)
        self.stock, self.left = tiles[:, 1 + SEATS * HAND :], np.full(self.size, tiles.shape[1] - 1 - SEATS * HAND)
        self.seen = np.zeros((self.size, FACES + 1), np.int64)
        self.seen[self.all, tiles[:, 0]] = 1
        self.racks, self.known = np.zeros((2, SEATS, self.size, FACES + 1), np.int64)
        for place in range(SEATS * HAND):
            self.racks[place % SEATS, self.all, tiles[:, 1 + place]] += 1
        self.thrown, self.takes = np.zeros((2, SEATS, self.size), np.int64)

    def positions(self, seat: int, deals: Array) -> Array:
        positions, following = np.zeros(len(deals), POSITION), (seat + 1) % SEATS
        known = self.known[:, deals]
        positions["rack"] = rack = self.racks[seat, deals]
        positions["unseen"] = 2 - rack - self.seen[deals] - known.sum(0) + known[seat]
        positions["stock"] = self.left[deals]
        positions["rivals_takes"] = self.takes[:, deals].sum(0) - self.takes[seat, deals]
        positions["thrown"], positions["passed"] = self.thrown[following, deals], self.thrown[seat, deals]
        positions["known"] = (known[following, :, :FACES] > 0) @ (1 << np.arange(FACES))
        return positions

    def take(self, seat: int, deals: Array, tiles: Array) -> None:
        self.racks[seat, deals, tiles] += 1
        self.known[seat, deals, tiles] += 1
        self.seen[deals, tiles] -= 1
        self.thrown[seat - 1, deals] &= ~(1 << tiles)
        self.takes[seat, deals] += 1

    def draw(self, seat: int, deals: Array) -> None:
        self.left[deals] -= 1
        self.racks[seat, deals, self.stock[deals, self.left[deals]]] += 1

    def throw(self, seat: int, deals: Array, tiles: Array) -> None:
        self.racks[seat, deals, tiles] -= 1
        self.known[seat, deals, tiles] -= self.known[seat, deals, tiles] > 0
        self.seen[deals, tiles] += 1
        self.thrown[seat, deals] |= 1 << tiles


def self_play(nets: Array, count: int, rng: np.random.Generator) -> tuple[Samples, Samples]:
    tables = Tables(count, rng)
    deals, offered = tables.all, np.zeros(tables.size, np.int64)
    leads, standing = np.zeros((SEATS, tables.size)), np.full((SEATS, tables.size), NO_THROW)
    turns, offers, gains = [], [], []
    for turn in range(MOST_TURNS):
        seat, takes = turn % SEATS, np.zeros(len(deals), bool)
        if turn:
            tried, rows = tables.positions(seat, deals), np.arange(len(deals))
            tried["rack"][rows, offered] += 1
            worths = weigh_racks(tried, nets).worths
            present = np.maximum(standing[seat, deals], worths[rows, offered])
            worths[rows, offered] = NO_THROW
            gains.append(np.clip(worths.max(1) - present - A_DRAW, 0, 3))
            takes = gains[-1] > 0
        tables.take(seat, deals[takes], offered[takes])
        tables.draw(seat, deals[~takes])
        positions = tables.positions(seat, deals)
        whims = WHIM * rng.standard_normal((len(deals), FACES + 1), np.float32)
        worths, _, inputs = weigh_racks(positions, nets, whims)
        finish = np.maximum(worths[:, WILD], 0)
        leads[:, deals] -= finish / (SEATS - 1)
        leads[seat, deals] = finish
        (going,) = np.nonzero(finish == 0)
        deals, offered = deals[going], worths[going].argmax(1)
        standing[seat, deals] = (worths - whims)[going, offered]
        turns.append((seat, deals, inputs[going], standing[seat, deals]))
        tables.throw(seat, deals, offered)
        stocked = tables.left[deals] > 0
        deals, offered = deals[stocked], offered[stocked]
        if not len(deals):
            break
        offers.append(weigh_feeding(picked(positions, going[stocked]), offered, nets)[1])
    print(f"{np.mean(leads[0] == 0):.1%} drawn, {sum(map(len, gains)) / tables.size:.1f} turns a deal", flush=True)
    targets = []
    for seat, played, _, worth in reversed(turns):
        targets.append(leads[seat, played])
        leads[seat, played] = LAMBDA * targets[-1] + (1 - LAMBDA) * worth
    racks = np.concatenate([inputs for _, _, inputs, _ in turns]), np.concatenate(targets[::-1])
    return racks, (np.concatenate(offers[: len(gains)]), np.concatenate(gains))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=12)
    rounds, rng, nets = parser.parse_args().rounds, np.random.default_rng(0), first_nets()
    learners = {RACK_NET: Learner(rng), FEEDING_NET: Learner(rng)}
    for number in range(rounds):
        samples = self_play(nets, DEALS * (1 + number), rng)
        for (index, learner), (inputs, targets) in zip(learners.items(), samples, strict=True):
            learner.remember(inputs[:, None], targets[:, None], rounds=1 + number // 2)
            nets[index] = learner.fit(progress=number / rounds)
        np.save(nets_file("okey"), nets)


if __name__ == "__main__":
    main()
