"""Any allowed move of 101, 51 or Anastra, as a change to the view's world from which playouts can go on."""

from typing import cast

from kahvehane.bots.compiled import Array
from kahvehane.bots.melds.actions import DRAW
from kahvehane.bots.melds.bits import numbers
from kahvehane.bots.melds.laying import Kalfa
from kahvehane.bots.melds.sampling import world_of
from kahvehane.bots.melds.world import OVER, THROW
from kahvehane.engine.game import View
from kahvehane.games import find_game
from kahvehane.games.melds.laying import LayingState, LayingView
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.racks import Discard, Racks
from kahvehane.games.melds.solver import without


def world_after(view: LayingView, pieces: Pieces, move: str) -> Array:
    verb, _, rest = move.partition(" ")
    if verb in ("open", "meld", "add", "swap"):
        return _after_laying(view, pieces, move)
    world = world_of(_given_back(view) if verb == "undo" else view, pieces)
    world["forced"] = DRAW
    if verb == "discard":
        world["step"], world["forced"] = THROW, numbers(pieces)[rest]
    elif verb == "take":  # What cannot be used is given back, and that comes to a draw.
        player, depth = Kalfa(view, pieces), int(rest or 1)
        if player.frees_wild(player.pile[-depth]) or player.plans(*player.taking(depth)):
            world["forced"] = depth
    return world


def _given_back(view: LayingView) -> LayingView:
    """A view does not say what was laid since the take, so that stays on the table."""
    seat, known = view["turn"][0], view["known"][view["turn"][0]]
    taken = known[max(place for place, piece in enumerate(known) if piece == view["debt"]) :]
    before = view.copy()
    before["hand"], before["phase"], before["debt"] = without(view["hand"], taken), "draw", None
    before["discards"] = view["discards"] + [Discard(seat=(seat - 1) % view["seats"], piece=each) for each in taken]
    return before


def _after_laying(view: LayingView, pieces: Pieces, move: str) -> Array:
    """By the rules themselves, on a state that holds only what the view shows. Raises `ValueError`."""
    seat, state = view["turn"][0], find_game(view["game"]).state(view["seats"], view["options"])
    assert isinstance(state, LayingState)
    state.racks = Racks([list(known) for known in view["known"]], [""] * view["stock"], view["indicator"])
    state.racks.hands[seat], state.racks.known = list(view["hand"]), [list(known) for known in view["known"]]
    state.racks.discards = [(discard["seat"], discard["piece"]) for discard in view["discards"]]
    state.melds = [{**meld, "words": list(meld["words"])} for meld in view["melds"]]
    state.opened, state.debt, state.phase, state.turn = list(view["opened"]), view["debt"], view["phase"], (seat,)
    if not state.allows(seat, move):
        raise ValueError(f"that is no opening: {state.refusal(seat, move)}")
    common = cast(View, {key: value for key, value in view.items() if key in View.__annotations__})
    unmoved = world_of(state.view(seat, common), pieces)
    state.play(seat, move)
    world = world_of(state.view(seat, common), pieces)
    # The state knows neither the fines nor the captures so far, only what this move adds.
    world["merits"] += world_of(view, pieces)["merits"] - unmoved["merits"]
    world["opened_now"] = move.startswith("open")
    if state.phase == "void":
        world["step"], world["merits"] = OVER, 0
    return world
