"""Racks are read here by trying every way to lay their melds, with none of the solver's search."""

from collections import Counter
from functools import cache

from kahvehane.games.melds.okey import counted_rack, finishing_throws
from kahvehane.games.melds.solver import Solver
from tests.support.oracles import ORACLES


@cache
def most(pieces, hand, by_points):
    @cache
    def best(rest, start):
        found = 0
        for nth, (used, worth) in enumerate(melds[start:], start):
            if all(rest.count(piece) >= count for piece, count in used.items()):
                found = max(found, worth + best(tuple((Counter(rest) - used).elements()), nth))
        return found

    readings = (meld for meld in pieces.readings(hand) if len(meld) < 6)
    melds = [(Counter(map(pieces.piece, meld)), pieces.value(meld) if by_points else len(meld)) for meld in readings]
    return best(hand, 0)


def melded(c, hand):
    return most(c.state.pieces, tuple(sorted(hand)), False)


def points(c, hand):
    return most(c.state.pieces, tuple(sorted(hand)), True)


def pairs(c, hand):
    wilds, plain = hand.count(wild(c)), Counter(piece for piece in hand if piece != wild(c))
    twins, singles = (list(plain.values()).count(count) for count in (2, 1))
    return twins + min(wilds, singles) + max(wilds - singles, 0) // 2


def wild(c):
    return c.state.pieces.wild


def unseen(c):
    """What truly lies in the stock and the other hands, but for what was seen to go there."""
    racks = c.state.racks
    others = [seat for seat in range(c.match.seats) if seat != c.seat]
    hidden = sum((Counter(racks.hands[seat]) - Counter(racks.known[seat]) for seat in others), Counter(racks.stock))
    assert hidden <= Counter(ORACLES[c.view["game"]].pack)
    return hidden


def waits(c, thrown):
    return sum(
        count for tile, count in unseen(c).items() if finishing_throws(c.state.pieces, [*c.without(thrown), tile])
    )


def helpers(c, thrown):
    hand = c.without(thrown)
    plain = ((piece, count) for piece, count in unseen(c).items() if piece != wild(c))
    return sum(count for piece, count in plain if melded(c, [*hand, piece]) > melded(c, hand))


def go_together(c, piece, other):
    faces = {c.state.pieces.face(piece), c.state.pieces.face(other)}
    return wild(c) != other and (
        len(faces) == 1 or any(faces <= set(meld) for meld in c.state.pieces.grid.melds if len(meld) == 3)
    )


def is_nearer(c, hand, other, fewer, count):
    """By the solver's own distance, which tests/games holds to a search of every draw."""
    return fewer == Solver(c.state.pieces).distance(hand, 14) < count == Solver(c.state.pieces).distance(other, 14)


def fits(c, piece):
    table = c.state.pieces
    return any(
        f"*{table.face(piece)}" in meld["words"]
        or (meld["kind"] != "pair" and table.kind(table.with_word(meld["words"], piece)))
        for meld in c.view["melds"]
    )


def offered(c, piece):
    return piece == c.view["discards"][-1]["piece"]


def following(c):
    return (c.seat + 1) % c.match.seats


def opened(match, c):
    return match._state.opened[c.seat]


def value(c, hand):
    return c.state.pieces.value(piece for piece in hand if piece != wild(c))


def lead(c, match):
    return len(match.scores) * match.scores[c.seat] - sum(match.scores)


