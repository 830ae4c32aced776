"""Okey tiles, written colour then number: `R7`, `K13`. A false okey is `F`."""

Tile = str

COLOURS = "RYBK"
NUMBERS = range(1, 14)
FALSE_OKEY = "F"
TILES: tuple[Tile, ...] = (*(f"{colour}{number}" for colour in COLOURS for number in NUMBERS), FALSE_OKEY) * 2


def okey_for(indicator: Tile) -> Tile:
    """The okey that an indicator makes: the next number in its colour."""
    return f"{indicator[0]}{int(indicator[1:]) % len(NUMBERS) + 1}"
