"""Take the manual's pictures, in both its languages: python -m tests.browser.screenshots [PICTURE...]"""

import base64
import sys
import tempfile
from pathlib import Path

from kahvehane import Bot, Match
from tests.browser.conftest import regulars, table_with
from tests.browser.test_asking import HAND
from tests.browser.test_coach import COMPILING
from tests.browser.visitor import HOUSEHOLD, Visitor, chromium
from tests.server.test_people import make_host
from tests.support.server import Guest, Server, eventually, next_decision, play_on

FOLDER = Path(__file__).parents[2] / "docs/pictures"
SUFFIXES = {"en": ".webp", "tr": ".tr.webp"}
PHONE, TELEVISION = (360, 700), (960, 540)
OPTIONS = ("--effort", "1", "--allow-host", HOUSEHOLD)
NAMES = ["Ahmet", "Ayla", "Burak", "Cemile", "Davut", "Emine", "Ferit", "Gül"]
VALUE_TAKEN = """() => Object.values(localStorage).some((kept) => kept.includes('"taken":true'))"""


class Studio:
    """A salon with its regulars and its host, seen in one language."""

    def __init__(self, browser, server, language):
        self.browser, self.server, self.language = browser, server, language
        self.regulars, self.host = regulars(server), make_host(server)
        self.url = f"http://{HOUSEHOLD}:{server.port}"
        """At its own address the salon would warn that its links open on no phone."""

    def words(self, turkish, english):
        return turkish if self.language == "tr" else english

    def visit(self, path, guest=None, size=PHONE, news=False, url=None):
        url, token = (url or self.url) + path, guest and guest.token
        return Visitor(self.browser, url, size, "picture", token=token, news=news, language=self.language)

    def seated_at(self, game, is_telling):
        """The first regular, at the first of their turns in a seeded match that `is_telling` likes."""
        match, bot = Match(game, seed=3), Bot(game, "cirak", seed=1)
        while not (match.turn[0] == 0 and is_telling(match.view(0))):
            match.play(match.turn[0], bot.choose(match.view(match.turn[0])))
        visitor = self.visit(f"/t/{table_with(self.server, match)}", self.regulars[0])
        visitor.page.wait_for_selector("[data-stage]")
        return visitor

    def after_tavla(self):
        """Someone who has just played a short match at random, and was there to see it sealed."""
        guests = self.regulars[:2]
        table = guests[0].open("tavla", guests[1], start=False, options={"target": 1})
        visitor = self.visit(f"/t/{code_of(table)}", guests[0])
        eventually(lambda: visitor.page.evaluate(VALUE_TAKEN))
        visitor.page.goto(f"{self.url}/healthz")
        guests[0].ok("POST", f"{table}/start")
        play_on(table, guests, moves=44)
        guest, seen = next_decision(table, guests)
        guest.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=seen["view"]["concessions"][-1:])
        return visitor, code_of(table)

    def event(self, format, **settings):
        """The path of a tavla event at real tables, which eight people have entered."""
        name = self.words("Cumartesi Kupası", "Saturday Cup")
        plan = {"name": name, "setup": {"game": "tavla"}, "format": format, "online": False, **settings}
        event = f"/api/events/{self.host.ok('POST', '/api/events', **plan)['code']}"
        self.host.ok("POST", f"{event}/entries", names=NAMES)
        return event

    def play_two_rounds(self, event):
        self.host.ok("POST", f"{event}/start")
        for _ in range(2):
            for pairing in self.host.look(event)["rounds"][-1]:
                scores = [5, pairing["id"] % 5][:: -1 if pairing["id"] % 3 else 1]
                self.host.ok("PUT", f"{event}/pairings/{pairing['id']}/result", scores=scores)
            self.host.call("POST", f"{event}/rounds")  # Unless the event has drawn it by itself.


def code_of(path):
    return path.rpartition("/")[2]


def tables(studio):
    yield studio.visit("/", news=True)
    yield studio.seated_at("yuzbir", lambda view: len(view["melds"]) > 4 and view["phase"] == "discard")
    yield studio.seated_at("koz_maca", lambda view: view["trick"] and view["trick"]["cards"][1:] and view["legal"][3:])
    visitor = studio.seated_at("tavla", lambda view: view["rolls"] > 6)
    visitor.press(studio.words("Zar at", "Roll"))
    yield visitor


def meeting(studio):
    ayse, can, *others = studio.regulars
    with others[0].socket("/api/me"), others[1].socket("/api/me"), can.socket("/api/me"):
        visitor = studio.visit("/", ayse, news=True, url=studio.server.url)  # Only there are notifications offered.
        visitor.press(visitor.page.get_by_role("button", name=studio.words("Kahvede:", "Here:")))
        yield visitor
        table = can.open("esli_koz_maca", start=False)
        can.ok("POST", f"{table}/invitations", person=ayse.id)
        visitor.page.reload()
        visitor.page.wait_for_selector("[data-alert=invited]")
        yield visitor
        can.ok("POST", f"{table}/leave")


def friends(studio):
    ayse, can, *_ = studio.regulars
    visitor = studio.visit("/new/okey", ayse)
    yield visitor
    visitor.press(studio.words("Arkadaş çağır", "Invite friends"))
    visitor.page.wait_for_url("**/t/*")
    can.ok("POST", f"/api/tables/{code_of(visitor.page.url)}/seats", seat=1)
    visitor.page.get_by_text(can.name, exact=True).wait_for()
    yield visitor


