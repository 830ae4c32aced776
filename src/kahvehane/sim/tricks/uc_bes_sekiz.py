"""The compiled model of 3-5-8."""

from random import Random

import numpy as np

from kahvehane.games.tricks import uc_bes_sekiz as rules
from kahvehane.games.tricks.masks import FULL, bits_of, highest
from kahvehane.sim.bits import first, last
from kahvehane.sim.compiled import compilable
from kahvehane.sim.contract import NONE, relative
from kahvehane.sim.fields import by_seat, pieces_by_seat
from kahvehane.sim.records import Record
from kahvehane.sim.tricks import hidden
from kahvehane.sim.tricks.family import trick_model
from kahvehane.sim.tricks.scoring import target_of
from kahvehane.sim.tricks.state import BIT, BURY, GIVE, KITTY_PILE, PLAY, RETURN, SEATS, TRUMP, UC_BES_SEKIZ, Tricks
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
    may_hold, dealer = _may_hold(view), view["dealer"]
    may_bury = may_hold[dealer]
    if not state.sizes[KITTY_PILE] and dealer != view["seat"]:
        state.by_kitty = may_hold[KITTY_PILE] & ~may_hold[dealer]
        may_hold[dealer] |= may_hold[KITTY_PILE]
    may_hold += [may_hold[dealer] if view["options"]["kitty_first"] else may_bury] * SEATS
    state.lacks[:] = [FULL.all & ~cards for cards in may_hold]
    read_tricks(state, view, UC_BES_SEKIZ)


def _may_hold(view: rules.UcBesSekizView) -> list[int]:
    """For each hand and the kitty, the cards that may lie in it after the trades so far."""
    may_hold = [FULL.all] * SEATS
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
    return may_hold


def invent_trades(world: Tricks, rng: Random) -> bool:
    """Undo the trades from the last to the first, making up those that only the other two seats have seen."""
    if not hidden.invent_kitty(world, rng):
        return False
    hands = [hidden.ever_held(world, seat) & ~int(world.kitty) for seat in range(world.seats)]
    for trade in reversed(range(world.traded + (world.phase == RETURN))):
        giver, taker = world.givers[trade], world.takers[trade]
        ways = [(card, 0) for card in bits_of(hands[taker])] if trade == world.traded else _trades(hands, giver, taker)
        if world.given[trade] != NONE:
            ways = [way for way in ways if way == (_card(world.given[trade]), _card(world.returned[trade]))]
        if not ways:
            return False
        # Most ways would leave some card far from where an earlier trade put it, so those that bring one back go first.
        givers, takers = _left_with(world, trade, giver), _left_with(world, trade, taker)
        rng.shuffle(ways)
        given, returned = max(ways, key=lambda way: _homecomings(way[0], way[1], givers, takers))
        world.given[trade], world.returned[trade] = last(given), last(returned)
        hands[giver], hands[taker] = hands[giver] ^ given ^ returned, hands[taker] ^ given ^ returned
    return True


def _card(place: int) -> int:
    return 0 if place == NONE else 1 << int(place)


def _trades(hands: list[int], giver: int, taker: int) -> list[tuple[int, int]]:
    """Each card given and card returned that could have left these hands. One may have come straight back."""
    tops = [card for card in bits_of(hands[giver]) if not FULL.above[card] & hands[taker]]
    return [(given, top) for top in tops for given in bits_of(top | hands[taker] & FULL.suit_of[top])]


def _left_with(world: Tricks, trades: int, seat: int) -> int:
    """The cards that this seat is known to have held after so many trades."""
    cards = 0
    for trade in range(trades):
        given, returned = _card(world.given[trade]), _card(world.returned[trade])
        if world.takers[trade] == seat:
            cards = (cards | given) & ~returned
        elif world.givers[trade] == seat:
            cards = cards & ~given | returned
    return cards


def _homecomings(given: int, returned: int, givers: int, takers: int) -> int:
    """How many cards the undoing of a trade brings back to the seat that is known to have had them, less those that
    it takes away."""
    brought, taken = given & givers | returned & takers, given & takers | returned & givers
    return brought.bit_count() - taken.bit_count()


def impose(table: rules.UcBesSekiz, world: Tricks) -> None:
    hidden.impose(table, world)
    for trade, given, returned in zip(table.trades, world.given.tolist(), world.returned.tolist(), strict=False):
        trade["given"] = None if given == NONE else FULL.card[1 << given]
        trade["returned"] = None if returned == NONE else FULL.card[1 << returned]


MODEL = trick_model(rules.GAME, 50, FIELDS, observe, from_view, impose, invent_trades)
