"""Reasons for a card in a trick game: one set for a seat that wants tricks, and one for a seat that shuns them."""

from kahvehane.coach.plays import View
from kahvehane.coach.reasons.saying import Reasons, said
from kahvehane.coach.tricks import CardCounter, in_suit
from kahvehane.engine.cards import Card
from kahvehane.games.tricks.king import CONTRACTS, KOZ
from kahvehane.games.tricks.maca_kizi import POINTS
from kahvehane.games.tricks.masks import FULL

HONOURS = "AKQJ"
SHORT = 3
"""The most cards of a short suit."""


def card_reasons(view: View, better: Card, worse: Card) -> Reasons:
    deal = CardCounter(view)
    if view["game"] == "maca_kizi" or view.get("contract") in CONTRACTS.keys() - {KOZ}:
        yield from _penalties(deal, better, worse)
        yield from _shunning(deal, better, worse)
    elif _has_enough(deal):
        if not view["bids"][deal.seat] and deal.table and deal.beats_table(worse) and not deal.beats_table(better):
            yield said("nil_ducks", better=better, worse=worse)
        yield from _shunning(deal, better, worse)
    else:
        yield from (_following if deal.table else _leading)(deal, better, worse)
        if view["options"].get("overshoot") and view["taken"][deal.seat] + 1 >= view["bids"][deal.seat]:
            yield from _shunning(deal, better, worse)


def _has_enough(deal: CardCounter) -> bool:
    """Whether one more trick would break the seat's nil, or overshoot its bid."""
    if "bids" not in deal.view:
        return False
    bid, taken = deal.view["bids"][deal.seat], deal.view["taken"][deal.seat]
    return bool(taken + 1 == bid + deal.view["options"].get("overshoot", 0) > bid if bid else not taken)


# For a seat that wants tricks.


