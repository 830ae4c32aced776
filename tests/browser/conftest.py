import pytest

from tests.browser.visitor import PHONE, Visitor, chromium
from tests.support.rigged import rig
from tests.support.server import Guest


@pytest.fixture(scope="module")
def browser():
    """Not for the whole run: while Playwright is open its event loop runs, and async tests cannot start theirs."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, request):
    """Opens a page in a browser profile of its own. A page must not throw, break the CSP or call on another host."""
    visitors = []

    def visit(url, size=PHONE):
        visitors.append(Visitor(browser, url, size, f"{request.node.name}-{len(visitors)}"))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.shoot("last")
        visitor.page.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def seated_at(visit, own_salon):
    """A visitor in seat 0 of a match as it stands. The other seats are programs, which move only when a test says."""

    def seated_at(match, size=PHONE):
        guests = [Guest(own_salon, name) for name in ("Ayşe", "Can", "Deniz", "Muhittin Abi", "Ece", "Fikret")]
        host, *others = guests[: match.seats]
        table = host.open(match.game.id, *others, seats=match.seats, options=match.options)
        code = table.rpartition("/")[2]
        rig(own_salon, code, match.record()["moves"], match.over)
        visitor = visit(f"{own_salon.url}/healthz", size)
        visitor.page.context.add_cookies([{"name": "kahvehane", "value": host.token, "url": own_salon.url}])
        visitor.page.goto(f"{own_salon.url}/t/{code}")
        visitor.page.wait_for_selector("[data-stage]")
        visitor.look = lambda: host.look(table)["view"]

        def others_play(seat, *moves):
            guests[seat].ok("POST", f"{table}/moves", ticket=guests[seat].look(table)["ticket"], moves=moves)

        visitor.others_play = others_play
        return visitor

    return seated_at


@pytest.fixture
def salon(own_salon):
    """People in these tests type the same nicknames, which one salon gives out only once."""
    return own_salon
