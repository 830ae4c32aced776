"""Deals for the meld games. With R5 as the indicator, R6 is the okey."""

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir
from kahvehane.games.melds.racks import pile_sizes
from tests.support.matches import dealt, play

ALL_MELDS = "R1 R2 R3 K10 K11 K12 K13 Y11 Y12 Y13 B11 B12 B13 R7 R8 R9 Y4 Y5 Y6 B5 B6 B7"
"""Twenty-two tiles. The most points leave out the first run, and a finish leaves out one tile of the second."""


def okey(hands, indicator="R5", stock="", **options):
    return _dealt("okey", TILES, 14, hands, [indicator, stock], options)


def yuzbir(hands, stock="", **options):
    """Both okeys lie at the bottom of the stock, unless they are named."""
    return _dealt("yuzbir", sorted(TILES, key=lambda tile: tile == "R6"), 21, hands, ["R5", stock], options)


def fifty_one(hands, stock="", **options):
    return _dealt("ellibir", sorted(ellibir.PACKS, key=lambda card: card == "JK"), 14, hands, [stock], options)


def diving(hands, stock="", **options):
    return _dealt("anastra", anastra.PACKS, anastra.HAND, hands, [stock], options, starter=None)


def _dealt(game, pack, hand, hands, others, options, starter=0):
    seats = options.get("seats", 4)
    piles = "|".join([hands + "|" * (seats - 1 - hands.count("|")), *others])
    return dealt(game, piles, pile_sizes(pack, seats, hand, starter, len(others) - 1), pack, **options)


def throw_round(match, turns=3):
    """So many seats draw and throw what they drew."""
    for _ in range(turns):
        seat = match.turn[0]
        match.play(seat, "draw")
        match.play(seat, f"discard {match._state.racks.hands[seat][-1]}")
    return match


def crowded_yuzbir():
    """Three seats have laid eighteen tiles each. Seat 0 has drawn, and could lay eighteen more."""
    openings = (
        "R11 R12 R13 | Y11 Y12 Y13 | B11 B12 B13 | R1 R2 R3 | Y1 Y2 Y3 | B1 B2 B3",
        "K11 K12 K13 | R8 R9 R10 | Y8 Y9 Y10 | K1 K2 K3 | Y4 Y5 Y6 | B4 B5 B6",
        "R11 R12 R13 | Y11 Y12 Y13 | B8 B9 B10 | R1 R2 R3 | Y1 Y2 Y3 | K4 K5 K6",
        "B11 B12 B13 | K11 K12 K13 | K8 K9 K10 | B1 B2 B3 | K1 K2 K3 | Y4 Y5 Y6",
    )
    hands = [
        f"{opening.replace(' |', '')} {spare}"
        for opening, spare in zip(openings, ("R8", "R9", "Y9", "B9"), strict=True)
    ]
    match = play(yuzbir(" | ".join(hands)), "discard R8")
    for opening, spare in zip(openings[1:], ("R9", "Y9", "B9"), strict=True):
        play(match, "draw", f"open {opening}", f"discard {spare}")
    return play(match, "draw")


def close_hand(rng, pack, pieces, size):
    """From a few neighbouring ranks, which may go round the corner, so that it is full of melds and pairs."""
    start, width = rng.randrange(13), size // 8 + rng.choice((1, 2, 2, 4, 10))
    ranks = {piece: pieces.grid.place[pieces.face(piece)][0] for piece in pack if piece != pieces.wild}
    plain = [piece for piece in pack if piece in ranks and (ranks[piece] - start) % 13 < width]
    wilds = rng.randint(0, pack.count(pieces.wild))
    return rng.sample(plain, size - wilds) + [pieces.wild] * wilds
