"""The compiled model of Pişti. An action is a move: a card face up, a card face down, or the answer to that."""

from itertools import filterfalse
from operator import itemgetter
from typing import Annotated

import numpy as np

from kahvehane.engine.cards import PACK
from kahvehane.games.matching import pisti as rules
from kahvehane.games.matching.pisti import (
    HAND,
    JACK_RANK,
    MOST_CARDS,
    PROVEN,
    TABLE,
    PistiView,
    lies_face_down,
    waiting_claim,
    worth_of,
)
from kahvehane.sim.chance import shuffle_pack
from kahvehane.sim.compiled import Array, compilable, inlined
from kahvehane.sim.contract import (
    NONE,
    UNDECIDED,
    Hidden,
    Model,
    State,
    Unseen,
    after,
    every,
    highest_score,
    leaders,
    list_bits,
    relative,
    side_of,
)
from kahvehane.sim.fields import by_seat, mark, number, pieces
from kahvehane.sim.matching.cards import (
    CARDS,
    CLOSED,
    IN_A_SUIT,
    NUMBER,
    RANK_OF,
    STOCK,
    UNSHUFFLED,
    all_but,
    cards_of,
    deal_hands,
    hands_and_stock,
    mask_of,
    other_hands,
    points_of,
)
from kahvehane.sim.records import Record

SEATS = max(rules.GAME.seats)
POINTS = np.array([rules.CARD_POINTS.get(card, 0) for card in PACK])
ACTIONS = (*every("play", PACK), *every("claim", PACK), "believe", "check")
CLAIM, BELIEVE, CHECK = CARDS, ACTIONS.index("believe"), ACTIONS.index("check")
MOST_CLAIMS = CARDS // 2
CLAIMED = CLOSED + 1
"""The first of more homes of unseen cards, one for each claim that lies face down."""

captures, stake_on = compilable(rules.captures), compilable(rules.stake_on)


class Options:
    target: int
    jack_pisti: int
    last_pisti: int
    bluff: int


class Pisti(State):
    """Until the deal ends, its `points` leave out the `closed` and the `claimed` cards."""

    options: Options
    dealer: int
    hands: Annotated[Array, SEATS]
    hand_sizes: Annotated[Array, SEATS]
    order: Annotated[Array, np.int8, CARDS]
    stock: int
    """The stock is so many cards at the end of `order`, top first."""
    to_play: int
    """The cards in the hands and the stock."""
    top: int
    pile: int
    """The cards that lie face up."""
    pile_size: int
    pile_points: int
    closed: int
    """The cards that were dealt face down and never turned up. Only the first to capture sees them."""
    seen: int
    """The cards that everyone has seen."""
    first_capturer: int
    last_capturer: int
    captured: Annotated[Array, SEATS]
    is_deciding: int
    """Whether the target had been reached, by a tie, before this deal."""
    claims: int
    """How many cards lie face down: those that were believed, and last any that waits for its answer."""
    claimed: Annotated[Array, np.int8, MOST_CLAIMS]
    claimants: Annotated[Array, np.int8, MOST_CLAIMS]
    is_waiting: int
    believed_on: int
    """The lone cards on which a claim was believed."""
    signals: Annotated[Array, np.int8, SEATS, IN_A_SUIT]
    """By seat and rank, what its plays from this hand suggest. Only the bots' playouts keep it."""


@compilable
def worth(cards: int) -> int:
    return points_of(cards, POINTS)


@compilable
def deal(state: Pisti) -> None:
    table, jacks = HAND * state.seats, TABLE
    while jacks == TABLE:
        shuffle_pack(state, UNSHUFFLED, state.order)
        jacks = 0
        while jacks < TABLE and RANK_OF[state.order[table + jacks]] == JACK_RANK:
            jacks += 1
    state.stock, state.to_play = CARDS, CARDS - TABLE
    for seat in range(state.seats):
        state.captured[seat] = 0
    deal_hands(state, 0, HAND)
    state.seen = state.closed = state.claims = state.is_waiting = state.believed_on = 0
    for depth in range(TABLE):
        if depth <= jacks:
            state.seen |= 1 << state.order[table + depth]
        else:
            state.closed |= 1 << state.order[table + depth]
    state.stock, state.top = state.stock - TABLE, state.order[table + jacks]
    state.pile, state.pile_size, state.pile_points = 1 << state.top, TABLE, worth(state.seen)
    state.first_capturer = state.last_capturer = NONE
    state.turn, state.dealer = state.deals % state.seats, (state.deals - 1) % state.seats
    state.is_deciding = highest_score(state) >= state.options.target


@inlined
def stake(state: Pisti) -> int:
    """What a pişti with the next card would bring, or 0 if it cannot be one."""
    if state.pile_size != 1 or (state.to_play == 1 and not state.options.last_pisti):
        return 0
    return stake_on(RANK_OF[state.top], state.options.jack_pisti)


