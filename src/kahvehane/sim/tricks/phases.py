"""A deal of tricks in the compiled model, from the shuffle through bids, trumps and exchanges to the last card."""

from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK
from kahvehane.games.tricks import ihaleli, king, maca_kizi, pinik
from kahvehane.games.tricks.kitty import KITTY
from kahvehane.games.tricks.masks import PINOCHLE
from kahvehane.sim.bits import first, size
from kahvehane.sim.chance import alphabetical, shuffle_pack
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, after
from kahvehane.sim.records import record_of, scratch
from kahvehane.sim.tricks.actions import BLIND, LOOK, NO_BID, SPANS, WORDS
from kahvehane.sim.tricks.melds import meld_cards, meld_points
from kahvehane.sim.tricks.play import begin_play, clear_tricks, play_card
from kahvehane.sim.tricks.scoring import end_deal
from kahvehane.sim.tricks.state import (
    ASIDE,
    BID,
    BURY,
    CHOOSE,
    ESLI_IHALELI,
    ESLI_KOZ_MACA,
    FIRST_PENALTY,
    GIVE,
    GOMMELI,
    IHALELI,
    KING,
    KITTY_PILE,
    MACA_KIZI,
    PASS,
    PILES,
    PINIK,
    PINIK_CARDS,
    PINIK_STEP,
    PLAY,
    RETURN,
    SCORED,
    SEATS,
    SPADES,
    TRUMP,
    UC_BES_SEKIZ,
    WIDTH,
    Tricks,
    hand_size,
    highest,
    suit_at,
)

for _rule in (ihaleli.least_bid, pinik.bid_range, maca_kizi.passing_distance):
    compilable(_rule)

_UNSHUFFLED = alphabetical(PACK, PACK[::-1])
_PINIK_UNSHUFFLED = PINIK_STEP * alphabetical(PINOCHLE.cards, PINIK_CARDS[::-1])
_CHOICES = np.array([king.CHOICES.get(deals, (0, 0)) for deals in range(max(king.CHOICES) + 1)])
EVERYONE = (1 << SEATS) - 1


class Shuffled:
    places: Annotated[Array, np.int8, len(PINOCHLE.cards)]


_SHUFFLED = record_of(Shuffled)


