"""The play of the cards in the compiled model: who may play what, and what a card does."""

import numpy as np

from kahvehane.games.tricks import duties, esli_koz_maca, king, maca_kizi, pinik, uc_bes_sekiz
from kahvehane.games.tricks.masks import PINOCHLE
from kahvehane.sim.bits import first, places
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import after
from kahvehane.sim.tricks.state import (
    CONTRACTS,
    ESLI_KOZ_MACA,
    FIRST_PENALTY,
    GOMMELI,
    KOZ,
    MACA_KIZI,
    MOST_TRICKS,
    PINIK,
    PINIK_BIT,
    PLACES,
    PLAY,
    SEATS,
    UC_BES_SEKIZ,
    WIDTH,
    Tricks,
    hand_size,
    kinds,
    suit_at,
)

for _rule in (duties.may_lead, duties.beat, duties.batak, duties.follow_or_trump, esli_koz_maca.duty):
    compilable(_rule)
for _playable in (maca_kizi.playable, uc_bes_sekiz.playable, king.overtrump, king.penalty_duty):
    compilable(_playable)


def _values() -> tuple[Array, Array]:
    """By contract, what goes to the tally: for a card by its place, and for a trick by how many are left."""
    cards, tricks = np.zeros((len(CONTRACTS), PLACES), np.int8), np.zeros((len(CONTRACTS), MOST_TRICKS + 1), np.int8)
    tricks[:PINIK], tricks[PINIK, 1] = 1, pinik.LAST_TRICK
    for card, bit in PINIK_BIT.items():
        cards[PINIK, first(bit)] = pinik.card_points(PINOCHLE.mask_of([card]))
    for mask, points in maca_kizi.POINTS.values():
        cards[MACA_KIZI, places(mask)] = points
    for name, contract in king.CONTRACTS.items():
        cards[CONTRACTS.index(name), places(contract.cards)] = 1
        tricks[CONTRACTS.index(name), : WIDTH + 2 - contract.first_trick] = not contract.cards
    return cards, tricks


CARD_VALUES, _TRICK_VALUES = _values()
_COUNTED = (CARD_VALUES != 0) @ (1 << np.arange(PLACES))
_BARRED = np.array([contract.barred for contract in king.PENALTIES.values()])


@inlined
def playable(state: Tricks, hand: int) -> int:
    """Of a hand that has one of each kind of card."""
    contract, options = state.contract, state.options
    led, winning, trumps, earlier = state.led, state.winning, state.trumps, state.earlier
    if contract == ESLI_KOZ_MACA:
        return esli_koz_maca.duty(hand, led, winning, trumps, earlier)
    if contract <= GOMMELI:
        return duties.batak(options.must_break != 0, hand, led, winning, trumps, earlier)
    if contract == UC_BES_SEKIZ:
        return uc_bes_sekiz.playable(options.must_beat, options.must_trump, hand, led, winning, trumps, earlier)
    if contract == MACA_KIZI:
        return maca_kizi.playable(options.must_break, options.clean_first, hand, led, winning, trumps, earlier)
    if contract > KOZ:
        forced, barred = state.counted if options.strict else 0, _BARRED[contract - FIRST_PENALTY]
        return king.penalty_duty(forced, barred, hand, led, winning, trumps, earlier)
    if options.overtrump:
        return king.overtrump(hand, led, winning, trumps, earlier)
    return duties.follow_or_trump(hand, led, winning, trumps, earlier)


@compilable
def clear_tricks(state: Tricks) -> None:
    state.live, state.left, state.to_come = state.pack, hand_size(state), state.seats - 1
    state.led = state.winning = state.stake = state.earlier = state.voids = state.scorers = 0
    for seat in range(SEATS):
        state.denied[seat] = state.lying[seat] = state.played[seat] = 0
        state.tally[seat] = state.won[seat] = state.taken[seat] = 0


@compilable
def begin_play(state: Tricks) -> None:
    """The seat in turn is to lead to the first trick."""
    clear_tricks(state)
    state.phase, state.opener, state.winner, state.counted = PLAY, state.turn, state.turn, _COUNTED[state.contract]
    state.allowed = playable(state, kinds(state, state.hands[state.turn]))


@inlined
def _preferred(state: Tricks, card: int) -> int:
    """The cards that the duties put before this one. So voids are found, and failures to beat."""
    left = live = kinds(state, state.live)
    while left:
        bound = playable(state, left)
        if bound & card:
            break
        left ^= bound
    return live ^ left


@inlined
def put(state: Tricks, card: int) -> None:
    """The seat in turn plays a card; if it is the last, the trick is taken."""
    seat, suit = state.turn, state.suit << suit_at(state, card)
    led = state.led or suit
    takes = (card & state.winning != 0) | (state.led == 0)
    state.denied[seat] |= _preferred(state, card)
    state.hands[seat] -= card
    state.live -= card
    state.stake += CARD_VALUES[state.contract, first(card)]
    state.voids |= 0 if card & led else (led & -led) << seat
    state.led, state.winner = led, seat if takes else state.winner
    beaters = (suit & -(card << state.step)) | (state.trumps & ~suit)
    state.winning = beaters if takes else state.winning
    if state.to_come:
        state.turn, state.to_come = after(state, seat), state.to_come - 1
    else:
        gain = state.stake + _TRICK_VALUES[state.contract, state.left]
        state.tally[state.winner] += gain
        state.scorers |= (gain != 0) << state.winner
        state.turn, state.to_come, state.earlier = state.winner, state.seats - 1, state.pack - state.live
        state.led = state.winning = state.stake = 0
        state.left = 0 if state.counted and not kinds(state, state.live) & state.counted else state.left - 1
    state.allowed = playable(state, kinds(state, state.hands[state.turn]))


@compilable
def play_card(state: Tricks, card: int) -> None:
    """`put`, with a record of who played and won what."""
    state.lying[state.turn] = card
    state.played[state.turn] += card
    put(state, card)
    if not state.led:
        state.taken[state.winner] += 1
        for seat in range(SEATS):
            state.won[state.winner] += state.lying[seat]
            state.lying[seat] = 0
