"""The cards that a seat cannot see in a game of tricks, and how they are dealt anew."""

from typing import Any

from kahvehane.engine.cards import PACK
from kahvehane.games.tricks.kitty import KITTY
from kahvehane.games.tricks.maca_kizi import PASSED
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, Unseen, weights_of
from kahvehane.sim.tricks.melds import meld_points
from kahvehane.sim.tricks.phases import takes_kitty_first
from kahvehane.sim.tricks.state import (
    ASIDE,
    KITTY_PILE,
    MACA_KIZI,
    PINIK,
    PINIK_CARDS,
    PINIK_WIDTH,
    PLACES,
    PLAY,
    RETURN,
    SEATS,
    WIDTH,
    Tricks,
)

LEAST_MELD = 20


def _places(pile: int, step: int) -> list[int]:
    """Of each card in a pile, once for each copy."""
    places = []
    while pile:
        places.append(place := ((pile & -pile).bit_length() - 1) // step * step)
        pile -= 1 << place
    return places


def unseen_in(known: Tricks) -> Unseen:
    """From a state that was made from a view. A piece is a card's place, and its home a pile."""
    cards, step, homes = int(known.live), int(known.step), []
    for pile, (sure, count) in enumerate(zip(known.hands.tolist(), known.sizes.tolist(), strict=True)):
        if count:
            cards -= sure
            homes += [pile] * (count - len(_places(sure, step)))
    return Unseen(_places(cards, step), homes, weights_of(~known.lacks, PLACES)[homes])  # type: ignore[arg-type]


@compilable
def lay_out(state: Tricks, order: Array, homes: Array) -> int:
    """Every meld is shown in Pinik, so a hand that has another is a fault."""
    for place in range(len(order)):
        state.hands[homes[place]] += 1 << order[place]
    if not state.is_rough:
        _invent_past(state)
    unshown = 0
    for seat in range(SEATS if state.game == PINIK and state.phase == PLAY else 0):
        if seat != state.viewer:
            unshown += meld_points(held(state, seat), first(state.trumps) // PINIK_WIDTH) - state.melds[seat]
    return -(-unshown // LEAST_MELD)


@compilable
def held(state: Tricks, seat: int) -> int:
    """A seat's hand, with the cards that it has played."""
    return int(state.hands[seat] + state.played[seat])


@compilable
def _any_of(state: Tricks, cards: int, count: int) -> int:
    picked = 0
    for _ in range(count):
        rest = cards ^ picked
        for _ in range(below(state, size(rest))):
            rest &= rest - 1
        picked |= rest & -rest
    return picked


@compilable
def _invent_past(state: Tricks) -> None:
    """Make up the passes, the kitty and the trades that only other seats have seen, to suit where the cards now lie."""
    if state.game == MACA_KIZI and state.phase == PLAY and state.pass_to:
        for seat in range(SEATS):
            if not state.hands[ASIDE + seat]:
                state.hands[ASIDE + seat] = _any_of(state, held(state, (seat + state.pass_to) % SEATS), PASSED)
    if state.seats < SEATS and not state.hands[KITTY_PILE] and not state.kitty:
        buried = state.hands[ASIDE + state.bidder] if takes_kitty_first(state) else 0
        state.kitty = _any_of(state, held(state, state.bidder) | buried, KITTY)
    if state.phase == RETURN and state.given[state.traded] == NONE:
        state.given[state.traded] = first(_any_of(state, state.hands[state.turn], 1))
    for trade in range(state.traded):
        if state.given[trade] == NONE:
            state.given[trade] = state.returned[trade] = _boomerang(state, state.givers[trade], state.takers[trade])


@compilable
def _boomerang(state: Tricks, giver: int, taker: int) -> int:
    """The place of a card of the giver's that would come straight back, or else of its highest."""
    own = (held(state, giver) | state.hands[ASIDE + giver]) & ~state.kitty
    theirs = (held(state, taker) | state.hands[ASIDE + taker]) & ~state.kitty
    for at in range(0, 4 * WIDTH, WIDTH):
        if own & state.suit << at > theirs & state.suit << at:
            return last(own & state.suit << at)
    return last(own)


def impose(table: Any, world: Tricks) -> None:
    """The hands, and the kitty if there is one."""
    cards = table.cards
    used, step = cards.earlier | cards.table, int(world.step)
    names = PINIK_CARDS if world.game == PINIK else PACK
    for seat in range(world.seats):
        hand = [names[-1 - place // step] for place in _places(int(world.hands[seat]), step)]
        cards.hands[seat] = cards.pack.mask_of(hand, used)
        used |= cards.hands[seat]
    if world.seats < SEATS:
        table.kitty.cards = int(world.kitty | world.hands[KITTY_PILE])
        table.kitty.buried = int(world.hands[ASIDE:].sum())
