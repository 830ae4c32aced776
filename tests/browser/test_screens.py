"""What every screen owes everyone: it fits, axe-core finds nothing serious on it, and it is light to load."""

import re
from functools import cache

import httpx
import pytest
from playwright.sync_api import expect

from kahvehane import GAMES, Match
from kahvehane.server.pages import FILES, STATIC
from tests.browser.players.melds import on_rack
from tests.browser.players.tricks import say
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS, Visitor
from tests.games import test_pinik as pinik
from tests.games.test_otuzbir import HIGH, LOW, MIDDLE, otuzbir
from tests.support.matches import play, random_play
from tests.support.melds import okey, yuzbir
from tests.support.server import eventually

FIRST_PAGE, ANY_TABLE = 150_000, 250_000
LOADED = """() => document.fonts.ready.then(() =>
  performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname))"""
GO = "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')); }"
MISPLACED = """async () => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const named = (node) => node.getAttribute('aria-label') ?? node.textContent;
  const controls = 'header button, main button:not([data-point]), .seat, .prompt .pill, .panel, [role=note]';
  const parts = [...document.querySelectorAll(controls)].filter((node) => !node.closest('dialog') && node.offsetWidth);
  const faults = [];
  for (const [index, node] of parts.entries()) {
    const a = node.getBoundingClientRect();
    const bottom = node.dataset.piece ? a.top + a.height * 0.6 : a.bottom;
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(named(node));
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      const nested = node.contains(other) || (node.dataset.piece && other.dataset.piece);
      if (shared > 2 && !nested) faults.push(`${named(node)} / ${named(other)}`);
    }
  }
  return faults;
}"""
COVERED = """toast => {
  const [a, b] = [toast, document.querySelector('[data-stage]')].map((node) => node.getBoundingClientRect());
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
}"""
ONCE_MELDS_SHOW = f"""() => {{
  window.misplaced = new Promise((found) => {{
    const watch = new MutationObserver(() => document.querySelector('.panel ol') && found(({MISPLACED})()));
    watch.observe(document.body, {{ childList: true, subtree: true }});
  }});
}}"""


@pytest.fixture(scope="module")
def weigh(salon):
    """The bytes that the server sends for these paths, headers too, to a browser that takes only gzip."""
    with httpx.Client(base_url=salon.url, headers={"Accept-Encoding": "gzip"}, trust_env=False) as http:

        @cache
        def weight(path):
            response = http.get(path).raise_for_status()
            return response.num_bytes_downloaded + sum(len(b": ".join(line)) + 2 for line in response.headers.raw)

        yield lambda paths: {path: weight(path) for path in paths}


@pytest.fixture(scope="module")
def first_page(browser, salon):
    """All that the front page loads, and what the browser fetches by itself. The large icon waits for an install."""
    visitor = Visitor(browser, salon.url, PHONE, "front")
    visitor.page.get_by_role("heading", name="Dokuz Taş").scroll_into_view_if_needed()
    visitor.page.wait_for_load_state("networkidle")
    paths = {"/", *visitor.page.evaluate(LOADED), *(f"/{name}" for name in FILES if name != "icon-512.png")}
    visitor.page.context.close()
    return paths


def test_the_first_page_is_light(first_page, weigh):
    assert {"/api/games", "/manifest.webmanifest"} < first_page
    assert sum(weigh(first_page).values()) <= FIRST_PAGE, weigh(first_page)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_fits_every_screen_passes_the_audit_and_is_light(seated_at, first_page, weigh, game):
    moments = random_play(Match(game, manual_chance=True), seed=1)
    mine = (match for match in moments if 0 in match.turn)
    ayse = None
    for skipped, sizes in ((0, (PHONE, (360, 600), SIDEWAYS, DESKTOP)), (3, (DESKTOP, SIDEWAYS, (360, 600), PHONE))):
        ayse = seated_at([next(mine) for _ in range(skipped + 1)][-1], visitor=ayse, tips=True)
        for width, height in sizes:
            ayse.page.set_viewport_size({"width": width, "height": height})
            ayse.faults += [(width, height, fault) for fault in ayse.page.evaluate(MISPLACED)]
            ayse.shoot(f"{skipped}-{width}x{height}")
        ayse.audit(f"{skipped}")
        ayse.page.evaluate("document.querySelector('[role=note] button')?.click()")

    assets = (file.name for file in (STATIC / "assets").iterdir())
    may_come = {f"/assets/{name}" for name in assets if re.match(r"[KQJ][SHDC]-|.*-cut-", name)}
    assert len(may_come) > 12, "every court card and every cut of a font"
    more = weigh({*ayse.page.evaluate(LOADED), *may_come} - first_page)
    assert sum(more.values()) <= ANY_TABLE, more


