"""The most that a hand can lay in one turn, by new melds and by laying off together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kahvehane.games.melds.laying import Meld, Way
from kahvehane.games.melds.pieces import Pieces, Words
from kahvehane.games.melds.solver import Solver, best_pairs, used_by, without

MOST_TRIED = 200
"""Sets of lay-offs. Only a hand far too big to finish has more."""

Add = tuple[str, int]
"""A word, and the number of the meld that it goes on."""


@dataclass(frozen=True)
class Plan:
    melds: list[Words]
    adds: tuple[Add, ...]
    left: list[str]
    """What stays in hand, the discard included."""


class Planner:
    def __init__(self, pieces: Pieces, table: Sequence[Meld], way: Way, threshold: int = 0) -> None:
        """With a `threshold` the new melds are an opening, and come before any lay-off."""
        self.pieces, self.table, self.way, self.threshold = pieces, table, way, threshold
        self._solvers = [Solver(pieces, "pieces"), *([Solver(pieces, "points")] if threshold else [])]

    def best(self, hand: list[str], debt: str | None = None) -> Plan | None:
        """None if no opening is enough, or the debt cannot be paid."""
        if self.threshold and self._melds(hand, debt) is None:
            return None
        plans = []
        for adds in self._sets_of_adds(hand):
            laid_off = [self.pieces.piece(word) for word, _ in adds]
            rest = without(hand, laid_off)
            melds = self._melds(rest, None if debt in laid_off and not self.threshold else debt)
            if melds is not None:
                plans.append(Plan(melds, adds, without(rest, used_by(self.pieces, melds))))
        return min(plans, key=self.cost, default=None)

    def cost(self, plan: Plan) -> float:
        """What the pieces left would count. A wild left over can nearly always be laid off, and is best thrown last."""
        plain = [piece for piece in plan.left if piece != self.pieces.wild]
        if len(plan.left) == 1 or (len(plain) <= 1 and self._has_room_for(len(plan.left) - 1, plan)):
            return -2 if not plain else -1
        return self.pieces.value(plain) + 3 * len(plain)

    def _has_room_for(self, wilds: int, plan: Plan) -> bool:
        melds = [list(meld["words"]) for meld in self.table]
        kinds = [meld["kind"] for meld in self.table] + [self.pieces.kind(words) or "pair" for words in plan.melds]
        for word, number in plan.adds:
            melds[number] = self.pieces.with_word(melds[number], word)
        everything = zip(kinds, [*melds, *plan.melds], strict=True)
        return sum(len(self.pieces.open_faces(kind, words)) for kind, words in everything) >= wilds

    def _melds(self, hand: list[str], debt: str | None) -> list[Words] | None:
        if debt and debt not in hand:
            return None
        if self.way == "pairs":
            melds = best_pairs(self.pieces, hand, debt, keep_one=True)
            return melds if len(melds) >= max(self.threshold, bool(debt)) else None
        for solver in self._solvers:
            melds = solver.melds(hand, debt, keep_one=True)
            if sum(map(self.pieces.value, melds)) >= max(self.threshold, bool(debt)):
                return melds
        return None

    def _sets_of_adds(self, hand: list[str]) -> Iterator[tuple[Add, ...]]:
        """Depth first, so that the first sets tried lay off the most."""
        stack: list[tuple[Add, ...]] = [()]
        seen: set[tuple[str, ...]] = set()
        tried = 0
        while stack and tried < MOST_TRIED:
            adds = stack.pop()
            yield adds
            tried += 1
            rest = without(hand, (self.pieces.piece(word) for word, _ in adds))
            for more in self._next_adds(rest, adds):
                key = tuple(sorted(f"{word} {number}" for word, number in (*adds, *more)))
                if len(more) < len(rest) and key not in seen:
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
