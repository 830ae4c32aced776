"""What each viewer is shown of one position. A view is built only when somebody needs it, and kept as JSON."""

from typing import Any

from msgspec import json

from kahvehane.engine.match import Match

SPECTATORS = -1
"""Their place among the viewers, after the seats."""


class Views:
    __slots__ = ("_cut_short", "_encoded", "acting", "match")

    def __init__(self, match: Match, cut_short: bool = False) -> None:
        self.match = match
        """Never played on again."""
        self.acting = {match.player_of(seat): seat for seat in reversed(match.turn)}
        """For each player who may move, the seat that they move for."""
        self._cut_short = cut_short
        self._encoded: dict[int, bytes] = {}

    def __getitem__(self, viewer: int) -> dict[str, Any]:
        if viewer == SPECTATORS:
            view = self.match.view(None)
        elif viewer in self.acting:
            view = self.match.view(self.acting[viewer])
        else:
            view = self.match.view(viewer)
            view["legal"], view["concessions"] = [], []
        return view | {"turn": [], "legal": [], "concessions": [], "over": True} if self._cut_short else view

    def json(self, viewer: int) -> bytes:
        if viewer not in self._encoded:
            self._encoded[viewer] = json.encode(self[viewer])
        return self._encoded[viewer]

    def versions_after(self, before: "Views", versions: tuple[int, ...]) -> tuple[int, ...]:
        """Each viewer's rises if their view has changed. All views name the turn, so when it moves none is built."""
        if self.match.turn != before.match.turn and not self._cut_short:
            return tuple([version + 1 for version in versions])
        viewers = zip((*range(self.match.seats), SPECTATORS), versions, strict=True)
        return tuple([version + (self.json(viewer) != before.json(viewer)) for viewer, version in viewers])
