"""Eşli Koz Maça."""

from functools import partial
from random import Random

from kahvehane.bots.tricks.habits import dearest, duck, finish, take
from kahvehane.bots.tricks.koz_maca import SPADES, all_bids, misfit, plain_bid
from kahvehane.bots.tricks.playouts import Search, lead_of, points, sparing_partner
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.engine.sheet import PARTNERS
from kahvehane.games.tricks.esli_koz_maca import NIL, SEATS, EsliKozMacaView, duty, score
from kahvehane.games.tricks.masks import FULL, highest, lowest
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

BAG = 7
"""What a bag will cost in the end: under a tenth of the penalty, since the match may be over first."""
HIGH_CARDS = FULL.every("AKQJ")


def is_nil(bids: list[int], deal: Position, seat: int) -> bool:
    return bids[seat] == NIL and not deal.taken[seat]


def cover(deal: Position, allowed: int) -> int:
    """The cards that best keep the partner's nil: any that overtakes it, or before it plays, the highest."""
    winners = allowed & deal.winning
    if not deal.led or not winners:
        return allowed
    if deal.winner == deal.turn ^ 2:
        return winners
    if deal.to_come < 2 or not deal.winning & deal.led & ~HIGH_CARDS:
        return allowed
    return highest(winners) if winners & deal.led else winners


def habit(bids: list[int], deal: Position, allowed: int) -> int:
    seat = deal.turn
    if is_nil(bids, deal, seat):
        return duck(deal, allowed)
    if is_nil(bids, deal, seat ^ 2):
        if not deal.led:
            return dearest(deal, allowed)
        allowed = cover(deal, allowed)
        return take(deal, allowed) if deal.to_come > 1 or deal.winner == seat ^ 2 else lowest(allowed)
    if deal.led and deal.winner % 2 != seat % 2 and is_nil(bids, deal, deal.winner):
        return duck(deal, allowed)
    ours, theirs = (bids[side] + bids[side ^ 2] - deal.taken[side] - deal.taken[side ^ 2] for side in (seat, seat ^ 1))
    still_to_play = [(seat + step) % SEATS for step in (1, 3) if step <= deal.to_come]
    can_spare_it = 3 * ours < deal.hands[seat].bit_count()
    if can_spare_it and any(is_nil(bids, deal, rival) for rival in still_to_play):
        return duck(deal, allowed)
    can_sink_them = 0 <= deal.hands[seat].bit_count() - theirs < 2
    return take(deal, allowed, partners=True) if ours > 0 or can_sink_them else duck(deal, allowed)


def sensible(bids: list[int], deal: Position) -> int:
    """No search talks a seat out of keeping its own nil or its partner's."""
    allowed = deal.playable()
    if is_nil(bids, deal, deal.turn):
        return allowed & ~deal.winning or allowed
    return cover(deal, allowed) if is_nil(bids, deal, deal.turn ^ 2) else sparing_partner(deal)


def is_desperate(view: EsliKozMacaView, seat: int) -> bool:
    """Blind nil fails more often than not, so it is for a match that any ordinary deal would lose."""
    ours, theirs = view["scores"][seat], view["scores"][seat ^ 1]
    last_deal = theirs + 50 >= int(view["options"]["target"]) or view["deals"] + 1 == view["options"]["deals"]
    return last_deal and theirs - ours >= 200 and view["bids"][seat ^ 2] != NIL


def choose(view: EsliKozMacaView, level: Level, effort: float, rng: Random) -> str:
    assert view["seat"] is not None
    seat, options = view["seat"], view["options"]
    if "look" in view["legal"]:
        return "bid blind" if is_desperate(view, seat) else "look"
    # Minding the nils makes a card played here cost more than in the other games.
    search = Search(Knowledge(view, duty), level, effort * 0.75, rng)
    search.expect(
        partial(misfit, [None if blind else bid for bid, blind in zip(view["bids"], view["blind"], strict=True)])
    )

    def worth(bids: list[int], deal: Position) -> float:
        cells = [
            score(side, bids, view["blind"], deal.taken, bags, options)
            for side, bags in zip(PARTNERS, view["bags"], strict=True)
        ]
        return lead_of(seat % 2, [points(cell) - BAG * bags for cell, bags in cells])

    def value_of_bid(world: World, bid: int) -> float:
        bids = all_bids(view["bids"], world, seat, bid)
        return worth(bids, finish(search.start(world, (view["dealer"] + 1) % SEATS, SPADES), partial(habit, bids)))

    if view["phase"] == "bid":
        plain = min(plain_bid(search.known.hand), len(view["legal"]) - 1)
        near = [plain, plain + 1, plain - 1, plain + 2, *([NIL] if plain < 3 else [])]
        return f"bid {search.best([bid for bid in near if f'bid {bid}' in view['legal']], value_of_bid)}"
    bids = [bid or NIL for bid in view["bids"]]
    return search.card(partial(habit, bids), partial(worth, bids), sensible(bids, search.now))
