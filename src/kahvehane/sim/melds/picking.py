"""The actions of 101, 51 and Anastra, in which whatever is laid is picked a piece at a time.

A meld is the picks of its words, as the rules write them, and `end meld`. An opening is its melds, and `open`. An add
or a swap is one pick, and `to meld N`. A pick is legal only if it leads on to a move.
"""

from collections.abc import Sequence

import numpy as np

from kahvehane.games.melds import anastra
from kahvehane.games.melds.laying import LayingView, read_melds, write_open
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED
from kahvehane.games.melds.pieces import CARD_GRID, TILE_GRID, Words
from kahvehane.sim.bits import first, last, size
from kahvehane.sim.compiled import Array, compilable, recursive
from kahvehane.sim.contract import every, list_bits
from kahvehane.sim.melds.bags import (
    A_WILD,
    EVERY_FACE,
    FACES,
    SUITS,
    Hand,
    as_bag,
    as_hand,
    face_numbers,
    mates,
    minus,
    pieces_in,
)
from kahvehane.sim.melds.packing import (
    BOUNDS,
    PACKER,
    PLAIN,
    WILDS,
    Packer,
    begin_exact,
    joined,
    pack,
    pieces_of,
    points_of,
    spare_pieces,
    value_of,
    without_shape,
)
from kahvehane.sim.melds.racks import (
    CARD_NAMES,
    DRAWING,
    TILE_NAMES,
    draw,
    hand_of,
    list_slots,
    piece_in,
    pieces_of_deal,
    size_of,
)
from kahvehane.sim.melds.table import (
    ANASTRA,
    GAMES,
    MOST_MELDS,
    NEVER,
    YUZBIR,
    Laying,
    add_to,
    deal,
    owe,
    put_down,
    record_opening,
    remember,
    room_of,
    spend,
    swap_at,
    threshold,
    throw,
    undo,
)
from kahvehane.sim.records import scratch

DISCARD, DRAW, TAKE, UNDO, PICK, PICK_WILD, END_MELD, OPEN, TO_MELD = range(9)
PIECES = (TILE_NAMES, CARD_NAMES, CARD_NAMES[:FACES])
PLACES = (MOST_MELDS, 35, 35)
"""By game, the melds that a table can hold."""


def _actions_by_verb(game: int) -> list[list[str]]:
    faces = list(face_numbers(TILE_GRID if game == YUZBIR else CARD_GRID))
    takes = every("take", range(1, len(anastra.PACKS))) if game == ANASTRA else ["take"]
    picks = every("pick", faces), [f"pick *{face}" for face in faces if game != ANASTRA]
    ends = ["end meld"], ["open"], every("to meld", range(PLACES[game]))
    return [every("discard", PIECES[game]), ["draw"], takes, ["undo"], *picks, *ends]


_BY_VERB = [_actions_by_verb(game) for game in range(len(GAMES))]
ACTIONS = [tuple(action for actions in verbs for action in actions) for verbs in _BY_VERB]
STARTS = np.array([np.cumsum([0, *map(len, verbs)]) for verbs in _BY_VERB])
"""By game and verb, the number of its first action."""
_NUMBERS = [{action: number for number, action in enumerate(actions)} for actions in ACTIONS]
_GAME_OF = {game.id: number for number, game in enumerate(GAMES)}


@recursive
def _melds_suffice(packer: Packer, hand: Hand, needed: int, debt: int) -> bool:
    """Whether a hand can lay so many points, with the debt among them, and keep a piece."""
    held, grid = pieces_in(hand), packer.grid
    if not held or (needed <= 0 and not debt):
        return held > 0
    best = pack(packer, hand)
    if points_of(best) < needed or (not debt and pieces_of(best) < held):
        return points_of(best) >= needed
    starts = hand[0]
    while starts:
        start, starts = first(starts), starts & starts - 1
        for shape in range(BOUNDS[grid, start, 0], BOUNDS[grid, start, hand[2] + 1]):
            used = PLAIN[grid, shape] | (A_WILD if WILDS[grid, shape] else 0)
            if not PLAIN[grid, shape] & ~hand[0] and not debt & ~used:
                rest, laid = without_shape(grid, hand, shape), points_of(joined(grid, shape, 0))
                if _melds_suffice(packer, rest, needed - laid, debt & ~used):
                    return True
    return False


