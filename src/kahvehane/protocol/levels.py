"""The bots' levels, weakest first: apprentice, journeyman, master."""

from typing import Literal, get_args

Level = Literal["cirak", "kalfa", "usta"]
LEVELS: tuple[Level, ...] = get_args(Level)

LEVEL_NAMES: dict[Level, str] = {"cirak": "Çırak", "kalfa": "Kalfa", "usta": "Usta"}
Chooser = Literal["cirak", "kalfa", "usta", "lot"]
"""What chose a move that no person did: a bot of some level, or a random draw among the legal moves."""
