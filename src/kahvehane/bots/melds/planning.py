"""The most that a hand can lay in one turn, by new melds and by laying off together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kahvehane.games.melds.laying import Meld, Way
from kahvehane.games.melds.pieces import Pieces, Words
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without

NEAR = 0.8
"""With this share of the threshold in runs and groups, and turns to come, a regular does not open with pairs."""
MOST_TRIED, BIG_HAND = 200, 22
"""Sets of lay-offs. A bigger hand, which only a dive gives, is so much slower to solve that it gets far fewer."""

FINISH, WILD_FINISH = -1, -2
"""Their costs. A wild is sure to be left for last only if it is kept back."""

Add = tuple[str, int]
"""A word, and the number of the meld that it goes on."""


@dataclass(frozen=True)
class Plan:
    melds: list[Words]
    adds: tuple[Add, ...]
    cost: int
    """What stays in hand would count, and a little for each piece."""

    @property
    def finishes(self) -> bool:
        return self.cost <= FINISH


class Planner:
    def __init__(self, pieces: Pieces, table: Sequence[Meld], way: Way, threshold: int = 0, free: int = 0) -> None:
        """With a `threshold` the new melds are an opening, and come before any lay-off. Runs and groups of `free`
        pieces, if that is given, need not reach it."""
        self.pieces, self.table, self.way, self.threshold, self.free = pieces, table, way, threshold, free
        self._solvers = [Solver(pieces, "pieces"), *([Solver(pieces, "points")] if threshold else [])]

    def best(self, hand: list[str], debt: str | None = None, spared: int = 0) -> Plan | None:
        """With so many wilds kept back. None if no opening is enough, or the debt cannot be paid."""
        kept = [self.pieces.wild] * spared
        hand = without(hand, kept)
        if self.threshold and self._melds(hand, debt, not kept) is None:
            return None
        plans = []
        for adds in self._sets_of_adds(hand, not kept):
            laid_off = [self.pieces.piece(word) for word, _ in adds]
            rest = without(hand, laid_off)
            melds = self._melds(rest, None if debt in laid_off and not self.threshold else debt, not kept)
            if melds is not None:
                left = without(rest, used_by(self.pieces, melds)) + kept
                plans.append(Plan(melds, adds, self._cost(left, melds, adds)))
                if plans[-1].cost <= (WILD_FINISH if kept else FINISH):
                    break
        return min(plans, key=lambda plan: plan.cost, default=None)

    def _cost(self, left: list[str], melds: list[Words], adds: tuple[Add, ...]) -> int:
        """A wild left over can nearly always be laid off, and is best thrown last."""
        plain = [piece for piece in left if piece != self.pieces.wild]
        if len(left) == 1 or (len(plain) <= 1 and self._has_room_for(len(left) - 1, melds, adds)):
            return FINISH if plain else WILD_FINISH
        return self.pieces.value(plain) + 3 * len(plain)

    def _has_room_for(self, wilds: int, laid: list[Words], adds: tuple[Add, ...]) -> bool:
        melds = [list(meld["words"]) for meld in self.table]
        kinds = [meld["kind"] for meld in self.table] + [self.pieces.kind(words) or "pair" for words in laid]
        for word, number in adds:
            melds[number] = self.pieces.with_word(melds[number], word)
        everything = zip(kinds, [*melds, *laid], strict=True)
        return sum(len(self.pieces.open_faces(kind, words)) for kind, words in everything) >= wilds

    def _melds(self, hand: list[str], debt: str | None, keep_one: bool) -> list[Words] | None:
        if debt and debt not in hand:
            return None
        if self.way == "pairs":
            melds = best_pairs(self.pieces, hand, debt, keep_one)
            return melds if len(melds) >= max(self.threshold, bool(debt)) else None
        if self.free and self._solvers[0].lays_at_least(hand, self.free):
            melds = self._solvers[0].melds(hand, debt, keep_one)
            if sum(map(len, melds)) == self.free:
                return melds
        if self.threshold and not self._solvers[-1].lays_at_least(hand, self.threshold):
            return None
        for solver in self._solvers:
            melds = solver.melds(hand, debt, keep_one)
            if sum(map(self.pieces.value, melds)) >= max(self.threshold, bool(debt)):
                return melds
        return None

    def _sets_of_adds(self, hand: list[str], keep_one: bool) -> Iterator[tuple[Add, ...]]:
        """Depth first, so that the first sets tried lay off the most."""
        stack: list[tuple[Add, ...]] = [()]
        seen: set[tuple[str, ...]] = set()
        tried, most = 0, MOST_TRIED * min(1, BIG_HAND / max(1, len(hand))) ** 5 + 2
        while stack and tried < most:
            adds = stack.pop()
            yield adds
            tried += 1
            rest = without(hand, (self.pieces.piece(word) for word, _ in adds))
            for more in self._next_adds(rest, adds):
                key = tuple(sorted(f"{word} {number}" for word, number in (*adds, *more)))
                if len(more) + keep_one <= len(rest) and key not in seen:
                    seen.add(key)
                    stack.append((*adds, *more))

    def _next_adds(self, hand: list[str], adds: tuple[Add, ...]) -> Iterator[tuple[Add, ...]]:
        """A plain piece, or a wild as the bridge to one."""
        pieces = self.pieces
        for number, meld in enumerate(self.table):
            words = meld["words"]
            for word in (word for word, target in adds if target == number):
                words = pieces.with_word(words, word)
            faces = pieces.open_faces(meld["kind"], words)
            for face in faces:
                if pieces.plain(face) in hand:
                    yield ((pieces.plain(face), number),)
                elif pieces.wild in hand and meld["kind"] == "run":
                    for beyond in pieces.open_faces("run", pieces.with_word(words, f"*{face}")):
                        if beyond not in faces and pieces.plain(beyond) in hand:
                            yield (f"*{face}", number), (pieces.plain(beyond), number)
