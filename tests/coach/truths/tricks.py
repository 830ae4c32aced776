from collections import Counter

from kahvehane.games.tricks.king import CONTRACTS

NIL = 0


def order(c):
    return "ATKQJ9" if c.view["game"] in ("pinik", "altmisalti") else "AKQJT98765432"


def over(c, card, other):
    return card[1] == other[1] and order(c).index(card[0]) < order(c).index(other[0])


def outranks(c, card, other):
    return order(c).index(card[0]) < order(c).index(other[0])


def of(cards, suit):
    return [card for card in cards if card[1] == suit]


def held(c, seat):
    return c.match.view(seat)["hand"]


def table(c):
    return c.view["trick"]["cards"] if c.view["trick"] else []


def to_come(c):
    return [(c.seat + step) % c.match.seats for step in range(1, c.match.seats - len(table(c)))]


def partner(c):
    return c.seat ^ 2 if len(c.match.sheet.sides) < c.match.seats else None


def out(c):
    """What truly lies in other hands, the stock or another's kitty; but not in a partner's hand that is in sight."""
    in_sight = partner(c) is not None and c.view.get("open_seat") in (c.seat, partner(c))
    cards = [
        card
        for seat in range(c.match.seats)
        if seat != c.seat and not (in_sight and seat == partner(c))
        for card in held(c, seat)
    ]
    if c.view["game"] == "altmisalti":
        return cards + list((Counter(c.state.stock) - Counter([c.view["turn_up"]])).elements())
    kitty = getattr(c.state, "kitty", None)
    return cards + (c.match.view(kitty.burier)["buried"] if kitty and kitty.burier not in (None, c.seat) else [])


def leads(c, card):
    """Whether the card holds the trick once it is played."""
    view = c.after([f"play {card}"]).view(c.seat)
    return (view["trick"] or view["tricks"][-1])["winner"] == c.seat


def beaten_by(c, card, other):
    return other in out(c) and over(c, other, card)


def is_top(c, card):
    return not any(over(c, other, card) for other in out(c))


def rival_lacks(c, suit):
    return any(not of(held(c, seat), suit) for seat in to_come(c) if seat != partner(c))


def cost(c, card):
    if c.view["game"] == "maca_kizi":
        return 13 if card == "QS" else int(card[1] == "H")
    ranks, suits = {
        "kupa_almaz": ("AKQJT98765432", "H"),
        "erkek_almaz": ("KJ", "SHDC"),
        "kiz_almaz": ("Q", "SHDC"),
        "rifki": ("K", "H"),
    }.get(c.view["contract"], ("", ""))
    return -CONTRACTS[c.view["contract"]].points * (card[0] in ranks and card[1] in suits)


def trumps(c, count, held):
    return (count, held) == (len(of(out(c), c.view["trump"])), len(of(c.hand, c.view["trump"])))


def counted(c, suit):
    aces, kings = ([card for card in c.hand if card[0] == rank] for rank in "AK")
    return len(aces) + sum(of(c.hand, king[1]) != [king] for king in kings) + len(of(c.hand, suit)[3:])


def ducks(c, better, worse):
    return leads(c, worse) and not leads(c, better)


def easier_to_beat(c, better, worse, count, fewer):
    """The seat may count cards that lie with those who have played; it may miss none that lies with those to come."""
    coming = [card for seat in to_come(c) if seat != partner(c) for card in held(c, seat)]
    return count > fewer and all(
        sum(over(c, other, card) for other in coming) <= told <= sum(over(c, other, card) for other in out(c))
        for card, told in ((better, count), (worse, fewer))
    )


def gone(play):
    return [move.split()[1] for move in play]


def honours(c, suit):
    return sum(rank + suit in c.hand for rank in "AKQJ")


def lower_does(c, better, worse):
    rivals = [card for seat in to_come(c) if seat != partner(c) for card in held(c, seat)]
    between = [card for card in rivals if over(c, card, better) and not over(c, card, worse)]
    return over(c, worse, better) and leads(c, better) and not between


