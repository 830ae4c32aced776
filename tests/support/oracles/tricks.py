from kahvehane.engine.cards import PACK
from kahvehane.games.tricks.masks import cards_of
from tests.support.oracles.oracle import Oracle, flat, others


def trick_pieces(state):
    tricks = [*state.cards.tricks, *filter(None, [state.cards.trick])]
    return flat(map(cards_of, state.cards.hands)) + flat(trick["cards"] for trick in tricks)


def trick_hands(state, viewer):
    return others(map(cards_of, state.cards.hands), viewer)


ORACLES = {
    "koz_maca": Oracle(PACK, trick_pieces, trick_hands, {"deals": 2}),
}
