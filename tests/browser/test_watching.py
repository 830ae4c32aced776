import re

import pytest
from playwright.sync_api import expect

from kahvehane import GAMES
from tests.support.server import Guest, play_on


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_is_told_a_match_in_english_until_it_is_abandoned_and_then_steps_through_it(visit, salon, game):
    ayse = Guest(salon)
    table = ayse.open(game)
    watcher = visit(f"{salon.url}/t/{table.rpartition('/')[2]}", language="en")
    expect(watcher.page.locator("header").get_by_text("watching")).to_be_visible()
    play_on(table, [ayse], moves=4)
    told = watcher.page.locator("[data-narrator]")
    expect(told).to_contain_text(re.compile(": (played|said|passed|drew|took|moved|threw|laid|placed)"))
    expect(told).not_to_contain_text(re.compile("undefined|null|NaN"))
    ayse.ok("POST", f"{table}/leave")
    watcher.page.reload()
    watcher.press(watcher.page.get_by_role("link", name="Replay"))
    for _ in range(3):
        watcher.press("Forward")
    position = watcher.page.get_by_label("Move")
    position.press("End")
    watcher.press("Back")
    assert int(position.input_value()) == int(position.get_attribute("max")) - 1