def test_the_melds_of_pinik_cover_no_seat_while_they_are_shown(seated_at):
    """Every hand has a run and all four arounds, which is far more than a shuffle gives."""
    for size in ((360, 600), SIDEWAYS, PHONE):
        ayse = seated_at(play(pinik.deal(), "bid 550", "pass", "pass", "pass"), size)
        ayse.page.evaluate(ONCE_MELDS_SHOW)
        say(ayse, ayse.page.get_by_role("button", name="maça açma"))
        assert ayse.page.evaluate("misplaced") == [], size
        ayse.shoot("melds")


def test_a_refusal_lies_clear_of_the_stage_or_sideways_on_its_top_edge(seated_at):
    ayse = seated_at(okey("Y2 B7 K12"), tips=True)
    ayse.tap(on_rack(ayse, "Y2"))
    ayse.page.clock.install()
    ayse.page.clock.pause_at("2100-01-01")
    ayse.press("Bitir")
    for edge in (0, 26):  # With a tip, and without.
        for (width, height), most in ((PHONE, 0), (SIDEWAYS, edge), (DESKTOP, 0)):
            ayse.page.set_viewport_size({"width": width, "height": height})
            eventually(lambda most=most: ayse.page.get_by_role("alert").evaluate(COVERED) < most + 1)
        ayse.page.evaluate("document.querySelector('[role=note] button')?.click()")


def test_the_longest_ends_of_a_deal_fit_a_phone_on_its_side(seated_at):
    """Six hands turned up, and four whole racks."""
    showdown = play(otuzbir(LOW, MIDDLE, HIGH, "5S 6S 7D", "5H 6H 7C", "5D 6D 7H"), "knock", *["pass"] * 4)
    unopened = yuzbir("")
    while unopened.view(0)["stock"] or unopened.view(0)["phase"] == "draw":
        play(unopened, next(move for move in unopened.legal(unopened.turn[0]) if move.startswith(("draw", "discard"))))
    ayse = None
    for match, verb in ((showdown, "pass"), (unopened, "discard")):
        ayse, (seat,) = seated_at(match, SIDEWAYS, visitor=ayse), match.turn
        ayse.others_play(seat, next(move for move in match.legal(seat) if move.startswith(verb)))
        dialog = ayse.page.get_by_role("dialog", name="1. el bitti")
        expect(dialog.get_by_text("Muhittin Abi")).to_have_count(2)
        assert (
            dialog.evaluate("dialog => document.fonts.ready.then(() => dialog.scrollHeight - dialog.clientHeight)") == 0
        )
        ayse.shoot(verb)


@pytest.mark.parametrize(("game", "button"), [("king", "Haklar"), ("tavla", "Menü")])
def test_a_games_own_dialog_passes_the_audit(seated_at, game, button):
    ayse = seated_at(next(match for match in random_play(Match(game, manual_chance=True), seed=1) if 0 in match.turn))
    ayse.press(ayse.page.get_by_role("button", name=button))
    expect(ayse.page.get_by_role("dialog")).to_be_visible()
    ayse.audit(button)


def test_the_notice_that_a_page_is_on_its_way_passes_the_audit(visit, salon):
    ayse = visit(f"{salon.url}/healthz")
    ayse.page.route_web_socket("**/live?lean", lambda silent: None)
    ayse.page.goto(f"{salon.url}/t/abcdefgh", wait_until="networkidle")
    expect(ayse.page.locator("main.waiting")).to_be_visible()
    ayse.audit("loading")


def test_every_game_has_words_for_its_options_and_rules_in_both_languages(visit, salon):
    ayse = visit(salon.url)
    for language in ("tr", "en"):
        expect(ayse.page.locator("html")).to_have_attribute("lang", language)
        ayse.audit(f"front-{language}")
        for game in GAMES.values():
            ayse.page.evaluate(GO, f"/new/{game.id}")
            labels = ayse.page.locator("legend, label b")
            expect(labels.first).to_be_visible()
            assert not {option.name for option in game.options} & set(labels.all_text_contents())
            if language == "tr":
                ayse.audit(f"form-{game.id}")
            ayse.page.evaluate(GO, f"/rules/{game.id}")
            expect(ayse.page.locator("figure").first).to_be_visible()
            if language == "en":
                ayse.audit(f"rules-{game.id}")
        ayse.page.evaluate(GO, "/")
        ayse.press(ayse.page.get_by_role("button", name=re.compile("English|Türkçe")))
