import pytest
from playwright.sync_api import expect

from kahvehane import GAMES
from tests.support.server import Guest, play_on


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_follows_a_match_until_it_is_abandoned_and_then_steps_through_it(visit, salon, game):
    ayse = Guest(salon)
    table = ayse.open(game)
    watcher = visit(f"{salon.url}/t/{table.rpartition('/')[2]}")
    expect(watcher.page.get_by_text("yancısın")).to_be_visible()
    play_on(table, [ayse], moves=2)
    ayse.ok("POST", f"{table}/leave")
    watcher.page.reload()
    watcher.press(watcher.page.get_by_role("link", name="Tekrarını izle"))
    for _ in range(3):
        watcher.press("İleri")
    position = watcher.page.get_by_label("Hamle")
    position.press("End")
    watcher.press("Geri")
    assert int(position.input_value()) == int(position.get_attribute("max")) - 1
