from functools import cache

import pytest

from tests.browser.visitor import HOUSEHOLD, PHONE, Visitor, chromium
from tests.support.rigged import rigged_copy
from tests.support.server import Guest, Server


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is open its event loop runs, and async tests cannot start theirs."""
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def salon(tmp_path_factory):
    """The browser tests' own, since some restart it. A nickname is given out once, and the regulars have theirs."""
    with Server(tmp_path_factory.mktemp("salon"), "--allow-host", HOUSEHOLD) as server:
        regulars(server)
        yield server


@cache
def regulars(salon):
    return [Guest(salon, name) for name in ("Ayşe", "Can", "Deniz", "Muhittin Abi", "Ece", "Fikret")]


def table_with(salon, match):
    """The code of a table at which the regulars sit, in order, at this match as it stands."""
    host, *others = regulars(salon)[: match.seats]
    opened = host.open(match.game.id, *others, seats=match.seats, options=match.options)
    return rigged_copy(salon, opened.rpartition("/")[2], match.record()["moves"], match.over)


@pytest.fixture
def visit(browser, request):
    """Opens a page in a browser profile of its own. A page must not throw, break the CSP or call on another host."""
    visitors, failures = [], request.session.testsfailed

    def visit(url, size=PHONE, **manner):
        visitors.append(Visitor(browser, url, size, f"{request.node.name}-{len(visitors)}", **manner))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.shoot("last", always=request.session.testsfailed > failures)
        visitor.page.context.close()
    assert not (faults := [fault for visitor in visitors for fault in visitor.faults]), "\n".join(map(str, faults))


@pytest.fixture
def seated_at(visit, salon):
    """A visitor in seat 0 of a match as it stands. The other seats are programs, which move only when a test says.

    The regulars sit at many tables, of which they hear only with `news`.
    """

    def seated_at(match, size=PHONE, salon=salon, visitor=None, news=False, **manner):
        guests = regulars(salon)
        host, code = guests[0], table_with(salon, match)
        table, url = f"/api/tables/{code}", f"{salon.url}/t/{code}"
        if visitor:
            visitor.page.goto(url)
        else:
            visitor = visit(url, size, token=host.token, news=news, **manner)
        visitor.page.wait_for_selector("[data-stage]")
        visitor.look = lambda seat=0: guests[seat].look(table)["view"]

        def others_play(seat, *moves):
            guests[seat].ok("POST", f"{table}/moves", ticket=guests[seat].look(table)["ticket"], moves=moves)

        visitor.others_play = others_play
        return visitor

    return seated_at
