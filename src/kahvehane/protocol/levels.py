"""The bots' levels, weakest first: apprentice, journeyman, master."""

from typing import Literal, get_args

Level = Literal["cirak", "kalfa", "usta"]
LEVELS: tuple[Level, ...] = get_args(Level)
