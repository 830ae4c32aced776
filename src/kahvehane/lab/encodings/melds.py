"""The games of runs and groups in numbers.

An action names a meld by its faces, so a false okey is written as the tile that it stands for.
"""

from collections.abc import Iterator
from functools import partial
from itertools import combinations

from kahvehane.engine.tiles import FALSE_OKEY, TILES, okey_for
from kahvehane.games.melds import anastra, ellibir
from kahvehane.games.melds.pieces import CARD_GRID, TILE_GRID, Grid
from kahvehane.lab.encodings.sketch import Scheme, Sketch, View, every, gathered, partners

MOST_MELDS = 35
"""That a table can hold, when each has three pieces or more."""
MOST_MELDS_AND_PAIRS = 53


def _laying_actions(grid: Grid, pack: tuple[str, ...], wilds: int, pairs: bool, takes: list[str]) -> Iterator[str]:
    yield from (*every("discard", pack), "draw", *takes, "undo", "open melds", *["open pairs"] * pairs)
    for faces in grid.melds:
        for wild in (chosen for count in range(wilds + 1) for chosen in combinations(faces, count)):
            yield " ".join(["meld", *(f"*{face}" if face in wild else face for face in faces)])
    for face in grid.place:
        yield from every("meld", (f"{face} {face}", f"{face} *{face}", f"*{face} *{face}")) if pairs else ()
        for meld in range(MOST_MELDS_AND_PAIRS if pairs else MOST_MELDS):
            yield f"add {face} to {meld}"
            yield from (f"add *{face} to {meld}", f"swap {face} at {meld}") if wilds else ()


def _action_for(move: str, view: View) -> str:
    verb, _, rest = move.partition(" ")
    if verb == "open":
        return "open pairs" if len(rest.partition(" | ")[0].split()) == 2 else "open melds"
    return move if verb == "discard" else _as_face(move, view)


def _as_face(words: str, view: View) -> str:
    return words.replace(FALSE_OKEY, okey_for(view["indicator"])) if view["indicator"] else words


def _racks(view: View, sketch: Sketch, tiles: bool) -> None:
    sketch.one_of("phase", view["phase"], ("draw", "discard"))
    sketch.pieces("hand", view["hand"])
    if tiles:
        sketch.pieces("indicator", [view["indicator"]])
        sketch.pieces("okey", [view["indicator"] and okey_for(view["indicator"])])
    sketch.latest("latest_discards", [discard["piece"] for discard in view["discards"]], 4 if tiles else 12)
    sketch.pieces_by_seat("discards", gathered(view, view["discards"], "piece"))
    sketch.pieces_by_seat("known", view["known"])
    sketch.by_seat("hand_sizes", view["hand_sizes"], 65)
    sketch.number("stock", view["stock"], 80)
    sketch.seats("starter", [view["starter"]])
    sketch.seats("partner", partners(view))


def _okey(view: View, sketch: Sketch) -> None:
    _racks(view, sketch, tiles=True)
    sketch.seats("shown_by", [view["shown_by"]])


def _laying(view: View, sketch: Sketch, tiles: bool) -> None:
    _racks(view, sketch, tiles)
    sketch.pieces("debt", [view["debt"]])
    sketch.pieces("playable", view["playable"])
    for way in ("melds", "pairs") if tiles else ("melds",):
        sketch.by_seat(f"opened_{way}", [bool(opening) and opening["way"] == way for opening in view["opened"]])
        sketch.number(f"threshold_{way}", view["thresholds"][way], 300 if way == "melds" else 11)
    places = MOST_MELDS_AND_PAIRS if tiles else MOST_MELDS
    melds: list[View] = [*view["melds"], *[{"words": (), "owner": None}] * (places - len(view["melds"]))]
    sketch.piles("melds", [[_as_face(word.lstrip("*"), view) for word in meld["words"]] for meld in melds])
    sketch.pieces("wilds_stand_for", [word[1:] for meld in melds for word in meld["words"] if word[0] == "*"])
    sketch.row("own_melds", [meld["owner"] in (view["seat"], *partners(view)) for meld in melds])


def _yuzbir(view: View, sketch: Sketch) -> None:
    _laying(view, sketch, tiles=True)
    sketch.by_seat("fines", view["fines"], 505)


def _anastra(view: View, sketch: Sketch) -> None:
    _laying(view, sketch, tiles=False)
    sketch.pieces_by_seat("won", view["won"])
    sketch.by_seat("laid", view["laid"], 750)


SCHEMES = {
    "okey": Scheme(
        TILES, 99, lambda: [*every("discard", TILES), *every("finish", TILES), "draw", "take", "show"], _okey
    ),
    "yuzbir": Scheme(TILES, 4000, partial(_laying_actions, TILE_GRID, TILES, 2, True, ["take"]), _yuzbir, _action_for),
    "ellibir": Scheme(
        ellibir.PACKS,
        2000,
        partial(_laying_actions, CARD_GRID, ellibir.PACKS, 2, False, ["take"]),
        partial(_laying, tiles=False),
        _action_for,
    ),
    "anastra": Scheme(
        anastra.PACKS,
        2000,
        partial(_laying_actions, CARD_GRID, anastra.PACKS, 0, False, every("take", range(1, len(anastra.PACKS)))),
        _anastra,
        _action_for,
    ),
}
