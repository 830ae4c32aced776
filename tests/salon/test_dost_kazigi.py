"""Dost Kazığı at the salon: its points, its clock, and its time-outs."""

import pytest

from kahvehane import GAMES
from kahvehane.protocol.requests import Setup
from kahvehane.salon.refusals import Invalid

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("deals", "plain", "super_user"),
    [
        (1, [7, 3, -2, -7], [10, 6, -2, -7]),
        (3, [7, 3, -2, -7], [10, 6, -2, -7]),
        (5, [7, 3, -2, -7], [10, 6, -2, -7]),
        (7, [7, 3, -2, -7], [10, 6, -2, -7]),
        (9, [8, 4, -2, -7], [11, 7, -2, -7]),
        (11, [9, 5, -2, -7], [12, 8, -2, -7]),
    ],
)
def test_the_whole_points_table(deals, plain, super_user):
    points = GAMES["dost_kazigi"].customs.points
    for is_super, by_place in ((False, plain), (True, super_user)):
        for substitute, expected in ((False, by_place), (True, [*by_place[:2], 1, 1])):
            assert [points(place, {"deals": deals}, is_super, substitute) for place in (1, 2, 3, 4)] == expected


async def test_a_counted_match_pays_by_place_badge_and_substitution(bench):
    bench.held = True
    table, people = await bench.seat("dost_kazigi", 4, public=True, pace="instant", options={"deals": 3})
    leaver, substitute = people[3], await bench.guest()
    for person in people:
        await bench.people.store.change(person.id, super_user=True)
    await bench.lobby.leave(table, leaver)
    await bench.lobby.sit(table, substitute, 3)
    await bench.play_out(table, [*people, substitute])
    *places, substitutes_place = table.sitting.match.places
    expected = [
        *([10, 6, -2][sorted(places).index(place)] for place in places),
        -15,
        [7, 3, 1, 1][substitutes_place - 1],
    ]
    standings = [(await bench.history.standings_of(person.id))[0] for person in (*people, substitute)]
    assert [each["points"] for each in standings] == expected
    assert [each["matches"] for each in standings] == [1, 1, 1, 1, 0]


async def test_a_public_table_has_ten_seconds_and_then_a_random_card(bench):
    bench.held, bench.think, places = True, None, set()
    with pytest.raises(Invalid, match="10 seconds"):
        await bench.lobby.open(await bench.guest(), Setup(game="dost_kazigi", public=True, clock=30))
    tables = [(await bench.seat("dost_kazigi", 4, public=True))[0] for _ in range(20)]
    hands = [table.sitting.views[0]["hand"] for table in tables]
    await bench.wait(10)
    for table, hand in zip(tables, hands, strict=True):
        places.add(hand.index(table.sitting.views[0]["plays"][0]["card"]))
    assert len(places) > 1
