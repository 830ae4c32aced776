"""Reasons in Okey, and in the games in which melds are laid: 101, 51 and Anastra."""

from kahvehane.bots.melds.throwing import company
from kahvehane.coach.plays import Play, View, named_by, verb_of
from kahvehane.coach.racks import Rack
from kahvehane.coach.reasons.saying import Reasons, said
from kahvehane.games.melds.laying import lay_offs, opening_of, read_melds
from kahvehane.games.melds.okey import HAND, counted_rack
from kahvehane.games.melds.solver import without
from kahvehane.games.melds.yuzbir import take_fine

GOING_FOR_PAIRS = 4


def reasons(view: View, better: Play, worse: Play) -> Reasons:
    rack, verbs = Rack(view), (verb_of(better[0]), verb_of(worse[0]))
    if verbs == ("discard", "discard"):
        yield from _throwing(rack, named_by(better), named_by(worse))
    elif {better[0], worse[0]} == {"draw", "take"}:
        yield from (_getting_in_okey if rack.is_okey else _getting)(rack, takes=better == ["take"])
    elif verbs[0] == "show":
        yield said("shows", piece=view["indicator"])
    elif verbs[0] == "finish":
        if verbs[1] != "finish":
            yield said("finishes", better=named_by(better))
        elif named_by(better) == rack.pieces.wild:
            yield said("finishes_with_okey")
    elif not rack.is_okey:
        yield from _laying(rack, better[0], worse[0])


def _throwing(rack: Rack, better: str, worse: str) -> Reasons:
    view, wild = rack.view, rack.pieces.wild
    if worse == wild:
        yield said("throws_wild", worse=worse)
    if wild in (better, worse):
        return
    if worse in view.get("playable", ()) and better not in view["playable"]:
        is_fined = view["game"] == "yuzbir" and view["options"]["discard_fines"]
        yield said("fined" if is_fined else "playable", worse=worse)
    hands, both = (without(rack.hand, [better]), without(rack.hand, [worse])), {"better": better, "worse": worse}
    opening = None if rack.is_okey else view["opened"][view["seat"]]
    if rack.is_okey:
        count, fewer = (rack.unseen_among(rack.waits(hand)) for hand in hands)
        if count > fewer > 0:
            yield said("more_waits", **both, count=count, fewer=fewer)
        elif count > fewer:
            yield said("waits", **both, count=count)
    elif not opening and (points := rack.points(hands[0])) > (less := rack.points(hands[1])):
        yield said("meld_points", **both, count=points, fewer=less)
    melded, less_melded = map(rack.in_melds, hands)
    if not (opening and opening["way"] == "pairs") and less_melded < melded == rack.in_melds(rack.hand):
        yield said("breaks_meld", **both)
    pairs_count = rack.is_okey or (opening["way"] == "pairs" if opening else "pairs" in view["thresholds"])
    if pairs_count and (pairs := rack.pairs(hands[0])) > rack.pairs(hands[1]) and (opening or pairs >= GOING_FOR_PAIRS):
        yield said("breaks_pair", worse=worse, count=pairs)
    if rack.is_okey and (nearer := rack.distance(hands[0], HAND)) < (further := rack.distance(hands[1], HAND)):
        yield said("nearer", **both, fewer=nearer, count=further)
    if view["options"].get("scoring") == "cezali":
        fewer, count = (counted_rack(rack.pieces, view["seat"], hand)["count"] for hand in hands)
        if fewer < count:
            yield said("rack_counts", **both, fewer=fewer, count=count)
    if rack.is_lone(better, rack.hand) and not rack.is_lone(worse, rack.hand):
        yield said("lone", **both)
    if melded == less_melded:
        count, fewer = (rack.unseen_among(rack.helpers(hand)) for hand in hands)
        if count > fewer:
            yield said("more_helpers", **both, count=count, fewer=fewer)
    yield from _feeding(rack, better, worse)
    if not rack.is_okey:
        value, other = rack.pieces.value([better]), rack.pieces.value([worse])
        if opening and value > other:
            yield said("counts_against", **both, count=value, fewer=other)
        if not opening and value < other:
            yield said("high_for_opening", **both)


