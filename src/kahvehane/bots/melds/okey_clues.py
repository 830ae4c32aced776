"""What the discards and the takes say of a tile in Okey: how likely it is to come, and what it would give away.

Rivals keep what fits their racks, so an unseen tile that would fit none is likelier to be in the stock, or be thrown.
"""

from typing import Annotated

from kahvehane.bots.melds.reading import read_wish
from kahvehane.bots.nets.inference import evaluate, item
from kahvehane.bots.nets.network import Network
from kahvehane.games.melds.okey import HAND
from kahvehane.sim.bits import size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.melds.bags import EVERY_FACE, FACES, FIRST_RANK, SUITS, copies, near
from kahvehane.sim.melds.okey import Okey
from kahvehane.sim.melds.racks import SEATS, unseen_by
from kahvehane.sim.records import Record, fill, scratch

NETWORK = Network("okey", widths=(48, 16, 1), values=50, nets=3)
RACK_NET, FEEDING_NET, COMING_NET = range(3)
"""The last gives 1 for a tile that came to the seat, and -1 for any unseen one (noise-contrastive estimation)."""
INPUTS = NETWORK.inputs
RIVALS = SEATS - 1
FULL_STOCK, LATE_STOCK = 48, 16
"""Of four seats: as dealt, and when a deal has gone on for as long as most do."""
MOST_SURE = 0.6


class Clues:
    """By rival: the next seat, the one across, and the one before. Only a table of four has the second."""

    thrown: Annotated[Array, RIVALS]
    passed: Annotated[Array, RIVALS]
    known: Annotated[Array, RIVALS]
    latest: Annotated[Array, RIVALS]
    """What it threw in the last two rounds."""
    live: int
    twice: int
    """The bag of unseen faces."""
    stock: int
    """As it would be at a table of four, which is all that the nets know."""


@compilable
def turned(faces: int) -> int:
    """A rank lower, with the 1 above the 13."""
    return faces >> SUITS | (faces & FIRST_RANK) << FACES - SUITS


@compilable
def turned_back(faces: int) -> int:
    return faces << SUITS & EVERY_FACE | faces >> FACES - SUITS


@compilable
def near_in_okey(faces: int) -> int:
    return near(faces) | turned_back(near(turned(faces)))


@compilable
def gather(state: Okey, clues: Clues) -> None:
    """For the seat in turn."""
    live, twice = unseen_by(state, state.turn)
    clues.live, clues.twice = live & EVERY_FACE, twice & EVERY_FACE
    drawn = FULL_STOCK + HAND * (SEATS - state.seats) - state.stocked
    clues.stock = min(state.stocked * SEATS // state.seats, max(FULL_STOCK - drawn * SEATS // state.seats, LATE_STOCK))
    for rival in range(RIVALS):
        seat = (state.turn + min(1 + rival, state.seats - 1)) % state.seats
        faces, latest = EVERY_FACE * (rival != 1 or state.seats == SEATS), 0
        for place in range(max(state.piled - 2 * state.seats, 0), state.piled):
            latest |= (state.throwers[place] == seat) << state.pile[place]
        clues.thrown[rival], clues.known[rival] = state.thrown[seat].one & faces, state.known[seat].one & faces
        clues.passed[rival], clues.latest[rival] = state.thrown[(seat - 1) % state.seats].one & faces, latest & faces


@compilable
def describe_tile(clues: Clues, face: int, net: int, inputs: Record) -> None:
    bit, rank, live, twice, start, spurned = 1 << face, face // SUITS, clues.live, clues.twice, 0, 0
    for rival in range(RIVALS):
        signs = clues.thrown[rival], clues.passed[rival], clues.known[rival], live, twice
        start, spurned = read_wish(inputs.values, start, face, signs), spurned | clues.thrown[rival]
    nearby, wrapped = near_in_okey(bit), near_in_okey(bit) & ~near(bit)
    counts = (
        abs(rank - 6),
        rank == 0,
        rank == 1,
        rank >= 11,
        copies(live, twice, bit),
        copies(live, twice, nearby),
        copies(live, twice, wrapped),
        size(wrapped & spurned),
        size(nearby & clues.latest[0]),
        size(nearby & clues.latest[1]),
        size(nearby & clues.latest[2]),
        size(clues.known[0]),
        size(clues.known[2]),
        clues.stock,
    )
    fill(inputs.values, start, counts)
    inputs.net = net


@compilable
def foretell(nets: Array, clues: Clues, seats: int, odds: Array) -> None:
    """By face, how likely an unseen copy is to come to the seat, beside a plain 1. Fewer rivals keep less back."""
    inputs = scratch(INPUTS)
    for face in range(FACES):
        odds[face] = 1
        if clues.live >> face & 1:
            describe_tile(clues, face, COMING_NET, inputs)
            sureness = min(max(item(evaluate(nets, inputs), 0), -MOST_SURE), MOST_SURE) * (seats - 1) / RIVALS
            odds[face] = (1 + sureness) / (1 - sureness)


@compilable
def gift_of(nets: Array, clues: Clues, face: int) -> float:
    """What the next seat may expect to gain from being offered this face."""
    inputs = scratch(INPUTS)
    describe_tile(clues, face, FEEDING_NET, inputs)
    return item(evaluate(nets, inputs), 0)