@compilable
def legal(state: Pisti, listed: Array) -> int:
    if state.is_waiting:
        listed[0], listed[1] = BELIEVE, CHECK
        return 2
    count = list_bits(listed, 0, 0, state.hands[state.turn])
    return list_bits(listed, count, CLAIM, state.hands[state.turn]) if state.options.bluff and stake(state) else count


@compilable
def step(state: Pisti, action: int) -> None:
    if action < CLAIM:
        play_face_up(state, action)
    elif action < BELIEVE:
        state.claimed[state.claims], state.claimants[state.claims] = action - CLAIM, state.turn
        state.claims, state.is_waiting = state.claims + 1, True
        _take_from_hand(state, action - CLAIM)
        state.turn = (state.turn + state.seats - 1) % state.seats
    else:
        _answer(state, action == CHECK)


@compilable
def play_face_up(state: Pisti, card: int) -> None:
    if state.pile_size == 1 and RANK_OF[card] == RANK_OF[state.top]:
        state.pile_points += stake(state)
    _take_from_hand(state, card)
    _lay(state, state.turn, card)
    _move_on(state, state.turn)


@compilable
def _answer(state: Pisti, checks: bool) -> None:
    claimant, card = after(state, state.turn), int(state.claimed[state.claims - 1])
    at_stake, state.is_waiting = stake_on(RANK_OF[state.top], state.options.jack_pisti), False
    if checks:
        is_true = RANK_OF[card] == RANK_OF[state.top]
        state.points[side_of(state, claimant if is_true else state.turn)] += PROVEN * at_stake if is_true else at_stake
        state.claims -= 1
        _lay(state, claimant, card)
    else:
        state.believed_on |= 1 << state.top
        state.pile_size, state.pile_points = state.pile_size + 1, state.pile_points + at_stake
        _take_pile(state, claimant)
    _move_on(state, claimant)


@inlined
def _take_from_hand(state: Pisti, card: int) -> None:
    state.hands[state.turn] ^= 1 << card
    state.hand_sizes[state.turn] -= 1
    state.to_play -= 1


@inlined
def _lay(state: Pisti, seat: int, card: int) -> None:
    top, state.top = state.top, card
    state.seen |= 1 << card
    state.pile, state.pile_size = state.pile | 1 << card, state.pile_size + 1
    state.pile_points += POINTS[card]
    if top != NONE and captures(RANK_OF[card], RANK_OF[top]):
        _take_pile(state, seat)


@inlined
def _move_on(state: Pisti, seat: int) -> None:
    state.turn = after(state, seat)
    if not state.to_play:
        _score(state)
    elif state.to_play == state.stock:
        deal_hands(state, state.turn, HAND)


@compilable
def _take_pile(state: Pisti, seat: int) -> None:
    state.points[side_of(state, seat)] += state.pile_points
    state.captured[side_of(state, seat)] += state.pile_size
    state.top, state.last_capturer = NONE, seat
    state.pile = state.pile_size = state.pile_points = 0
    if state.first_capturer == NONE:
        state.first_capturer = seat


@compilable
def add_face_down(state: Pisti) -> None:
    """Add the points of the cards that have been captured face down."""
    if state.first_capturer != NONE:
        state.points[side_of(state, state.first_capturer)] += worth(state.closed)
    for claim in range(state.claims):
        state.points[side_of(state, int(state.claimants[claim]))] += POINTS[state.claimed[claim]]


@compilable
def _score(state: Pisti) -> None:
    _take_pile(state, state.last_capturer)
    add_face_down(state)
    most, holder = 0, NONE
    for side in range(state.sides):
        if state.captured[side] >= most:
            most, holder = state.captured[side], side if state.captured[side] > most else NONE
    if holder != NONE:
        state.points[holder] += MOST_CARDS
    state.turn = NONE


@compilable
def winners(state: Pisti) -> int:
    ahead = leaders(state)
    has_won = highest_score(state) >= state.options.target and not ahead & ahead - 1
    return ahead if has_won or state.is_deciding else UNDECIDED


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(HAND),
    "dealer": by_seat(),
    "top": pieces(piles=1),
    "pile": pieces(),
    "pile_size": number(20),
    "lone_card": number(),
    "seen": pieces(),
    "stock": number(40),
    "partner": by_seat(),
    "last_capturer": by_seat(),
    "captured": by_seat(CARDS),
    "points": by_seat(CARDS),
    "claim_waits": number(),
    "claimed": pieces(),
    "believed_on": pieces(),
}


