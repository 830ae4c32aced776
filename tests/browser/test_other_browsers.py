"""Every table opens in WebKit, which is Safari's engine, and in Firefox; and each family takes a tap and a drag."""

import json

import pytest

from kahvehane import GAMES, Match
from tests.browser import engines
from tests.browser.conftest import regulars, table_with
from tests.browser.players.melds import ON_RACK
from tests.browser.test_screens import GO, MISPLACED
from tests.browser.test_tavla import rolled
from tests.browser.visitor import SIDEWAYS
from tests.games.test_koz_maca import bidden
from tests.games.test_otuzbir import HIGH, LOW, otuzbir
from tests.support.matches import random_play
from tests.support.melds import okey
from tests.support.server import eventually

UPRIGHT = (500, 900)
NOTE_FAULTS = """() => {
  window.faults = [];
  addEventListener('error', ({ message, target }) => faults.push(message ?? target.outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
  document.documentElement.style.setProperty('--wary', '0s');
  document.documentElement.style.setProperty('--travel', '0s');
}"""
# The regular sits at many tables, and word of them would move this one at a moment of its own choosing.
WITHOUT_THE_STRIP = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('aside[popover] { display: none !important }');
  document.adoptedStyleSheets = [sheet];
}"""
# A page that is left loses its marks, so a new table is never taken for the last.
MY_TURN = """async () => {
  const stage = () => document.title.startsWith('●') && document.querySelector('[data-stage]:not([data-seen])');
  while (!stage()) await new Promise((wake) => setTimeout(wake, 25));
  stage().dataset.seen = true;
  await document.fonts.ready;
}"""
# The end of one animation may begin another.
AT_REST = """async () => {
  const ending = (animation) => animation.playState === 'running' && animation.effect.getTiming().iterations < Infinity;
  do {
    for (const animation of document.getAnimations().filter(ending)) animation.finish();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  } while (document.getAnimations().some(ending));
}"""
SPOT = """(selector, across, down) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && [box.x + box.width * across, box.y + box.height * down];
}"""


class Player:
    """The first regular, in one page for all tables, since loading the client anew is most of the cost."""

    def __init__(self, engine, salon):
        self.engine, self.salon, self.guest = engine, salon, regulars(salon)[0]
        engine.send("Navigate", {"url": f"{salon.url}/offline.html"})
        engine.send("AddCookie", {"cookie": {"name": "kahvehane", "value": self.guest.token}})
        engine.run(
            "(chosen) => localStorage.setItem('kahvehane settings', chosen)",
            json.dumps({"tips": False, "sound": False}),
        )
        engine.send("Navigate", {"url": salon.url})
        engine.run(NOTE_FAULTS)
        engine.run(WITHOUT_THE_STRIP)
        self.spot("article")

    def sit_at(self, match):
        self.code = table_with(self.salon, match)
        self.engine.run(GO, f"/t/{self.code}")
        self.engine.run(MY_TURN)
        self.engine.run(AT_REST)

    def look(self):
        return self.guest.look(f"/api/tables/{self.code}")["view"]

    def spot(self, selector, across=0.5, down=0.5):
        return eventually(lambda: self.engine.run(SPOT, selector, across, down))

    def card(self, card):
        return self.spot(f"[data-piece='{card}']", 0.18, 0.3)

    def tap(self, selector):
        self.engine.stroke(self.spot(selector))


def tricks(player):
    """A finger raises a card and plays it with a second tap; a mouse plays it with one."""
    player.sit_at(bidden())
    for _ in range(2 if player.engine.pointer == "touch" else 1):
        player.engine.stroke(player.card("TH"))
    assert eventually(lambda: player.look()["trick"])["cards"] == ["TH"]
    player.sit_at(bidden())
    player.engine.stroke(player.card("3H"), player.spot("[data-stage]", down=0.4))
    assert eventually(lambda: player.look()["trick"])["cards"] == ["3H"]


def matching(player):
    player.sit_at(otuzbir(LOW, HIGH))
    player.tap("[aria-label='Desteden çek']")
    player.spot(".playable + .playable + .playable + .playable")
    player.engine.run(AT_REST)
    player.engine.stroke(player.card("2S"), player.spot("[aria-label='Yerden al']"))
    assert eventually(lambda: player.look()["turn"] == [1] and player.look())["discards"][-1] == "2S"


def boards(player):
    player.sit_at(rolled("roll 6 5"))
    player.tap("button.main")
    player.tap("[data-point='13'][aria-disabled=false]")
    player.engine.stroke(player.spot("[data-point='13']"), player.spot("[data-point='8']"))
    player.tap("button.main:enabled")
    steps = eventually(lambda: player.look()["turn"] == [1] and player.look()["previous"])["steps"]
    assert [(step["start"], step["end"]) for step in steps] == [(13, 7), (13, 8)]


def melds(player):
    player.sit_at(okey("Y2 B7 K12"))
    player.tap(f"{ON_RACK}[data-piece='B7']")
    player.spot("[data-piece='B7'][aria-pressed=true]")
    player.engine.stroke(player.spot(f"{ON_RACK}[data-piece='Y2']"), player.spot(".awaiting"))
    assert eventually(lambda: player.look()["turn"] == [1] and player.look())["discards"][-1]["piece"] == "Y2"


def a_tap_just_after_a_dialog_reaches_nothing(player):
    """The guard is an animation of `pointer-events`, which an engine might not run."""
    player.sit_at(bidden())
    card = player.card("TH")
    player.tap("header button")
    player.spot("dialog")
    player.engine.run("() => document.documentElement.style.setProperty('--wary', '60s')")
    player.engine.run("() => document.querySelector('dialog').close()")
    eventually(lambda: player.engine.run("(at) => document.elementFromPoint(...at).matches('[data-stage]')", card))
    player.engine.run(AT_REST)
    assert player.engine.run("(at) => document.elementFromPoint(...at).closest('button').dataset.piece", card) == "TH"


FAMILIES = {"tricks": tricks, "matching": matching, "boards": boards, "melds": melds}
ON_ITS_SIDE = ("melds", "boards")


@pytest.mark.parametrize("start", [engines.webkit, engines.firefox])
def test_every_table_opens_and_fits_and_each_family_takes_a_tap_and_a_drag(salon, tmp_path, start):
    """One test a browser, so that each is started once however the tests are shared out."""
    assert FAMILIES.keys() == {game.family for game in GAMES.values()}
    with start(tmp_path) as engine:
        try:
            player = Player(engine, salon)
            assert engine.run("() => document.querySelector('.outdated').offsetHeight") == 0
            for family, tap_and_drag in FAMILIES.items():
                engine.resize(*SIDEWAYS if family in ON_ITS_SIDE else UPRIGHT)
                for game in (game for game in GAMES.values() if game.family == family):
                    moments = random_play(Match(game.id, manual_chance=True), seed=1)
                    player.sit_at(next(match for match in moments if 0 in match.turn and match.legal(0) != ["pass"]))
                    assert engine.run(MISPLACED) == engine.run("() => faults") == [], game.id
                    engine.shoot(game.id)
                tap_and_drag(player)
            a_tap_just_after_a_dialog_reaches_nothing(player)
            assert engine.run("() => faults") == []
        except AssertionError:
            engine.shoot("last", always=True)
            raise
