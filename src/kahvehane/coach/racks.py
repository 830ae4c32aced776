"""What a player of Okey, 101, 51 or Anastra can count on their own rack and on the table."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from kahvehane.bots.melds.throwing import company, unseen_by, unseen_on_table
from kahvehane.engine.tiles import TILES
from kahvehane.games.melds.okey import finishing_throws, okey_tiles
from kahvehane.games.melds.pieces import CARDS, tiles
from kahvehane.games.melds.solver import Solver, best_pairs, used_by


class Rack:
    def __init__(self, view: Any) -> None:
        self.view, self.hand, self.is_okey = view, list(view["hand"]), view["game"] == "okey"
        indicator = view["indicator"]
        self.pieces = okey_tiles(indicator) if self.is_okey else tiles(indicator) if indicator else CARDS
        self.unseen = unseen_by(view, TILES) if self.is_okey else unseen_on_table(view, self.pieces)
        self.offered: str = view["discards"][-1]["piece"] if view["discards"] else ""

    @cached_property
    def _by_pieces(self) -> Solver:
        return Solver(self.pieces, "pieces")

    @cached_property
    def _by_points(self) -> Solver:
        return Solver(self.pieces, "points")

    def unseen_among(self, pieces: Iterable[str]) -> int:
        return sum(self.unseen[piece] for piece in pieces)

    def in_melds(self, hand: Sequence[str]) -> int:
        """The most pieces that can lie in runs and groups at once."""
        return len(used_by(self.pieces, self._by_pieces.melds(hand)))

    def points(self, hand: Sequence[str]) -> int:
        """The most that runs and groups can count."""
        return sum(map(self.pieces.value, self._by_points.melds(hand)))

    def pairs(self, hand: Sequence[str]) -> int:
        return len(best_pairs(self.pieces, hand))

    def is_lone(self, piece: str, hand: Sequence[str]) -> bool:
        """Whether no other plain piece of the hand could share a run, a group or a pair with it."""
        return hand.count(piece) == 1 and not company(self.pieces, piece, set(hand) - {self.pieces.wild})

    def helpers(self, hand: Sequence[str]) -> list[str]:
        """The plain pieces that would put more of this hand into melds."""
        more = self.in_melds(hand) + 1
        plain = (piece for piece in self.unseen if piece != self.pieces.wild)
        return [piece for piece in plain if self._by_pieces.lays_at_least([*hand, piece], more)]

    def waits(self, hand: Sequence[str]) -> list[str]:
        """The tiles with which these fourteen finish, in Okey. If an okey would not do, nothing would."""
        wild = self.pieces.wild
        if hand.count(wild) < TILES.count(wild) and not finishing_throws(self.pieces, [*hand, wild]):
            return []
        coming = dict.fromkeys([*self.unseen, *filter(None, [self.offered])])
        return [tile for tile in coming if finishing_throws(self.pieces, [*hand, tile])]

    def distance(self, hand: Sequence[str], size: int) -> int:
        """How few pieces must come before `size` of them lie in runs and groups."""
        return Solver(self.pieces, "pieces").distance(hand, size)