@compilable
def deal(state: Tricks) -> None:
    order = scratch(_SHUFFLED).places
    pack = _PINIK_UNSHUFFLED if state.game == PINIK else _UNSHUFFLED
    shuffle_pack(state, pack, order)
    for pile in range(PILES):
        state.hands[pile] = 0
    for nth in range(len(pack)):
        state.hands[nth // hand_size(state)] += 1 << order[nth]
    begin_deal(state)


@compilable
def begin_deal(state: Tricks) -> None:
    """With the hands as they are."""
    game = state.game
    for seat in range(SEATS):
        state.bids[seat] = state.melds[seat] = state.shown[seat] = 0
    clear_tricks(state)
    state.turn, state.dealer = state.deals % state.seats, (state.deals - 1) % state.seats
    state.contract, state.phase, state.bidder = first_contract(state), BID, NONE
    state.high_bid = state.spoken = state.passed = state.blind = state.kitty = 0
    state.trumps = state.suit << WIDTH * SPADES if game <= ESLI_KOZ_MACA else 0
    state.looked, state.to_bury = 0 if state.options.blind_nil else EVERYONE, KITTY if state.seats < SEATS else 0
    if game == KING:
        _await_choice(state)
    elif game == UC_BES_SEKIZ:
        _list_trades(state)
    elif game == MACA_KIZI:
        state.phase, state.pass_to = PASS, maca_kizi.passing_distance(state.deals, state.options.hold)
        _await_passes(state)
    if state.phase == PLAY:
        begin_play(state)


@compilable
def first_contract(state: Tricks) -> int:
    """What a deal is played for, unless a game is chosen."""
    if state.game == IHALELI and state.seats < SEATS:
        return GOMMELI
    return ESLI_IHALELI if state.options.partners else state.game


@compilable
def legal(state: Tricks, listed: Array) -> int:
    count = 0
    for action in range(SPANS[state.game, state.phase, 0], SPANS[state.game, state.phase, 1]):
        word = WORDS[state.game, action]
        is_legal = bool(word & state.allowed) if state.phase == PLAY else allows(state, word)
        if is_legal:
            listed[count], count = action, count + 1
    return count


@compilable
def step(state: Tricks, action: int) -> None:
    word = WORDS[state.game, action]
    if state.phase != PLAY:
        prepare(state, word)
        return
    play_card(state, word)
    # Maça Kızı is played to the last card, even when all of its points are gone.
    if not (state.live if state.game == MACA_KIZI else state.left):
        end_deal(state)


@compilable
def allows(state: Tricks, word: int) -> bool:
    """Whether the seat in turn may make a move before the play."""
    if state.phase == BID:
        return _may_bid(state, word)
    if state.phase == CHOOSE:
        return _may_choose(state, word)
    if state.phase == RETURN:
        return word == to_return(state)
    return state.phase == TRUMP or bool(word & state.hands[state.turn])


@compilable
def prepare(state: Tricks, word: int) -> None:
    """Make a move before the play. Several cards may be buried or passed at once."""
    seat, phase = state.turn, state.phase
    if phase == BID and state.game <= ESLI_KOZ_MACA:
        _promise(state, word)
    elif phase == BID:
        _call(state, word)
    elif phase == CHOOSE:
        _choose(state, word)
    elif phase == TRUMP:
        _name_trumps(state, word)
    elif phase <= RETURN:
        _hand_over(state, word)
    else:
        state.hands[seat] -= word
        state.hands[ASIDE + seat] += word
        if phase == BURY:
            _await_burying(state)
        else:
            _await_passes(state)
    if state.phase == PLAY:
        begin_play(state)


@compilable
def _may_bid(state: Tricks, bid: int) -> bool:
    seat, options = state.turn, state.options
    if state.game == IHALELI:
        least = ihaleli.least_bid(state.high_bid, options.partners, options.min_bid)
        return bid == NO_BID or least <= bid <= hand_size(state)
    if state.game == PINIK:
        least, most = pinik.bid_range(state.high_bid)
        is_stuck = options.dealer_bids != 0 and not state.high_bid and seat == state.dealer
        return not is_stuck if bid == NO_BID else least <= bid <= most
    if not state.looked >> seat & 1:
        return bid in (LOOK, BLIND)
    return bool(0 <= bid <= WIDTH - (state.bids[seat ^ 2] if state.game == ESLI_KOZ_MACA else 0))


@compilable
def _promise(state: Tricks, bid: int) -> None:
    """In the two games of Koz Maça, each seat bids once."""
    seat = state.turn
    state.looked |= 1 << seat
    if bid != LOOK:
        state.spoken |= 1 << seat
        state.blind |= (bid == BLIND) << seat
        state.bids[seat], state.turn = max(bid, 0), after(state, seat)
        state.phase = PLAY if state.spoken == EVERYONE else BID


@compilable
def _call(state: Tricks, bid: int) -> None:
    """In an auction."""
    seat = state.turn
    state.spoken |= 1 << seat
    if bid == NO_BID:
        state.passed |= 1 << seat
    else:
        state.bidder, state.high_bid, state.bids[seat] = seat, bid, bid
    silent = state.spoken if state.game == IHALELI and not state.options.auction else state.passed
    for _ in range(state.seats - 1):
        state.turn = after(state, state.turn)
        if not silent >> state.turn & 1 and state.turn != state.bidder:
            return
    if state.bidder == NONE and state.game == IHALELI:
        state.bidder, state.high_bid = after(state, state.dealer), ihaleli.FORCED_BID[state.options.partners]
    state.phase, state.turn = SCORED if state.bidder == NONE else TRUMP, state.bidder


@compilable
def takes_kitty_first(state: Tricks) -> bool:
    return not state.options.bury_first if state.game == IHALELI else state.options.kitty_first != 0


@compilable
def _name_trumps(state: Tricks, suit: int) -> None:
    state.trumps, state.phase = state.suit << state.width * suit, BURY if state.to_bury else PLAY
    if state.to_bury and takes_kitty_first(state):
        _take_kitty(state)
    for seat in range(SEATS if state.game == PINIK else 0):
        state.melds[seat], state.shown[seat] = meld_points(state.hands[seat], suit), meld_cards(state.hands[seat], suit)


@compilable
def _take_kitty(state: Tricks) -> None:
    """A second time, it does nothing."""
    state.kitty |= state.hands[KITTY_PILE]
    state.hands[state.bidder] |= state.hands[KITTY_PILE]
    state.hands[KITTY_PILE] = 0


@compilable
def _await_burying(state: Tricks) -> None:
    state.to_bury = KITTY - size(state.hands[ASIDE + state.bidder])
    if not state.to_bury:
        _take_kitty(state)
        state.phase, state.turn = PLAY, state.bidder if state.game == IHALELI else after(state, state.dealer)


@compilable
def _await_passes(state: Tricks) -> None:
    """The cards change hands only when all have been chosen."""
    for seat in range(SEATS if state.pass_to else 0):
        if size(state.hands[ASIDE + seat]) < maca_kizi.PASSED:
            state.turn = seat
            return
    for seat in range(SEATS):
        state.hands[seat] |= state.hands[ASIDE + (seat - state.pass_to) % SEATS]
        if state.hands[seat] & maca_kizi.OPENER:
            state.phase, state.turn = PLAY, seat


@compilable
def _await_choice(state: Tricks) -> None:
    state.phase, state.bidder = CHOOSE, state.turn
    if not state.deals:
        for seat in range(SEATS):
            state.penalties_left[seat] = _CHOICES[state.options.deals, 0]
            state.trumps_left[seat] = _CHOICES[state.options.deals, 1]
        for penalty in range(len(state.times_left)):
            state.times_left[penalty] = king.MOST_TIMES


@compilable
def _may_choose(state: Tricks, word: int) -> bool:
    if word >= FIRST_PENALTY:
        return bool(state.penalties_left[state.turn] > 0 and state.times_left[word - FIRST_PENALTY] > 0)
    is_too_early = state.options.penalties_first != 0 and state.deals < SEATS
    return state.trumps_left[state.turn] > 0 and not is_too_early


@compilable
def _choose(state: Tricks, word: int) -> None:
    if word >= FIRST_PENALTY:
        state.contract, state.phase = word, PLAY
        state.penalties_left[state.turn] -= 1
        state.times_left[word - FIRST_PENALTY] -= 1
    else:
        state.trumps_left[state.turn] -= 1
        _name_trumps(state, word)


@compilable
def _list_trades(state: Tricks) -> None:
    """As the rules' `trades_due`: the targets fall from the dealer on."""
    gives = takes = 0
    for nth in range(state.seats):
        seat = (state.dealer + nth) % state.seats
        for _ in range(state.margins[seat]):
            state.givers[gives], state.given[gives], state.returned[gives], gives = seat, NONE, NONE, gives + 1
        for _ in range(-state.margins[seat]):
            state.takers[takes], takes = seat, takes + 1
    state.bidder, state.trades, state.traded = state.dealer, gives, 0
    _await_trade(state)


@compilable
def _await_trade(state: Tricks) -> None:
    if state.traded < state.trades:
        state.phase, state.turn = GIVE, state.givers[state.traded]
    else:
        state.phase, state.turn = TRUMP, state.dealer


@compilable
def to_return(state: Tricks) -> int:
    """The taker's highest card of the suit that it was given."""
    suit = state.suit << suit_at(state, 1 << int(state.given[state.traded]))
    return highest(state.hands[state.turn] & suit)


@compilable
def _hand_over(state: Tricks, card: int) -> None:
    giver, taker = state.givers[state.traded], state.takers[state.traded]
    state.hands[giver] ^= card
    state.hands[taker] ^= card
    if state.phase == GIVE:
        state.given[state.traded], state.phase, state.turn = first(card), RETURN, taker
    else:
        state.returned[state.traded] = first(card)
        state.traded += 1
        _await_trade(state)
