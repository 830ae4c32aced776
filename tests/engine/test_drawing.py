import re
from itertools import islice
from xml.etree import ElementTree

import pytest

from kahvehane import GAMES, Match
from tests.support.matches import random_play
from tests.support.oracles import hidden_from


@pytest.mark.parametrize("game", GAMES)
def test_a_notebook_is_shown_well_formed_html_with_no_hidden_piece(game):
    for match in islice(random_play(Match(game, manual_chance=True)), 0, 60, 11):
        page = ElementTree.fromstring(match._repr_html_().replace("<br>", "<br/>"))
        assert str(match).splitlines()[0] == page[0].text
        assert not {piece.get("title") for piece in page.iter("span")} & hidden_from(match, None)


def test_cards_and_tiles_are_drawn_in_their_colours():
    match = Match("pisti", seed=1)
    assert re.search(f'title="{match.view(None)["pile"][0]}"[^>]*>[AKQJ\\d]+[♠♥♦♣]<', match._repr_html_())
    match = Match("okey", seed=1)
    tile = match.view(None)["indicator"]
    assert re.search(f'title="{tile}"[^>]*>{tile[1:]}<', match._repr_html_())
