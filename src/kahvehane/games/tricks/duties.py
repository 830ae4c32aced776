"""Who may play what to a trick, as plain functions of masks. A game puts its own rule together from these."""

from collections.abc import Callable

Duty = Callable[[int, int, int, int, int], int]
"""The cards that may be played, given: the hand, the suit led (0 on a lead), every card that would take the trick as
it stands, the trumps, and the cards of earlier tricks."""


def may_lead(hand: int, barred: int, earlier: int) -> int:
    """The cards that may be led.

    Until it is broken, a barred suit may be led only from a hand that holds nothing else.
    """
    if barred & earlier:
        return hand
    return hand & ~barred or hand


def beat(bound: int, winning: int) -> int:
    """Of the cards that a seat is bound to, those that take the trick, if any do."""
    return bound & winning or bound


def follow(hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    return hand & led or hand


def follow_or_trump(hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    if not led:
        return hand
    return hand & led or hand & trumps or hand


def batak(must_break: bool, hand: int, led: int, winning: int, trumps: int, earlier: int) -> int:
    """Follow suit, or else trump; and beat the trick if one of those cards can."""
    if led:
        return beat(hand & led or hand & trumps or hand, winning)
    return may_lead(hand, trumps, earlier) if must_break else hand
