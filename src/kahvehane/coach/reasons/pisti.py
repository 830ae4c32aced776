"""Reasons for a card in Pişti: what it captures, and how many cards could capture it."""

from kahvehane.coach.plays import Play, View, named_by, verb_of
from kahvehane.coach.reasons.saying import Reasons, said
from kahvehane.engine.cards import SUITS, Card
from kahvehane.games.matching.pisti import CARD_POINTS, JACK, RANK, captures, waiting_claim, worth_of


def reasons(view: View, better: Play, worse: Play) -> Reasons:
    if verb_of(better[0]) == verb_of(worse[0]) == "play":
        yield from _playing(view, named_by(better), named_by(worse))
    elif better == ["check"] and (claim := waiting_claim(view["plays"])) and not _unseen(view, claim["on"]):
        yield said("cannot_be_pisti", rank=claim["on"][0])


def _unseen(view: View, card: Card) -> int:
    """How many cards of its rank the seat has not seen."""
    seen = {*view["hand"], *view["turned_up"], *view["closed_cards"], *(play["card"] for play in view["plays"])}
    return sum(card[0] + suit not in seen for suit in SUITS)


def _playing(view: View, better: Card, worse: Card) -> Reasons:
    pile, size = view["pile"], len(view["pile"]) + view["face_down"]
    takes, would_take = (bool(pile) and captures(RANK[card], RANK[pile[-1]]) for card in (better, worse))
    if size == 1 and better[0] == pile[0][0] != worse[0]:
        yield said("pisti", better=better)
    if worse[0] == JACK != better[0]:
        if takes:
            yield said("saves_jack", better=better)
        elif not pile:
            yield said("jack_on_nothing")
        elif not worth_of(pile):
            yield said("jack_for_little", count=size)
    if takes and not would_take:
        points = worth_of([*pile, better])
        yield (
            said("captures_points", better=better, count=points)
            if points
            else said("captures", better=better, count=size)
        )
    if takes and would_take and worth_of([better]) > worth_of([worse]):
        yield said("banks", better=better, count=CARD_POINTS[better])
    if takes or would_take:
        return
    fewer, count = _unseen(view, better), _unseen(view, worse)
    if 0 < fewer < count:
        yield said("fewer_unseen" if pile else "pisti_risk", rank=better[0], fewer=fewer, other=worse[0], count=count)
    elif fewer < count:
        yield said("none_unseen", rank=better[0], other=worse[0], count=count)
    if worth_of([worse]) > worth_of([better]):
        yield said("risks_points", worse=worse, count=CARD_POINTS[worse])
    ranks = [card[0] for card in view["hand"]]
    if ranks.count(better[0]) > ranks.count(worse[0]):
        yield said("holds_twin", rank=better[0])
