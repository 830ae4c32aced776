from tests.support.server import Guest, eventually, play_on, receive


def test_a_hint_reaches_only_its_asker_and_a_review_only_one_who_played(salon):
    ayse, can, watcher = Guest(salon), Guest(salon, "Can"), Guest(salon, "Yancı")
    table = ayse.open("pisti", can, seats=2, options={"target": 1})
    seen = ayse.look(table)

    def hint():
        response = ayse.call("POST", f"{table}/hint", ticket=seen["ticket"])
        return response.status_code != 429 and response.json()

    with watcher.socket(table, "talk") as talk:
        (move,) = eventually(hint, seconds=240)["moves"]
        line = receive(talk)
    assert move in seen["view"]["legal"]
    assert (line["kind"], line["seat"], line["text"]) == ("hint", 0, "")
    assert can.refusal("POST", f"{table}/hint", ticket=seen["ticket"]) == (409, "stale_ticket")
    assert can.refusal("POST", f"{table}/talk", kind="hint") == (422, "malformed")
    assert ayse.refusal("GET", f"{table}/review") == (403, "not_over")

    play_on(table, [ayse, can])
    assert watcher.refusal("GET", f"{table}/review") == (403, "not_played")
    review = eventually(lambda: (got := ayse.ok("GET", f"{table}/review?match=1"))["done"] == got["total"] and got)
    lines = ayse.ok("GET", f"{table}/record")["moves"]
    assert review["total"] == sum(line.startswith("0 ") for line in lines)
    assert review["failed"] == 0
    assert len(review["decisions"]) == review["total"] * 3 // 4
    assert all(lines[each["number"] - 1] == f"0 {each['played'][0]}" for each in review["decisions"])
