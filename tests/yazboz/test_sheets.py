"""A sheet of its own: writing, correcting, sharing, retries, limits and expiry."""

import asyncio
import itertools

import pytest

from kahvehane import GAMES
from kahvehane.engine.errors import IllegalMove
from kahvehane.protocol.yazboz import MOST_DEALS, NewYazboz, YazbozChange, YazbozNames, YazbozSetup
from kahvehane.salon.refusals import Refusal
from kahvehane.salon.yazboz import writing
from kahvehane.salon.yazboz.model import Deal, Rules
from kahvehane.salon.yazboz.sheets import BLANK_DAYS, SheetWriter
from kahvehane.store.expiry import DAY, ExpiryStore
from tests.support.databases import on_both
from tests.yazboz.pen import Pen, refusal, sheets_of, won
from tests.yazboz.telling import each

pytestmark = pytest.mark.anyio
FOUR = ["Ali", "Veli", "Ayşe", "Can"]


async def opened(bench, game="tavla", names=("Ali", "Veli"), **asked):
    sheet = await sheets_of(bench).open(NewYazboz(game=game, names=list(names), **asked), None)
    return Pen(bench, sheet["code"], SheetWriter(key=sheet["key"]))


def standing(seen):
    return seen["sheet"].totals, seen["winners"], seen["fault"]


async def test_a_link_shows_the_sheet_and_only_the_key_writes(bench):
    pen = await opened(bench)
    for writer in (SheetWriter(), SheetWriter(await bench.guest(), "ğ" + pen.writer.key)):
        other = Pen(bench, pen.code.upper(), writer)
        assert (await other.look())["key"] is None
        assert await refusal(other.write(won(0))) == "no_pen"
        assert await refusal(other.sheets.rename(pen.code, writer, YazbozNames(names=["A", "B"]))) == "no_pen"
        assert await refusal(other.sheets.delete(pen.code, writer)) == "no_pen"
    known = (await other.look())["version"]
    assert await other.sheets.show(pen.code, writer, known) is None
    await pen.write(won(1, "mars"))
    assert standing(await other.sheets.show(pen.code, writer, known)) == ((0, 2), None, None)


@on_both
async def test_a_change_counts_once_however_often_and_late_it_is_sent(bench):
    pen, first = await opened(bench), YazbozChange(ticket="first", number=1, answers=won(0))
    await asyncio.gather(*(sheets_of(bench).change(pen.code, pen.writer, first) for _ in range(4)))
    assert standing(await pen.look()) == ((1, 0), None, None)
    await pen.write(None, 1)
    await pen.sheets.change(pen.code, pen.writer, first)
    assert (await pen.look())["deals"] == []


async def test_two_pens_cannot_write_the_same_deal_nor_correct_what_they_have_not_seen(bench):
    pen = await opened(bench)
    for replaces in (None, "seen"):
        changes = [YazbozChange(ticket=f"{t}{replaces}", number=1, replaces=replaces, answers=won(0)) for t in "ab"]
        sent = (pen.sheets.change(pen.code, pen.writer, change) for change in changes)
        assert [each.code for each in await asyncio.gather(*sent, return_exceptions=True) if each] == ["sheet_changed"]
        (deal,) = (await pen.look())["deals"]
        again = YazbozChange(ticket="seen", number=1, replaces=deal["ticket"], answers=won(1))
        await pen.sheets.change(pen.code, pen.writer, again)
    for number, answers in ((3, won(0)), (2, None)):
        change = YazbozChange(ticket="far", number=number, answers=answers)
        assert await refusal(pen.sheets.change(pen.code, pen.writer, change)) == "sheet_changed"


async def test_a_correction_may_end_the_match_sooner_or_reopen_it_and_no_later_deal_is_lost(bench):
    pen = await opened(bench, options={"target": 3})
    for winner in (0, 0, 1, 1, 1):
        seen = await pen.write(won(winner))
    assert standing(seen) == ((2, 3), [1], None)
    assert await refusal(pen.write(won(0))) == "after_the_end"
    assert standing(seen := await pen.write(won(0, "mars"), 1)) == ((3, 0), [0], "after_the_end")
    assert [deal["corrected"] for deal in seen["deals"]] == [True, False, False, False, False]
    assert await refusal(pen.write(won(0))) == "after_the_end"
    assert standing(await pen.write(won(0), 1)) == ((2, 3), [1], None)
    assert standing(await pen.write(None, 3)) == ((2, 2), None, None)


async def test_a_correction_is_carried_into_the_bags_of_later_deals(bench):
    pen = await opened(bench, "esli_koz_maca", FOUR)
    for _ in range(2):
        seen = await pen.write(each("bid", (2, 2, 2, 2)) | each("tricks", (5, 2, 4, 2)))
    assert (seen["sheet"].totals, seen["remarks"][0].counts) == ((45 + 45 - 100, 80), (0, 0))
    seen = await pen.write(each("bid", (3, 2, 2, 2)) | each("tricks", (5, 2, 4, 2)), 1)
    assert (seen["sheet"].totals, seen["remarks"][0].counts) == ((54 + 45, 80), (9, 0))