def coach(studio):
    visitor = studio.seated_at("tavla", lambda view: view["rolls"] > 6)
    visitor.press(studio.words("Ustaya sor", "Ask usta"))
    visitor.button(why := studio.words("Neden?", "Why?")).wait_for(timeout=COMPILING)
    visitor.press(why)
    yield visitor
    visitor, code = studio.after_tavla()
    visitor.page.goto(f"{studio.url}/review/{code}/1")
    visitor.page.get_by_text(studio.words("puan kayıp", "points lost")).first.wait_for(timeout=COMPILING)
    visitor.press(visitor.page.get_by_role("listitem").first)
    yield visitor
    visitor = studio.visit("/ask/ihaleli")
    for card in HAND.split():
        visitor.press(visitor.page.locator(f"[data-pick='{card}']"))
    visitor.page.evaluate("scrollTo(0, 0)")
    yield visitor


def replay(studio):
    visitor, code = studio.after_tavla()
    visitor.page.goto(f"{studio.url}/replay/{code}/1")
    visitor.page.get_by_label(studio.words("Hamle", "Move"), exact=True).fill("30")
    yield visitor
    visitor.press(studio.words("Hile var mı?", "Was it fair?"))
    yield visitor


def yazboz(studio):
    stranger = Guest(studio.server, None)
    opened = stranger.ok("POST", "/api/yazboz", game="koz_maca", names=NAMES[:4])
    stranger.http.headers["X-Yazboz-Key"] = opened["key"]
    deals = [((3, 4, 2, 4), (3, 4, 3, 3)), ((2, 3, 5, 2), (2, 4, 5, 2)), ((4, 2, 3, 3), (4, 1, 3, 5))]
    for number, (bids, tricks) in enumerate(deals, 1):
        answers = {f"bid.{seat}": bid for seat, bid in enumerate(bids)}
        answers |= {f"tricks.{seat}": taken for seat, taken in enumerate(tricks)}
        stranger.ok("POST", f"/api/yazboz/{opened['code']}/changes", ticket=str(number), number=number, answers=answers)
    visitor = studio.visit(f"/yazboz/{opened['code']}#{opened['key']}")
    yield visitor
    visitor.press(studio.words("4. el: yaz", "Write: Deal 4"))
    for key in "335":
        visitor.press(
            visitor.page.get_by_role("dialog").get_by_role("group").get_by_role("button", name=key, exact=True)
        )
    yield visitor


def event(studio):
    visitor = studio.visit("/organise", studio.host)
    visitor.page.get_by_label(studio.words("Oyun", "Game"), exact=True).select_option("tavla")
    yield visitor
    swiss = studio.event("swiss", rounds=4)
    visitor.page.goto(f"{studio.url}/e/{code_of(swiss)}")
    yield visitor
    studio.play_two_rounds(swiss)
    visitor.page.reload()
    visitor.press(studio.words("Sıralama", "Standings"))
    yield visitor


def television(studio):
    studio.play_two_rounds(knockout := studio.event("knockout"))
    yield studio.visit(f"/e/{code_of(knockout)}/tv", size=TELEVISION)


def desk(studio):
    visitor = studio.visit("/desk", studio.host)
    yield visitor
    visitor.page.get_by_role("heading", name=studio.words("Kişiler", "People")).evaluate("it => it.scrollIntoView()")
    yield visitor


def club(studio):
    name = studio.words("Tavla Kulübü", "The Tavla Club")
    notice = studio.words("Cumartesi 14.00'te turnuva var.", "There is a tournament on Saturday at two.")
    studio.host.ok("PUT", "/api/desk/club", name=name, notice=notice, rules=[{"game": "tavla"}, {"game": "ihaleli"}])
    yield studio.visit("/", news=True)
    visitor = studio.visit("/club", studio.host)
    rows = "\n".join([studio.words("İsim", "Name"), *NAMES[:3], NAMES[0]])
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    visitor.page.locator("input[type=file]").set_input_files(file)
    yield visitor


PICTURES = {
    scene.__name__: scene for scene in (meeting, tables, friends, coach, replay, yazboz, event, television, desk, club)
}
"""Each yields a visitor whenever their screen is to be shown.

They share a salon, so `meeting` comes before the regulars have tables, and `club`, which renames it, comes last.
"""


def shot_of(visitor):
    visitor.page.wait_for_load_state("networkidle")
    visitor.page.wait_for_timeout(1500)
    return visitor.page.screenshot()


def side_by_side(browser, shots):
    page = browser.new_page(viewport={"width": 1600, "height": 900})
    sources = (f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots)
    images = "".join(f'<img src="{source}" style="border-radius: 16px">' for source in sources)
    page.set_content(f'<div style="display: inline-flex; gap: 12px; padding: 12px; background: #b9a886">{images}</div>')
    return page.locator("div").screenshot(type="webp", quality=72)


def main():
    if unknown := set(sys.argv[1:]) - set(PICTURES):
        sys.exit(f"There is no picture {', '.join(unknown)}; they are {', '.join(PICTURES)}.")
    wanted = [name for name in PICTURES if name in (sys.argv[1:] or PICTURES)]
    with chromium() as browser:
        for language, suffix in SUFFIXES.items():
            with tempfile.TemporaryDirectory() as folder, Server(Path(folder), *OPTIONS) as server:
                studio = Studio(browser, server, language)
                for name in wanted:
                    shots = [shot_of(visitor) for visitor in PICTURES[name](studio)]
                    (FOLDER / f"{name}{suffix}").write_bytes(side_by_side(browser, shots))
                    for context in browser.contexts:
                        context.close()


if __name__ == "__main__":
    main()
