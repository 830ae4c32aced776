"""What the next seat has shown of its wish for a piece, as inputs to a network."""

from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.melds.bags import FACES, SUITS, beside, mates
from kahvehane.sim.records import fill

Signs = tuple[int, int, int, int, int]
"""Masks: what the seat threw, what it left lying, what it is known to hold, and the bag of unseen pieces."""

SPURNED, UNSEEN, KNOWN = 1, 4, 16
"""Roughly the odds that the seat holds a copy."""


@compilable
def _odds(face: int, signs: Signs) -> int:
    thrown, passed, known, unseen_one, unseen_two = signs
    if not 0 <= face < FACES:
        return 0
    each = SPURNED if (thrown | passed) >> face & 1 else UNSEEN
    return each * ((unseen_one >> face & 1) + (unseen_two >> face & 1)) + KNOWN * (known >> face & 1)


@compilable
def read_wish(inputs: Array, start: int, face: int, signs: Signs) -> int:
    thrown, passed, known, _, _ = signs
    bit = 1 << face
    adjacent, gapped, others = beside(bit, 1), beside(bit, 2), mates(bit)
    below, above = _odds(face - SUITS, signs), _odds(face + SUITS, signs)
    runs = below * (above + _odds(face - 2 * SUITS, signs)) + above * _odds(face + 2 * SUITS, signs)
    groups = singles = 0
    rest = others
    while rest:
        odds = _odds(first(rest), signs)
        groups, singles, rest = groups + singles * odds, singles + odds, rest & rest - 1
    return fill(
        inputs,
        start,
        (
            runs,
            groups,
            _odds(face, signs),
            size(thrown & bit),
            size(thrown & adjacent),
            size(thrown & gapped),
            size(thrown & others),
            size(passed & bit),
            size(passed & (adjacent | gapped)),
            size(passed & others),
            size(known & (adjacent | gapped)),
            size(known & others),
        ),
    )
