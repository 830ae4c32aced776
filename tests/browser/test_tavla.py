from itertools import count

from playwright.sync_api import expect

from kahvehane import Match, replay
from kahvehane.games.boards.tavla import MODERN
from kahvehane.matchfiles import read_match
from tests.browser.visitor import SIDEWAYS
from tests.support.matches import play, random_play
from tests.support.server import Guest, eventually

LABELS = "dice => dice.map((die) => die.ariaLabel)"


def rolled(*moves, **options):
    return play(Match("tavla", options=options, manual_chance=True), "opening 2 1", *moves)


def first_roll_where(wanted):
    matches = (match for seed in count() for match in random_play(Match("tavla", manual_chance=True), seed))
    return next(
        match
        for match in matches
        if match.turn == (0,) and wanted(match.view(0)) and not match.view(0)["roll"]["steps"]
    )


def point(visitor, number):
    return visitor.spot(f"[data-point='{number}']")


def steps(visitor):
    previous = eventually(lambda: visitor.look()["turn"] == [1] and visitor.look()["previous"])
    return [(step["start"], step["end"]) for step in previous["steps"]]


def test_i_throw_tap_swap_undo_and_confirm(seated_at):
    ayse = seated_at(rolled("roll 6 5"), SIDEWAYS)
    expect(ayse.page.get_by_role("img", name="zar: 6")).to_have_count(0)
    ayse.press("Zar at")
    expect(ayse.page.get_by_text("Şeşbeş")).to_be_visible()
    ayse.tap(point(ayse, 13))
    expect(ayse.button("7. hane: 1 pulun, rakibin 0 pulu")).to_be_attached()
    ayse.press("Geri al")
    ayse.press("Zarlar: 6, 5. Sırasını değiştir")
    ayse.drag(point(ayse, 24), point(ayse, 19))
    expect(ayse.page.get_by_role("alert")).to_have_text("Orası kapı")
    ayse.tap(point(ayse, 13))
    assert not ayse.can_press("Tamam")
    ayse.tap(point(ayse, 24))
    assert ayse.look()["roll"]["steps"] == []
    ayse.press("Tamam")
    assert steps(ayse) == [(13, 8), (24, 18)]


def test_the_opponents_dice_stay_until_a_tap_on_the_board_throws_mine_and_a_lit_point_takes_a_checker(seated_at):
    ayse = seated_at(rolled("roll 2 1", "move 13 2", "move 11 1", "roll 6 2", "move 24 6", "move 13 2", "roll 5 4"))
    expect(ayse.page.get_by_role("img", name="zar: 6")).to_be_visible()
    ayse.tap(point(ayse, 17))
    expect(ayse.page.get_by_role("img", name="zar: 6")).to_have_count(0)
    lit = ayse.page.locator("[data-landing]").evaluate_all("lit => lit.map(point => Number(point.dataset.landing))")
    assert set(lit) == {20, 9, 8, 6, 5, 4, 3, 2, 1}
    ayse.tap(point(ayse, 9))
    ayse.tap(point(ayse, 3))
    ayse.press("Tamam")
    assert steps(ayse) == [(13, 9), (8, 3)]


def test_a_replay_shows_my_roll_with_nothing_to_press(seated_at):
    match = rolled("roll 6 5", target=1)
    match.concede(0, "concede mars")
    ayse = seated_at(match, SIDEWAYS)
    ayse.page.goto(ayse.page.url.replace("/t/", "/replay/") + "/1")
    ayse.page.get_by_role("slider").press("End")
    ayse.page.get_by_role("slider").press("ArrowLeft")
    expect(ayse.page.get_by_text("Şeşbeş")).to_be_visible()
    expect(ayse.page.get_by_text("Zar at")).to_have_count(0)


def test_where_two_routes_differ_by_a_hit_i_choose(seated_at):
    ayse = seated_at(rolled("roll 2 1", "move 13 2", "move 11 1", "roll 6 2", "move 24 6", "move 13 2", "roll 6 4"))
    ayse.press("Zar at")
    ayse.drag(point(ayse, 13), point(ayse, 3))
    expect(ayse.button("Önce 4, sonra 6: kırmadan")).to_be_visible()
    ayse.audit("which-way")
    ayse.press("Önce 6, sonra 4: 1 pul kırarak")
    ayse.press("Tamam")
    assert steps(ayse) == [(13, 7), (7, 3)]
    expect(ayse.page.locator("[data-narrator]")).to_contain_text("Ayşe: 13. hanedeki pulu 7. haneye oynadı, kırdı")


def test_a_gele_is_shown_and_then_the_turn_passes_by_itself(seated_at):
    ayse = seated_at(first_roll_where(lambda view: view["legal"] == ["pass"]))
    assert ayse.look()["turn"] == [0]
    was_shown = ayse.look_out_for("Gele")
    ayse.press("Zar at")
    assert was_shown()
    assert steps(ayse) == []


