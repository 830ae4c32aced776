from playwright.sync_api import expect

from kahvehane import Match
from kahvehane.matchfiles import write_match
from tests.browser.test_coach import COMPILING
from tests.browser.visitor import PHONE
from tests.support.matches import play

HAND = "AS KS QS 9S 4S AH 7H KD 8D 3D JC 6C 2C"


def test_a_visitor_taps_a_hand_in_shares_its_link_and_has_a_match_file_reviewed(visit, salon):
    asker = visit(f"{salon.url}/ask/ihaleli", PHONE)
    page = asker.page
    for card in HAND.split()[1:]:
        asker.press(page.locator(f"[data-pick='{card}']"))
    asker.press(page.locator("[data-bid='5']"))
    asker.press("Ustaya sor")
    expect(page.get_by_role("alert")).to_contain_text("Elin eksik")
    asker.press(page.locator("[data-pick='AS']"))
    asker.audit("hand")
    asker.press("Ustaya sor")
    expect(page.get_by_role("columnheader", name="Batmama")).to_be_visible(timeout=COMPILING)
    said = page.locator("[data-hint]").inner_text()
    page.goto(page.get_by_label("Bu elin bağlantısı").input_value())
    expect(page.locator("[data-hint]")).to_have_text(said, use_inner_text=True)

    match = Match("tavla", options={"target": 1}, manual_chance=True)
    play(match, "opening 5 2", "roll 3 1", "move 6 3", "move 3 1", "roll 2 1").concede(1, "concede mars")
    file = write_match(match.record(), ["Ayşe", "Can"]).encode()
    page.goto(f"{salon.url}/ask/file")
    page.get_by_label("Dosya seç").set_input_files({"name": "maç.mat", "mimeType": "text/plain", "buffer": file})
    asker.press("Ayşe")
    expect(page.get_by_text("11 zarla kırılırsın")).to_be_visible(timeout=COMPILING)
    asker.audit("match-file")
