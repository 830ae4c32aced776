"""What a deal of tricks scores in the compiled model, and who wins the match."""

import numpy as np

from kahvehane.games.tricks import esli_koz_maca, ihaleli, king, koz_maca, maca_kizi, pinik, uc_bes_sekiz
from kahvehane.games.tricks.esli_koz_maca import BAG_PENALTY, NIL
from kahvehane.games.tricks.maca_kizi import MOON
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, UNDECIDED, highest_score, leaders, relative, side_of
from kahvehane.sim.tricks.state import (
    CONTRACTS,
    ESLI_KOZ_MACA,
    IHALELI,
    KING,
    KOZ,
    KOZ_MACA,
    MACA_KIZI,
    PINIK,
    SCORED,
    UC_BES_SEKIZ,
    Tricks,
)

for _rule in (koz_maca.points, ihaleli.points, maca_kizi.moon_points, pinik.points):
    compilable(_rule)
for _part in (esli_koz_maca.contract_points, esli_koz_maca.fill_bags, esli_koz_maca.nil_points):
    compilable(_part)
compilable(esli_koz_maca.is_decided)

_POINTS_A_TRICK = tuple(ihaleli.POINTS_A_TRICK.values())
_KING_POINTS = np.array([king.CONTRACTS[name].points for name in CONTRACTS[KOZ:]])


@compilable
def of_side(state: Tricks, by_seat: Array, side: int) -> int:
    return int(by_seat[side] + (by_seat[side + 2] if state.sides < state.seats else 0))


@compilable
def target_of(state: Tricks, seat: int) -> int:
    """In 3-5-8."""
    return uc_bes_sekiz.TARGETS[relative(state, state.dealer, seat)]


@compilable
def bags_after(state: Tricks, side: int) -> tuple[int, int]:
    """In Eşli Koz Maça: the full bags that a side pays for in this deal, and what it is left with."""
    extra = of_side(state, state.tally, side) - of_side(state, state.bids, side)
    return esli_koz_maca.fill_bags(state.bags[side], extra * state.options.bags)


@compilable
def _points(state: Tricks, side: int) -> int:
    game, options, tally = state.game, state.options, of_side(state, state.tally, side)
    is_bidder = side_of(state, state.bidder) == side
    if game == KOZ_MACA:
        return koz_maca.points(state.bids[side], tally, options.overshoot, options.nil)
    if game == IHALELI:
        return ihaleli.points(is_bidder, state.high_bid, tally, _POINTS_A_TRICK[options.scoring], options.partners)
    if game == PINIK:
        return pinik.points(tally + of_side(state, state.melds, side), state.high_bid if is_bidder else 0)
    if game == KING:
        return int(tally * _KING_POINTS[state.contract - KOZ])
    if game == UC_BES_SEKIZ:
        return tally - target_of(state, side)
    if game == MACA_KIZI:
        is_shot = not state.scorers & state.scorers - 1
        return maca_kizi.moon_points(tally == MOON, options.moon) if is_shot else tally
    points = esli_koz_maca.contract_points(of_side(state, state.bids, side), tally)
    for seat in (side, side + 2):
        if state.bids[seat] == NIL:
            points += esli_koz_maca.nil_points(state.tally[seat], state.blind >> seat & 1, options.nil)
    return points + BAG_PENALTY * bags_after(state, side)[0]


@compilable
def score(state: Tricks) -> None:
    """Write the points of a deal in which nothing is left to play for."""
    for side in range(state.sides):
        state.points[side] = _points(state, side)


@compilable
def end_deal(state: Tricks) -> None:
    """Score it, and note what the next deal takes from it."""
    score(state)
    state.phase, state.turn = SCORED, NONE
    for side in range(state.sides):
        if state.game == ESLI_KOZ_MACA:
            state.bags[side] = bags_after(state, side)[1]
        elif state.game == UC_BES_SEKIZ:
            state.margins[side] = state.points[side]


@compilable
def outright_winner(state: Tricks) -> int:
    """The seat whose tricks in this deal win the match, at a table of King or 3-5-8 that plays so; or `NONE`."""
    enough = state.options.king if state.contract == KOZ else uc_bes_sekiz.KNOCKOUT * state.options.knockout
    for seat in range(state.seats):
        if 0 < enough <= state.tally[seat]:
            return seat
    return NONE


@compilable
def winners(state: Tricks) -> int:
    options, high, outright = state.options, highest_score(state), outright_winner(state)
    low, is_decided = min(state.scores[0], state.scores[1]), 0 < options.target <= high
    if outright != NONE:
        return 1 << outright
    if state.game == PINIK and is_decided and low == high and state.bidder != NONE:
        return 1 << side_of(state, state.bidder)
    if state.game == ESLI_KOZ_MACA:
        is_decided = esli_koz_maca.is_decided(low, high, options.target, options.floor)
    return leaders(state) if is_decided or state.deals == options.deals else UNDECIDED
