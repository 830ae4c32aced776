from kahvehane.games.boards.dokuz_tas_board import LINES
from kahvehane.games.matching.pisti import CARD_POINTS


def last_play(match):
    return match._state.plays[-1]


def unseen(c, rank):
    """Of a rank, what truly lies in the stock, in other hands, or face down where the seat has not looked."""
    state = c.state
    closed = [] if state.first_capturer == c.seat else [card for card in state.closed if card not in state.turned_up]
    claimed = [play["card"] for play, shown in zip(state.plays, c.view["plays"], strict=True) if not shown["card"]]
    held = [card for seat, hand in enumerate(state.hands) if seat != c.seat for card in hand]
    return sum(card[0] == rank for card in state.stock + closed + claimed + held)


def fewer_unseen(c, rank, other, count, fewer=0):
    return (rank, other) == (c.pieces[0][0], c.pieces[1][0]) and unseen(c, rank) == fewer < count == unseen(c, other)


def worth(cards):
    return sum(CARD_POINTS.get(card, 0) for card in cards)


def fitting(c, match):
    view = match.view(c.seat)
    return sum(any(int(half) in view["ends"] for half in tile.split("-")) for tile in view["hand"])


def pips(tile):
    return sum(map(int, tile.split("-")))


def blocks(c, point):
    """Had the opponent a stone there, it would stand in a mill."""
    theirs = {point, *c.view["stones"][1 - c.seat]}
    return point in c.one.view(None)["stones"][c.seat] and any(point in line and set(line) <= theirs for line in LINES)


def values(c, *matches):
    return [{30.5: "30½"}.get(value := match.view(c.seat)["value"], value) for match in matches]


def following_in(c, match, suit):
    view = match.view(c.seat)
    return view["suit"] == suit and sum(card[1] == suit for card in view["hand"])


TRUTHS = {
    "cannot_be_pisti": lambda c, rank: not unseen(c, rank) and last_play(c.one)["claim"]["outcome"] == "caught",
    "pisti": lambda c, better: last_play(c.one)["pisti"] > last_play(c.other)["pisti"],
    "saves_jack": lambda c, better: last_play(c.one)["captured"] and better[0] != "J" == c.pieces[1][0],
    "jack_on_nothing": lambda c: c.pieces[1][0] == "J" and not last_play(c.other)["captured"],
    "jack_for_little": lambda c, count: last_play(c.other)["captured"] == count + 1 and not worth(c.view["pile"]),
    "captures_points": lambda c, better, count: (
        last_play(c.one)["captured"] > 0 == last_play(c.other)["captured"] and count == worth([better, *c.view["pile"]])
    ),
    "captures": lambda c, better, count: (
        (last_play(c.one)["captured"], last_play(c.other)["captured"]) == (count + 1, 0)
    ),
    "banks": lambda c, better, count: (
        last_play(c.one)["captured"] == last_play(c.other)["captured"] > 0
        and count == worth([better]) > worth([c.pieces[1]])
    ),
    "fewer_unseen": fewer_unseen,
    "none_unseen": fewer_unseen,
    "pisti_risk": lambda c, **counts: not c.state.pile and fewer_unseen(c, **counts),
    "risks_points": lambda c, worse, count: not last_play(c.other)["captured"] and count == worth([worse]),
    "holds_twin": lambda c, rank: any(card[0] == rank for card in c.without(c.pieces[0])),
    "more_fit": lambda c, count, fewer: fitting(c, c.one) == count > fewer == fitting(c, c.other),
    "sheds_double": lambda c, better: better[0] == better[-1] and c.pieces[1][0] != c.pieces[1][-1],
    "heavier": lambda c, better, worse, count, fewer: pips(better) == count > fewer == pips(worse),
    "closes_mill": lambda c, point: c.one.view(None)["taking"] and not c.other.view(None)["taking"],
    "blocks_mill": blocks,
    "hand_value": lambda c, better, worse, count, fewer: values(c, c.one, c.other) == [count, fewer],
    "take_raises": lambda c, card, count, fewer: values(c, c.one, c.match) == [count, fewer],
    "take_adds_nothing": lambda c, card: values(c, c.other) == values(c, c.match),
    "passes_penalty": lambda c, better, count: (
        c.state.penalty == count and len(c.one.view(c.seat)["hand"]) < len(c.hand)
    ),
    "keeps_jack": lambda c: c.pieces[1][0] == "J" != c.pieces[0][0],
    "stays_in_suit": lambda c, count, suit, fewer, other: (
        following_in(c, c.one, suit) == count > fewer == following_in(c, c.other, other)
    ),
    "unloads_own": lambda c, better, count: c.one.view(None)["piles"][c.seat] == c.view["piles"][c.seat][:-count],
    "last_cards": lambda c: len(c.other.sheet.rows) > c.view["deals"],
}
