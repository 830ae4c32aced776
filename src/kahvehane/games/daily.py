"""The games of Günün eli, each with the setup of a match that takes a few minutes."""

from typing import Any

DAILY_SETUPS: tuple[dict[str, Any], ...] = (
    {"game": "ihaleli", "options": {"deals": 4}},
    {"game": "yuzbir", "options": {"deals": 1}},
    {"game": "pisti", "seats": 2, "options": {"target": 51}},
    {"game": "tavla", "options": {"target": 2}},
)