@compilable
def observe(state: Pisti, viewer: int, seen: Record) -> None:
    secrets = state.closed if viewer == state.first_capturer else 0
    for claim in range(state.claims):
        if state.claimants[claim] == viewer:
            seen.claimed[state.claimed[claim]] = 1
            if claim < state.claims - state.is_waiting:
                secrets |= 1 << int(state.claimed[claim])
    seen.claim_waits = state.is_waiting
    mark(seen.believed_on, state.believed_on)
    mark(seen.hand, state.hands[viewer])
    mark(seen.pile, state.pile)
    mark(seen.seen, state.seen | secrets)
    if state.top != NONE:
        seen.top[0, state.top] = 1
    seen.pile_size, seen.lone_card, seen.stock = state.pile_size, state.pile_size == 1, state.stock
    seen.partner[2] = state.sides < state.seats
    for seat in range(state.seats):
        place, side = relative(state, viewer, seat), side_of(state, seat)
        seen.hand_sizes[place], seen.captured[place] = state.hand_sizes[seat], state.captured[side]
        seen.dealer[place], seen.last_capturer[place] = seat == state.dealer, seat == state.last_capturer
        seen.points[place] = state.points[side] + (worth(secrets) if side == side_of(state, viewer) else 0)


def _shown(view: PistiView) -> int:
    plays = filterfalse(lies_face_down, view["plays"]) if view["options"]["bluff"] else view["plays"]
    return mask_of(view["turned_up"]) | mask_of(map(itemgetter("card"), plays))


def _claims(view: PistiView) -> list[rules.Play]:
    return [play for play in view["plays"] if lies_face_down(play)] if view["options"]["bluff"] else []


def from_view(state: Pisti, view: PistiView) -> None:
    pile, sides = view["pile"], len(view["sides"])
    state.dealer, state.stock, state.to_play = view["dealer"], view["stock"], view["stock"] + sum(view["hand_sizes"])
    state.hands[state.viewer], state.hand_sizes[: view["seats"]] = mask_of(view["hand"]), view["hand_sizes"]
    state.top, state.pile = NUMBER[pile[-1]] if pile else NONE, mask_of(pile)
    state.pile_size = len(pile) + view["face_down"]
    state.pile_points = worth_of(pile + view["turned_up"][:-1] if view["face_down"] else pile)
    state.seen = seen = _shown(view)
    state.closed = closed = mask_of(view["closed_cards"]) & ~seen
    capturers = [play["seat"] for play in view["plays"] if play["captured"]] or [NONE]
    state.first_capturer, state.last_capturer = capturers[0], capturers[-1]
    state.captured[:sides], state.points[:sides] = view["captured"], view["points"]
    if closed:
        state.points[capturers[0] % sides] -= worth_of(cards_of(closed))
    state.claims, state.is_waiting = len(claims := _claims(view)), waiting_claim(view["plays"]) is not None
    for nth, play in enumerate(claims):
        state.claimed[nth], state.claimants[nth] = NUMBER.get(play["card"] or "", NONE), play["seat"]
        if play["captured"]:
            state.believed_on |= 1 << NUMBER[play["claim"]["on"]]
            state.points[play["seat"] % sides] -= rules.CARD_POINTS.get(play["card"] or "", 0)
    state.is_deciding = max(view["scores"]) >= int(view["options"]["target"])


def unseen(view: PistiView) -> Unseen:
    own = [play["card"] for play in _claims(view) if play["card"]]
    claimed = [CLAIMED + nth for nth, play in enumerate(_claims(view)) if not play["card"]]
    seen = _shown(view) | mask_of(view["hand"] + view["closed_cards"] + own)
    return all_but(seen, other_hands(view) + claimed, view["stock"])


@compilable
def lay_out(state: Pisti, order: Array, homes: Array) -> int:
    for place in range(len(order)):
        if homes[place] == STOCK:
            state.order[CARDS - len(order) + place] = order[place]
        elif homes[place] == CLOSED:
            state.closed |= 1 << order[place]
        elif homes[place] >= CLAIMED:
            state.claimed[homes[place] - CLAIMED] = order[place]
        else:
            state.hands[homes[place]] |= 1 << order[place]
    return 0


def impose(table: rules.Pisti, world: Pisti) -> None:
    table.hands, table.stock = hands_and_stock(world)
    claimed = [play["card"] for play in table.plays if play["card"] and lies_face_down(play)]
    anew = {card: PACK[world.claimed[nth]] for nth, card in enumerate(claimed)}
    if world.viewer != world.first_capturer:
        face_down = [card for card in table.closed if card not in table.turned_up]
        anew |= zip(face_down, cards_of(world.closed), strict=True)
    table.closed = [anew.get(card, card) for card in table.closed]
    table.won = [[anew.get(card, card) for card in won] for won in table.won]
    table.believed = tuple((seat, anew[card]) for seat, card in table.believed)
    table.plays = tuple({**play, "card": anew[play["card"]]} if play["card"] in anew else play for play in table.plays)


MODEL = Model(
    game=rules.GAME,
    state=Pisti,
    actions=ACTIONS,
    pieces=PACK,
    most_points=500,
    fields=FIELDS,
    deal=deal,
    legal=legal,
    step=step,
    winners=winners,
    observe=observe,
    from_view=from_view,
    hidden=Hidden(unseen, lay_out, impose),
)
