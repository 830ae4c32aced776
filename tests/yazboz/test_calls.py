"""A sheet over HTTP, as a program with no token keeps one."""

from tests.support.server import Guest


def test_a_program_keeps_a_sheet_by_its_key_and_is_refused_in_words(salon):
    anyone = Guest(salon, None)
    opened = anyone.ok("POST", "/api/yazboz", game="ihaleli", options={"partners": True}, names=list("ABCD"))
    sheet, deal = f"/api/yazboz/{opened['code']}", {"bidder": 1, "contract": 9, "tricks.0": 4, "tricks.1": 9}
    change = {"ticket": "one", "number": 1, "answers": deal}
    assert anyone.refusal("POST", f"{sheet}/changes", **change) == (403, "no_pen")
    assert opened["key"] not in anyone.call("GET", sheet).text
    anyone.http.headers["X-Yazboz-Key"] = opened["key"]
    refused = anyone.call("POST", f"{sheet}/changes", **change | {"answers": deal | {"tricks.0": 5}})
    assert (refused.status_code, refused.json()["message"]) == (422, "the tricks must add up to 13, not 14")
    assert anyone.refusal("POST", f"{sheet}/changes", ticket="one", number=1) == (422, "malformed")
    for _ in range(2):
        seen = anyone.ok("POST", f"{sheet}/changes", **change)
    assert (seen["sheet"]["totals"], len(seen["deals"])) == ([4, 9], 1)
    assert anyone.call("GET", f"{sheet}?known={seen['version']}").status_code == 204
    assert anyone.call("GET", f"{sheet}/qr.svg").headers["content-type"] == "image/svg+xml"
    anyone.ok("DELETE", sheet)
    assert anyone.refusal("GET", sheet) == (404, "unknown_sheet")
