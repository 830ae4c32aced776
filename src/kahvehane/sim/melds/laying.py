"""What a seat sees in 101, 51 and Anastra, and the model that each of them makes of the parts that they share."""

from collections.abc import Callable, Sequence
from typing import Any

from kahvehane.games.melds.laying import LayingView, Meld
from kahvehane.games.melds.penalties import BY_MELDS, BY_PAIRS, NOT_OPENED, WAYS
from kahvehane.games.melds.pieces import Pieces
from kahvehane.games.melds.solver import used_by
from kahvehane.sim.bits import first, size
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.contract import NONE, Model, Spelling, relative
from kahvehane.sim.fields import Spec, by_seat, number, numbers, pieces, pieces_by_seat
from kahvehane.sim.melds import bags
from kahvehane.sim.melds.bags import A_WILD, EVERY_FACE, bag_of, face_numbers
from kahvehane.sim.melds.packing import OF_CARDS, OF_TILES
from kahvehane.sim.melds.picking import ACTIONS, PIECES, PLACES, actions_of, legal, move_of, step
from kahvehane.sim.melds.racks import (
    SLOTS,
    hidden_of,
    mark_pieces,
    observe_racks,
    pieces_of_deal,
    rack_fields,
    read_racks,
    write_pile,
)
from kahvehane.sim.melds.table import (
    ANASTRA,
    GAMES,
    NEVER,
    YUZBIR,
    Laying,
    Table,
    are_allies,
    deal,
    place_of,
    room_of,
    winners,
)
from kahvehane.sim.records import Record


def _fields(game: int, own: dict[str, Spec]) -> dict[str, Spec]:
    pairs = {"opened_pairs": by_seat(), "threshold_pairs": number(11)}
    return {
        **rack_fields(of_tiles=game == YUZBIR),
        "debt": pieces(copies=2),
        "playable": pieces(copies=2),
        "opened_melds": by_seat(),
        "threshold_melds": number(300),
        **(pairs if game == YUZBIR else {}),
        "melds": pieces(PLACES[game], copies=2),
        "wilds_stand_for": pieces(copies=2),
        "own_melds": numbers(PLACES[game]),
        **own,
        "picked": pieces(copies=2),
        "picked_wild": pieces(copies=2),
        "opening_melds": number(300),
        **(pairs | {"opening_pairs": number(11)} if game != ANASTRA else {}),
        **({"okeys_laid": pieces_by_seat(2)} if game == YUZBIR else {}),
    }


@compilable
def _mark_faces(state: Laying, row: Array, faces: int, twice: bool) -> None:
    faces &= EVERY_FACE
    while faces:
        row[SLOTS[state.grid, first(faces)]] += 1 + twice
        faces &= faces - 1


@compilable
def observe_table(state: Laying, viewer: int, seen: Record) -> None:
    observe_racks(state, viewer, seen)
    mark_pieces(state, seen.debt, state.debt)
    mark_pieces(state, seen.playable, state.hands[viewer].one & (state.fits | state.frees))
    seen.threshold_melds = state.thresholds[viewer, BY_MELDS]
    for seat in range(state.seats):
        seen.opened_melds[relative(state, viewer, seat)] = state.ways[seat] == BY_MELDS
    for meld in range(state.table.melds):
        faces, stood_in = state.table.faces[meld], state.table.stood_in[meld]
        _mark_faces(state, seen.melds[meld], faces, size(faces) == 1)
        _mark_faces(state, seen.wilds_stand_for, stood_in, stood_in >= A_WILD)
        seen.own_melds[meld] = are_allies(state, viewer, state.table.owners[meld])
    _mark_faces(state, seen.picked, state.picked, state.picks > size(state.picked))
    _mark_faces(state, seen.picked_wild, state.picked_wild, state.picked_wild >= A_WILD)
    seen.opening_melds = state.opening_size * (state.opening_way == BY_MELDS)


@compilable
def observe_with_pairs(state: Laying, viewer: int, seen: Record) -> None:
    """`observe_table`, for a game that may be opened with pairs."""
    observe_table(state, viewer, seen)
    seen.threshold_pairs = state.thresholds[viewer, BY_PAIRS] % NEVER
    seen.opening_pairs = state.opening_size * (state.opening_way == BY_PAIRS)
    for seat in range(state.seats):
        seen.opened_pairs[relative(state, viewer, seat)] = state.ways[seat] == BY_PAIRS


def _write_melds(table: Table, pieces: Pieces, melds: Sequence[Meld]) -> tuple[int, int]:
    """Give the `fits` and the `frees`."""
    number, spans, stood_ins, fits, frees = face_numbers(pieces.grid), [], [], 0, 0
    added = []
    for index, meld in enumerate(melds):
        faces = stood_in = 0
        added += [
            (place_of(index, number[word[1:]]), seat) for word, seat in meld["wilds"].items() if seat != meld["owner"]
        ]
        for word in meld["words"]:
            faces |= (bit := 1 << number[pieces.face(word)])
            if word[0] == "*":
                stood_in |= A_WILD if stood_in & bit else bit
        spans.append(faces)
        stood_ins.append(stood_in)
        fits, frees = fits | room_of(faces), frees | stood_in & EVERY_FACE
    table.melds = count = len(melds)
    table.faces[:count], table.stood_in[:count] = spans, stood_ins
    table.owners[:count] = [meld["owner"] for meld in melds]
    table.added_at[:], table.added_by[:] = zip(*(*added, (NONE, 0), (NONE, 0))[:2], strict=True)
    return fits, frees


def read_table(state: Laying, view: LayingView, won: Sequence[str] = ()) -> None:
    """`from_view`, but for the merits. `won` are all the cards that have been captured."""
    pieces, thresholds = pieces_of_deal(view["indicator"]), view["thresholds"]
    laid = [*used_by(pieces, (meld["words"] for meld in view["melds"])), *won]
    read_racks(state, view, laid, jokers=state.game != ANASTRA)
    state.fits, state.frees = _write_melds(state.table, pieces, view["melds"])
    state.ways[: view["seats"]] = [WAYS[opening["way"]] if opening else NOT_OPENED for opening in view["opened"]]
    state.thresholds[: view["seats"], BY_MELDS:] = thresholds["melds"], thresholds.get("pairs", NEVER)
    state.just_opened, state.may_take = view["just_opened"], view["legal"] != ["draw"]
    if view["debt"] and (before := view["before_take"]):
        state.debt, state.has_taken = 1 << bags.numbers(pieces)[view["debt"]], 1
        state.known_before = bag_of(pieces, before["known"])  # type: ignore[assignment]
        state.piled_before = len(view["discards"]) + len(before["taken"])
        write_pile(state, pieces, len(view["discards"]), before["taken"])
        _write_melds(state.before, pieces, before["melds"])


def laying_model(
    game: int,
    most_points: int,
    fields: dict[str, Spec],
    observe: Callable[[Laying, int, Record], None],
    from_view: Callable[[Laying, Any], None],
) -> Model:
    """`fields` are the game's own."""
    return Model(
        game=GAMES[game],
        state=Laying,
        actions=ACTIONS[game],
        pieces=PIECES[game],
        most_points=most_points,
        fields=_fields(game, fields),
        deal=deal,
        legal=legal,
        step=step,
        winners=winners,
        observe=observe,
        from_view=from_view,
        hidden=hidden_of(GAMES[game].id),
        spelling=Spelling(actions_of, move_of),
        constants={"game": game, "grid": OF_TILES if game == YUZBIR else OF_CARDS},
    )
