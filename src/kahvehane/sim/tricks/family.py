"""Puts a trick game's model together, from what seven games share and what is its own."""

from collections.abc import Callable, Mapping
from itertools import chain
from random import Random
from typing import Any

from kahvehane.engine.game import Game
from kahvehane.sim.contract import Hidden, Model
from kahvehane.sim.fields import Spec
from kahvehane.sim.records import Record
from kahvehane.sim.tricks import hidden
from kahvehane.sim.tricks.actions import ACTIONS, NUMBER
from kahvehane.sim.tricks.phases import deal, legal, step
from kahvehane.sim.tricks.scoring import winners
from kahvehane.sim.tricks.state import PINIK_STEP, PINIK_WIDTH, WIDTH, Tricks, bits_of_cards


def trick_model(
    game: Game,
    most_points: int,
    fields: Mapping[str, Spec],
    observe: Callable[[Tricks, int, Record], None],
    from_view: Callable[[Tricks, Any], None],
    impose: Callable[[Any, Tricks], None] = hidden.impose,
    invent_past: Callable[[Tricks, Random], bool] = hidden.invent_kitty,
) -> Model:
    bits = bits_of_cards(game.id)
    width, rank, copies = (PINIK_WIDTH, PINIK_STEP, 4) if game.id == "pinik" else (WIDTH, 1, 1)
    pack = {"width": width, "step": rank, "suit": (1 << width) - 1, "pack": copies * sum(bits.values())}
    model: Model = Model(
        game=game,
        state=Tricks,
        actions=tuple(chain(*ACTIONS[game.id].values())),
        pieces=tuple(bits),
        most_points=most_points,
        fields=fields,
        deal=deal,
        legal=legal,
        step=step,
        winners=winners,
        observe=observe,
        from_view=from_view,
        hidden=Hidden(lambda view: hidden.unseen_in(model.known(view)[0]), hidden.lay_out, impose, invent_past),
        constants={"game": NUMBER[game.id], **pack},
    )
    return model
