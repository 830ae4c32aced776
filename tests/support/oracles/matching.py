from kahvehane.engine.cards import PACK
from tests.support.oracles.oracle import Oracle, flat, others


def pisti_pieces(state):
    return flat([*state.hands, *state.won, state.stock, state.pile, state.closed * (state.first_capturer is None)])


def pisti_hidden(state, viewer):
    captures = [play["seat"] for play in state.plays if play["captured"]]
    has_seen_closed = not state.turn or captures[:1] == [viewer]
    closed = [] if has_seen_closed else [card for card in state.closed if card not in state.turned_up]
    return others(state.hands, viewer) + state.stock + closed


ORACLES = {
    "pisti": Oracle(PACK, pisti_pieces, pisti_hidden, {"target": 15}),
}
