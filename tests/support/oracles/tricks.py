from kahvehane.engine.cards import PACK
from kahvehane.games.tricks.masks import FULL, PINOCHLE, SIXTY_SIX
from tests.support.oracles.oracle import Oracle, flat, others


def hands(state):
    return [state.cards.hand(seat) for seat in range(state.seats)]


def trick_pieces(state):
    return flat(hands(state)) + flat(trick["cards"] for trick in state.cards.tricks)


def trick_hands(state, viewer):
    return others(hands(state), viewer)


def off_the_table(kitty):
    return FULL.cards_of(kitty.buried | (kitty.cards if kitty.taker is None else 0))


def kitty_pieces(state):
    return trick_pieces(state) + off_the_table(state.kitty)


def kitty_hidden(state, viewer):
    own = FULL.cards_of(state.kitty.buried) if viewer == state.kitty.burier else []
    return [card for card in trick_hands(state, viewer) + off_the_table(state.kitty) if card not in own]


def ihaleli_hidden(state, viewer):
    seen = [] if state.open_seat is None else [state.open_seat, *[state.auction.bidder] * (viewer == state.open_seat)]
    return [card for card in kitty_hidden(state, viewer) if not any(card in hands(state)[seat] for seat in seen)]


def uc_bes_sekiz_hidden(state, viewer):
    own = [trade for trade in state.trades if viewer in (trade["giver"], trade["taker"])]
    seen = flat((trade["given"], trade["returned"]) for trade in own)
    return [card for card in kitty_hidden(state, viewer) if card not in seen]


def spades_hidden(state, viewer):
    return trick_hands(state, viewer if viewer is not None and state.looked[viewer] else None)


def in_transit(state):
    return [FULL.cards_of(cards) if state.phase == "pass" else [] for cards in state.passed]


def hearts_pieces(state):
    return trick_pieces(state) + flat(in_transit(state))


def hearts_hidden(state, viewer):
    seen = ([] if viewer is None else FULL.cards_of(state.passed[viewer])) + ["2C"] * (state.phase == "play")
    return [card for card in trick_hands(state, viewer) + others(in_transit(state), viewer) if card not in seen]


def pinik_hidden(state, viewer):
    """Once melds are shown, something is known of every card that could be in one."""
    trump = state.cards.trump
    return [card for card in trick_hands(state, viewer) if not trump or (card[0] == "T" and card[1] != trump)]


def sixty_six_pieces(state):
    return trick_pieces(state) + state.stock + ([state.turn_up] if state.turn_up else [])


def sixty_six_hidden(state, viewer):
    shown = SIXTY_SIX.cards_of(state.shown)
    return [card for card in trick_hands(state, viewer) if card not in shown] + state.stock


ORACLES = {
    "koz_maca": Oracle(PACK, trick_pieces, trick_hands, {"deals": 2}),
    "ihaleli": Oracle(PACK, kitty_pieces, ihaleli_hidden, {"deals": 2}),
    "esli_koz_maca": Oracle(PACK, trick_pieces, spades_hidden, {"deals": 2}),
    "king": Oracle(PACK, trick_pieces, trick_hands, {"deals": 8}),
    "maca_kizi": Oracle(PACK, hearts_pieces, hearts_hidden, {"deals": 2}),
    "uc_bes_sekiz": Oracle(PACK, kitty_pieces, uc_bes_sekiz_hidden, {"deals": 3}),
    "pinik": Oracle(PINOCHLE.cards, trick_pieces, pinik_hidden, {"deals": 5}),
    "altmisalti": Oracle(SIXTY_SIX.cards, sixty_six_pieces, sixty_six_hidden, {"deals": 3}),
}
