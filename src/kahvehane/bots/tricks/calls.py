"""The policy before the play: the bids, trumps and games that are worth a thought, and what it sees of each."""

from kahvehane.bots.nets.blocks import row_in
from kahvehane.bots.tricks.counts import in_suit, likely_tricks, longest_suit, pinik_count, pinik_worth, sure_tricks
from kahvehane.bots.tricks.features import CALL, JUMP, MARGIN, TOTAL
from kahvehane.bots.tricks.plain import HELP, PINIK_HELP, pinik_bid, promise, reach
from kahvehane.games.tricks.ihaleli import least_bid
from kahvehane.games.tricks.pinik import LOWEST_BID, bid_range
from kahvehane.sim.bits import size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.tricks.actions import NO_BID
from kahvehane.sim.tricks.phases import allows
from kahvehane.sim.tricks.play import begin_play
from kahvehane.sim.tricks.state import (
    BID,
    CHOOSE,
    CONTRACTS,
    ESLI_KOZ_MACA,
    FIRST_PENALTY,
    IHALELI,
    PINIK,
    SEATS,
    SPADES,
    TRUMP,
    Tricks,
)

NEAR = 2
"""The tricks by which a bid may differ from a plain one."""
FEWEST_TRUMPS = 4
PINIK_POINTS_A_TRICK = 45
"""The network sees Pinik's bids on about the scale of the others'."""
_CONTRACTS = len(CONTRACTS)


@compilable
def is_call(state: Tricks) -> bool:
    """Whether the seat in turn is to bid on a hand that it has seen, or to name trumps or a game."""
    return bool(BID <= state.phase <= TRUMP and state.looked >> state.turn & 1)


@compilable
def _least(state: Tricks) -> int:
    if state.game == IHALELI:
        return least_bid(state.high_bid, state.options.partners, state.options.min_bid)
    return bid_range(state.high_bid)[0] if state.game == PINIK else 0


@compilable
def _listed(state: Tricks, listed: Array, count: int, call: int) -> int:
    listed[count] = call
    return count + allows(state, call)


@compilable
def calls(state: Tricks, listed: Array) -> int:
    """List them as the model's words, and give their number."""
    hand, count = state.hands[state.turn], 0
    if state.phase != BID:
        for suit in range(4):
            if state.game == PINIK or size(in_suit(hand, suit)) >= FEWEST_TRUMPS:
                count = _listed(state, listed, count, suit)
        for game in range(FIRST_PENALTY, _CONTRACTS if state.phase == CHOOSE else 0):
            count = _listed(state, listed, count, game)
        return count
    if state.game == PINIK and state.bidder == state.turn ^ 2 and size(state.passed) == 2:
        return _listed(state, listed, count, NO_BID)  # Both rivals are out.
    if state.game == PINIK:
        limit, least = pinik_count(hand)[0] + PINIK_HELP, _least(state)
        count = _listed(state, listed, _listed(state, listed, count, NO_BID), least)
        jump = pinik_bid(limit, state.high_bid)
        return _listed(state, listed, count, jump) if jump > least else count
    if state.game == IHALELI:
        # A higher contract that cannot fail only costs the rivals more.
        lowest, most = max(_least(state), sure_tricks(hand)), int(reach(hand, state.contract, False)) + NEAR
        highest = max(most, lowest) if state.options.scoring or not _can_answer(state) else lowest
        count, highest = _listed(state, listed, count, NO_BID), min(highest, most + 1)
    else:
        plain = promise(hand, state.game == ESLI_KOZ_MACA)
        while not allows(state, plain):
            plain -= 1
        lowest, highest = max(plain - NEAR, 0) * (plain > NEAR + 1), plain + NEAR
    for bid in range(lowest, highest + 1):
        count = _listed(state, listed, count, bid)
    return count


@compilable
def _can_answer(state: Tricks) -> bool:
    """Whether nobody can outbid the seat in İhaleli without its speaking again."""
    return bool(state.options.auction or size(state.spoken) + 1 == state.seats)


@compilable
def suppose(state: Tricks, call: int) -> float:
    """Lay a state out as if the seat were to lead in the game that it has in mind, and give its hand's count there."""
    phase, hand, suit = state.phase, state.hands[state.turn], call
    if phase == BID and state.game == PINIK:
        suit = pinik_count(hand)[1]
    elif phase == BID:
        suit = SPADES if state.game <= ESLI_KOZ_MACA else longest_suit(hand)
    if suit >= FIRST_PENALTY:
        state.contract = call
    else:
        state.trumps = state.suit << state.width * suit
    begin_play(state)
    state.phase = phase
    if state.game == PINIK:
        return (pinik_worth(hand, suit) + PINIK_HELP) / PINIK_POINTS_A_TRICK
    helped = HELP[state.contract - IHALELI] if state.game == IHALELI else 0.0
    return likely_tricks(hand, suit) + helped if state.trumps else 0.0


@compilable
def call_rows(state: Tricks, count: float, call: int) -> tuple[int, ...]:
    """For a state and a `count` from `suppose`."""
    is_bid, least, seat = state.phase == BID, _least(state), state.turn
    bid = state.high_bid if not is_bid else least if call == NO_BID else call
    unit, level = (PINIK_POINTS_A_TRICK, (bid - LOWEST_BID) // 30) if state.game == PINIK else (1, bid)
    jump = int(bid > least) if state.game == PINIK else bid - least
    to_speak = state.seats - size(state.spoken | 1 << seat)
    if state.phase == CHOOSE:
        jump, to_speak = state.penalties_left[seat], state.trumps_left[seat]
    total, kind = bid, 2 if not is_bid else int(call > 0)
    for other in range(SEATS):
        total += state.bids[other]
    return (
        row_in(CALL, ((level + 1) * (kind == 1),)),
        row_in(MARGIN, (kind, int(3 * (count - bid / unit) + (16 if bid else 0)))),
        row_in(JUMP, (jump, to_speak)),
        row_in(TOTAL, (total * (state.game <= ESLI_KOZ_MACA), to_speak)),
    )
