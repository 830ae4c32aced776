"""The seven games that share one search, and the deals that their kernels are given."""

import numpy as np
import pytest

from kahvehane.bots.tricks import esli_koz_maca, ihaleli, king, koz_maca, maca_kizi, pinik, uc_bes_sekiz
from kahvehane.bots.tricks.network import policies
from kahvehane.bots.tricks.policy import replay

PLAYERS = {
    "koz_maca": koz_maca.KozMaca,
    "ihaleli": ihaleli.Ihaleli,
    "esli_koz_maca": esli_koz_maca.EsliKozMaca,
    "king": king.King,
    "maca_kizi": maca_kizi.MacaKizi,
    "uc_bes_sekiz": uc_bes_sekiz.UcBesSekiz,
    "pinik": pinik.Pinik,
}
every_variant = pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("koz_maca", 4, {}),
        ("koz_maca", 4, {"must_break": True, "overshoot": 1, "nil": 100}),
        ("ihaleli", 4, {"scoring": "tens", "auction": "rounds"}),
        ("ihaleli", 4, {"partners": True}),
        ("ihaleli", 3, {"must_break": True}),
        ("ihaleli", 3, {"bury_first": True}),
        ("esli_koz_maca", 4, {}),
        ("king", 4, {}),
        ("king", 4, {"strict": True, "overtrump": True, "king": 10}),
        ("maca_kizi", 4, {"hold": True}),
        ("maca_kizi", 4, {"clean_first": True, "must_break": True, "moon": "subtract"}),
        ("uc_bes_sekiz", 3, {}),
        ("uc_bes_sekiz", 3, {"must_beat": True, "must_trump": True, "kitty_first": True}),
        ("pinik", 4, {}),
    ],
)


def player_in_turn(match):
    return PLAYERS[match.game.id](match.view(match.turn[0]))


def true_deal(match, player):
    """The compiled deal with the hands as they really are, brought through the cards played."""
    state, played = match._state, player.known.played
    hands = [player.packed(hand) + player.packed(cards) for hand, cards in zip(state.cards.hands, played, strict=True)]
    deal = player.deals(np.array([hands + ([state.kitty.buried] if match.seats == 3 else [])]))
    replay(deal, np.array([player.packed(card) for card in player.known.history], np.int64), 0, policies())
    return deal


def card_of(player, move):
    return player.packed(player.known.pack.mask_of(move.split()[1:]))
