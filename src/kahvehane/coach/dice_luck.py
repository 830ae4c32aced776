"""The luck of a game of tavla. It needs the usta's network, and so Numba."""

from collections.abc import Sequence
from typing import Any

from kahvehane.bots import Bot
from kahvehane.bots.boards.tavla import search_for_points
from kahvehane.engine.match import CHANCE, Match
from kahvehane.games.boards.tavla_turns import after, whole_plays
from kahvehane.sim.compiled import from_cache_only


def luck_of_dice(before: Match, lines: Sequence[str]) -> list[float]:
    """By seat, the sum over the rolls of how much more each was worth, played at its best, than the average roll.

    Raises `NotCompiled` rather than keep a worker from its tables.
    """
    with from_cache_only():
        Bot("tavla").prepare()
    match, luck = before.fork(), 0.0
    for line in lines:
        match.restore([line])
        view: Any = match.view(seat := match.turn[0]) if match.turn and line.startswith(CHANCE) else None
        if view and view["phase"] == "move":
            search = search_for_points(view)
            mine, theirs = (tuple(view["board"][each]) for each in (seat, 1 - seat))
            rolled = max(search.at_a_glance(list(whole_plays(after(view)))).values())
            gain = (rolled + search.ahead((theirs, mine), 1)) * (view["cube"]["value"] if view["cube"] else 1)
            luck += -gain if seat else gain
    return [luck, -luck]
