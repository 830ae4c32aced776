import pytest
from playwright.sync_api import expect

from tests.games.test_koz_maca import bidden
from tests.support.matches import dealt, play_cards
from tests.support.server import eventually

# By card, how long each of its journeys is to take; and how many rustles were heard.
WATCH_AND_LISTEN = """() => {
  Object.assign(window, { journeys: {}, sounds: 0 });
  const note = (piece, { duration }) => (journeys[piece.querySelector('svg').ariaLabel] ??= []).push(duration);
  addEventListener('transitionrun', ({ target, propertyName }) => {
    const duration = parseFloat(getComputedStyle(target).transitionDuration) * 1000;
    if (propertyName === 'translate' && target.matches('.piece')) note(target, { duration });
  });
  const { animate } = Element.prototype;
  Element.prototype.animate = function (frames, timing) {
    if (timing.duration && this.matches('.piece')) note(this, timing);
    return animate.call(this, frames, timing);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...when) {
    sounds++;
    start.apply(this, when);
  };
}"""


def test_a_slip_of_the_thumb_plays_nothing_and_a_second_tap_plays(seated_at):
    ayse = seated_at(bidden())
    x, y = ayse.card("AD")
    ayse.drag((x, y), (x + 30, y + 5))
    ayse.tap(ayse.card("TH"))
    expect(ayse.page.get_by_text("Atmak için bir daha dokun")).to_be_visible()
    assert ayse.look()["trick"] is None
    ayse.tap(ayse.card("TH"))
    assert eventually(lambda: ayse.look()["trick"])["cards"] == ["TH"]


def test_a_card_that_may_not_be_played_says_why_and_one_chosen_early_is_dropped(seated_at):
    ayse = seated_at(play_cards(bidden(), "TH QH 6S 2H"))
    ayse.tap(ayse.card("3H"))
    expect(ayse.button("kupa 3")).to_have_attribute("aria-pressed", "true")
    ayse.others_play(2, "play 3D")
    ayse.others_play(3, "play TS")
    expect(ayse.button("kupa 3")).to_have_attribute("aria-pressed", "false")
    home = ayse.card("3H")
    ayse.drag(home, ayse.spot("[data-stage]", down=0.4))
    expect(ayse.page.get_by_role("alert")).to_have_text("Yerdeki renkten atmalısın")
    assert (ayse.card("3H"), ayse.look()["turn"]) == (home, [0])
    ayse.press("Son el")
    expect(ayse.page.get_by_text("Alan: Deniz")).to_be_visible()
    ayse.audit("last-trick")


def test_a_move_made_while_the_server_is_down_is_played_when_it_is_back(seated_at, salon):
    ayse = seated_at(bidden())
    with salon.away():
        ayse.drag(ayse.card("TH"), ayse.spot("[data-stage]", down=0.4))
    assert eventually(lambda: ayse.look()["trick"])["cards"] == ["TH"]


def test_a_pisti_gets_a_slap_and_stays_face_up_and_the_first_capturer_sees_the_closed_cards(seated_at):
    match = dealt("pisti", "7H 5D | 5C | 7S TD 2C AH", [4, 4, 4, 40], seats=2)
    ayse = seated_at(play_cards(match, "7H 5C"))
    was_slapped = ayse.look_out_for("Pişti!")
    ayse.tap(ayse.card("5D"))
    assert was_slapped()
    expect(ayse.page.get_by_role("img", name="sinek 5")).to_have_count(0)
    expect(ayse.page.get_by_role("img", name="karo 5")).to_be_visible()
    ayse.press("Yerdeki kapalı kâğıtlar")
    expect(ayse.page.get_by_role("dialog").get_by_role("img")).to_have_count(3)
    ayse.audit("closed-cards")


@pytest.mark.parametrize(("motion", "sound"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_briefly_and_are_heard_unless_motion_is_reduced_and_sound_is_off(seated_at, motion, sound):
    ayse = seated_at(bidden(), sound=sound)
    ayse.page.emulate_media(reduced_motion=motion)
    ayse.page.evaluate(WATCH_AND_LISTEN)
    for _ in range(2):
        ayse.tap(ayse.card("TH"))
    eventually(lambda: ayse.look()["trick"])
    for seat, card in enumerate(("QH", "6S", "2H"), 1):
        ayse.others_play(seat, f"play {card}")
    expect(ayse.page.locator(".piece.gone")).to_have_count(4)
    if motion == "reduce":
        assert ayse.page.evaluate("[journeys, sounds]") == [{}, 0]
        return
    ayse.page.wait_for_function("() => journeys['kupa 2']?.length > 1")
    journeys, sounds = ayse.page.evaluate("[journeys, sounds]")
    for card in ("kupa 10", "kupa kız", "maça 6", "kupa 2"):
        assert len(journeys[card]) >= 2, "to the middle, and on to the winner"
        assert all(150 <= milliseconds <= 300 for milliseconds in journeys[card])
    assert sounds == 4