def _feeding(rack: Rack, better: str, worse: str) -> Reasons:
    """What the next seat has taken, and what it has thrown."""
    view, pieces = rack.view, rack.pieces
    following = (view["seat"] + 1) % view["seats"]
    if view["options"].get("take_fine") and view["stock"] and not view["opened"][following]:
        fewer, count = (take_fine(pieces.value([piece]), by_pairs=False) for piece in (better, worse))
        if fewer < count:
            yield said("feeding_fine", better=better, worse=worse, fewer=fewer, count=count)
    for known in view["known"][following]:
        if known != pieces.wild and company(pieces, worse, [known]) > company(pieces, better, [known]):
            yield said("feeds", worse=worse, piece=known)
    thrown = [discard["piece"] for discard in view["discards"] if discard["seat"] == following]
    if better in thrown and worse not in thrown:
        yield said("spurned", better=better)


def _getting_in_okey(rack: Rack, takes: bool) -> Reasons:
    hand, piece = rack.hand, rack.offered
    now, then = rack.distance(hand, HAND), rack.distance([*hand, piece], HAND)
    if not takes:
        if then == now and rack.pairs([*hand, piece]) == rack.pairs(hand):
            yield said("no_nearer", piece=piece)
        elif rack.in_melds([*hand, piece]) == rack.in_melds(hand):
            yield said("makes_no_meld", piece=piece)
        return
    if piece in rack.waits(hand):
        yield said("take_finishes", piece=piece)
    yield from _taking(rack)
    if then < now:
        yield said("take_nears", piece=piece, count=now, fewer=then)


def _getting(rack: Rack, takes: bool) -> Reasons:
    view, piece = rack.view, rack.offered
    if not view["opened"][view["seat"]]:
        points, needed = rack.points([*rack.hand, piece]), view["thresholds"]["melds"]
        if takes and rack.points(rack.hand) < needed <= points:
            yield said("take_opens", piece=piece, count=points)
        if not takes and points < needed:
            yield said("take_falls_short", piece=piece, count=points, needed=needed)
    elif takes and piece in lay_offs(rack.pieces, view["melds"]).values() and piece != rack.pieces.wild:
        yield said("take_playable", piece=piece)
    if takes:
        yield from _taking(rack)


def _taking(rack: Rack) -> Reasons:
    hand, piece = rack.hand, rack.offered
    if piece == rack.pieces.wild:
        yield said("take_wild", piece=piece)
    elif rack.in_melds([*hand, piece]) > rack.in_melds(hand):
        yield said("take_melds", piece=piece)
    elif (pairs := rack.pairs([*hand, piece])) > max(rack.pairs(hand), GOING_FOR_PAIRS):
        yield said("take_pairs", piece=piece, count=pairs)


def _laying(rack: Rack, better: str, worse: str) -> Reasons:
    (verb, _, rest), (other_verb, _, other_rest), pieces = better.partition(" "), worse.partition(" "), rack.pieces
    if verb == "open" and other_verb != "open":
        opening = opening_of(pieces, read_melds(rest))
        yield said("opens" if opening["way"] == "melds" else "opens_pairs", count=opening["size"])
    if other_verb == "open" and verb == "discard":
        points, needed = rack.points(rack.hand), rack.view["thresholds"]["melds"]
        if opening_of(pieces, read_melds(other_rest))["way"] == "pairs" and points < needed:
            yield said("waits_for_melds", count=points, needed=needed)
    if verb == "swap" and other_verb != "swap":
        yield said("wins_wild", piece=rest.split()[0], wild=pieces.wild)
    if verb in ("add", "meld") and other_verb == "discard":
        words = rest.split()[: 1 if verb == "add" else None]
        if points := pieces.value(word for word in words if not word.startswith("*")):
            yield said("lays_points", count=points)
    if other_verb in ("add", "meld") and "*" in worse and "*" not in better and verb != "undo":
        yield said("keeps_wild", wild=pieces.wild)