@compilable
def pairs_suffice(hand: Hand, needed: int, debt: int) -> bool:
    """Whether a hand can lay so many pairs, with the debt among them, and keep a piece."""
    most = min(size(hand[1]) + hand[2], (pieces_in(hand) - 1) // 2)
    return most >= max(needed, debt != 0) and (not debt & ~hand[1] or hand[2] > 0)


@compilable
def _lays_all_but_one(grid: int, hand: Hand, debt: int) -> bool:
    one, two = as_bag(hand)
    return spare_pieces(grid, one, two) & ~(debt & ~two) != 0


@compilable
def _suffices(state: Laying, packer: Packer, way: int, hand: Hand, laid: int, debt: int) -> bool:
    """Whether a move can be finished, once it has `laid` so much more in this way and has this hand left."""
    if state.ways[state.turn] != NOT_OPENED:
        return pieces_in(hand) > 0
    needed = threshold(state, way) - state.opening_size - laid
    if way == BY_PAIRS:
        return pairs_suffice(hand, needed, debt)
    is_free = state.options.free_finish != 0 and _lays_all_but_one(state.grid, hand, debt)
    return is_free or _melds_suffice(packer, hand, needed, debt)


@compilable
def _next_faces(state: Laying, way: int, picks: int, faces: int, stood_in: int, wild: bool) -> int:
    """The faces that may follow these picks, as plain pieces or as wilds."""
    if way == BY_PAIRS:
        after_wild = (1 << state.okey) & EVERY_FACE  # Two wilds are a pair only as what is on their faces.
        if not picks:
            return after_wild if wild else EVERY_FACE
        return 0 if picks > 1 else faces if not stood_in else faces & after_wild * wild
    if not picks:
        return EVERY_FACE
    top = 1 << last(faces)
    in_run, in_group = top << SUITS & EVERY_FACE, mates(top) & -top
    return in_run | in_group if picks == 1 else in_run if faces & top >> SUITS else in_group


@recursive
def _good_picks(
    state: Laying, packer: Packer, way: int, begun: tuple[int, int, int], left: tuple[int, int, int], any_one: bool
) -> tuple[int, int]:
    """The plain faces and the wild ones that lead on to a new meld, or only the first that is found.

    `begun` is as a state's `picks`, `picked` and `picked_wild`, and `left` is the hand's bag and the debt.
    """
    (picks, faces, stood_in), (one, two, debt), good_plain, good_wild = begun, left, 0, 0
    for wild in range(2 if one & A_WILD else 1):
        nexts = _next_faces(state, way, picks, faces, stood_in, wild == 1) & (EVERY_FACE if wild else one)
        while nexts:
            bit, nexts = nexts & -nexts, nexts & nexts - 1
            piece = A_WILD if wild else bit
            rest_one, rest_two = minus(one, two, piece)
            more, rest = (picks + 1, faces | bit, stood_in | bit * wild), (rest_one, rest_two, debt & ~piece)
            is_good = _may_end(state, packer, way, more, rest)
            if not is_good:
                plain_after, wild_after = _good_picks(state, packer, way, more, rest, picks >= 0)
                is_good = plain_after | wild_after != 0
            if is_good:
                good_plain, good_wild = good_plain | bit * (1 - wild), good_wild | bit * wild
                if any_one:
                    return good_plain, good_wild
    return good_plain, good_wild


@compilable
def _may_end(state: Laying, packer: Packer, way: int, begun: tuple[int, int, int], left: tuple[int, int, int]) -> bool:
    if begun[0] < (2 if way == BY_PAIRS else 3):
        return False
    laid = 1 if way == BY_PAIRS else value_of(state.grid, begun[1])
    return _suffices(state, packer, way, as_hand(left[0], left[1]), laid, left[2])


@compilable
def _way_of_picks(state: Laying) -> int:
    """Of the move that is being made, or `NOT_OPENED` while it may yet be either."""
    if state.picks >= 2:
        return BY_MELDS if size(state.picked) > 1 else BY_PAIRS
    return state.ways[state.turn] or state.opening_way


@compilable
def _list_picks(state: Laying, listed: Array, count: int) -> int:
    """And `end meld`."""
    game, hand, packer, plain, wild = state.game, state.hands[state.turn], scratch(PACKER), 0, 0
    begun, left = (state.picks, state.picked, state.picked_wild), (hand.one, hand.two, state.debt)
    begin_exact(packer, state.grid)
    for way in range(BY_MELDS, BY_PAIRS + (threshold(state, BY_PAIRS) != NEVER)):
        is_open = _way_of_picks(state) in (NOT_OPENED, way)
        if is_open and (state.picks or _suffices(state, packer, way, hand_of(state, state.turn), 0, state.debt)):
            more_plain, more_wild = _good_picks(state, packer, way, begun, left, state.picks < 0)
            plain, wild = plain | more_plain, wild | more_wild
            if _may_end(state, packer, way, begun, left):
                listed[count], count = STARTS[game, END_MELD], count + 1
    if state.ways[state.turn] != NOT_OPENED and not state.picks:
        fits = state.fits if size_of(state, state.turn) > 1 else 0
        plain, wild = plain | hand.one & (fits | state.frees), wild | (fits if hand.one & A_WILD else 0)
    return list_bits(listed, list_bits(listed, count, STARTS[game, PICK], plain), STARTS[game, PICK_WILD], wild)


@compilable
def legal(state: Laying, listed: Array) -> int:
    game, seat, count = state.game, state.turn, 0
    has_opened = state.ways[seat] != NOT_OPENED
    if state.phase == DRAWING:
        deepest = state.may_take * (state.piled if game == ANASTRA and has_opened else min(state.piled, 1))
        for depth in range(deepest + 1):
            listed[depth] = STARTS[game, DRAW] + depth
        return deepest + 1
    if state.picks == 1 and has_opened:
        for meld in range(state.table.melds):
            adds = size_of(state, seat) > 0 and room_of(state.table.faces[meld]) & state.picked != 0
            if adds or state.table.stood_in[meld] & state.picked & ~state.picked_wild:
                listed[count], count = STARTS[game, TO_MELD] + meld, count + 1
    elif not state.picks and state.opening_way != NOT_OPENED:
        is_free = state.options.free_finish != 0 and state.opening_way == BY_MELDS and size_of(state, seat) == 1
        if (is_free or state.opening_size >= threshold(state, state.opening_way)) and not state.debt:
            listed[0], count = STARTS[game, OPEN], 1
    elif not state.picks and state.debt:
        listed[0], count = STARTS[game, UNDO], 1
    elif not state.picks:
        count = list_slots(state, listed, 0, STARTS[game, DISCARD], state.hands[seat].one)
    return _list_picks(state, listed, count)


@compilable
def _lay_picks(state: Laying, verb: int, meld: int) -> None:
    if verb == END_MELD:
        if state.ways[state.turn] == NOT_OPENED:
            state.opening_way = _way_of_picks(state)
            state.opening_size += 1 if state.opening_way == BY_PAIRS else value_of(state.grid, state.picked)
        put_down(state, state.picked, state.picked_wild)
    elif state.table.stood_in[meld] & state.picked:
        swap_at(state, meld, state.picked)
    else:
        add_to(state, meld, state.picked, state.picked_wild != 0)
    state.picks = state.picked = state.picked_wild = 0


@compilable
def step(state: Laying, action: int) -> None:
    verb = DISCARD
    while action >= STARTS[state.game, verb + 1]:
        verb += 1
    nth = action - STARTS[state.game, verb]
    if verb == DISCARD:
        throw(state, piece_in(state, nth))
    elif verb == DRAW:
        draw(state)
    elif verb == TAKE:
        remember(state)
        owe(state, nth + 1)
    elif verb == UNDO:
        undo(state)
    elif verb <= PICK_WILD:
        spend(state, 1 << nth if verb == PICK else A_WILD)
        state.picks, state.picked = state.picks + 1, state.picked | 1 << nth
        if verb == PICK_WILD:
            state.picked_wild |= A_WILD if state.picked_wild >> nth & 1 else 1 << nth
    elif verb == OPEN:
        if record_opening(state, state.opening_way, state.opening_size):
            deal(state)
        state.opening_way, state.opening_size = NOT_OPENED, 0
    else:
        _lay_picks(state, verb, nth)


def actions_of(view: LayingView, move: str) -> list[int]:
    (verb, _, rest), pieces = move.partition(" "), pieces_of_deal(view["indicator"])

    def pick(word: str) -> str:
        return f"pick {word if word.startswith('*') else pieces.face(word)}"

    names = [move]
    if verb in ("open", "meld"):
        names = [name for meld in read_melds(rest) for name in (*map(pick, meld), "end meld")]
        names += ["open"] * (verb == "open")
    elif verb in ("add", "swap"):
        word, _, meld = rest.split(" ")
        names = [pick(word), f"to meld {meld}"]
    return [_NUMBERS[_GAME_OF[view["game"]]][name] for name in names]


def move_of(view: LayingView, actions: Sequence[int]) -> str | None:
    names, pieces = [ACTIONS[_GAME_OF[view["game"]]][each] for each in actions], pieces_of_deal(view["indicator"])
    melds: list[Words] = [()]
    for verb, _, word in (name.partition(" ") for name in names):
        if verb == "pick":
            melds[-1] += (pieces.plain(word),)
        elif verb == "end":
            melds.append(())
    verb, _, rest = names[-1].partition(" ")
    if verb == "to":
        (word,), meld = melds[0], int(rest.split()[1])
        frees = f"*{pieces.face(word)}" in view["melds"][meld]["words"]
        return f"swap {word} at {meld}" if frees else f"add {word} to {meld}"
    if verb == "end":
        return f"meld {' '.join(melds[0])}" if view["opened"][view["turn"][0]] else None
    return None if verb == "pick" else write_open(melds[:-1]) if verb == "open" else names[-1]
