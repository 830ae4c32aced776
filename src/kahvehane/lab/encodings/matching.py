"""The games of matching and shedding in numbers."""

from itertools import chain

from kahvehane.engine.cards import PACK, RANKS, SUITS
from kahvehane.games.matching import pis_yedili
from kahvehane.lab.encodings.sketch import Scheme, Sketch, View, every, gathered


def _hands(view: View, sketch: Sketch, most: int) -> None:
    sketch.pieces("hand", view["hand"])
    sketch.by_seat("hand_sizes", view["hand_sizes"], most)
    sketch.seats("dealer", [view["dealer"]])


def _dost_kazigi(view: View, sketch: Sketch) -> None:
    _hands(view, sketch, 4)
    sketch.pieces("open_cards", view["open_cards"])
    sketch.latest("top_discards", view["discards"], 2)
    sketch.pieces("discards", view["discards"])
    sketch.pieces_by_seat("tops", [pile[-1:] for pile in view["piles"]])
    sketch.pieces_by_seat("piles", view["piles"])
    sketch.by_seat("on_top", view["on_top"], 4)
    sketch.by_seat("penalties", view["penalties"], 400)
    sketch.number("stock", view["stock"], 32)


def _pis_yedili(view: View, sketch: Sketch) -> None:
    _hands(view, sketch, 26)
    sketch.latest("top", view["discards"], 1)
    sketch.pieces("discards", view["discards"])
    sketch.pieces("drawn", [view["drawn"]])
    sketch.one_of("suit", view["suit"], SUITS)
    drew_on = gathered(view, (e for e in view["events"] if e["verb"] == "draw" and not e["penalty"]), "suit")
    for suit in SUITS:
        sketch.by_seat(f"last_drew_on_{suit}", [suits[-1:] == [suit] for suits in drew_on])
    for key, most in (("direction", 1), ("penalty", 12), ("stock", 37), ("reshuffles", 9), ("passes", 4)):
        sketch.number(key, view[key], most)


def _blof(view: View, sketch: Sketch) -> None:
    _hands(view, sketch, 52)
    turns = view["pile"]["turns"] if view["pile"] else []
    throws, seats = [turn for turn in turns if turn["count"]], range(view["seats"])
    sketch.pieces("put", view["put"])
    sketch.pieces("own_in_pile", chain.from_iterable(turn["cards"] for turn in turns))
    sketch.one_of("rank", view["pile"] and view["pile"]["rank"], RANKS)
    sketch.number("pile_size", view["pile_size"], 52)
    sketch.by_seat("thrown", [sum(turn["count"] for turn in throws if turn["seat"] == seat) for seat in seats], 16)
    sketch.by_seat("last_throw", [sum(t["count"] for t in throws[-1:] if t["seat"] == seat) for seat in seats], 4)
    sketch.seats("passed", [turn["seat"] for turn in turns if not turn["count"]])
    holders = {card: pile["taker"] for pile in view["finished"] for card in pile["shown"]}
    sketch.pieces_by_seat("seen_taken", [[card for card in holders if holders[card] == seat] for seat in seats])
    sketch.number("piles", len(view["finished"]), 200)


def _otuzbir(view: View, sketch: Sketch) -> None:
    _hands(view, sketch, 4)
    sketch.number("value", view["value"], 31)
    sketch.latest("top", view["discards"], 1)
    sketch.pieces("discards", view["discards"])
    for name, verbs in (("took", ("take",)), ("threw", ("discard", "knock"))):
        sketch.pieces_by_seat(name, gathered(view, (e for e in view["events"] if e["verb"] in verbs), "card"))
    sketch.seats("playing", view["playing"])
    sketch.by_seat("lives", view["lives"], 10)
    sketch.seats("knocker", [view["knocker"]])
    sketch.seats("last_turns", view["last_turns"])
    sketch.number("stock", view["stock"], 45)
    sketch.number("takes", view["takes"], 24)


SCHEMES = {
    "dost_kazigi": Scheme(PACK, 2000, lambda: every("play", PACK), _dost_kazigi),
    "pis_yedili": Scheme(PACK, 500, lambda: [*chain(*pis_yedili.PLAYS.values()), "draw", "pass"], _pis_yedili),
    "blof": Scheme(
        PACK, 52, lambda: [*every("put", PACK), *every("claim", RANKS), "pass", "challenge", "accept"], _blof
    ),
    "otuzbir": Scheme(
        PACK, 62, lambda: [*every("discard", PACK), *every("knock", PACK), "draw", "take", "knock", "pass"], _otuzbir
    ),
}
