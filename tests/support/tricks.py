"""Positions in the games of tricks."""

import pytest

from kahvehane import IllegalMove
from kahvehane.engine.cards import PACK
from tests.support.matches import words_in

FOUR, THREE = [13] * 4, [16, 16, 16, 4]
MIXED = " | ".join(" ".join(PACK[seat::4]) for seat in range(4))
"""Seat 0: AS TS 6S 2S JH 7H 3H QD 8D 4D KC 9C 5C. Seat 1: KS 9S 5S AH TH 6H 2H JD 7D 3D QC 8C 4C.
Seat 2: QS 8S 4S KH 9H 5H AD TD 6D 2D JC 7C 3C. Seat 3: JS 7S 3S QH 8H 4H KD 9D 5D AC TC 6C 2C.

With no hands given, `dealt` gives each seat one whole suit instead: spades, hearts, diamonds, clubs.
"""


def who_sees(match, card):
    """The viewers in whose view a card is spelled; None is a spectator."""
    return {viewer for viewer in (*range(match.seats), None) if card in words_in(match.view(viewer))}


def cards_allowed(match):
    return " ".join(move.split()[1] for move in match.legal(match.turn[0]) if move.startswith("play"))


def batch_refusal(match, seat, moves):
    before = match.record()
    with pytest.raises(IllegalMove) as caught:
        match.play_batch(seat, moves)
    assert match.record() == before
    return caught.value.code
