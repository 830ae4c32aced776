"""Another seat's card, checker, tile or stone is heard, and travels unless the viewer asks for reduced motion."""

import pytest
from playwright.sync_api import expect

from kahvehane import Match
from tests.support.matches import random_play
from tests.support.server import eventually

WATCH = """() => {
  const seen = { travels: [], sounds: 0 };
  addEventListener('transitionend', ({ propertyName, elapsedTime }) => {
    if (propertyName === 'translate') seen.travels.push(elapsedTime * 1000);
  });
  const [{ animate }, { start }] = [Element.prototype, AudioBufferSourceNode.prototype];
  Element.prototype.animate = function (frames, timing) {
    if (frames.length && timing.duration) seen.travels.push(timing.duration);
    return animate.call(this, frames, timing);
  };
  AudioBufferSourceNode.prototype.start = function (when) {
    seen.sounds++;
    start.call(this, when);
  };
  return seen;
}"""
# A transition begins in the frame after its change, and tells of its end in the frame after that.
AT_REST = """async () => {
  const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame); };
  await frames();
  const ending = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations < Infinity);
  await Promise.allSettled(ending.map(({ finished }) => finished));
  await frames();
}"""


@pytest.mark.parametrize("game", ["pisti", "tavla", "domino", "dokuz_tas"])
def test_a_piece_is_heard_and_travels_in_about_200_ms_or_holds_still(seated_at, game):
    moments = random_play(Match(game, manual_chance=True), seed=1)
    match = next(match for match in moments if match.turn == (1,) and match.legal(1)[0] not in ("draw", "pass"))
    ayse = None
    for motion in ("reduce", "no-preference"):
        ayse = seated_at(match, visitor=ayse, sound=True)
        ayse.page.emulate_media(reduced_motion=motion)
        ayse.press(ayse.page.get_by_role("heading", level=1))  # A browser allows sound only after a touch.
        seen = ayse.page.evaluate_handle(WATCH)
        ayse.others_play(1, match.legal(1)[0])
        expect(ayse.page.locator("[data-narrator]")).to_contain_text("Can")
        assert seen.json_value()["sounds"]
        if motion == "reduce":
            ayse.page.evaluate(AT_REST)
            assert seen.json_value()["travels"] == []
    assert all(150 <= time <= 300 for time in eventually(lambda: seen.json_value()["travels"]))
