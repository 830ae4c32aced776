from tests.browser.players.cards import play_card


def koz_maca(visitor, rng):
    if visitor.button("Söyle").count():
        visitor.press(rng.choice(["El almaz", "2", "3", "4"]))
        visitor.press("Söyle")
        return True
    return play_card(visitor, rng)


PLAYERS = {
    "koz_maca": (koz_maca, {"deals": 2}),
}
