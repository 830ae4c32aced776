"""The board games in numbers."""

from itertools import permutations

from kahvehane.games.boards import tavla
from kahvehane.games.boards.dokuz_tas_board import BIT, STONES
from kahvehane.games.boards.tavla_board import BAR, CHECKERS
from kahvehane.lab.encodings.sketch import Scheme, Sketch, View, every

POINTS = tuple(BIT)


def _tavla(view: View, sketch: Sketch) -> None:
    for name, seat in (("mine", view["seat"]), ("theirs", 1 - view["seat"])):
        side = view["board"][seat]
        sketch.row(name, side, CHECKERS)
        sketch.row(f"{name}_blots", [count == 1 for count in side[1:BAR]])
        sketch.row(f"{name}_closed", [count > 1 for count in side[1:BAR]])
    sketch.by_seat("pips", view["pips"], CHECKERS * BAR)
    sketch.row("dice", [view["dice"].count(face) for face in tavla.FACES], 4)
    sketch.number("due", view["due"], 4)
    sketch.row("hitters", [point in (view["hitters"] or ()) for point in tavla.FACES])


def _dokuz_tas(view: View, sketch: Sketch) -> None:
    sketch.pieces_by_seat("stones", view["stones"])
    sketch.by_seat("to_place", view["to_place"], STONES)
    sketch.by_seat("flying", view["flying"])
    sketch.number("taking", view["taking"])
    sketch.number("quiet", view["quiet"], 200)
    for name, word in (("drawing_from", 1), ("drawing_to", 2)):
        sketch.pieces(name, {move.split()[word] for move in view["drawing"]})


SCHEMES = {
    "tavla": Scheme((), 25, lambda: [*tavla.STEPS, "pass", "accept", "decline"], _tavla),
    "dokuz_tas": Scheme(
        POINTS,
        1,
        lambda: every("place", POINTS) + every("take", POINTS) + every("move", map(" ".join, permutations(POINTS, 2))),
        _dokuz_tas,
    ),
}
