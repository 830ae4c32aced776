"""The compiled model of Domino. A tile is its place among the rules' tiles, and a set has a bit for each."""

from collections.abc import Iterable
from typing import Annotated

import numpy as np

from kahvehane.games.boards import domino as rules
from kahvehane.games.boards.domino import HALVES, HAND, DominoView, Tile, precedence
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
    after,
    every,
    highest_score,
    leaders,
    list_bits,
    relative,
    side_of,
    weights_of,
)
from kahvehane.sim.fields import by_seat, mark, number, numbers, pieces, pieces_by_seat
from kahvehane.sim.records import Record

SEATS, TILES, NUMBERS = max(rules.GAME.seats), len(rules.TILES), 7
NUMBER = {tile: number for number, tile in enumerate(rules.TILES)}
SET = (1 << TILES) - 1
UNSHUFFLED = alphabetical(rules.TILES, rules.TILES)
HIGH, LOW = np.array(list(HALVES.values())).T.copy()
PIPS = HIGH + LOW
PRECEDENCE = np.array([sorted(rules.TILES, key=precedence).index(tile) for tile in rules.TILES])
SHOWING = np.array([sum(1 << NUMBER[tile] for tile in HALVES if end in HALVES[tile]) for end in range(NUMBERS)])

_LAYINGS = [(NUMBER[tile], end) for tile in HALVES for end in dict.fromkeys(HALVES[tile])]
ACTIONS = (*(f"play {rules.TILES[tile]} {end}" for tile, end in _LAYINGS), *every("play", rules.TILES), "draw", "pass")
OPEN, DRAW, PASS = len(_LAYINGS), ACTIONS.index("draw"), ACTIONS.index("pass")
"""`OPEN` and the actions after it lay each tile as the first of the chain."""
TILE_OF, COVERED_BY = np.array([*_LAYINGS, *enumerate(HIGH)]).T.copy()
"""By action."""
LAYING = np.zeros((TILES, NUMBERS), np.int64)
"""The action, by tile and end."""
LAYING[TILE_OF[:OPEN], COVERED_BY[:OPEN]] = range(OPEN)
BY_DIFFERENCE = WINNER_OPENS = 1

lightest = compilable(rules.lightest)


class Options:
    target: int
    blocked: int
    opener: int


class Domino(State):
    options: Options
    order: Annotated[Array, np.int8, TILES]
    """Each seat's hand as it was dealt, and then the pool from the top."""
    pool: int
    hands: Annotated[Array, SEATS]
    hand_sizes: Annotated[Array, SEATS]
    opener: int
    openings: int
    """The tiles that the opener may lay."""
    end: int
    other_end: int
    """Both are `NONE` before the first tile."""
    laid: int
    played: Annotated[Array, SEATS]
    passes: int
    draws: int
    """In this turn."""
    failed_on: Annotated[Array, SEATS]
    """By seat, a bit for each number at which it has drawn or passed."""
    lacks: Annotated[Array, SEATS]
    """By seat, tiles that all can tell it does not hold."""
    went_out: int


@compilable
def pips(tiles: int) -> int:
    total = 0
    while tiles:
        total += PIPS[first(tiles)]
        tiles &= tiles - 1
    return total


@compilable
def deal(state: Domino) -> None:
    shuffle_pack(state, UNSHUFFLED, state.order)
    if state.deals and state.options.opener == WINNER_OPENS and state.went_out != NONE:
        state.opener, state.openings = state.went_out, SET
    else:
        best = 0
        for place in range(HAND * state.seats):
            if PRECEDENCE[state.order[place]] > PRECEDENCE[state.order[best]]:
                best = place
        state.opener, state.openings = best // HAND, 1 << state.order[best]
    begin(state)


