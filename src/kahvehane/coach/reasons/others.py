"""Reasons in Domino, Dokuz Taş, 31, Pis Yedili, Dost Kazığı and Blöf, where one is plain to see."""

from kahvehane.coach.plays import Play, View, named_by, verb_of
from kahvehane.coach.reasons.saying import Reasons, said
from kahvehane.engine.cards import SUITS
from kahvehane.games.boards.dokuz_tas_board import BIT, in_mill, mask
from kahvehane.games.boards.domino import HALVES, pips
from kahvehane.games.matching.otuzbir_hands import counting, value
from kahvehane.games.melds.solver import without


def domino(view: View, better: Play, worse: Play) -> Reasons:
    tile, other = named_by(better), named_by(worse)
    if not tile or not other:
        return
    if view["ends"] and (count := _answers(view, better)) > (fewer := _answers(view, worse)):
        yield said("more_fit", count=count, fewer=fewer)
    if len(set(HALVES[tile])) < len(set(HALVES[other])):
        yield said("sheds_double", better=tile)
    if pips([tile]) > pips([other]):
        yield said("heavier", better=tile, worse=other, count=pips([tile]), fewer=pips([other]))


def _answers(view: View, play: Play) -> int:
    """How many of the seat's other tiles fit the ends that a play leaves."""
    _, tile, end = play[0].split()
    ends = [*view["ends"], *HALVES[tile]]
    for _ in range(2):
        ends.remove(int(end))
    return sum(bool(set(HALVES[other]) & set(ends)) for other in view["hand"] if other != tile)


def dokuz_tas(view: View, better: Play, worse: Play) -> Reasons:
    if verb_of(better[0]) == "take":
        return
    own, theirs = (mask(filter(None, view["stones"][seat])) for seat in (view["seat"], 1 - view["seat"]))
    (*starts, end), (*other_starts, other_end) = better[0].split()[1:], worse[0].split()[1:]
    would_close = in_mill(own & ~mask(other_starts) | BIT[other_end], BIT[other_end])
    if in_mill(own & ~mask(starts) | BIT[end], BIT[end]) and not would_close:
        yield said("closes_mill", point=end)
    if end != other_end and in_mill(theirs | BIT[end], BIT[end]):
        yield said("blocks_mill", point=end)


def otuzbir(view: View, better: Play, worse: Play) -> Reasons:
    hand, trips, verbs = view["hand"], view["options"]["trips"], (verb_of(better[0]), verb_of(worse[0]))

    def worth(cards: list[str]) -> float:
        return value(counting(cards, trips), trips)

    if verbs == ("discard", "discard"):
        count, fewer = (worth(without(hand, [named_by(play)])) for play in (better, worse))
        if count > fewer:
            yield said(
                "hand_value",
                better=named_by(better),
                worse=named_by(worse),
                count=_written(count),
                fewer=_written(fewer),
            )
    elif "take" in verbs:
        card, then = view["discards"][-1], worth([*hand, view["discards"][-1]])
        if verbs[0] == "take" and then > worth(hand):
            yield said("take_raises", card=card, count=_written(then), fewer=_written(worth(hand)))
        if verbs[1] == "take" and then == worth(hand):
            yield said("take_adds_nothing", card=card)


def _written(worth: float) -> int | str:
    """Three of a kind count 30½."""
    return int(worth) if worth == int(worth) else f"{int(worth)}½"


def pis_yedili(view: View, better: Play, worse: Play) -> Reasons:
    card, other = named_by(better), named_by(worse)
    if card and worse == ["draw"] and view["penalty"]:
        yield said("passes_penalty", better=card, count=view["penalty"])
    if not card or not other:
        return
    if other[0] == "J" != card[0]:
        yield said("keeps_jack")
    rest = [without(view["hand"], [each]) for each in (card, other)]
    suit, other_suit = (
        next((word for word in play[0].split() if word in SUITS), named_by(play)[1]) for play in (better, worse)
    )
    count, fewer = (
        sum(each[1] == asked for each in hand) for hand, asked in zip(rest, (suit, other_suit), strict=True)
    )
    if suit != other_suit and count > fewer:
        yield said("stays_in_suit", count=count, suit=suit, fewer=fewer, other=other_suit)


def dost_kazigi(view: View, better: Play, worse: Play) -> Reasons:
    own, rank, other = view["piles"][view["seat"]], named_by(better)[0], named_by(worse)[0]
    if own and own[-1][0] == rank != other:
        yield said("unloads_own", better=named_by(better), count=view["on_top"][view["seat"]])


def blof(view: View, better: Play, worse: Play) -> Reasons:
    if worse == ["accept"]:
        yield said("last_cards")