TRUTHS = {
    "shows": lambda c, piece: (
        piece == c.view["indicator"] and piece in c.hand and c.one.view(None)["shown_by"] == c.seat
    ),
    "finishes": lambda c, better: c.one.view(None)["finisher"] == c.seat != c.other.view(None)["finisher"],
    "finishes_with_okey": lambda c: c.pieces[0] == wild(c) and lead(c, c.one) > lead(c, c.other),
    "throws_wild": lambda c, worse: worse == wild(c),
    "fined": lambda c, worse: (
        fits(c, worse) and c.other.view(None)["fines"][c.seat] > c.one.view(None)["fines"][c.seat]
    ),
    "playable": lambda c, worse: fits(c, worse) and not fits(c, c.pieces[0]),
    "waits": lambda c, better, worse, count: waits(c, better) == count > 0 == waits(c, worse),
    "more_waits": lambda c, better, worse, count, fewer: waits(c, better) == count > fewer == waits(c, worse),
    "meld_points": lambda c, better, worse, count, fewer: (
        points(c, c.without(better)) == count > fewer == points(c, c.without(worse))
    ),
    "breaks_meld": lambda c, better, worse: (
        melded(c, c.hand) == melded(c, c.without(better)) > melded(c, c.without(worse))
    ),
    "breaks_pair": lambda c, worse, count: pairs(c, c.without(c.pieces[0])) == count > pairs(c, c.without(worse)),
    "nearer": lambda c, better, worse, **counts: is_nearer(c, c.without(better), c.without(worse), **counts),
    "lone": lambda c, better, worse: (
        not any(go_together(c, better, each) for each in c.without(better))
        and any(go_together(c, worse, each) for each in c.without(worse))
    ),
    "more_helpers": lambda c, better, worse, count, fewer: helpers(c, better) == count > fewer == helpers(c, worse),
    "counts_against": lambda c, better, worse, count, fewer: (
        opened(c.match, c) and value(c, [better]) == count > fewer == value(c, [worse])
    ),
    "high_for_opening": lambda c, better, worse: not opened(c.match, c) and value(c, [better]) < value(c, [worse]),
    "rack_counts": lambda c, better, worse, fewer, count: (
        [fewer, count]
        == [counted_rack(c.state.pieces, 0, each.view(c.seat)["hand"])["count"] for each in (c.one, c.other)]
    ),
    "feeding_fine": lambda c, better, worse, fewer, count: (
        not c.state.opened[following(c)] and 10 * value(c, [better]) == fewer < count == 10 * value(c, [worse])
    ),
    "feeds": lambda c, worse, piece: piece in c.state.racks.hands[following(c)] and go_together(c, worse, piece),
    "spurned": lambda c, better: f"{following(c)} discard {better}" in c.match.record()["moves"],
    "no_nearer": lambda c, piece: (
        offered(c, piece)
        and pairs(c, [*c.hand, piece]) == pairs(c, c.hand)
        and not finishing_throws(c.state.pieces, [*c.hand, piece])
    ),
    "makes_no_meld": lambda c, piece: offered(c, piece) and melded(c, [*c.hand, piece]) == melded(c, c.hand),
    "take_finishes": lambda c, piece: (
        offered(c, piece) and any(move.startswith("finish") for move in c.one.legal(c.seat))
    ),
    "take_nears": lambda c, piece, **counts: offered(c, piece) and is_nearer(c, [*c.hand, piece], c.hand, **counts),
    "take_opens": lambda c, piece, count: (
        count == points(c, [*c.hand, piece]) and any(move.startswith("open") for move in c.one.legal(c.seat))
    ),
    "take_falls_short": lambda c, piece, count, needed: (
        count == points(c, [*c.hand, piece]) < needed == c.state.thresholds(c.seat)["melds"]
    ),
    "take_playable": lambda c, piece: offered(c, piece) and fits(c, piece) and opened(c.match, c),
    "take_wild": lambda c, piece: offered(c, piece) and piece == wild(c),
    "take_melds": lambda c, piece: offered(c, piece) and melded(c, [*c.hand, piece]) > melded(c, c.hand),
    "take_pairs": lambda c, piece, count: offered(c, piece) and pairs(c, [*c.hand, piece]) == count > pairs(c, c.hand),
    "opens": lambda c, count: opened(c.one, c) == {"way": "melds", "size": count},
    "opens_pairs": lambda c, count: opened(c.one, c) == {"way": "pairs", "size": count},
    "waits_for_melds": lambda c, count, needed: (
        opened(c.other, c)["way"] == "pairs" and count == points(c, c.hand) < needed
    ),
    "wins_wild": lambda c, piece, wild: c.one.view(c.seat)["hand"].count(wild) == c.hand.count(wild) + 1,
    "lays_points": lambda c, count: value(c, c.hand) - value(c, c.one.view(c.seat)["hand"]) == count,
    "keeps_wild": lambda c, wild: c.one.view(c.seat)["hand"].count(wild) > c.other.view(c.seat)["hand"].count(wild),
}
