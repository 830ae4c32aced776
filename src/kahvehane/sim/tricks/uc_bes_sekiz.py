"""The compiled model of 3-5-8."""

from functools import reduce
from operator import or_

import numpy as np

from kahvehane.games.tricks import uc_bes_sekiz as rules
from kahvehane.games.tricks.masks import FULL, highest
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import NONE, relative
from kahvehane.sim.fields import by_seat, pieces_by_seat
from kahvehane.sim.records import Record
from kahvehane.sim.tricks import hidden
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.scoring import target_of
from kahvehane.sim.tricks.state import (
    BIT,
    BURY,
    GIVE,
    KITTY_PILE,
    PLAY,
    RETURN,
    SEATS,
    TRUMP,
    UC_BES_SEKIZ,
    Tricks,
)
from kahvehane.sim.tricks.views import (
    KITTY_FIELDS,
    observe_kitty,
    observe_tricks,
    read_kitty,
    read_tricks,
    trick_fields,
)

PHASES = np.array([GIVE, RETURN, TRUMP, BURY, PLAY])
FIELDS = trick_fields(PHASES) | KITTY_FIELDS
FIELDS |= {"targets": by_seat(8), "given": pieces_by_seat(), "returned": pieces_by_seat(), "trading": by_seat()}


@compilable
def observe(state: Tricks, viewer: int, seen: Record) -> None:
    observe_tricks(state, viewer, seen, PHASES)
    observe_kitty(state, viewer, seen)
    for seat in range(state.seats):
        seen.targets[relative(state, viewer, seat)] = target_of(state, seat)
    for trade in range(state.trades):
        giver, taker = relative(state, viewer, state.givers[trade]), relative(state, viewer, state.takers[trade])
        is_own = not giver or not taker
        if is_own and state.given[trade] != NONE:
            seen.given[taker, -1 - state.given[trade]] = 1
        if is_own and state.returned[trade] != NONE:
            seen.returned[giver, -1 - state.returned[trade]] = 1
        if trade == state.traded:
            seen.trading[giver] = seen.trading[taker] = 1


def from_view(state: Tricks, view: rules.UcBesSekizView) -> None:
    trades = view["trades"]
    state.bidder, state.trades, state.traded = view["dealer"], len(trades), view["traded"]
    state.givers[: len(trades)] = [trade["giver"] for trade in trades]
    state.takers[: len(trades)] = [trade["taker"] for trade in trades]
    state.given[: len(trades)] = [first(BIT[trade["given"]]) if trade["given"] else NONE for trade in trades]
    state.returned[: len(trades)] = [first(BIT[trade["returned"]]) if trade["returned"] else NONE for trade in trades]
    read_kitty(state, view)
    state.lacks[:] = [FULL.all & ~cards for cards in _may_hold(view, not state.sizes[KITTY_PILE])]
    read_tricks(state, view, UC_BES_SEKIZ)


def _may_hold(view: rules.UcBesSekizView, is_kitty_taken: bool) -> list[int]:
    """By pile, the cards that may have come to it, through the trades and the dealer's burying."""
    may_hold, dealer = [FULL.all] * SEATS, view["dealer"]
    for nth, trade in enumerate(view["trades"][: view["traded"] + (view["phase"] == "return")]):
        giver, taker = trade["giver"], trade["taker"]
        if trade["given"]:
            given, returned = BIT[trade["given"]], BIT.get(trade["returned"] or "", 0)
            may_hold = [cards & ~(given | returned) for cards in may_hold]
            may_hold[taker] = (may_hold[taker] | given) & ~FULL.above.get(returned, 0) & ~returned
            may_hold[giver] |= returned
        else:
            # A card that outranks all the taker's of its suit comes straight back, once the trade is done.
            tops = [highest(cards) for suit in FULL.suit.values() if (cards := may_hold[taker] & suit)]
            stays = sum(FULL.suit_of[top] & top - 1 for top in tops) if nth < view["traded"] else FULL.all
            may_hold[giver], may_hold[taker] = (
                may_hold[giver] | may_hold[taker],
                may_hold[taker] | may_hold[giver] & stays,
            )
    if is_kitty_taken:
        may_hold[dealer] |= may_hold[KITTY_PILE]
    # In a match that was dealt anew, a card that the trades left with this seat may be anywhere.
    astray = FULL.all & ~reduce(or_, (cards for pile, cards in enumerate(may_hold) if pile != view["seat"]))
    return [cards | astray for cards in may_hold + [may_hold[dealer]] * SEATS]


def impose(table: rules.UcBesSekiz, world: Tricks) -> None:
    hidden.impose(table, world)
    for trade, given, returned in zip(table.trades, world.given.tolist(), world.returned.tolist(), strict=False):
        trade["given"] = None if given == NONE else FULL.card[1 << given]
        trade["returned"] = None if returned == NONE else FULL.card[1 << returned]


MODEL = trick_model(rules.GAME, 50, FIELDS, observe, from_view, impose)
