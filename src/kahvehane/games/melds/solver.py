"""The one exact meld solver: the most points, the most pieces, the most pairs, and the distance from a finish."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from kahvehane.games.melds.packing import Chain, Goal, Packer, Packing, Shape, present, shapes_of
from kahvehane.games.melds.pieces import Pieces, Words


class Solver:
    """Finds the best melds in the hands of one deal.

    It remembers what it has solved, so use one for related questions and then drop it.
    """

    def __init__(self, pieces: Pieces, goal: Goal = "points") -> None:
        self.pieces = pieces
        self._shapes = shapes_of(pieces.grid, goal)
        self._packer = Packer(self._shapes)
        self._kept: dict[tuple[int, int], int] = {}

    def melds(self, hand: Sequence[str], must: str | None = None, keep_one: bool = False) -> list[Words]:
        """The best runs and groups; none if the piece `must` cannot be among them. `keep_one` leaves one to discard."""
        best = self._pack(hand, must)
        if keep_one and best and sum(len(shape.faces) for shape in _unchained(best[1])) == len(hand):
            spare = [piece for piece in dict.fromkeys(hand) if piece != must or hand.count(piece) > 1]
            packings = (self._pack(without(hand, [piece]), must) for piece in spare)
            best = max(filter(None, packings), key=lambda packing: packing[0], default=None)
        return self._spelled(best[1]) if best else []

    def lays_at_least(self, hand: Sequence[str], amount: int) -> bool:
        """Whether runs and groups can reach so much of the goal. Far quicker than finding the best of them."""
        return self._packer.reaches(*self._bag(hand), amount * self._shapes.unit)

    def distance(self, hand: Sequence[str], size: int) -> int:
        """How few pieces must be drawn before `size` of the hand all lie in runs and groups."""
        bag, wilds = self._bag(hand)
        parts: dict[int, set[tuple[int, int]]] = {}
        for shape in self._shapes.whole:
            held = [bit for face in shape.faces if (bit := self._shapes.bit[face]) & present(bag)]
            for part in (sum(bits) for count in range(2, len(held) + 1) for bits in combinations(held, count)):
                parts.setdefault(part & -part, set()).add((part, len(shape.faces)))
        return max(0, size - wilds - self._most_kept(bag, size, parts))

    def _most_kept(self, bag: int, slots: int, parts: dict[int, set[tuple[int, int]]]) -> int:
        """The most faces that fit melds of `slots` places in all. Spare places make melds of one face left over."""
        if not bag or slots < 3:
            return slots // 3 if slots not in (1, 2) else -slots - 99
        if (bag, slots) not in self._kept:
            held = present(bag)
            lowest = held & -held
            most = self._most_kept(bag & ~(3 * lowest), slots, parts)
            for part, size in parts.get(lowest, ()):
                if part & held == part and size <= slots:
                    most = max(most, part.bit_count() + self._most_kept(bag - part, slots - size, parts))
            self._kept[bag, slots] = most
        return self._kept[bag, slots]

    def _bag(self, hand: Sequence[str]) -> tuple[int, int]:
        plain = [self.pieces.face(piece) for piece in hand if piece != self.pieces.wild]
        return self._shapes.bag(plain), len(hand) - len(plain)

    def _pack(self, hand: Sequence[str], must: str | None) -> Packing | None:
        if must == self.pieces.wild:
            return self._packer.pack(*self._bag(hand), "wild")
        return self._packer.pack(*self._bag(hand), self._shapes.bit[self.pieces.face(must)] if must else 0)

    def _spelled(self, chain: Chain) -> list[Words]:
        """The melds in words, lowest first, with runs that meet end to end joined."""
        pieces, bit = self.pieces, self._shapes.bit
        melds: list[Words] = []
        for shape in sorted(_unchained(chain), key=lambda shape: bit[shape.faces[0]]):
            words = pieces.spelled(shape.faces, {face for face in shape.faces if not bit[face] & shape.plain})
            before = next((index for index, meld in enumerate(melds) if pieces.kind(meld + words)), None)
            if before is None:
                melds.append(words)
            else:
                melds[before] += words
        return melds


def best_pairs(pieces: Pieces, hand: Sequence[str], must: str | None = None, keep_one: bool = False) -> list[Words]:
    """The most pairs, on the same terms as `Solver.melds`."""
    counts, wilds = Counter(piece for piece in hand if piece != pieces.wild), hand.count(pieces.wild)
    by_worth = sorted(counts, key=lambda piece: (piece != must, -pieces.value([piece])))
    singles = [piece for piece in by_worth if counts[piece] == 1][:wilds]
    pairs: list[Words] = [(piece, f"*{pieces.face(piece)}") for piece in singles]
    twins: list[Words] = [(piece, piece) for piece in by_worth if counts[piece] == 2]
    if wilds - len(singles) == 2:  # Jokers make one pair more by parting two twins.
        pairs += pieces.wild_pairs or ([(twins[-1][0], f"*{twins.pop()[0]}")] * 2 if twins else [])
    if must == pieces.wild and twins and not pairs:
        twins[0] = (twins[0][0], f"*{pieces.face(twins[0][0])}")
    pairs = sorted(twins + pairs, key=lambda pair: must not in used_by(pieces, [pair]))
    if keep_one and 2 * len(pairs) == len(hand):
        del pairs[-1:]
    return pairs if must is None or must in used_by(pieces, pairs) else []


def finishing_melds(pieces: Pieces, hand: Sequence[str], must: str | None, keep_one: bool) -> list[list[Words]]:
    """For each piece that could be left to throw, the best runs and groups that hold all the rest.

    Without `keep_one` they hold the whole hand.
    """
    solver, size = Solver(pieces, "pieces"), len(hand) - keep_one
    if not solver.lays_at_least(hand, size):
        return []
    rests = [without(hand, [piece]) for piece in dict.fromkeys(hand)] if keep_one else [hand]
    return [melds for rest in rests if sum(map(len, melds := solver.melds(rest, must))) == size]


def used_by(pieces: Pieces, melds: Iterable[Sequence[str]]) -> list[str]:
    return [pieces.piece(word) for meld in melds for word in meld]


def without(hand: Iterable[str], used: Iterable[str]) -> list[str]:
    rest = list(hand)
    for piece in used:
        rest.remove(piece)
    return rest


def _unchained(chain: Chain) -> list[Shape]:
    shapes = []
    while chain:
        shape, chain = chain
        shapes.append(shape)
    return shapes
