"""Maça Kızı."""

from random import Random

from kahvehane.bots.tricks.habits import duck, finish, take
from kahvehane.bots.tricks.playouts import Search, lead_of, points
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.games.tricks.maca_kizi import (
    HEARTS,
    OPENER,
    PASSED,
    PENALTY_CARDS,
    QUEEN,
    SEATS,
    MacaKiziView,
    duty,
    score,
)
from kahvehane.games.tricks.masks import FULL, bits_of, highest
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

SPADES = FULL.suit["S"]
QUEEN_CATCHERS = FULL.every("AK", "S")
HIGH_HEARTS = FULL.every("AKQJT9", "H")


def habit(deal: Position, allowed: int) -> int:
    """Duck; but a seat that alone has taken the queen and most hearts goes on for the moon."""
    gone = deal.earlier & PENALTY_CARDS
    if gone & QUEEN and gone.bit_count() > 6 and not gone & ~deal.won[deal.turn]:
        return take(deal, allowed)
    if deal.led and not deal.earlier and allowed & deal.led:
        return highest(allowed)
    if deal.earlier & QUEEN:
        return duck(deal, allowed, (HIGH_HEARTS,) if deal.led else ())
    return duck(deal, allowed, (QUEEN, QUEEN_CATCHERS, HIGH_HEARTS))


def unwanted(hand: int) -> list[int]:
    """Worst first: high spades with too few guards, then high cards, the more so in a short suit."""

    def danger(card: int) -> float:
        length = (hand & FULL.suit_of[card]).bit_count()
        if card & SPADES:
            return -1 if not card & (QUEEN | QUEEN_CATCHERS) else 20 + (card == QUEEN) if length < 5 else 4
        return FULL.rank[card] + bool(card & HEARTS) - length

    return sorted(bits_of(hand), key=danger, reverse=True)


def knowledge(view: MacaKiziView) -> Knowledge:
    """While cards are being chosen, every hand is taken as it was dealt."""
    known = Knowledge(view, duty(view["options"]))
    passed = FULL.mask_of(view["passed"])
    if view["phase"] == "pass":
        known.sizes = [13] * SEATS + [0]
    known.place(known.seat if view["phase"] == "pass" else (known.seat + view["pass_to"]) % SEATS, passed)
    return known


def choose(view: MacaKiziView, level: Level, effort: float, rng: Random) -> str:
    search = Search(knowledge(view), level, effort, rng)
    seat, hand, passed = search.seat, search.known.hand, FULL.mask_of(view["passed"])

    def worth(deal: Position) -> float:
        return -lead_of(seat, [points(cell) for cell in score(deal.won, view["options"])])

    def value_of_passing(world: World, card: int) -> float:
        gifts = [sum(unwanted(cards)[:PASSED]) for cards in world[:SEATS]]
        gifts[seat] = passed | card | sum(unwanted(hand ^ card)[: view["to_pass"][seat] - 1])
        hands = [world[each] ^ gifts[each] | gifts[each - view["pass_to"]] for each in range(SEATS)]
        leader = next(each for each in range(SEATS) if hands[each] & OPENER)
        return worth(finish(search.start(hands, leader, 0), habit, PENALTY_CARDS))

    if view["phase"] == "pass":
        search.work *= 0.7
        return search.move("pass", search.best(unwanted(hand)[: 2 if level == "cirak" else 6], value_of_passing))
    return search.card(habit, worth, counted=QUEEN, until_gone=PENALTY_CARDS)
