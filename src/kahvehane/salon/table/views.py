"""What each viewer is shown of one position. A view is built only when somebody needs it, and kept as JSON."""

from collections.abc import Sequence
from typing import Any

from msgspec import json

from kahvehane.engine.match import Match

SPECTATORS = -1
"""Their place among the viewers, after the seats."""
OWN_KEYS = ("seat", "legal", "concessions", "hand")
CUT_SHORT = {"turn": [], "legal": [], "concessions": [], "over": True}

_Parts = tuple[dict[str, Any], bytes]
"""A view in two: its `OWN_KEYS`, and the JSON of the rest without its opening brace."""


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
        self._public: _Parts | None = None
        """The spectators' view."""

    def __getitem__(self, viewer: int) -> dict[str, Any]:
        return self._shown(viewer, self.match.view(self.seat_for(viewer)))

    def seat_for(self, viewer: int) -> int | None:
        """Whose view this viewer gets."""
        return None if viewer == SPECTATORS else self.acting.get(viewer, viewer)

    def json(self, viewer: int) -> bytes:
        """A viewer's view, without the game's `past`.

        Seats that see only their hand beyond what spectators do share all the rest.
        """
        if encoded := self._encoded.get(viewer):
            return encoded
        match, seat = self.match, self.seat_for(viewer)
        if seat is None or self._cut_short or (hand := match.hand_alone(seat)) is None:
            own, rest = (seat is None and self._public) or self._parts(viewer)
            encoded = b"%b,%b" % (json.encode(own)[:-1], rest)
        else:
            legal = json.encode(match.legal(seat)) if viewer in self.acting else b"[]"
            concessions = json.encode(match.concessions(seat)) if match.game.has_concessions else b"[]"
            members = seat, legal, concessions, json.encode(hand), (self._public or self._parts(SPECTATORS))[1]
            encoded = b'{"seat":%d,"legal":%b,"concessions":%b,"hand":%b,%b' % members
        self._encoded[viewer] = encoded
        return encoded

    def versions_after(self, before: "Views", versions: tuple[int, ...]) -> tuple[int, ...]:
        """Each viewer's rises if their view has changed. All views name the turn, so when it moves none is built."""
        if self.match.turn != before.match.turn and not self._cut_short:
            return tuple([version + 1 for version in versions])
        viewers = zip((*range(self.match.seats), SPECTATORS), versions, strict=True)
        return tuple([version + (self.json(viewer) != before.json(viewer)) for viewer, version in viewers])

    def _parts(self, viewer: int) -> _Parts:
        view = self._shown(viewer, self.match.present(self.seat_for(viewer)))
        parts = {key: view.pop(key) for key in OWN_KEYS if key in view}, json.encode(view)[1:]
        if viewer == SPECTATORS:
            self._public = parts
        return parts

    def _shown(self, viewer: int, view: dict[str, Any]) -> dict[str, Any]:
        if viewer not in self.acting:
            view["legal"] = []
        return view | self._cut_short if self._cut_short else view
