import re

from playwright.sync_api import expect

from kahvehane.coach.puzzles import shipped


def test_a_newcomer_solves_a_puzzle_misses_the_next_and_is_told_why(visit, salon):
    ayse = visit(salon.url)
    ayse.press(ayse.page.get_by_role("link", name="Bulmacalar"))
    ayse.audit("games")
    ayse.press(ayse.page.get_by_role("link", name="Pişti"))
    for rightly, word in ((True, "Doğru!"), (False, "Olmadı.")):
        expect(ayse.page.get_by_text("En iyi hamleyi bul")).to_be_visible()
        puzzle = shipped("pisti")[ayse.page.locator("[data-puzzle]").get_attribute("data-puzzle")]
        ayse.press("Bir hamle öncesi")
        expect(ayse.page.get_by_text("1 hamle öncesine")).to_be_visible()
        ayse.press("Bir hamle sonrası")
        legal = (match := puzzle.match()).legal(match.turn[0])
        move = next(move for move in legal if (move in puzzle.answer) == rightly)
        ayse.tap(ayse.card(move.split()[1]))
        expect(ayse.page.get_by_role("heading", level=1)).to_contain_text(re.compile(rf"{word}\s+Derecen 1\d\d\d"))
        expect(ayse.page.get_by_text(re.compile("Beklenen puan|^Usta:"))).to_be_visible()
        ayse.audit(f"verdict-{rightly}")
        ayse.press("Sıradaki")
    ayse.press(ayse.page.get_by_role("link", name="Bulmacalar"))
    expect(ayse.page.get_by_role("link", name="Pişti")).to_contain_text("1/100 çözüldü")
