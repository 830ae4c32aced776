import random

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, SIDEWAYS
from tests.support.server import Guest, next_decision

COMPILING = 240_000


def test_a_hint_is_shown_to_its_asker_and_the_review_leads_to_the_costliest_move(visit, salon):
    guests = [Guest(salon), Guest(salon, "Can")]
    table = guests[0].open("tavla", guests[1], options={"target": 1})
    code, (first, seen) = table.rpartition("/")[2], next_decision(table, guests)
    second = guests[1 - seen["seat"]]
    asker = visit(f"{salon.url}/t/{code}", SIDEWAYS, token=first.token)
    other = visit(f"{salon.url}/t/{code}", DESKTOP, token=second.token)
    expect(other.button("Ustaya sor")).to_be_disabled()
    other.press("Sohbet")
    asker.press("Ustaya sor")
    expect(other.page.get_by_role("log")).to_have_text(f"{first.name} Ustaya sordu")
    expect(asker.page.locator("[data-advised]")).to_be_attached(timeout=COMPILING)
    moves = first.ok("POST", f"{table}/hint", ticket=seen["ticket"])["moves"]
    expect(asker.page.locator("[data-hint]")).to_contain_text(moves[0].split()[1])
    expect(other.page.locator("[data-hint], [data-advised]")).to_have_count(0)
    asker.audit("hint")
    first.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=moves)
    expect(asker.page.locator("[data-hint], [data-advised]")).to_have_count(0)

    other.page.goto(f"{salon.url}/healthz")
    rng = random.Random(0)
    for _ in range(30):
        guest, seen = next_decision(table, guests)
        guest.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=[rng.choice(seen["view"]["legal"])])
    guest, seen = next_decision(table, guests)
    guest.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=seen["view"]["concessions"][-1:])
    asker.page.reload()
    asker.press(asker.page.get_by_role("link", name="Usta ne der?"))
    expect(asker.page.get_by_text("puan kayıp")).to_be_visible(timeout=COMPILING)

    decisions = first.ok("GET", f"{table}/review")["decisions"]
    worst = max(decisions, key=lambda decision: decision["cost"])
    assert (decisions[0]["played"], decisions[0]["cost"]) == (moves, 0)
    position, costliest = asker.page.get_by_label("Hamle"), asker.page.get_by_role("listitem").first
    asker.press(costliest)
    expect(position).to_have_value(str(worst["number"] - 2))
    expect(asker.page.locator("[data-advised]")).to_be_attached()
    asker.audit("review")

    plot = asker.page.get_by_role("slider", name="her kararın kaybı")
    plot.press("Home")
    expect(position).to_have_value(str(decisions[0]["number"] - 2))
    place = [each for each in decisions if each["cost"]].index(worst)
    asker.tap(asker.spot(f"[role=slider] circle >> nth={place}"))
    expect(costliest.get_by_role("button")).to_have_attribute("aria-current", "true")
