import re

from tests.browser.players.cards import play_card
from tests.browser.players.screen import call, pieces, press_any


def one_tap(visitor, rng):
    return play_card(visitor, rng, taps=1)


def pisti(visitor, rng):
    if call(visitor, re.compile(rng.choice(["^İnan", "^Aç!"]))):
        return True
    if rng.random() < 0.5:
        press_any(visitor, re.compile("^Kapalı at$"))
    return one_tap(visitor, rng)


def pis_yedili(visitor, rng):
    if rng.random() < 0.5:
        press_any(visitor, re.compile("^Tek!$"))
    suits = visitor.page.get_by_role("group", name="Hangi renk olsun?").get_by_role("img")
    if suits.count():
        visitor.press(suits.nth(rng.randrange(4)))
        return True
    if cards := pieces(visitor, ".playable, .chosen"):
        visitor.tap(visitor.card(rng.choice(cards)))
        return True
    return press_any(visitor, re.compile("^(Çek|.* kâğıt çek)$"))


def blof(visitor, rng):
    if rng.random() < 0.4 and call(visitor, re.compile(rng.choice(["^Blöf!$", "^Pas$", "^Kabul$"]))):
        return True
    if press_any(visitor, re.compile("^At: ")):
        return True
    if not visitor.page.get_by_text(re.compile("[Kk]âğıt seç$")).count():
        return False
    cards = pieces(visitor, ".piece")
    for card in rng.sample(cards, min(len(cards), rng.randint(1, 2))):
        visitor.tap(visitor.card(card))
    return True


def otuzbir(visitor, rng):
    if visitor.can_press("Yerden al"):
        if rng.random() > 0.3 or not call(visitor, re.compile("^(Açın!|Pas)$")):
            visitor.tap(visitor.spot(f"[aria-label='{rng.choice(['Desteden çek', 'Yerden al'])}']"))
        return True
    return play_card(visitor, rng)


PLAYERS = {
    "pisti": (pisti, {"target": 18}),
    "dost_kazigi": (one_tap, {"choices": ["1"]}),
    "pis_yedili": (pis_yedili, {"deals": 1, "reshuffles": 0}),
    "blof": (blof, {"piles": 4}),
    "otuzbir": (otuzbir, {"deals": 1}),
}