TRUTHS = {
    "partner_has_it": lambda c, worse: (
        c.view["trick"]["winner"] == c.seat ^ 2 == partner(c) and ducks(c, c.pieces[0], worse)
    ),
    "beats_table": lambda c, better, worse: ducks(c, worse, better),
    "takes_trick": lambda c, better, worse: not to_come(c) and ducks(c, worse, better),
    "lower_does": lower_does,
    "lower_takes": lambda c, better, worse: not to_come(c) and lower_does(c, better, worse),
    "shuts_out": lambda c, better, worse, card: beaten_by(c, worse, card) and not over(c, card, better),
    "lost_anyway": lambda c, better, worse: not leads(c, better) and not leads(c, worse) and over(c, worse, better),
    "keeps_master": lambda c, worse: is_top(c, worse) and not leads(c, worse) and not is_top(c, c.pieces[0]),
    "rival_ruffs": lambda c, worse, suit: (
        worse[1] == suit != c.view["trump"] and rival_lacks(c, suit) and of(out(c), c.view["trump"])
    ),
    "partner_ruffs": lambda c, better, suit: better[1] == suit != c.view["trump"] and not of(held(c, partner(c)), suit),
    "draws_trumps": lambda c, **counts: trumps(c, **counts) and c.pieces[0][1] == c.view["trump"] != c.pieces[1][1],
    "short_of_trumps": lambda c, **counts: trumps(c, **counts) and c.pieces[1][1] == c.view["trump"] != c.pieces[0][1],
    "last_trumps": lambda c, worse: worse[1] == c.view["trump"] and not of(out(c), worse[1]),
    "forces_trump": lambda c, better, suit: better[1] == suit and rival_lacks(c, suit) and of(out(c), c.view["trump"]),
    "drives_out": lambda c, better, card, honour: (
        honour in c.hand and over(c, honour, better) and [other for other in out(c) if over(c, other, honour)] == [card]
    ),
    "guards": lambda c, worse, honour: (
        over(c, honour, worse)
        and sum(over(c, honour, card) for card in c.without(worse)) < sum(over(c, card, honour) for card in out(c))
    ),
    "safer_suit": lambda c, count, suit, fewer, other: len(of(out(c), suit)) == count > fewer == len(of(out(c), other)),
    "leads_low": lambda c, better, worse, card: not table(c) and over(c, worse, better) and beaten_by(c, worse, card),
    "master": lambda c, better, worse, card: is_top(c, better) and beaten_by(c, worse, card),
    "still_out": lambda c, worse, card: beaten_by(c, worse, card) and leads(c, worse),
    "void_to_ruff": lambda c, better, suit: of(c.hand, suit) == [better] and of(c.without(better), c.view["trump"]),
    "sure_later": lambda c, worse: worse[1] == c.view["trump"] and is_top(c, worse),
    "lets_them_lead": lambda c, suit, honour, card: (
        honour in of(c.hand, suit) and beaten_by(c, honour, card) and c.pieces[1][1] == suit != c.pieces[0][1]
    ),
    "shorter_suit": lambda c, fewer, suit, count, other: (
        suit == c.pieces[0][1] and len(of(c.hand, suit)) == fewer < count == len(of(c.hand, other))
    ),
    "first_round": lambda c, better, worse, suit: (
        over(c, better, worse) and not any(of(trick["cards"], suit) for trick in c.view["tricks"])
    ),
    "nil_ducks": lambda c, **cards: c.view["bids"][c.seat] == NIL and ducks(c, **cards),
    "ducks": ducks,
    "ducks_points": lambda c, count, **cards: ducks(c, **cards) and count == sum(cost(c, card) for card in table(c)),
    "sheds_penalty": lambda c, better, count: not leads(c, better) and count == cost(c, better) > cost(c, c.pieces[1]),
    "own_penalty": lambda c, worse, count: leads(c, worse) and count == cost(c, worse) > 0,
    "danger_falls": lambda c, worse, card: card in out(c) and cost(c, card) and over(c, worse, card) and to_come(c),
    "sheds_catcher": lambda c, better, card: card in out(c) and cost(c, card) and over(c, better, card),
    "smokes_out": lambda c, suit, card: (
        card in of(out(c), suit) and cost(c, card) and not any(over(c, mine, card) for mine in c.hand)
    ),
    "shields": lambda c, worse, card: card in c.hand and cost(c, card) and over(c, card, worse),
    "free_trick": lambda c, better, worse: (
        c.view["contract"] == "son_iki" and len(c.hand) > 2 and outranks(c, better, worse)
    ),
    "sheds_high": lambda c, better, worse: not leads(c, better) and outranks(c, better, worse),
    "taken_anyway": lambda c, better, worse: (
        not to_come(c) and leads(c, better) and leads(c, worse) and outranks(c, better, worse)
    ),
    "takes_early": lambda c, better, worse: not to_come(c) and ducks(c, worse, better),
    "easier_to_beat": easier_to_beat,
    "void_to_shed": lambda c, better, suit: of(c.hand, suit) == [better],
    "keeps_exit": lambda c, worse: not any(over(c, worse, card) for card in out(c)),
    "cannot_lose": lambda c, worse: not table(c) and is_top(c, worse),
    "rival_sheds": lambda c, worse, suit: worse[1] == suit and rival_lacks(c, suit),
    "last_word": lambda c, bid: (c.one.view(None)["phase"], c.one.view(None)["contract"]) == ("trump", bid),
    "no_nil": lambda c, card: card in c.hand and card in ("AS", "KS", "QS") and c.worse == ["bid 0"],
    "too_high": lambda c, count, suit, bid: count == counted(c, suit) < bid and c.worse == [f"bid {bid}"],
    "enough_for": lambda c, count, suit, bid: count == counted(c, suit) >= bid and c.better == [f"bid {bid}"],
    "longer_suit": lambda c, count, suit, fewer, other: (
        (suit, other) == c.pieces and len(of(c.hand, suit)) == count > fewer == len(of(c.hand, other))
    ),
    "stronger_suit": lambda c, count, suit, fewer, other: honours(c, suit) == count > fewer == honours(c, other),
    "bare_heart": lambda c, card, count: card in c.hand and card in ("AH", "KH") and count == len(of(c.hand, "H")),
    "long_for_trumps": lambda c, count, suit: c.better == [f"trump {suit}"] and count == len(of(c.hand, suit)) > 4,
    "short_for_trumps": lambda c, count, suit: c.worse == [f"trump {suit}"] and count == len(of(c.hand, suit)) < 5,
    "many_high": lambda c, count: c.worse[0].startswith("choose") and count == sum(card[0] in "AKQ" for card in c.hand),
    "no_top_heart": lambda c: not {"AH", "KH"} & set(c.hand),
    "few_spades": lambda c, card, count: (
        card in gone(c.better) and card not in gone(c.worse) and count == sum(over(c, "QS", mine) for mine in c.hand)
    ),
    "keeps_spades": lambda c, worse: over(c, "QS", worse) and worse in set(gone(c.worse)) - set(gone(c.better)),
    "buries_winner": lambda c, worse: (
        worse in set(gone(c.worse)) - set(gone(c.better)) and (worse[0] == "A" or worse[1] == c.view["trump"])
    ),
    "voids_suit": lambda c, suit: (
        not of(set(c.hand) - set(gone(c.better)), suit) and of(set(c.hand) - set(gone(c.worse)), suit)
    ),
    "passes_high": lambda c, better, worse: (
        better not in gone(c.worse) and worse not in gone(c.better) and outranks(c, better, worse)
    ),
}
