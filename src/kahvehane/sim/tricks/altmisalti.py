"""The compiled model of 66. Sets of cards are the rules' masks, and a card is its place in one.

The model and the bots count in moves: a card, or one of those named below. An action is the same, with the cards and
the marriages in the opposite order, which is the pack's.
"""

from typing import Annotated

import numpy as np

from kahvehane.engine.cards import SUITS
from kahvehane.games.tricks import altmisalti as rules
from kahvehane.games.tricks import duties
from kahvehane.games.tricks.altmisalti import LAST_TRICK, MARRIAGE_POINTS, SEATS, AltmisaltiView
from kahvehane.games.tricks.masks import SIXTY_SIX
from kahvehane.sim.bits import first, places
from kahvehane.sim.chance import alphabetical, shuffle_pack
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import (
    NONE,
    UNDECIDED,
    Hidden,
    Model,
    State,
    Unseen,
    every,
    highest_score,
    leaders,
    weights_of,
)
from kahvehane.sim.fields import by_seat, mark_reversed, number, one_of, pieces, pieces_by_seat
from kahvehane.sim.records import Record

NAMES = SIXTY_SIX.cards[::-1]
SUIT, CARDS, PACK = 6, len(NAMES), SIXTY_SIX.all
STOCK_TOP, TURN_UP_PLACE = SEATS * SUIT, CARDS - 1
"""In the order of a deal: seat 0's hand, seat 1's, the stock from the top, and the turn-up."""
UNSHUFFLED = alphabetical(NAMES, NAMES)
POINTS = np.array([rules.card_points(1 << card) for card in range(CARDS)])
SUIT_OF = np.array([SIXTY_SIX.suit_of[1 << card] for card in range(CARDS)])
ABOVE = np.array([SIXTY_SIX.above[1 << card] for card in range(CARDS)])
PAIR_OF = np.array([rules.MARRIAGE[name[1]] for name in NAMES])
QUEENS, PLAIN_MARRIAGE, ROYAL_MARRIAGE = SIXTY_SIX.every("Q"), MARRIAGE_POINTS[False], MARRIAGE_POINTS[True]

ACTIONS = (*every("play", SIXTY_SIX.cards), *every("marry", SUITS), "draw", "swap", "close", "declare", "pass")
MARRY, DRAW, SWAP, CLOSE, DECLARE, PASS = CARDS, *range(CARDS + len(SUITS), len(ACTIONS))
"""`MARRY` and the three moves after it show the marriage of each suit."""
ACTION_OF = MOVE_OF = np.r_[MARRY - 1 : -1 : -1, DRAW - 1 : MARRY - 1 : -1, DRAW : len(ACTIONS)]
MOVE = {ACTIONS[action]: move for move, action in enumerate(ACTION_OF.tolist())}
"""By its name."""

for _rule in (duties.may_lead, duties.beat, duties.batak, rules.prize, rules.forfeit, rules.outcome):
    compilable(_rule)


class Options:
    target: int
    deals: int
    late_marriages: int
    winner_deals: int


class SixtySix(State):
    options: Options
    order: Annotated[Array, np.int8, CARDS]
    drawn: int
    """The place in `order` of the next card to be drawn."""
    dealer: int
    trumps: int
    turn_up: int
    """As a mask."""
    hands: Annotated[Array, SEATS]
    shown: int
    led: int
    gone: int
    """The cards played, with the one that is led."""
    played: Annotated[Array, SEATS]
    won: Annotated[Array, SEATS]
    renounced: Annotated[Array, SEATS]
    taken: Annotated[Array, SEATS]
    marriages: Annotated[Array, SEATS]
    tallies: Annotated[Array, SEATS]
    """By seat, its cards and marriages, which count once it has a trick."""
    strict: int
    closer: int
    stake: int
    """What it costs the closer to fail."""
    draw_due: int
    may_declare: int
    married: int
    """The king and queen just shown, one of which must be led."""
    answering: int
    scorer: int


@compilable
def deal(state: SixtySix) -> None:
    if state.deals and state.options.winner_deals and state.scorer != NONE:
        state.dealer = state.scorer
    else:
        state.dealer = 1 - state.dealer
    shuffle_pack(state, UNSHUFFLED, state.order)
    begin(state)


