"""A rack of Okey or 101 before anyone has opened: the tiles, the indicator, and what has been thrown."""

from kahvehane.coach.positions.reading import BadPosition, check_copies, deal, pieces_in, pile_sizes
from kahvehane.engine.match import Match
from kahvehane.engine.tiles import FALSE_OKEY, TILES

EXAMPLE = "R7, Y1, B13, K10 or F"


def with_rack(blank: Match, hand: str = "", indicator: str = "", thrown: str = "") -> Match:
    """A full rack must throw. One that is a tile short must draw, or take the last of those `thrown`.

    Each seat in turn is taken to have drawn and thrown one of those, so they also say how much of the stock is left.
    """
    rack, shown, discards = (pieces_in(text, TILES, EXAMPLE) for text in (hand, indicator, thrown))
    if len(shown) != 1 or shown == [FALSE_OKEY]:
        raise BadPosition("bad_indicator", "the indicator is one tile, and never a false okey")
    check_copies(rack + shown + discards, TILES)
    match, (full, *_, stock) = blank.copy(), pile_sizes(blank)
    if len(rack) not in (full - 1, full):
        raise BadPosition(
            "hand_size", f"a rack has {full} tiles, or {full - 1} before a draw, and this has {len(rack)}"
        )
    if len(rack) < full and not discards:
        raise BadPosition("no_offer", f"with {full - 1} tiles, name the one that has just been thrown to you")
    if len(discards) > stock:
        raise BadPosition("stock_empty", f"the stock runs out before {len(discards)} tiles are thrown")
    seat, has_drawn = len(discards) % match.seats, len(rack) == full and bool(discards)
    held, drawn = (rack[:-1], rack[-1:]) if has_drawn else (rack, [])
    piles = {0: discards[:1], match.seats: shown, match.seats + 1: discards[1:] + drawn}
    deal(match, TILES, piles | {seat: [*piles.get(seat, ()), *held]})
    for place, tile in enumerate(discards):
        if place:
            match.play(match.turn[0], "draw")
        match.play(match.turn[0], f"discard {tile}")
    if has_drawn:
        match.play(seat, "draw")
    return match
