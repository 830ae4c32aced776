from tests.browser.players.cards import play_card


def pisti(visitor, rng):
    return play_card(visitor, rng, taps=1)


PLAYERS = {
    "pisti": (pisti, {"target": 18}),
}
