import re

from playwright.sync_api import expect

from tests.games.test_dokuz_tas import NO_MILLS, THERE_AND_BACK, placed
from tests.games.test_domino import domino
from tests.support.matches import play
from tests.support.server import eventually


def test_a_domino_that_fits_both_ends_lights_both(seated_at):
    ayse = seated_at(play(domino("5-3 6-3 | 5-5 6-5 | 6-6"), "play 5-5", "play 5-3 5", "play 6-5 5"))
    ayse.tap(ayse.spot("[data-piece='6-3']"))
    expect(ayse.page.get_by_role("button", name=re.compile("ucuna koy"))).to_have_count(2)
    ayse.press("3 ucuna koy")
    eventually(lambda: ayse.look()["ends"] == [6, 6])


def test_dokuz_tas_says_why_a_stone_in_a_mill_is_safe_and_a_thumb_confirms_its_take(seated_at):
    ayse = seated_at(placed("a7 a1 d7 d1 b6 g1 xb6 c5 e4 g7"))
    ayse.tap(ayse.spot("[data-point=a1]"))
    expect(ayse.page.get_by_role("alert")).to_have_text("Açıkta taş varken üçlüden alınmaz")
    ayse.tap(ayse.spot("[data-point=e4]"))
    expect(ayse.page.get_by_text("Eminsen bir daha dokun")).to_be_visible()
    assert ayse.look()["taking"]
    ayse.tap(ayse.spot("[data-point=e4]"))
    expect(ayse.button("e4: boş")).to_be_visible()


def test_a_stone_is_dragged_from_the_tray_to_its_point(seated_at):
    ayse = seated_at(placed("a7 a1"))
    ayse.drag(ayse.spot("[data-tray]"), ayse.spot("[data-point=d6]"))
    eventually(lambda: ayse.look()["stones"][0] == ["a7", "d6"])


def test_dokuz_tas_says_why_a_stone_cannot_be_moved(seated_at):
    match = placed(NO_MILLS)
    own, theirs = match.view(0)["stones"]
    hemmed_in = next(point for point in own if not any(move.startswith(f"move {point}") for move in match.legal(0)))
    ayse = seated_at(match)
    ayse.tap(ayse.spot(f"[data-point={theirs[0]}]"))
    expect(ayse.page.get_by_role("alert")).to_have_text("Kendi taşını seç")
    ayse.tap(ayse.spot(f"[data-point={hemmed_in}]"))
    expect(ayse.page.get_by_text("O taş sıkışık")).to_be_visible()


def test_dokuz_tas_announces_a_coming_third_repetition(seated_at):
    ayse = seated_at(play(placed(NO_MILLS), *THERE_AND_BACK, *THERE_AND_BACK[:2]))
    ayse.drag(ayse.spot("[data-point=a1]"), ayse.spot("[data-point=a4]"))
    expect(ayse.page.get_by_text("Bir tekrar daha: berabere")).to_be_visible()
