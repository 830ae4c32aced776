"""The rack games, by touch on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.players.melds import held, on_rack
from tests.browser.test_screens import MISPLACED
from tests.browser.visitor import SIDEWAYS
from tests.games.test_laying import OPENING, TILES, captured_from, holding, pairs
from tests.games.test_meld_house_rules import ELEVEN_LEFT, IN_PAIRS
from tests.games.test_okey import MELDS
from tests.support.matches import play
from tests.support.melds import ALL_MELDS, crowded_yuzbir, diving, fifty_one, okey, throw_round, yuzbir
from tests.support.server import eventually

JUNK = "R1 R3 Y1 Y12 B2 B6 K2 K6"
DIVED = "2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD 3C 5C 7C 6S 8S QS KH"
# The pieces that have slid to a place off the rack, and whether one that was let go has slid back.
NOTE_TRAVELS = """() => {
  window.travelled = [];
  window.slidBack = false;
  addEventListener('transitionend', ({ target, propertyName }) => {
    const face = target.querySelector(':scope > svg');
    if (propertyName === 'translate' && face) travelled.push(face.ariaLabel);
    slidBack ||= propertyName === 'transform' && target.matches('.piece');
  });
}"""


def rack(visitor):
    """Each piece with its place."""
    return sorted(
        held(visitor).evaluate_all("all => all.map(one => [one.dataset.piece, one.parentNode.style.translate])")
    )


def button(visitor, name):
    return visitor.page.get_by_role("button", name=name)


def test_i_arrange_my_rack_while_others_play_and_it_is_mine_alone_and_survives_a_reload(seated_at):
    ayse = seated_at(play(yuzbir(f"{TILES} {JUNK} K7 K4"), "discard K4"), SIDEWAYS)
    sent = []
    ayse.page.on("request", lambda request: request.post_data and sent.append(request.url))
    expect(button(ayse, "Seri aç")).to_contain_text("0 / 101")
    for slot, tile in enumerate(("R10", "B10")):
        ayse.tap(on_rack(ayse, tile))
        ayse.press(f"Boş yer {30 + slot}")
    x, y = on_rack(ayse, "B10")
    ayse.drag(on_rack(ayse, "Y10"), (x - 10, y))
    assert on_rack(ayse, "R10")[0] < on_rack(ayse, "Y10")[0] < on_rack(ayse, "B10")[0]
    expect(button(ayse, "Seri aç")).to_contain_text("30 / 101")
    arranged, before = rack(ayse), ayse.look()
    ayse.page.reload()
    expect(held(ayse)).to_have_count(21)
    assert (rack(ayse), sent, ayse.look()) == (arranged, [], before)


def test_i_take_a_tile_on_trial_and_give_it_back(seated_at):
    ayse = seated_at(throw_round(play(yuzbir(f"{TILES} {JUNK} K7 K4", stock="R12 R12 B13"), "discard K4")), SIDEWAYS)
    before, corner = rack(ayse), ayse.spot("[aria-label='Yerden al: mavi 13']")
    ayse.drag(corner, ayse.spot(".wood", 0.9, 0.75))
    expect(ayse.button("mavi 13, yeni")).to_be_visible()
    ayse.drag(on_rack(ayse, "K2"), ayse.spot(".awaiting"))
    expect(ayse.page.get_by_role("alert")).to_contain_text("kullanmalı ya da geri vermelisin")
    ayse.drag(on_rack(ayse, "B13"), corner)
    expect(button(ayse, "Ortadan çek")).to_be_visible()
    assert (rack(ayse), ayse.look()["legal"]) == (before, ["draw"])
    told = ["Ayşe: yerden mavi 13 aldı", "Eline gelen: mavi 13", "Ayşe: aldığını geri verdi"]
    expect(ayse.page.locator("[data-narrator] p")).to_have_text(told)


def test_i_stage_an_opening_take_it_back_and_confirm_it_with_my_okey_as_i_meant_it(seated_at):
    ayse = seated_at(yuzbir(f"{TILES} R9 B9 R6 R1 R3 Y1 B2 B6 K2 K5"), SIDEWAYS)
    ayse.press("Seri diz")
    ayse.press(button(ayse, "Seri aç"))
    expect(held(ayse)).to_have_count(7)
    ayse.press("Geri topla")
    expect(held(ayse)).to_have_count(22)
    ayse.press(button(ayse, "Seri aç"))
    ayse.tap(ayse.spot("[data-piece^='*']"))
    meant = ayse.page.locator("[data-piece^='*']").get_attribute("data-piece")
    assert ayse.look()["melds"] == []
    ayse.press(button(ayse, "Onayla"))
    assert meant in [word for meld in eventually(lambda: ayse.look()["melds"]) for word in meld["words"]]


def test_i_open_with_pairs(seated_at):
    ayse = seated_at(yuzbir(f"{holding(pairs('K'))} R1 R3 R5 R8 R11 Y2 Y6 Y9 Y13 B4 B7 B12"))
    ayse.press("Çift diz")
    expect(button(ayse, "Çift aç")).to_contain_text("5 / 5")
    ayse.press(button(ayse, "Çift aç"))
    ayse.press(button(ayse, "Onayla"))
    expect(ayse.page.get_by_role("region", name="Ayşe")).to_contain_text("5 çift")


def test_i_lay_off_swap_an_okey_and_am_warned_before_a_rash_throw(seated_at):
    ayse = seated_at(play(yuzbir(f"{TILES} R9 Y9 R6 B9 Y8 K9"), f"{OPENING} | R9 Y9 *B9"), SIDEWAYS)
    ayse.drag(on_rack(ayse, "Y8"), ayse.spot("[data-meld='0']"))
    expect(ayse.page.get_by_role("alert")).to_have_text("O pere işlenmez")
    ayse.drag(on_rack(ayse, "Y8"), ayse.spot("[data-meld='2']"))
    expect(held(ayse)).to_have_count(6)
    ayse.drag(on_rack(ayse, "B9"), ayse.spot("[data-meld='3']", 0.85))
    for tile, warning in (("R6", "Okeyi mi atıyorsun?"), ("K9", "İşlek taş mı atıyorsun?")):
        ayse.drag(on_rack(ayse, tile), ayse.spot(".awaiting"))
        expect(ayse.page.get_by_role("heading", name=warning)).to_be_visible()
        ayse.audit(f"rash-{tile}")
        ayse.press("Vazgeç")
    expect(ayse.button("siyah 9, işlek")).to_be_visible()
    ayse.tap(on_rack(ayse, "R6"))
    ayse.press(ayse.page.locator("[data-meld='2']"))
    ayse.audit("which-end")
    ayse.press("okey (sarı 2)")
    expect(held(ayse)).to_have_count(5)
    melds = [" ".join(meld["words"]) for meld in ayse.look()["melds"]]
    assert melds[2:] == ["*Y2 Y3 Y4 Y5 Y6 Y7 Y8", "R9 Y9 B9"]


def test_a_tap_on_a_meld_shows_all_of_them_large(seated_at):
    ayse = seated_at(play(yuzbir(f"{TILES} R9 Y9 R6 B9 Y8 K9"), f"{OPENING} | R9 Y9 *B9"))
    ayse.press(ayse.page.locator("[data-meld='0']"))
    tiles = ayse.page.get_by_role("dialog", name="Yerdeki perler").get_by_role("img")
    expect(tiles).to_have_count(sum(len(meld["words"]) for meld in ayse.look()["melds"]))
    ayse.audit("enlarged")


def test_i_show_the_indicator_and_finish_by_a_gesture_of_its_own(seated_at):
    ayse = seated_at(okey(f"{MELDS} R5"), SIDEWAYS)
    ayse.press("Göster")
    expect(ayse.page.get_by_text("Gösterdi", exact=True)).to_be_visible()
    ayse.tap(on_rack(ayse, "Y2"))
    ayse.press("Bitir")
    expect(ayse.page.get_by_role("alert")).to_have_text("Elin bitmiyor")
    ayse.drag(on_rack(ayse, "R5"), ayse.spot(".prompt"))
    expect(ayse.page.get_by_role("dialog").get_by_role("img")).to_have_count(14)
    assert ayse.look()["scores"] == [20, 17, 17, 17]


def test_a_dive_shows_what_it_would_take_first(seated_at):
    ayse = seated_at(throw_round(play(captured_from(), "discard 9H"), 1), SIDEWAYS)
    ayse.tap(ayse.spot("[aria-label='Yerden al: kupa 9']"))
    expect(ayse.page.locator(".chosen")).to_have_count(2)
    assert ayse.look()["debt"] is None
    ayse.press("Dal: 2 kâğıt")
    ayse.drag(on_rack(ayse, "9H"), ayse.spot("[data-meld='0']"))
    assert eventually(lambda: ayse.look()["debt"] is None and ayse.look()["melds"][0]["words"][-1] == "9H")


def test_a_capture_shows_the_card_won(seated_at):
    match = diving("KS KD KC QS QD QC 8H 2C | 5H 6H 7H AS AD AC 3C", stock="2D 2D 3D 3D 4D")
    play(match, "draw", "open KS KD KC | QS QD QC", "discard 2C", "draw", "open 5H 6H 7H | AS AD AC", "discard 3C")
    ayse = seated_at(play(throw_round(match, 2), "draw"), SIDEWAYS)
    ayse.drag(on_rack(ayse, "8H"), ayse.spot("[data-meld='2']"))
    expect(ayse.page.get_by_role("region", name="Ayşe")).to_contain_text("+67")
    expect(ayse.page.locator(".won")).to_have_text("Ayşe Kazanılan 1")
    assert ayse.spot(".piece [aria-label='kupa 7']") == pytest.approx(ayse.spot(".won"), abs=1)


def test_a_table_without_help_sorts_and_marks_nothing(visit, salon):
    ayse = visit(salon.url, SIDEWAYS)
    ayse.set_table("yuzbir", "Nebahat", button="Botlarla oyna", choices=["Yardım"])
    expect(held(ayse)).to_have_count(22)
    expect(ayse.button("Seri diz")).to_have_count(0)
    code = ayse.frames[-1]["table"]["code"]
    assert ayse.page.request.get(f"{salon.url}/api/tables/{code}/help/melds").json()["error"] == "no_help"


def test_a_tile_travels_from_the_rack_to_where_it_is_played_unless_motion_is_reduced(seated_at):
    ayse = seated_at(play(yuzbir(f"{TILES} R9 Y9 R6 B9 Y8 K9 B2"), f"{OPENING} | R9 Y9 *B9"), SIDEWAYS)
    ayse.page.evaluate(NOTE_TRAVELS)

    def put(tile, target):
        ayse.tap(on_rack(ayse, tile))
        ayse.press(target)
        expect(ayse.page.locator(f"[data-piece='{tile}']")).to_have_count(0)

    put("Y8", ayse.page.locator("[data-meld='2']"))
    assert ayse.page.evaluate("document.getAnimations().length + travelled.length") == 0
    ayse.page.emulate_media(reduced_motion="no-preference")
    ayse.drag(on_rack(ayse, "K9"), (400, 20))
    eventually(lambda: ayse.page.evaluate("slidBack"))
    put("K9", ayse.page.locator("[data-meld='3']"))
    eventually(lambda: "siyah 9" in ayse.page.evaluate("travelled"))
    put("B2", "At")
    eventually(lambda: "mavi 2" in ayse.page.evaluate("travelled"))


def test_a_crowded_table_is_given_the_row_that_my_opening_leaves_empty(seated_at):
    ayse = seated_at(crowded_yuzbir())
    ayse.press("Seri diz")
    three_rows = ayse.page.locator(".wood").bounding_box()["height"]
    ayse.press(button(ayse, "Seri aç"))
    ayse.press(button(ayse, "Onayla"))
    expect(ayse.page.get_by_role("region", name="Ayşe")).to_contain_text("açtı")
    assert ayse.page.locator(".wood").bounding_box()["height"] < three_rows * 0.75
    melds = ayse.look()["melds"]
    assert len(melds) >= 24
    assert ayse.page.locator("[data-meld='0']").bounding_box()["width"] / len(melds[0]["words"]) >= 25
    assert ayse.page.evaluate(MISPLACED) == []


def test_a_discard_of_anastra_can_be_dragged_to_the_rack(seated_at):
    ayse = seated_at(throw_round(play(captured_from(), "discard 9H"), 1))
    ayse.drag(ayse.spot("[aria-label='Yerden al: kupa 9']"), ayse.spot(".wood"))
    expect(ayse.button("Dal: 2 kâğıt")).to_be_visible()


def test_a_finished_rack_says_so_and_a_throw_of_the_spare_asks_first(seated_at):
    ayse = seated_at(okey(f"{MELDS} K2"), SIDEWAYS)
    expect(ayse.page.locator(".prompt")).to_contain_text("Elin bitti")
    expect(ayse.button("siyah 2, bitirir")).to_be_visible()
    expect(ayse.button("Bitir")).to_be_enabled()
    ayse.shoot("finished")
    for tile, answer in (("Y2", "Vazgeç"), ("K2", "Bitir")):
        ayse.drag(on_rack(ayse, tile), ayse.spot(".awaiting"))
        ayse.press(ayse.page.get_by_role("dialog", name="Elin bitiyor").get_by_role("button", name=answer))
    expect(ayse.page.get_by_role("dialog").get_by_text("Ayşe: düz bitti")).to_have_count(3)


def test_seri_diz_shows_an_elden_finish_and_the_sums_say_whose_each_item_is(seated_at):
    ayse = seated_at(yuzbir(ALL_MELDS, partners=True))
    ayse.press("Seri diz")
    expect(ayse.page.locator(".prompt")).to_contain_text("Elin bitiyor")
    for question, then in (("Elin bitiyor", "Seri aç"), ("onaylamadan", "Onayla")):
        ayse.drag(on_rack(ayse, "K10"), ayse.spot(".awaiting"))
        expect(ayse.page.get_by_role("dialog", name=question)).to_be_visible()
        ayse.shoot(then)
        ayse.press("Vazgeç")
        ayse.press(button(ayse, then))
    expect(ayse.page.get_by_role("region", name="Ayşe")).to_contain_text("açtı")
    ayse.drag(on_rack(ayse, "K10"), ayse.spot(".awaiting"))
    sums = ayse.page.get_by_role("dialog").locator("li ul")
    expect(sums).to_contain_text(["Ayşe: bitti", "Can: açamadı", "Muhittin Abi: açamadı"])


def test_no_button_lights_for_an_opening_that_would_be_refused(seated_at):
    ayse = seated_at(fifty_one("2S 3S 4S 6H 7H 8H 9D TD JD QC KC AC 9S TS JS"))
    ayse.press("Seri diz")
    expect(button(ayse, "Seri aç")).to_contain_text("119 / 51")
    ayse.press(button(ayse, "Seri aç"))
    expect(ayse.page.locator(".prompt")).to_contain_text("bir tane kalmalı")
    expect(button(ayse, "Onayla")).to_be_disabled()
    ayse.shoot("whole")
    ayse.tap(ayse.spot("[data-piece='3S']"))
    ayse.press(button(ayse, "Onayla"))
    eventually(lambda: ayse.look()["opened"][0])

    offered = throw_round(play(yuzbir(f"{TILES} {JUNK} K7 K4", stock="R12 R12 B13"), "discard K4"))
    ayse = seated_at(play(offered, "take"), visitor=ayse)
    ayse.press("Seri diz")
    expect(button(ayse, "Seri aç")).to_contain_text("106 / 101")
    expect(button(ayse, "Seri aç")).to_be_disabled()


def test_a_lay_off_on_a_crowded_table_moves_no_meld_of_another_row(seated_at):
    match = crowded_yuzbir()
    ayse = seated_at(play(match, match.legal(0)[0]), SIDEWAYS)
    _, tile, _, number = next(move for move in match.legal(0) if move.startswith("add") and "*" not in move).split()
    places = "all => all.map(({ style }) => [style.top, style.left])"
    before, count = ayse.page.locator("[data-meld]").evaluate_all(places), held(ayse).count()
    ayse.shoot("before")
    ayse.drag(on_rack(ayse, tile), ayse.spot(f"[data-meld='{number}']"))
    expect(held(ayse)).to_have_count(count - 1)
    after = ayse.page.locator("[data-meld]").evaluate_all(places)
    assert len(after) >= 24
    assert {was[0] for was, now in zip(before, after, strict=True) if was != now} <= {before[int(number)][0]}


def test_the_rack_is_as_large_as_ever_once_the_cards_of_a_dive_are_laid(seated_at):
    match = diving("5H 6H 7H AS AD AC 2C 2S 3S 4S 9C TC JC", stock=f"8H {DIVED}")
    play(match, "draw", "open 5H 6H 7H | AS AD AC", "discard 8H")
    ayse = seated_at(throw_round(match, 19))
    roomy = held(ayse).first.bounding_box()["width"]
    ayse.others_play(0, "take 20")
    expect(held(ayse)).to_have_count(27)
    assert held(ayse).first.bounding_box()["width"] < roomy
    ayse.shoot("dived")
    for move in ("add 8H to 0", "meld 2S 3S 4S", "meld 9C TC JC", "meld 2D 3D 4D 5D 6D 7D 8D", "discard 2C"):
        ayse.others_play(0, move)
    expect(held(ayse)).to_have_count(12)
    assert held(ayse).first.bounding_box()["width"] == roomy


def test_at_tables_of_three_and_two_i_open_51_with_pairs_and_see_a_cezali_rack_counted(seated_at):
    ayse = seated_at(fifty_one(f"{IN_PAIRS} 9S TS JS 2C KD", seats=3, pairs=True))
    ayse.press("Çift diz")
    ayse.press(button(ayse, "Çift aç"))
    ayse.press(button(ayse, "Onayla"))
    expect(ayse.page.get_by_role("region", name="Ayşe")).to_contain_text("5 çift")
    assert ayse.page.evaluate(MISPLACED) == []
    seated_at(okey(f"{MELDS} K2 | {ELEVEN_LEFT}", seats=2, scoring="cezali"), visitor=ayse)
    expect(ayse.page.get_by_role("img", name="renk çarpanı")).to_have_text("×4")
    ayse.press("Bitir")
    expect(ayse.page.get_by_role("dialog")).to_contain_text("Can kalan 11")
