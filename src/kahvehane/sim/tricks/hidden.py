"""The cards that a seat cannot see in a game of tricks, and how they are dealt anew."""

from random import Random
from typing import Any

from kahvehane.engine.cards import PACK
from kahvehane.games.tricks.kitty import KITTY
from kahvehane.sim.bits import first, places, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import Unseen, weights_of
from kahvehane.sim.tricks.melds import meld_points
from kahvehane.sim.tricks.phases import takes_kitty_first
from kahvehane.sim.tricks.state import (
    ASIDE,
    KITTY_PILE,
    PINIK,
    PINIK_CARDS,
    PINIK_WIDTH,
    PLACES,
    PLAY,
    SEATS,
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
    """Every meld is shown in Pinik, so a hand that has another is a fault. So is a fifth card from the kitty."""
    for place in range(len(order)):
        state.hands[homes[place]] += 1 << order[place]
    if state.by_kitty:
        return max(size(state.by_kitty & ever_held(state, state.bidder)) - KITTY, 0)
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
def ever_held(state: Tricks, seat: int) -> int:
    """With those that it has buried, too."""
    return held(state, seat) | int(state.hands[ASIDE + seat])


def any_of(cards: int, count: int, rng: Random) -> int:
    return sum(1 << place for place in rng.sample(places(cards), count))


def invent_kitty(world: Tricks, rng: Random) -> bool:
    """If another seat has taken a kitty, pick the cards that it was of."""
    if world.seats == SEATS or world.hands[KITTY_PILE] or world.kitty:
        return True
    cards = ever_held(world, world.bidder) if takes_kitty_first(world) else held(world, world.bidder)
    sure = cards & int(world.by_kitty)
    others = cards & ~sure & ~int(world.lacks[KITTY_PILE])
    if not 0 <= KITTY - size(sure) <= size(others):
        return False
    world.kitty = sure | any_of(others, KITTY - size(sure), rng)
    return True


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