@compilable
def begin(state: Domino) -> None:
    """Go to the start of the deal that `order`, `opener` and `openings` describe."""
    for seat in range(state.seats):
        hand = 0
        for place in range(HAND * seat, HAND * seat + HAND):
            hand |= 1 << state.order[place]
        state.hands[seat], state.hand_sizes[seat] = hand, HAND
        state.played[seat] = state.failed_on[seat] = state.lacks[seat] = 0
    state.pool, state.turn = TILES - HAND * state.seats, state.opener
    state.end = state.other_end = state.went_out = NONE
    state.laid = state.passes = state.draws = 0


@compilable
def legal(state: Domino, listed: Array) -> int:
    hand, count = state.hands[state.turn], 0
    if not state.laid:
        return list_bits(listed, 0, OPEN, hand & state.openings)
    for nth in range(1 if state.end == state.other_end else 2):
        end = state.other_end if nth else state.end
        tiles = hand & SHOWING[end]
        while tiles:
            listed[count], count = LAYING[first(tiles), end], count + 1
            tiles &= tiles - 1
    if not count:
        listed[0] = DRAW if state.pool else PASS
    return max(count, 1)


@compilable
def laying(state: Domino, action: int) -> tuple[int, int, int, int]:
    """The tile, the number that it covers, the one that it leaves, and the chain's other end."""
    tile, covered = TILE_OF[action], COVERED_BY[action]
    kept = state.end + state.other_end - covered if state.laid else covered
    return tile, covered, PIPS[tile] - covered, kept


@compilable
def _lacks_after_failing(lacks: int, draws: int, end: int, other_end: int) -> int:
    """A tile that was drawn and kept may show a number that the seat lacked before."""
    return int(SHOWING[end] | SHOWING[other_end] | (0 if draws else lacks))


@compilable
def step(state: Domino, action: int) -> None:
    seat = state.turn
    if action >= DRAW:
        state.failed_on[seat] |= 1 << state.end | 1 << state.other_end
        state.lacks[seat] = _lacks_after_failing(state.lacks[seat], state.draws, state.end, state.other_end)
        if action == DRAW:
            state.hands[seat] |= 1 << state.order[TILES - state.pool]
            state.hand_sizes[seat] += 1
            state.pool, state.draws = state.pool - 1, state.draws + 1
            return
        state.passes += 1
    else:
        tile, _, state.end, state.other_end = laying(state, action)
        state.hands[seat] ^= 1 << tile
        state.hand_sizes[seat] -= 1
        state.played[seat] |= 1 << tile
        state.laid, state.passes = state.laid | 1 << tile, 0
    state.turn, state.draws = after(state, seat), 0
    if not state.hand_sizes[seat] or state.passes == state.seats:
        _score(state, NONE if state.hand_sizes[seat] else seat)


@compilable
def _score(state: Domino, went_out: int) -> None:
    counts, total = state.points, 0.0
    for seat in range(state.seats):
        counts[side_of(state, seat)] += pips(state.hands[seat])
    winner = lightest(counts, state.sides) if went_out == NONE else side_of(state, went_out)  # type: ignore[arg-type]
    for side in range(state.sides):
        if side != winner:
            total += counts[side]
        elif went_out == NONE and state.options.blocked == BY_DIFFERENCE:
            total -= counts[side]
    for side in range(state.sides):
        state.points[side] = total if side == winner else 0
    state.turn, state.went_out = NONE, went_out


@compilable
def winners(state: Domino) -> int:
    return leaders(state) if highest_score(state) >= state.options.target else UNDECIDED


FIELDS = {
    "hand": pieces(),
    "hand_sizes": by_seat(21),
    "played": pieces_by_seat(),
    "ends": numbers(NUMBERS, 2),
    "failed_on": by_seat(each=range(NUMBERS)),
    "pool": number(14),
    "partner": by_seat(),
}