def test_a_race_bears_itself_off(seated_at):
    ayse = seated_at(first_roll_where(lambda view: view["race"] and 0 < view["board"][0][0] < 10))
    ayse.press("Kendi toplasın")
    assert len(steps(ayse)) >= 2


def test_i_give_up_a_game_with_consent_and_the_yazboz_shows_the_sum(seated_at):
    ayse = seated_at(rolled("roll 2 1"))
    ayse.press("Pes et")
    ayse.audit("give-up")
    ayse.press("Oyun ver (1)")
    expect(ayse.page.get_by_text("Cevap bekleniyor")).to_be_visible()
    was_called = ayse.look_out_for("Pes!")
    ayse.others_play(1, "accept")
    assert was_called()
    expect(ayse.page.get_by_role("heading", name="1. oyun bitti")).to_be_visible()
    ayse.audit("deal-end")
    ayse.press("Masaya bak")
    ayse.press("Yazboz")
    ayse.press("1")
    expect(ayse.page.get_by_role("listitem")).to_have_text("oyun +1")


def test_nobody_sees_dice_before_they_are_thrown_and_a_turn_that_is_fully_moved_is_kept_for_a_time_out(visit, salon):
    guests = Guest(salon, "Zarcı"), Guest(salon, "Pulcu")
    table = guests[0].open("tavla", guests[1], start=False, clock=300)
    phones = [visit(f"{salon.url}/t/{table.rpartition('/')[2]}", token=guest.token) for guest in guests]
    (seat,) = guests[0].ok("POST", f"{table}/start")["view"]["turn"]
    roller, friend, seen = phones[seat], phones[1 - seat], guests[seat].look(table)
    dice = [f"zar: {face}" for face in seen["view"]["dice"]]
    expect(friend.page.get_by_text(f"{guests[seat].name} atacak")).to_be_visible()
    assert not friend.page.get_by_role("img", name="zar:").count()
    friend.shoot("waiting")
    roller.press("Zar at")
    eventually(lambda: friend.page.get_by_role("img", name="zar:").evaluate_all(LABELS) == dice)

    drafts, moved, node = [], [], 0
    roller.page.on("response", lambda answer: answer.url.endswith("/draft") and answer.ok and drafts.append(answer))
    while branches := seen["staging"][node]:
        step = next(branch for branch in branches if branch["die"] == seen["view"]["dice"][len(moved)])
        roller.tap(point(roller, step["start"]))
        moved, node = [*moved, step["move"]], step["node"]

    def last_draft():
        roller.page.wait_for_timeout(10)  # Playwright hears of a response only while it waits.
        return drafts and drafts[-1].request.post_data_json["moves"]

    eventually(lambda: last_draft() == moved)
    roller.press("Geri al")
    eventually(lambda: last_draft() == [])
    for phone in phones:
        phone.page.reload()
        expect(phone.page.get_by_role("img", name="zar:")).to_have_count(len(dice))


def modern():
    """Seat 0 is about to double or hold."""
    match = Match("tavla", options={**MODERN.options, "target": 5}, manual_chance=True)
    return play(match, "opening 1 3", "move 8 3", "move 6 1")


def test_one_tap_holds_and_throws_and_i_may_give_up_while_the_other_thinks(seated_at):
    ayse = seated_at(modern())
    ayse.audit("cube-centred")
    ayse.press("Zar at")
    expect(ayse.button("Tamam")).to_be_visible()
    while not ayse.can_press("Tamam"):
        ayse.tap(ayse.spot("[data-point][aria-disabled=false]"))
    ayse.press("Tamam")
    eventually(lambda: ayse.look()["turn"] == [1])
    expect(ayse.button("Zar at")).to_be_disabled()
    ayse.press("Pes et")
    ayse.press("Mars ver (2)")
    expect(ayse.page.get_by_text("Cevap bekleniyor")).to_be_visible()
    ayse.others_play(1, "accept")
    expect(ayse.page.get_by_text("Pes ettin.")).to_be_visible()


def test_the_cube_takes_two_taps_passes_to_who_takes_it_and_the_replay_gives_the_match_file(seated_at):
    ayse = seated_at(modern(), SIDEWAYS)
    ayse.press("Küp 1: ortada")
    assert ayse.look()["phase"] == "cube"
    ayse.press("Küp 1: ortada")
    expect(ayse.page.get_by_text("Cevap bekleniyor")).to_be_visible()
    ayse.others_play(1, "cube take")
    expect(ayse.page.get_by_role("button", name="Küp 2: sahibi")).to_be_disabled()
    ayse.press("Zar at")
    ayse.audit("cube-taken")
    ayse.press("Pes et")
    ayse.press("Katmerli ver (6)")
    eventually(lambda: ayse.look()["over"])
    ayse.page.goto(ayse.page.url.replace("/t/", "/replay/") + "/1")
    with ayse.page.expect_download() as download:
        ayse.press(ayse.page.get_by_role("link", name="İndir"))
    assert download.value.suggested_filename.endswith("-1.mat")
    assert replay(read_match(download.value.path().read_bytes()).record).scores == (0, 6)
