from kahvehane.engine.cards import PACK
from tests.support.oracles.oracle import Oracle, flat, others


def outcome_of(play):
    return play.get("claim", {}).get("outcome")


def pisti_pieces(state):
    closed = state.closed * (state.first_capturer is None)
    waiting = [play["card"] for play in state.plays if outcome_of(play) == "waiting"]
    return flat([*state.hands, *state.won, state.stock, state.pile, closed, waiting])


def pisti_hidden(state, viewer):
    captures = [play["seat"] for play in state.plays if play["captured"]]
    has_seen_closed = not state.turn or captures[:1] == [viewer]
    closed = [] if has_seen_closed else [card for card in state.closed if card not in state.turned_up]
    unchecked = [play for play in state.plays if state.turn and outcome_of(play) in ("waiting", "believed")]
    claimed = [play["card"] for play in unchecked if play["seat"] != viewer]
    return others(state.hands, viewer) + state.stock + closed + claimed


def dost_kazigi_pieces(state):
    return flat([*state.hands, *state.cloth.piles, state.cloth.open_cards, state.cloth.discards, state.stock])


def dost_kazigi_hidden(state, viewer):
    return others(state.hands, viewer) + state.stock


def hands_and_piles(state):
    return flat([*state.hands, state.discards, state.stock])


def never_face_up(state, hands):
    """Those of these hands and the stock that have not been through the discards."""
    seen = {event["card"] for event in state.events}
    return [card for card in flat([*hands, state.stock]) if card not in seen]


def pis_yedili_hidden(state, viewer):
    return never_face_up(state, [] if state.phase == "scored" else [others(state.hands, viewer)])


def otuzbir_hidden(state, viewer):
    closed = [hand for seat, hand in enumerate(state.hands) if seat != viewer and seat not in state.declared]
    return never_face_up(state, closed if state.turn else [])


def blof_pieces(state):
    lying = [pile for pile in [*state.finished, state.pile] if pile and pile["taker"] is None]
    return flat([*state.hands, *(turn["cards"] for pile in lying for turn in pile["turns"])])


def blof_hidden(state, viewer):
    seen = set() if viewer is None else set(state.hands[viewer])
    for pile in filter(None, [*state.finished, state.pile]):
        thrown = [turn["cards"] for turn in pile["turns"]]
        seen.update(*(turn["cards"] for turn in pile["turns"] if turn["seat"] == viewer))
        if pile["taker"] is not None:
            seen.update(flat(thrown) if pile["taker"] == viewer else thrown[-1])
    return [card for card in blof_pieces(state) if card not in seen]


ORACLES = {
    "pisti": Oracle(PACK, pisti_pieces, pisti_hidden, {"target": 15}),
    "dost_kazigi": Oracle(PACK, dost_kazigi_pieces, dost_kazigi_hidden, {"deals": 1}),
    "pis_yedili": Oracle(PACK, hands_and_piles, pis_yedili_hidden, {"deals": 6}, lambda seats: 1 + (seats > 4)),
    "blof": Oracle(PACK, blof_pieces, blof_hidden, {"piles": 20}),
    "otuzbir": Oracle(PACK, hands_and_piles, otuzbir_hidden, {"lives": 3}),
}
