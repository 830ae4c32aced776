from kahvehane.engine.tiles import TILES
from kahvehane.games.melds import anastra, ellibir
from kahvehane.games.melds.solver import used_by
from tests.support.oracles.oracle import Oracle, flat


def pieces(state):
    racks = state.racks
    laid = used_by(state.pieces, (meld["words"] for meld in getattr(state, "melds", [])))
    lying = [piece for _, piece in racks.discards] + [racks.indicator] * bool(racks.indicator)
    return flat([*racks.hands, racks.stock, lying, laid, *getattr(state, "won", [])])


def hidden(state, viewer):
    """A piece that was ever taken, shown or laid has been seen, wherever it is now."""
    racks, is_okey = state.racks, hasattr(state, "winning_rack")
    shown = range(state.seats) if not state.turn else []
    if is_okey:
        shown = [racks.finisher, *(rack["seat"] for rack in state.counted_racks)]
    closed = flat(hand for seat, hand in enumerate(racks.hands) if seat != viewer and seat not in shown)
    seen = {*flat(racks.takes), *flat(racks.known)}
    return [piece for piece in closed + racks.stock if piece not in seen]


ORACLES = {
    "okey": Oracle(TILES, pieces, hidden, {"deals": 1}),
    "yuzbir": Oracle(TILES, pieces, hidden, {"deals": 1}),
    "ellibir": Oracle(ellibir.PACKS, pieces, hidden, {"deals": 1}),
    "anastra": Oracle(anastra.PACKS, pieces, hidden, {"deals": 1}),
}
