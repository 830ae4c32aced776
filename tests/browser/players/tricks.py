from tests.browser.players.cards import play_card
from tests.browser.players.screen import call

SUITS = {"S": "maça", "H": "kupa", "D": "karo", "C": "sinek"}


def offered(visitor, verb):
    return [move.partition(" ")[2] for move in visitor.view["legal"] if move.partition(" ")[0] == verb]


def say(visitor, choice):
    visitor.press(choice)
    visitor.press("Söyle")


def pick(visitor, rng, verb, count, button):
    for card in rng.sample(offered(visitor, verb), count):
        visitor.tap(visitor.card(card))
    visitor.press(button)


def player(decide):
    """`decide` makes the moves that are not a card, and returns False for the rest."""

    def move(visitor, rng):
        if visitor.view["legal"] == ["pass"]:  # A forced pass says itself.
            return False
        phase = visitor.view["phase"]
        if phase == "trump":
            say(visitor, visitor.page.locator(".choices button").nth(rng.randrange(4)))
        elif phase == "bury":
            pick(visitor, rng, "bury", visitor.view["to_bury"], "Göm")
        elif decide(visitor, rng, phase) is False:
            return play_card(visitor, rng)
        return True

    return move


@player
def koz_maca(visitor, rng, phase):
    return phase == "bid" and say(visitor, rng.choice(["El almaz", "2", "3", "4"]))


@player
def ihaleli(visitor, rng, phase):
    """The first seat bids high enough to name trumps."""
    bids = offered(visitor, "bid")
    return phase == "bid" and say(visitor, bids[-2] if visitor.frames[-1]["seat"] == 0 and bids[1:] else "Pas")


@player
def esli_koz_maca(visitor, rng, phase):
    if phase != "bid":
        return False
    if not offered(visitor, "look"):
        return say(visitor, rng.choice(["Sıfır", "2", "3"]))
    return say(visitor, "Bakmadan kör sıfır (±200)") if visitor.frames[-1]["seat"] else visitor.press("Kartları gör")


@player
def king(visitor, rng, phase):
    """Rıfkı if it may be chosen, since it is soonest over."""
    choices = visitor.page.locator(".choices button:enabled")
    rifki = choices.filter(has_text="Rıfkı")
    return phase == "choose" and say(visitor, rifki if rifki.count() else choices.last)


@player
def maca_kizi(visitor, rng, phase):
    return phase == "pass" and pick(visitor, rng, "pass", 3, "Ver")


@player
def uc_bes_sekiz(visitor, rng, phase):
    if phase == "return":
        return visitor.press("Geri ver")
    return phase == "give" and pick(visitor, rng, "give", 1, "Ver")


@player
def pinik(visitor, rng, phase):
    if phase != "bid":
        return False
    if not visitor.view["contract"]:
        return say(visitor, "Artır")
    return say(visitor, "+50" if visitor.frames[-1]["seat"] == 0 and offered(visitor, "bid")[4:] else "Pas")


@player
def altmisalti(visitor, rng, phase):
    view, legal = visitor.view, visitor.view["legal"]
    if "declare" in legal and view["counts"][view["seat"]] >= 66:
        return call(visitor, "66!")
    for suit in offered(visitor, "marry"):
        return call(visitor, f"{40 if suit == view['trump'] else 20} {SUITS[suit]}")
    for move, button in (("swap", "Dokuzla al"), ("draw", "Çek desteden"), ("pass", "Geç")):
        if move in legal:
            return call(visitor, button)
    if len(view["hand"]) == 1 and "declare" in legal:
        card = visitor.card(view["hand"][0])
        return visitor.drag(card, visitor.spot("[data-stage]", down=0.4)) if visitor.touch else visitor.tap(card)
    return False


PLAYERS = {
    "koz_maca": (koz_maca, {"deals": 1}),
    "ihaleli": (ihaleli, {"deals": 1}),
    "esli_koz_maca": (esli_koz_maca, {"deals": 1}),
    "king": (king, {"choices": ["8"]}),
    "maca_kizi": (maca_kizi, {"deals": 1}),
    "uc_bes_sekiz": (uc_bes_sekiz, {"deals": 2}),
    "pinik": (pinik, {"deals": 1}),
    "altmisalti": (altmisalti, {"deals": 3}),
}
