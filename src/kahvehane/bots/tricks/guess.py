"""A seat's guess at the hidden cards: worlds that fit what it knows, and lean towards what it has heard and seen."""

from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks.deals import PILES
from kahvehane.bots.tricks.network import policies
from kahvehane.bots.tricks.player import Player
from kahvehane.bots.tricks.policy import replay
from kahvehane.bots.tricks.sampling import IMPOSSIBLE, LEAN, stir
from kahvehane.games.tricks.masks import bits_of

WARM_UP, MOST_WARM_UPS = 12, 60
"""The worlds thrown away before the chain is trusted; and how often, until a Pinik deal fits the melds."""
SCEPTICISM = 4
"""A card is taken to have been seen in a hand, and out of it, in so many more worlds than it was."""


class Guess:
    def __init__(self, player: Player[Any], rng: Random) -> None:
        self._player, self._rng, self._clues, known = player, rng, player.clues(), player.known
        world = known.deal(rng)[:PILES]
        unseen = [(card, pile) for pile in range(PILES) for card in bits_of(world[pile] & known.unseen)]
        self._world = self._packed(world)
        self._cards = self._packed([card for card, _ in unseen])
        self._homes = np.array([home for _, home in unseen], np.int64)
        self._warm_up()

    def worlds(self, count: int) -> Array:
        """What each pile may hold now."""
        self._stir(worlds := np.empty((count, PILES), np.int64))
        return worlds

    def deals(self, count: int) -> Array:
        """The deal as it may stand now."""
        deals = self._now.repeat(count)
        deals["hands"] = self.worlds(count)
        return deals

    def read_the_play(self, count: int) -> None:
        """In so many worlds, find which cards make each seat's plays likely ones, and lean towards giving it those.

        Weighing whole worlds would waste most of them, since few suit all three of the others at once.
        """
        player, worlds = self._player, self.worlds(count)
        watched = [seat for seat in range(player.seats) if seat not in player.own_seats]
        chances = self._replay(worlds, sum(1 << seat for seat in watched))[1]
        cards, copies = np.unique(self._cards, return_counts=True)
        places, digit = np.bitwise_count(cards - 1), (1 << int(self._now["step"][0])) - 1
        for seat in watched:
            held = (worlds[:, seat] - player.packed(player.known.sure[seat]) >> places[:, None] & digit).astype(float)
            inside = np.einsum("cw,w->c", held, chances[:, seat] / chances[:, seat].mean())
            before, after = (_odds(times, copies * count) for times in (held.sum(1), inside))
            self._clues["leans"][seat, places] = np.rint(np.log(after / before) / LEAN)
        self._warm_up()

    @cached_property
    def _now(self) -> Array:
        return self._replay(self._world[None], 0)[0]

    def _replay(self, worlds: Array, watched: int) -> tuple[Array, Array]:
        deals = self._player.deals(worlds + self._clues["played"])
        return deals, replay(deals, self._packed(self._player.known.history), watched, policies())

    def _packed(self, masks: list[int]) -> Array:
        return np.array([self._player.packed(cards) for cards in masks], np.int64)

    def _warm_up(self) -> None:
        for _ in range(MOST_WARM_UPS):
            if self._stir(np.empty((WARM_UP, PILES), np.int64)) < IMPOSSIBLE:
                break

    def _stir(self, worlds: Array) -> float:
        return stir(self._world, self._cards, self._homes, self._clues, self._rng.getrandbits(63), worlds)


def _odds(times: Array, out_of: Array) -> Array:
    odds: Array = (times + SCEPTICISM) / (out_of - times + SCEPTICISM)
    return odds
