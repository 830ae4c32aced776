"""What each viewer is shown of one position. A view is built only when somebody needs it, and kept as JSON."""

from collections.abc import Sequence
from typing import Any

from msgspec import json

from kahvehane.engine.match import Match

SPECTATORS = -1
"""Their place among the viewers, after the seats."""
OWN_KEYS = ("seat", "legal", "concessions", "hand")
CUT_SHORT = {"turn": [], "legal": [], "concessions": [], "over": True}


class Views:
    __slots__ = ("_cut_short", "_encoded", "_public", "acting", "match")

    def __init__(self, match: Match, cut_short: Sequence[int] | None = None) -> None:
        """For a match that the salon has ended before its rules did, `cut_short` is its winners, if any."""
        self.match = match
        """Never played on again."""
        self.acting = {match.player_of(seat): seat for seat in reversed(match.turn)}
        """For each player who may move, the seat that they move for."""
        self._cut_short = None if cut_short is None else {**CUT_SHORT, "winners": list(cut_short)}
        self._encoded: dict[int, bytes] = {}
        self._public = b""
        """The spectators' view but for the `OWN_KEYS`."""

    def __getitem__(self, viewer: int) -> dict[str, Any]:
        return self._shown(viewer, self.match.view(self.seat_for(viewer)))

    def seat_for(self, viewer: int) -> int | None:
        """Whose view this viewer gets."""
        return None if viewer == SPECTATORS else self.acting.get(viewer, viewer)

    def json(self, viewer: int) -> bytes:
        """Without the game's `past`. Seats that see only their hand beyond what spectators do share all the rest."""
        if encoded := self._encoded.get(viewer):
            return encoded
        match, seat = self.match, self.seat_for(viewer)
        if seat is None or self._cut_short or (hand := match.hand_alone(seat)) is None:
            view = self._shown(viewer, match.present(seat))
            own = {key: view.pop(key) for key in OWN_KEYS if key in view}
            rest = json.encode(view)
            if seat is None:
                self._public = rest
        else:
            if not self._public:
                self.json(SPECTATORS)
            legal, concessions = match.legal(seat) if viewer in self.acting else [], match.concessions(seat)
            own, rest = {"seat": seat, "legal": legal, "concessions": concessions, "hand": hand}, self._public
        self._encoded[viewer] = encoded = b"%b,%b" % (json.encode(own)[:-1], rest[1:])
        return encoded

    def versions_after(self, before: "Views", versions: tuple[int, ...]) -> tuple[int, ...]:
        """Each viewer's rises if their view has changed. All views name the turn, so when it moves none is built."""
        if self.match.turn != before.match.turn and not self._cut_short:
            return tuple([version + 1 for version in versions])
        viewers = zip((*range(self.match.seats), SPECTATORS), versions, strict=True)
        return tuple([version + (self.json(viewer) != before.json(viewer)) for viewer, version in viewers])

    def _shown(self, viewer: int, view: dict[str, Any]) -> dict[str, Any]:
        if viewer not in self.acting:
            view["legal"] = []
        return view | self._cut_short if self._cut_short else view
