"""The parts of a view that several trick games have: how each is read into a state, and how it is observed."""

from collections.abc import Iterable, Sequence

import numpy as np
from numba import int64

from kahvehane.engine.cards import SUITS, Card
from kahvehane.games.tricks.auction import AuctionView
from kahvehane.games.tricks.kitty import KITTY
from kahvehane.games.tricks.play import Trick
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import Array, compilable, kernel
from kahvehane.sim.contract import NONE, View, relative
from kahvehane.sim.fields import Spec, by_seat, number, one_of, pieces, pieces_by_seat
from kahvehane.sim.records import Record, record_of
from kahvehane.sim.tricks.phases import EVERYONE, takes_kitty_first
from kahvehane.sim.tricks.play import begin_play, play_card
from kahvehane.sim.tricks.state import (
    ASIDE,
    BIT,
    KITTY_PILE,
    PHASES,
    SPADES,
    SUIT_NAMES,
    Tricks,
    bits_of_cards,
)


def pile_of(cards: Iterable[Card], bits: dict[Card, int] = BIT) -> int:
    return sum(map(bits.__getitem__, cards))


def seats_with(facts: Iterable[object]) -> int:
    """A bit for each seat of which a fact holds."""
    return sum(1 << seat for seat, fact in enumerate(facts) if fact)


def tricks_of(view: View) -> list[Trick]:
    """With the one on the table."""
    return [*view["tricks"], view["trick"]] if view["trick"] else list(view["tricks"])


def cards_played(view: View) -> list[int]:
    bits = bits_of_cards(view["game"])
    return [bits[card] for trick in tricks_of(view) for card in trick["cards"]]


def read_tricks(state: Tricks, view: View, contract: int) -> None:
    """What every game's view has. The other seats' hands are left as they are."""
    state.contract, state.dealer, state.looked = contract, view["dealer"], EVERYONE
    state.hands[view["seat"]] = pile_of(view["hand"], bits_of_cards(view["game"]))
    state.sizes[: view["seats"]], state.live = view["hand_sizes"], state.pack
    if view["trump"]:
        state.trumps = state.suit << state.width * SUIT_NAMES.index(view["trump"])
    if view["phase"] == "play" or view["tricks"]:
        leader = next((trick["leader"] for trick in tricks_of(view)), None)
        # A record is a window on its array, which is what a kernel takes.
        replay(state.base, view["turn"][0] if leader is None else leader, np.array(cards_played(view), np.int64))  # type: ignore[attr-defined]
    state.phase = PHASES.index(view["phase"])


@kernel((record_of(Tricks), int64, int64[::1]))
def replay(states: Array, leader: int, cards: Array) -> None:
    """Bring a state through the cards played."""
    state = states[0]
    turn, state.turn = state.turn, leader
    begin_play(state)
    for card in cards:
        state.hands[state.turn] += card
        play_card(state, card)
    for seat in range(state.seats):
        state.lacks[seat] |= state.denied[seat]
    state.turn = turn


def trick_fields(phases: Array, copies: int = 1) -> dict[str, Spec]:
    return {
        "phase": one_of([PHASES[phase] for phase in phases]),
        "hand": pieces(copies=copies),
        **{name: pieces_by_seat(copies) for name in ("trick", "played", "won")},
        "failed_to_follow": by_seat(each=SUITS),
        **{name: by_seat() for name in ("leader", "winning", "dealer")},
        "trump": one_of(SUITS),
        "taken": by_seat(20),
    }


@compilable
def mark_pile(state: Tricks, row: Array, pile: int) -> None:
    """Count each card of a pile in a field of pieces."""
    while pile:
        place = first(pile)
        row[len(row) - 1 - place // state.step] += 1 << place % state.step
        pile &= pile - 1


@compilable
def mark_seats(state: Tricks, viewer: int, row: Array, seats: int) -> None:
    """Mark each seat that has a bit, in a field by seat."""
    for seat in range(state.seats):
        row[relative(state, viewer, seat)] = seats >> seat & 1


@compilable
def by_seats(state: Tricks, viewer: int, row: Array, numbers: Array) -> None:
    for seat in range(state.seats):
        row[relative(state, viewer, seat)] = numbers[seat]


@compilable
def observe_tricks(state: Tricks, viewer: int, seen: Record, phases: Array) -> None:
    for nth in range(len(phases)):
        seen.phase[nth] = state.phase == phases[nth]
    mark_pile(state, seen.hand, state.hands[viewer] if state.looked >> viewer & 1 else 0)
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        mark_pile(state, seen.trick[place], state.lying[seat])
        mark_pile(state, seen.played[place], state.played[seat] - state.lying[seat])
        mark_pile(state, seen.won[place], state.won[seat])
        seen.dealer[place], seen.taken[place] = seat == state.dealer, state.taken[seat]
        for suit in range(len(SUITS)):
            seen.failed_to_follow[SPADES - suit, place] = state.voids >> state.width * suit + seat & 1
    if state.led:
        seen.leader[relative(state, viewer, (state.turn + state.to_come + 1) % state.seats)] = 1
        seen.winning[relative(state, viewer, state.winner)] = 1
    if state.trumps:
        seen.trump[SPADES - first(state.trumps) // state.width] = 1


BID_FIELDS = {"has_bid": by_seat(), "bids": by_seat(13)}


def read_bids(state: Tricks, bids: Sequence[int | None]) -> None:
    state.bids, state.spoken = np.array([bid or 0 for bid in bids]), seats_with(bid is not None for bid in bids)


@compilable
def observe_bids(state: Tricks, viewer: int, seen: Record) -> None:
    mark_seats(state, viewer, seen.has_bid, state.spoken)
    by_seats(state, viewer, seen.bids, state.bids)


def auction_fields(most: int) -> dict[str, Spec]:
    return {"passed": by_seat(), "bids": by_seat(most), "bidder": by_seat(), "contract": number(most)}


def read_auction(state: Tricks, view: AuctionView) -> None:
    bids, spoken, passed = state.bids, 0, 0
    for call in view["calls"]:
        spoken |= 1 << call["seat"]
        if call["bid"]:
            bids[call["seat"]] = call["bid"]
        else:
            passed |= 1 << call["seat"]
    state.spoken, state.passed, state.high_bid = spoken, passed, view["contract"]
    state.bidder = NONE if view["bidder"] is None else view["bidder"]


@compilable
def observe_auction(state: Tricks, viewer: int, seen: Record) -> None:
    mark_seats(state, viewer, seen.passed, state.passed)
    by_seats(state, viewer, seen.bids, state.bids)
    if state.bidder != NONE:
        seen.bidder[relative(state, viewer, state.bidder)], seen.contract = 1, state.high_bid


KITTY_FIELDS = {"kitty": pieces(), "buried": pieces(), "to_bury": number(KITTY)}


def read_kitty(state: Tricks, view: View) -> None:
    """With three seats, once the `bidder` has been read."""
    is_taken = not view["to_bury"] or (view["phase"] == "bury" and takes_kitty_first(state))
    state.kitty, state.to_bury = pile_of(view["kitty"]), view["to_bury"]
    state.hands[ASIDE + view["seat"]], state.sizes[KITTY_PILE] = pile_of(view["buried"]), 0 if is_taken else KITTY
    if view["trump"]:
        state.sizes[ASIDE + state.bidder] = KITTY - view["to_bury"]


@compilable
def observe_kitty(state: Tricks, viewer: int, seen: Record) -> None:
    mark_pile(state, seen.kitty, state.kitty if viewer == state.bidder else 0)
    mark_pile(state, seen.buried, state.hands[ASIDE + viewer])
    seen.to_bury = state.to_bury
