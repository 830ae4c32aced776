"""Deals for the meld games. With R5 as the indicator, R6 is the okey."""

from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir
from tests.support.matches import dealt


def okey(hands, indicator="R5", stock="", **options):
    return dealt("okey", _piles(hands, indicator, stock), [15, 14, 14, 14, 1, 48], TILES, **options)


def yuzbir(hands, stock="", **options):
    """Both okeys lie at the bottom of the stock, unless they are named."""
    pack = sorted(TILES, key=lambda tile: tile == "R6")
    return dealt("yuzbir", _piles(hands, "R5", stock), [22, 21, 21, 21, 1, 20], pack, **options)


def fifty_one(hands, stock="", **options):
    pack = sorted(ellibir.PACKS, key=lambda card: card == "JK")
    return dealt("ellibir", _piles(hands, stock), [15, 14, 14, 14, 49], pack, **options)


def diving(hands, stock="", **options):
    return dealt("anastra", _piles(hands, stock), anastra.SIZES, anastra.PACKS, **options)


def _piles(hands, *others):
    return "|".join([hands + "|" * (3 - hands.count("|")), *others])


def throw_round(match, turns=3):
    """So many seats draw and throw what they drew."""
    for _ in range(turns):
        seat = match.turn[0]
        match.play(seat, "draw")
        match.play(seat, f"discard {match._state.racks.hands[seat][-1]}")
    return match