def _following(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    wins, would_win = deal.beats_table(better), deal.beats_table(worse)
    is_lower = bool(deal.below(worse, [better]))
    if would_win and not wins and deal.view["trick"]["winner"] == deal.partner:
        yield said("partner_has_it", worse=worse)
    if wins and not would_win:
        yield said("beats_table" if deal.to_come else "takes_trick", better=better, worse=worse)
    if wins and would_win:
        if is_lower and deal.threats(better) == deal.threats(worse):
            yield said("lower_does" if deal.to_come else "lower_takes", better=better, worse=worse)
        if worse[1] == deal.table[0][1]:
            yield from _under_a_higher(deal, better, worse)
            if passed := [card for card in deal.threats(worse) if card not in deal.threats(better)]:
                yield said("shuts_out", better=better, worse=worse, card=passed[0])
    if not wins and not would_win and deal.view["trick"]["winner"] != deal.partner:
        if is_lower:
            yield said("lost_anyway", better=better, worse=worse)
        elif deal.is_master(worse) and not deal.is_master(better):
            yield said("keeps_master", worse=worse)
    if not wins and not would_win:
        yield from _shortening(deal, better, worse)


def _leading(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    def is_ruffed(card: Card) -> bool:
        return any(deal.may_ruff(seat, card[1]) for seat in deal.rivals_to_come)

    trumps = {"count": len(in_suit(deal.out, deal.trump)), "held": len(in_suit(deal.hand, deal.trump))}
    if is_ruffed(worse) and not is_ruffed(better):
        yield said("rival_ruffs", worse=worse, suit=worse[1])
    if deal.partner is not None and deal.may_ruff(deal.partner, better[1]) and better[1] != worse[1]:
        yield said("partner_ruffs", better=better, suit=better[1])
    if better[1] == deal.trump != worse[1] and 0 < trumps["count"] <= 2 * trumps["held"] and trumps["held"] > 1:
        yield said("draws_trumps", **trumps)
    if worse[1] == deal.trump != better[1] and not trumps["count"]:
        yield said("last_trumps", worse=worse)
    if is_ruffed(better) and not is_ruffed(worse) and not deal.is_master(better):
        yield said("forces_trump", better=better, suit=better[1])
    yield from _under_a_higher(deal, better, worse)
    if worse[1] == deal.trump != better[1] and trumps["count"] > trumps["held"]:
        yield said("short_of_trumps", **trumps)
    yield from _shortening(deal, better, worse)
    if honour := _promoted(deal, better):
        if honour != _promoted(deal, worse):
            yield said("drives_out", better=better, card=deal.above(honour, deal.out)[0], honour=honour)
    elif (honour := _guarded(deal, worse)) and better[1] != worse[1]:
        yield said("guards", worse=worse, honour=honour)
    if deal.trump not in (better[1], worse[1]) and trumps["count"] and deal.is_master(worse):
        count, fewer = (len(in_suit(deal.out, card[1])) for card in (better, worse))
        if fewer < count:
            yield said("safer_suit", count=count, suit=better[1], fewer=fewer, other=worse[1])
    if deal.below(worse, [better]) and deal.threats(worse):
        yield said("leads_low", better=better, worse=worse, card=deal.threats(worse)[0])
    if passed := [card for card in deal.threats(worse) if better[1] == worse[1] and card not in deal.threats(better)]:
        yield said("shuts_out", better=better, worse=worse, card=passed[0])
    if worse[1] == deal.trump and deal.is_master(worse) and not deal.is_master(better):
        yield said("sure_later", worse=worse)
    if (honour := _exposed(deal, worse)) and not _exposed(deal, better):
        yield said("lets_them_lead", suit=worse[1], honour=honour, card=deal.above(honour, deal.out)[0])
    if deal.trump not in (better[1], worse[1]) and trumps["held"]:
        yield from _from_the_shorter(deal, better, worse)


def _under_a_higher(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    if threats := deal.threats(worse):
        if deal.is_master(better):
            yield said("master", better=better, worse=worse, card=threats[0])
        elif worse[0] in HONOURS and deal.height(better) < deal.height(worse):
            yield said("still_out", worse=worse, card=threats[0])


def _shortening(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    may_ruff = deal.trump != better[1] and in_suit(deal.hand, deal.trump) and in_suit(deal.out, better[1])
    if may_ruff and _is_last_of_suit(deal, better) and not _is_last_of_suit(deal, worse):
        yield said("void_to_ruff", better=better, suit=better[1])


def _promoted(deal: CardCounter, card: Card) -> Card | None:
    """The seat's best card above this one, if just one card that is out beats it."""
    best = max(deal.above(card, deal.hand), key=deal.height, default=None)
    return best if best and len(deal.above(best, deal.out)) == 1 else None


def _guarded(deal: CardCounter, card: Card) -> Card | None:
    """The honour above this card that has just as many guards as there are cards out to beat it."""
    best = max(deal.above(card, deal.hand), key=deal.height, default=None)
    is_guarded = best and best[0] in HONOURS and len(deal.above(best, deal.out)) == len(deal.below(best, deal.hand))
    return best if is_guarded else None


def _exposed(deal: CardCounter, card: Card) -> Card | None:
    """The seat's king or queen at the head of this card's suit, if a higher card is out."""
    best = max(in_suit(deal.hand, card[1]), key=deal.height)
    return best if best[0] in "KQ" and not deal.is_master(best) else None


def _from_the_shorter(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    fewer, count = (len(in_suit(deal.hand, card[1])) for card in (better, worse))
    if fewer < count and fewer <= SHORT:
        yield said("shorter_suit", fewer=fewer, suit=better[1], count=count, other=worse[1])


def _is_last_of_suit(deal: CardCounter, card: Card) -> bool:
    return len(in_suit(deal.hand, card[1])) == 1


# For a seat that shuns them.


def _cost(view: View, card: Card) -> int:
    """What a card costs whoever takes it."""
    bit = FULL.copies[card]
    if view["game"] == "maca_kizi":
        return sum(points for cards, points in POINTS.values() if bit & cards)
    return -CONTRACTS[view["contract"]].points if bit & CONTRACTS[view["contract"]].cards else 0


def _penalties(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    """Where certain cards cost points. The dearest that is out is the danger, unless all of a suit cost alike."""
    view, wins, would_win = deal.view, deal.beats_table(better), deal.beats_table(worse)
    on_table = sum(_cost(view, card) for card in deal.table)
    dangers = [card for card in deal.out if _cost(view, card) > _cost(view, "2" + card[1])]
    if would_win and not wins and on_table:
        yield said("ducks_points", better=better, worse=worse, count=on_table)
    if not wins and _cost(view, better) > _cost(view, worse):
        yield said("sheds_penalty", better=better, count=_cost(view, better))
    if would_win and _cost(view, worse) > _cost(view, better) * wins:
        yield said("own_penalty", worse=worse, count=_cost(view, worse))
    coming = [card for card in deal.may_hold(deal.to_come) if card in dangers]
    falling = [card for card in deal.below(worse, coming) if not (wins and deal.below(better, [card]))]
    if would_win and falling and (not deal.table or worse[1] == deal.table[0][1]):
        yield said("danger_falls", worse=worse, card=falling[0])
    caught = [card for card in deal.below(better, dangers) if not deal.below(worse, [card])]
    if caught and not (wins and deal.below(better, coming)):
        yield said("sheds_catcher", better=better, card=caught[0])
    if not deal.table and better[1] != worse[1]:
        smoked = [card for card in deal.above(better, dangers) if not deal.above(card, deal.hand)]
        if smoked and not in_suit(dangers, worse[1]):
            yield said("smokes_out", suit=better[1], card=smoked[0])
    shielded = [card for card in deal.above(worse, deal.hand) if _cost(view, card) > _cost(view, worse)]
    if shielded and better[1] != worse[1]:
        yield said("shields", worse=worse, card=shielded[0])


def _shunning(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    wins, would_win = deal.beats_table(better), deal.beats_table(worse)
    under, under_worse = (len(deal.below(card, deal.out)) for card in (better, worse))
    is_higher = bool(deal.above(worse, [better])) or (under > under_worse and deal.height(better) > deal.height(worse))
    contract = CONTRACTS.get(deal.view.get("contract", ""))
    if contract and len(deal.view["tricks"]) + 1 < contract.first_trick:
        if is_higher:
            yield said("free_trick", better=better, worse=worse)
        return
    if not deal.table:
        yield from _leading_to_lose(deal, better, worse)
    elif would_win and not wins:
        yield said("ducks", better=better, worse=worse)
    elif is_higher and not wins:
        yield said("sheds_high", better=better, worse=worse)
    elif is_higher and not deal.to_come:
        yield said("taken_anyway" if would_win else "takes_early", better=better, worse=worse)
    elif wins and would_win and len(deal.threats(better)) > len(deal.threats(worse)):
        yield said("easier_to_beat", better=better, worse=worse, **_beaters(deal, better, worse))
    if _is_last_of_suit(deal, better) and not _is_last_of_suit(deal, worse) and in_suit(deal.out, better[1]):
        yield said("void_to_shed", better=better, suit=better[1])
    if is_higher and not under_worse and deal.above(worse, deal.out):
        yield said("keeps_exit", worse=worse)
    played = [card for trick in deal.view["tricks"] for card in trick["cards"]]
    if wins and deal.above(worse, [better]) and not in_suit(played, better[1]):
        yield said("first_round", better=better, worse=worse, suit=better[1])
    yield from _from_the_shorter(deal, better, worse)


def _leading_to_lose(deal: CardCounter, better: Card, worse: Card) -> Reasons:
    def meets_void(card: Card) -> bool:
        return any(card[1] in deal.lacks(seat) for seat in deal.to_come)

    if deal.is_master(worse) and not deal.is_master(better):
        yield said("cannot_lose", worse=worse)
    if not deal.trump and meets_void(worse) and not meets_void(better):
        yield said("rival_sheds", worse=worse, suit=worse[1])
    is_lower = deal.height(better) < deal.height(worse)
    if is_lower and len(deal.threats(better)) > len(deal.threats(worse)):
        yield said("easier_to_beat", better=better, worse=worse, **_beaters(deal, better, worse))


def _beaters(deal: CardCounter, better: Card, worse: Card) -> dict[str, int]:
    return {"count": len(deal.threats(better)), "fewer": len(deal.threats(worse))}
