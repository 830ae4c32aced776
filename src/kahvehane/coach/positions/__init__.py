"""A match made of a position from a real table. What the asker cannot see is filled in, and no view shows it."""

from collections.abc import Callable, Mapping
from inspect import signature
from reprlib import repr as brief

from kahvehane.coach.positions.cards import with_hand
from kahvehane.coach.positions.racks import with_rack
from kahvehane.coach.positions.reading import BadPosition
from kahvehane.coach.positions.tavla import with_id
from kahvehane.engine.match import Match
from kahvehane.engine.options import either
from kahvehane.games import GAMES

__all__ = ["BadPosition", "position"]

MAKERS: dict[str, Callable[..., Match]] = {
    "ihaleli": with_hand,
    "koz_maca": with_hand,
    "esli_koz_maca": with_hand,
    "king": with_hand,
    "maca_kizi": with_hand,
    "okey": with_rack,
    "yuzbir": with_rack,
    "tavla": with_id,
}
_PRESETS = {preset.id: (game, preset) for game in MAKERS for preset in GAMES[game].presets}


def position(game: str, seats: int | None = None, options: Mapping[str, object] | None = None, **parts: str) -> Match:
    """A match in which the seat in turn faces this position. Raises `BadPosition`.

    `game` may name a preset. The `parts` are `hand` and `bids` in a trick game; `hand`, `indicator` and `thrown` in
    Okey and 101; and `id` and `dice` in tavla.
    """
    if game in _PRESETS:
        game, preset = _PRESETS[game]
        seats, options = seats or preset.seats, {**preset.options, **(options or {})}
    if game not in MAKERS:
        raise BadPosition("no_positions", f"a position is of {either((*MAKERS, *_PRESETS))}, not of {brief(game)}")
    known, given = list(signature(MAKERS[game]).parameters)[1:], {name: text for name, text in parts.items() if text}
    for name, text in given.items():
        if name not in known or not isinstance(text, str):
            raise BadPosition(
                "bad_part", f"a position of {game} is a text each for {', '.join(known)}, not {name}={brief(text)}"
            )
    try:
        blank = Match(GAMES[game], seats, options, manual_chance=True)
    except ValueError as error:
        raise BadPosition("bad_setup", str(error)) from None
    return MAKERS[game](blank, **given)