async def test_a_deal_that_a_correction_rules_out_holds_up_the_sheet_until_it_is_mended(bench):
    def rifki(chooser):
        return {"chooser": chooser, "game": "rifki", "taker": chooser}

    def koz(chooser):
        return {"chooser": chooser, "game": "koz"} | each("tricks", (4, 3, 3, 3))

    pen = await opened(bench, "king", FOUR)
    for deal in (koz(0), rifki(1), rifki(2), koz(3)):
        await pen.write(deal)
    seen = await pen.write(rifki(0), 1)
    assert (standing(seen), len(seen["deals"])) == (((-320, -320, 0, 0), None, "game_closed"), 4)
    assert await refusal(pen.write(koz(0))) == "deal_in_doubt"
    assert await refusal(pen.write(rifki(2), 3)) == "game_closed"
    assert standing(await pen.write(koz(2), 3)) == ((80, -20, 300, 300), None, None)


async def test_any_other_game_is_kept_in_plain_numbers_until_its_last_deal(bench):
    for pen in (await opened(bench, None, FOUR[:3], lowest_wins=True), await opened(bench, "pis_yedili", FOUR[:3])):
        assert standing(await pen.write(each("points", (10, -5, 0)))) == ((10, -5, 0), None, None)
        assert standing(await pen.write(each("points", (0, 5, 0)) | {"last": True})) == ((10, 0, 0), [1, 2], None)


async def test_every_table_of_every_game_has_an_outline_that_offers_only_what_bears_on_its_sheet(bench):
    def outline(game, seats, **options):
        return sheets_of(bench).outline(YazbozSetup(game=game, seats=seats, options=options))

    for game in GAMES.values():
        for seats in game.seats:
            assert sorted(itertools.chain(*outline(game.id, seats)["sides"])) == list(range(seats))
    assert outline("domino", 4, partners=True) == {"sides": [[0, 2], [1, 3]], "plain": True, "bearing": ["partners"]}
    assert outline("koz_maca", 4)["bearing"] == ["deals", "overshoot", "nil"]


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"game": "poker"}, "unknown_game"),
        ({"names": FOUR}, "bad_option"),
        ({"options": {"target": 0}}, "bad_option"),
        ({"lowest_wins": True}, "bad_option"),
        ({"game": None, "options": {"target": 5}}, "bad_option"),
        ({"names": ["İpek", "ipek"]}, "same_names"),
        ({"names": ["Ali", " "]}, "unfit_name"),
    ],
)
async def test_a_sheet_that_cannot_be_is_not_opened(bench, asked, code):
    assert await refusal(opened(bench, **asked)) == code


async def test_a_stranger_opens_no_sheet_in_a_salon_that_is_not_open_to_all(bench):
    regular = await bench.guest()
    await bench.people.set_entry("invitation")
    assert await refusal(opened(bench)) == "sheets_for_members"
    assert await sheets_of(bench).open(NewYazboz(game="tavla", names=FOUR[:2]), regular)


async def test_only_a_sheet_on_which_nothing_was_ever_written_expires(bench):
    blank, renamed, written, rubbed = [await opened(bench) for _ in range(4)]
    await renamed.sheets.rename(renamed.code, renamed.writer, YazbozNames(names=["Ece", "Can"]))
    await written.write(won(0))
    await rubbed.write(won(0))
    await rubbed.write(None, 1)
    await ExpiryStore(bench.database).sweep(BLANK_DAYS * DAY - 1)
    assert (await renamed.look())["names"] == ["Ece", "Can"]
    await ExpiryStore(bench.database).sweep(1000 * DAY)
    assert [await refusal(pen.look()) for pen in (blank, renamed)] == ["unknown_sheet"] * 2
    assert [len((await pen.look())["deals"]) for pen in (written, rubbed)] == [1, 0]
    await written.sheets.delete(written.code, written.writer)
    assert await refusal(written.look()) == "unknown_sheet"


@pytest.mark.parametrize(("deals", "tickets"), [(MOST_DEALS, 0), (1, 1000)])
async def test_a_full_sheet_is_refused_one_more(deals, tickets):
    points = each("points", (1, 2))
    full = writing.blank(Rules(2), 0).but(deals=(Deal("t", points),) * deals, tickets=("t",) * tickets)
    with pytest.raises((Refusal, IllegalMove), match="200 deals and 1000 changes"):
        writing.changed(full, YazbozChange(ticket="more", number=deals + 1, answers=points), GAMES, 0)