@compilable
def begin(state: SixtySix) -> None:
    """Go to the start of the deal that `order` and `dealer` describe."""
    for seat in range(SEATS):
        state.hands[seat] = state.played[seat] = state.won[seat] = state.renounced[seat] = 0
        state.taken[seat] = state.marriages[seat] = state.tallies[seat] = 0
    for place in range(STOCK_TOP):
        state.hands[place // SUIT] |= 1 << state.order[place]
    state.turn_up, state.trumps = 1 << state.order[TURN_UP_PLACE], SUIT_OF[state.order[TURN_UP_PLACE]]
    state.turn, state.drawn, state.led, state.closer = 1 - state.dealer, STOCK_TOP, NONE, NONE
    state.shown = state.gone = state.strict = state.stake = state.married = 0
    state.draw_due = state.may_declare = state.answering = 0


@compilable
def beaters(led: int, trumps: int) -> int:
    return int(ABOVE[led] | trumps & ~SUIT_OF[led])


@compilable
def strict_replies(hand: int, led: int, trumps: int) -> int:
    return duties.batak(False, hand, SUIT_OF[led], beaters(led, trumps), trumps, 0)


@compilable
def married_queens(hand: int) -> int:
    return hand & hand >> 1 & QUEENS


@compilable
def best_marriage(hand: int, trumps: int) -> int:
    queens = married_queens(hand)
    return ROYAL_MARRIAGE if queens & trumps else PLAIN_MARRIAGE if queens else 0


@compilable
def count_of(state: SixtySix, seat: int) -> int:
    return int(state.tallies[seat]) if state.taken[seat] else 0


@compilable
def moves_of(state: SixtySix) -> int:
    """The legal moves, as a mask."""
    seat, nine = state.turn, state.trumps & -state.trumps
    hand: int = state.hands[seat]
    swap = 1 << SWAP if hand & nine else 0
    if state.answering:
        return swap | 1 << PASS
    if state.led != NONE:
        return strict_replies(hand, state.led, state.trumps) if state.strict else hand
    moves = state.may_declare << DECLARE
    if state.married or not hand:
        return moves | (state.married or 1 << PASS)
    if not state.strict:
        moves |= 1 << CLOSE | (swap if state.taken[seat] else 0)
    if state.draw_due:
        return moves | 1 << DRAW
    queens = married_queens(hand) if state.options.late_marriages or not state.strict else 0
    while queens:
        moves |= 1 << MARRY + first(queens) // SUIT
        queens &= queens - 1
    return moves | hand


@compilable
def legal(state: SixtySix, listed: Array) -> int:
    moves, count = moves_of(state), 0
    while moves:
        listed[count], count = ACTION_OF[first(moves)], count + 1
        moves &= moves - 1
    return count


@compilable
def step(state: SixtySix, action: int) -> None:
    make(state, MOVE_OF[action])


@compilable
def make(state: SixtySix, move: int) -> None:
    seat, state.may_declare = state.turn, 0
    if move < MARRY:
        _put(state, move)
    elif move < DRAW:
        state.married, state.may_declare = PAIR_OF[(move - MARRY) * SUIT], 1
        state.shown |= state.married
        points = best_marriage(state.married, state.trumps)
        state.marriages[seat] += points
        state.tallies[seat] += points
    elif move == DRAW:
        state.hands[seat] |= 1 << state.order[state.drawn]
        if state.drawn + 1 == TURN_UP_PLACE:
            state.hands[1 - seat] |= state.turn_up
            state.shown, state.turn_up, state.strict = state.shown | state.turn_up, 0, 1
        else:
            state.hands[1 - seat] |= 1 << state.order[state.drawn + 1]
        state.drawn, state.draw_due = state.drawn + 2, 0
    elif move == CLOSE:
        state.closer, state.stake = seat, rules.forfeit(state.taken[1 - seat])
        state.strict, state.draw_due, state.answering, state.turn = 1, 0, 1, 1 - seat
    elif move == SWAP or state.answering:
        if move == SWAP:
            nine = state.trumps & -state.trumps
            state.hands[seat] ^= nine | state.turn_up
            state.shown, state.turn_up = state.shown | state.turn_up, nine
        state.turn, state.answering = 1 - seat if state.answering else seat, 0
    else:
        counts, declarer = (count_of(state, 0), count_of(state, 1)), seat if move == DECLARE else NONE
        state.scorer, _, points = rules.outcome(counts, state.taken, declarer, state.closer, state.stake)  # type: ignore[arg-type]
        if state.scorer != NONE:
            state.points[state.scorer] = points
        state.turn = NONE


@compilable
def _put(state: SixtySix, card: int) -> None:
    seat, led = state.turn, state.led
    state.hands[seat] ^= 1 << card
    state.played[seat] |= 1 << card
    state.gone |= 1 << card
    if led == NONE:
        state.led, state.turn, state.married = card, 1 - seat, 0
        return
    winner = seat if beaters(led, state.trumps) >> card & 1 else 1 - seat
    state.renounced[seat] |= SUIT_OF[led] & ~SUIT_OF[card]
    state.won[winner] |= 1 << led | 1 << card
    state.taken[winner] += 1
    state.tallies[winner] += POINTS[led] + POINTS[card] + (LAST_TRICK if state.gone == PACK else 0)
    state.led, state.turn, state.may_declare, state.draw_due = NONE, winner, 1, 1 - state.strict


@compilable
def winners(state: SixtySix) -> int:
    is_over = highest_score(state) >= state.options.target or state.deals == state.options.deals
    return leaders(state) if is_over else UNDECIDED


FIELDS = {
    "phase": one_of(("answer", "play")),
    "hand": pieces(),
    "trick": pieces_by_seat(),
    "played": pieces_by_seat(),
    "won": pieces_by_seat(),
    "failed_to_follow": by_seat(each=SUITS),
    "leader": by_seat(),
    "winning": by_seat(),
    "dealer": by_seat(),
    "trump": one_of(SUITS),
    "taken": by_seat(20),
    "turn_up": pieces(),
    "shown": pieces_by_seat(),
    "stock": number(11),
    "draw_due": number(),
    "strict": number(),
    "closer": by_seat(),
    "marriages": by_seat(100),
    "counts": by_seat(130),
}


@compilable
def observe(state: SixtySix, viewer: int, seen: Record) -> None:
    lying = 0 if state.led == NONE else 1 << state.led
    seen.phase[1 - state.answering], seen.trump[3 - first(state.trumps) // SUIT] = 1, 1
    mark_reversed(seen.hand, state.hands[viewer])
    mark_reversed(seen.turn_up, state.turn_up)
    seen.stock, seen.draw_due, seen.strict = max(TURN_UP_PLACE - state.drawn, 0), state.draw_due, state.strict
    for seat in range(SEATS):
        place = seat ^ viewer
        mark_reversed(seen.trick[place], state.played[seat] & lying)
        mark_reversed(seen.played[place], state.played[seat] & ~lying)
        mark_reversed(seen.won[place], state.won[seat])
        mark_reversed(seen.shown[place], state.hands[seat] & state.shown)
        for suit in range(4):
            seen.failed_to_follow[3 - suit, place] = state.renounced[seat] >> suit * SUIT & 1
        seen.leader[place] = seen.winning[place] = state.played[seat] & lying != 0
        seen.dealer[place], seen.closer[place] = seat == state.dealer, seat == state.closer
        seen.taken[place], seen.marriages[place] = state.taken[seat], state.marriages[seat]
        seen.counts[place] = count_of(state, seat)


def from_view(state: SixtySix, view: AltmisaltiView) -> None:
    played, won, renounced, tricks = [0] * SEATS, [0] * SEATS, [0] * SEATS, view["tricks"]
    for trick in tricks:
        leader, (led, reply) = trick["leader"], map(SIXTY_SIX.copies.__getitem__, trick["cards"])
        played[leader], played[1 - leader] = played[leader] | led, played[1 - leader] | reply
        won[trick["winner"]] |= led | reply
        renounced[1 - leader] |= SIXTY_SIX.suit_of[led] & ~SIXTY_SIX.suit_of[reply]
    state.led = NAMES.index(view["trick"]["cards"][0]) if view["trick"] else NONE
    if view["trick"]:
        played[view["trick"]["leader"]] |= 1 << int(state.led)
    state.played[:], state.won[:], state.renounced[:], state.gone = played, won, renounced, sum(played)
    state.hands[:] = shown = SIXTY_SIX.masks_of(view["shown"])
    state.hands[state.viewer], state.shown = SIXTY_SIX.mask_of(view["hand"]), sum(shown)
    state.dealer, state.trumps = view["dealer"], SIXTY_SIX.suit[view["trump"] or SUITS[0]]
    state.turn_up = SIXTY_SIX.copies[view["turn_up"]] if view["turn_up"] else 0
    state.drawn = TURN_UP_PLACE - view["stock"] if view["stock"] else CARDS
    state.taken[:], state.marriages[:] = view["taken"], view["marriages"]
    state.tallies[:] = list(map(max, view["counts"], view["marriages"]))
    state.strict, state.closer = view["strict_from"] is not None, NONE if view["closer"] is None else view["closer"]
    state.stake = rules.forfeit(sum(trick["winner"] != view["closer"] for trick in tricks[: view["strict_from"]]))
    state.draw_due, state.answering = view["draw_due"], view["phase"] == "answer"
    _, move = [(NONE, NONE), *moves_so_far(view)][-1]
    state.married = PAIR_OF[(move - MARRY) * SUIT] if MARRY <= move < DRAW else 0
    state.may_declare = 0 <= move < DRAW and not view["trick"]


def moves_so_far(view: AltmisaltiView) -> list[tuple[int, int]]:
    """With the seat that made each. A view does not say whether a swap or a draw came first, unless one had to."""
    draws = (TURN_UP_PLACE - STOCK_TOP - view["stock"] + 1) // 2
    tricks, moves = view["tricks"], []
    for taken, trick in enumerate([*tricks, view["trick"]]):
        calls = [(call["seat"], MOVE[call["move"]]) for call in view["calls"] if call["trick"] == taken]
        if 0 < taken <= draws:
            winner = tricks[taken - 1]["winner"]
            calls.insert(taken == SUIT and (winner, SWAP) in calls, (winner, DRAW))
        moves += calls
        if trick:
            moves += [(trick["leader"] ^ nth, MOVE[f"play {card}"]) for nth, card in enumerate(trick["cards"])]
    return moves


def unseen(view: AltmisaltiView) -> Unseen:
    """The places are those of the whole `order`, but for the turn-up's, which comes before the stock's."""
    assert view["seat"] is not None
    seat, trumps = view["seat"], SIXTY_SIX.suit[view["trump"] or SUITS[0]]
    held, allowed, hidden = [list(range(SUIT)), list(range(SUIT, STOCK_TOP))], [0] * CARDS, PACK
    top, led, is_closed, lacked = STOCK_TOP, NONE, False, 0

    def reveal(cards: int, among: list[int]) -> None:
        nonlocal hidden
        for place in among:
            allowed[place] |= cards & hidden
        hidden &= ~cards

    for mover, move in moves_so_far(view):
        if move < MARRY:
            reveal(1 << move, held[mover])
            if mover != seat and is_closed and led != NONE:
                others = places(hidden)
                lacked |= sum(1 << c for c in others if not strict_replies(1 << c | 1 << move, led, trumps) >> move & 1)
            led = move if led == NONE else NONE
        elif move < DRAW:
            reveal(int(PAIR_OF[(move - MARRY) * SUIT]), held[mover])
        elif move == SWAP:
            reveal(trumps & -trumps, held[mover])
            held[mover].append(TURN_UP_PLACE)
        elif move == DRAW:
            held[mover].append(top)
            if top + 1 != TURN_UP_PLACE or TURN_UP_PLACE not in held[0] + held[1]:
                held[1 - mover].append(top + 1)
            top += 2
        is_closed |= move == CLOSE
    reveal(SIXTY_SIX.mask_of(view["hand"]), held[seat])
    reveal(SIXTY_SIX.mask_of(view["shown"][1 - seat]), held[1 - seat])
    reveal(SIXTY_SIX.mask_of(filter(None, [view["turn_up"]])), [TURN_UP_PLACE])
    for place in held[1 - seat]:
        allowed[place] |= hidden & ~lacked
    # Whoever took the turn-up has played it or is known to hold it.
    dealt = [*allowed[: min(top, TURN_UP_PLACE)], allowed[TURN_UP_PLACE] & trumps & ~hidden]
    homes = [*range(len(dealt) - 1), TURN_UP_PLACE, *range(top, TURN_UP_PLACE)]
    return Unseen(range(CARDS), homes, weights_of(dealt, CARDS), stock=hidden)


@compilable
def lay_out(state: SixtySix, order: Array, homes: Array) -> int:
    """A home is a place in the order. The rival holds whatever has left the stock and is not accounted for."""
    rest = PACK & ~(state.gone | state.hands[state.viewer] | state.turn_up)
    for place in range(CARDS):
        state.order[homes[place]] = order[place]
    for place in range(state.drawn, TURN_UP_PLACE):
        rest &= ~(1 << state.order[place])
    state.hands[1 - state.viewer] = rest
    return 0


def impose(table: rules.Altmisalti, world: SixtySix) -> None:
    table.cards.hands = world.hands.tolist()
    table.stock = [NAMES[card] for card in world.order[world.drawn : TURN_UP_PLACE]]


MODEL = Model(
    game=rules.GAME,
    state=SixtySix,
    actions=ACTIONS,
    pieces=SIXTY_SIX.cards,
    most_points=21,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(unseen, lay_out, impose),
)