@compilable
def observe(state: Domino, viewer: int, seen: Record) -> None:
    mark(seen.hand, state.hands[viewer])
    for seat in range(state.seats):
        place = relative(state, viewer, seat)
        seen.hand_sizes[place] = state.hand_sizes[seat]
        mark(seen.played[place], state.played[seat])
        for end in range(NUMBERS):
            seen.failed_on[end, place] = state.failed_on[seat] >> end & 1
    if state.laid:
        seen.ends[state.end] += 1
        seen.ends[state.other_end] += 1
    seen.pool, seen.partner[2] = state.pool, state.sides < state.seats


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << NUMBER[tile] for tile in tiles)


def from_view(state: Domino, view: DominoView) -> None:
    played, failed_on, lacks, passes, draws = [0] * SEATS, [0] * SEATS, [0] * SEATS, 0, 0
    for event in view["events"]:
        seat = event["seat"]
        if event["tile"]:
            played[seat], passes = played[seat] | 1 << NUMBER[event["tile"]], 0
        else:
            end, other_end = event["ends"]
            failed_on[seat] |= 1 << end | 1 << other_end
            lacks[seat] = _lacks_after_failing(lacks[seat], draws, end, other_end)
        passes, draws = passes + (event["verb"] == "pass"), draws + 1 if event["verb"] == "draw" else 0
    state.played[:], state.failed_on[:], state.lacks[:] = played, failed_on, lacks
    state.laid, state.passes, state.draws, state.pool = sum(played), passes, draws, view["pool"]
    state.hands[state.viewer], state.hand_sizes[: view["seats"]] = mask_of(view["hand"]), view["hand_sizes"]
    state.opener, state.openings = view["opener"] or 0, mask_of([view["opening"]]) if view["opening"] else SET
    state.end, state.other_end = view["ends"] or (NONE, NONE)


def unseen(view: DominoView) -> Unseen:
    """The places are those of the whole `order`, since what a seat cannot hold depends on when it drew a tile."""
    opening, homes = view["opening"], [seat for seat in range(view["seats"]) for _ in range(HAND)]
    # What a place can have held all this while: nothing that would have opened, or fitted when its seat failed.
    lower = mask_of(tile for tile in HALVES if not opening or precedence(tile) <= precedence(opening))
    possible, allowed, hidden = [lower] * len(homes), [0] * TILES, SET ^ mask_of(view["hand"])

    def reveal(tiles: int, seat: int | None) -> None:
        for place, home in enumerate(homes):
            allowed[place] |= tiles & possible[place] if home == seat else 0

    if opening:
        reveal(mask_of([opening]), view["opener"])
        hidden &= ~mask_of([opening])
    for event in view["events"]:
        if event["tile"]:
            reveal(mask_of([event["tile"]]), event["seat"])
            hidden &= ~mask_of([event["tile"]])
            continue
        fitting = int(np.bitwise_or.reduce(SHOWING[event["ends"]]))
        possible[:] = [
            tiles & ~(fitting * (home == event["seat"])) for tiles, home in zip(possible, homes, strict=True)
        ]
        if event["verb"] == "draw":
            homes.append(event["seat"])
            possible.append(SET)
    for seat in range(view["seats"]):
        reveal(mask_of(view["hand"]) if seat == view["seat"] else hidden, seat)
    in_hands = allowed[: len(homes)]
    return Unseen(range(TILES), homes + [NONE] * view["pool"], weights_of(in_hands, TILES), stock=hidden)


@compilable
def lay_out(state: Domino, order: Array, homes: Array) -> int:
    for place in range(TILES):
        state.order[place] = order[place]
        if homes[place] != NONE:
            state.hands[homes[place]] |= 1 << order[place] & ~state.laid
    return 0


def impose(table: rules.Domino, world: Domino) -> None:
    for seat in range(world.seats):
        if seat != world.viewer:
            table.hands[seat] = [rules.TILES[tile] for tile in reversed(places(world.hands[seat]))]
    table.pool = [rules.TILES[tile] for tile in world.order[TILES - world.pool :]]


MODEL = Model(
    game=rules.GAME,
    state=Domino,
    actions=ACTIONS,
    pieces=rules.TILES,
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
