"""The trick games in numbers."""

from kahvehane.engine.cards import PACK, SUITS
from kahvehane.games.tricks import king, pinik
from kahvehane.games.tricks.masks import PINOCHLE
from kahvehane.games.tricks.play import NAME_TRUMPS
from kahvehane.lab.encodings.sketch import Scheme, Sketch, View, every, partners

PLAYS = every("play", PACK)
PINIK_BIDS = range(pinik.LOWEST_BID, pinik.HIGHEST_BID + 1, pinik.STEP)


def _tricks(view: View, sketch: Sketch, *phases: str) -> None:
    seats = view["seats"]
    played, lying, won, renounced = (list[list[str]]([] for _ in range(seats)) for _ in range(4))
    for trick in (*view["tricks"], *([view["trick"]] if view["trick"] else ())):
        for step, card in enumerate(trick["cards"]):
            seat, led = (trick["leader"] + step) % seats, trick["cards"][0][1]
            (lying if trick is view["trick"] else played)[seat].append(card)
            renounced[seat] += [led] * (card[1] != led)
        won[trick["winner"]] += trick["cards"] if trick is not view["trick"] else []
    sketch.one_of("phase", view["phase"], (*phases, "play"))
    sketch.pieces("hand", view["hand"])
    sketch.pieces_by_seat("trick", lying)
    sketch.pieces_by_seat("played", played)
    sketch.pieces_by_seat("won", won)
    for suit in SUITS:
        sketch.by_seat(f"failed_to_follow_{suit}", [suit in suits for suits in renounced])
    sketch.seats("leader", [view["trick"] and view["trick"]["leader"]])
    sketch.seats("winning", [view["trick"] and view["trick"]["winner"]])
    sketch.seats("dealer", [view["dealer"]])
    sketch.one_of("trump", view["trump"], SUITS)
    sketch.by_seat("taken", view["taken"], 20)


def _bids(view: View, sketch: Sketch) -> None:
    _tricks(view, sketch, "bid")
    sketch.by_seat("has_bid", [bid is not None for bid in view["bids"]])
    sketch.by_seat("bids", view["bids"], 13)


def _auction(view: View, sketch: Sketch, most: int) -> None:
    calls = [[call["bid"] for call in view["calls"] if call["seat"] == seat] for seat in range(view["seats"])]
    sketch.by_seat("passed", [None in bids for bids in calls])
    sketch.by_seat("bids", [max(filter(None, bids), default=0) for bids in calls], most)
    sketch.seats("bidder", [view["bidder"]])
    sketch.number("contract", view["contract"], most)


def _kitty(view: View, sketch: Sketch) -> None:
    sketch.pieces("kitty", view["kitty"])
    sketch.pieces("buried", view["buried"])
    sketch.number("to_bury", view["to_bury"], 4)


def _ihaleli(view: View, sketch: Sketch) -> None:
    _tricks(view, sketch, "bid", "trump", "bury")
    _auction(view, sketch, 16)
    _kitty(view, sketch)
    sketch.seats("partner", partners(view))
    sketch.seats("open_seat", [view["open_seat"]])
    sketch.pieces("open_hand", view["open_hand"])
    sketch.pieces("bidder_hand", view["bidder_hand"])


def _esli_koz_maca(view: View, sketch: Sketch) -> None:
    _bids(view, sketch)
    sketch.by_seat("looked", view["looked"])
    sketch.by_seat("blind", view["blind"])
    sketch.by_seat("bags", view["bags"] * 2, 10)


def _king(view: View, sketch: Sketch) -> None:
    _tricks(view, sketch, "choose")
    sketch.seats("chooser", [view["chooser"]])
    sketch.one_of("contract", view["contract"], tuple(king.CONTRACTS))
    sketch.by_seat("penalties_left", view["penalties_left"], 3)
    sketch.by_seat("trumps_left", view["trumps_left"], 2)
    sketch.row("times_left", [view["times_left"][game] for game in king.PENALTIES], king.MOST_TIMES)


def _maca_kizi(view: View, sketch: Sketch) -> None:
    _tricks(view, sketch, "pass")
    sketch.one_of("pass_to", view["pass_to"], range(4))
    sketch.pieces("passed", view["passed"])
    sketch.pieces("received", view["received"])
    sketch.by_seat("points", view["points"], 26)


def _uc_bes_sekiz(view: View, sketch: Sketch) -> None:
    _tricks(view, sketch, "give", "return", "trump", "bury")
    _kitty(view, sketch)
    sketch.by_seat("targets", view["targets"], 8)
    trades, seats = view["trades"], range(view["seats"])
    sketch.pieces_by_seat("given", [[trade["given"] for trade in trades if trade["taker"] == seat] for seat in seats])
    handed_back = [[trade["returned"] for trade in trades if trade["giver"] == seat] for seat in seats]
    sketch.pieces_by_seat("returned", handed_back)
    sketch.seats("trading", [trade[part] for trade in trades[view["traded"] :][:1] for part in ("giver", "taker")])


def _pinik(view: View, sketch: Sketch) -> None:
    _tricks(view, sketch, "bid", "trump")
    _auction(view, sketch, pinik.HIGHEST_BID)
    sketch.pieces_by_seat("shown", view["shown"])
    sketch.by_seat("results", view["results"] * 2, pinik.HIGHEST_BID)


SCHEMES = {
    "koz_maca": Scheme(PACK, 1000, lambda: PLAYS + every("bid", range(14)), _bids),
    "ihaleli": Scheme(
        PACK, 1000, lambda: [*PLAYS, *every("bury", PACK), *NAME_TRUMPS, "pass", *every("bid", range(4, 17))], _ihaleli
    ),
    "esli_koz_maca": Scheme(
        PACK, 1000, lambda: [*PLAYS, *every("bid", range(14)), "bid blind", "look"], _esli_koz_maca
    ),
    "king": Scheme(PACK, 3000, lambda: [*PLAYS, *NAME_TRUMPS, *every("choose", king.PENALTIES)], _king),
    "maca_kizi": Scheme(PACK, 200, lambda: PLAYS + every("pass", PACK), _maca_kizi),
    "uc_bes_sekiz": Scheme(
        PACK,
        50,
        lambda: [*PLAYS, *every("bury", PACK), *every("give", PACK), *every("return", PACK), *NAME_TRUMPS],
        _uc_bes_sekiz,
    ),
    "pinik": Scheme(
        PINOCHLE.cards,
        10_000,
        lambda: [*every("play", PINOCHLE.cards), *NAME_TRUMPS, "pass", *every("bid", PINIK_BIDS)],
        _pinik,
    ),
}
