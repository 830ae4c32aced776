"""Where the cards of Blöf may have gone since a seat last saw them, and a past for a world that is dealt anew.

Each card's trail is followed by itself. So a world may move more of the cards that were seen out of a hand than its
seat has thrown since, and the throws that are made up for the finished piles then do not lead to it exactly.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from kahvehane.engine.cards import PACK, Card, in_order
from kahvehane.games.matching import blof as rules
from kahvehane.games.matching.blof import BlofPile, BlofTurn, BlofView, last_throw
from kahvehane.sim.bits import places
from kahvehane.sim.contract import Unseen, weights_of
from kahvehane.sim.matching.cards import CARDS, WHOLE_PACK, cards_of, mask_of
from kahvehane.sim.records import Record

SEATS = max(rules.GAME.seats)
IN_PILE, LAST_THROW, OUT_OF_PLAY = SEATS, 2 * SEATS, 2 * SEATS + 1
"""The homes of unseen cards, after the hands. The earlier throws on the pile lie at `IN_PILE` plus their seat."""


def unseen(view: BlofView) -> Unseen:
    viewer, present, piles = view["seat"], view["pile"], [*view["finished"], *filter(None, [view["pile"]])]
    own = dealt = mask_of(view["hand"] + view["put"])
    for pile in reversed(piles):
        thrown = mask_of(card for turn in pile["turns"] for card in turn["cards"])
        dealt, own = dealt & ~mask_of(pile["taken"]) | thrown, own | (thrown if pile["taker"] is None else 0)
    may_hold = dict.fromkeys([*range(view["seats"]), OUT_OF_PLAY], 0)
    may_hold |= {seat: WHOLE_PACK & ~dealt for seat in range(view["seats"]) if seat != viewer}
    for pile in view["finished"]:
        _follow(pile, may_hold)
    homes = [seat for seat, size in enumerate(view["hand_sizes"]) if seat != viewer for _ in range(size)]
    allowed = [may_hold[seat] for seat in homes]
    for turn in present["turns"] if present else []:
        if present and turn["seat"] != viewer:
            homes += [LAST_THROW if turn is last_throw(present) else IN_PILE + turn["seat"]] * turn["count"]
            allowed += [may_hold[turn["seat"]]] * turn["count"]
    cards = places(WHOLE_PACK & ~own)
    gone = len(cards) - len(homes)
    return Unseen(cards, homes + [OUT_OF_PLAY] * gone, weights_of(allowed + [may_hold[OUT_OF_PLAY]] * gone, CARDS))


def _follow(pile: BlofPile, may_hold: dict[int, int]) -> None:
    """Bring the cards that each hand may hold, and that may have left play, up to the end of a pile."""
    seen = mask_of({*pile["shown"], *pile["taken"], *(card for turn in pile["turns"] for card in turn["cards"])})
    perhaps = 0
    for turn in pile["turns"][: -1 if pile["shown"] else None]:
        perhaps |= may_hold[turn["seat"]] if turn["count"] and not turn["cards"] and not pile["taken"] else 0
    for home in may_hold:
        may_hold[home] &= ~seen
    may_hold[OUT_OF_PLAY if pile["taker"] is None else pile["taker"]] |= seen | perhaps


def impose(table: rules.Blof, world: Record) -> None:
    """Going back from the world's hands, it makes up every throw that the viewer has not seen."""
    viewer, rng = int(world.viewer), Random(int(world.luck))
    table.hands = [cards_of(hand) for hand in world.hands[: world.seats]]
    table.put = table.put if viewer == world.turn else []
    held = [set(hand) for hand in table.hands]
    if table.pile:
        last, lying = last_throw(table.pile), [cards_of(cards & ~world.last_throw) for cards in world.in_pile]
        earlier = [iter(rng.sample(cards, len(cards))) for cards in lying]
        for turn in table.pile["turns"]:
            if turn["seat"] != viewer:
                cards = cards_of(world.last_throw) if turn is last else islice(earlier[turn["seat"]], turn["count"])
                turn["cards"] = in_order(cards)
            held[turn["seat"]].update(turn["cards"])
    pack, finished = rng.sample(PACK, CARDS), []
    passed_out = [turn for pile in table.finished if pile["taker"] is None for turn in pile["turns"]]
    placed = set().union(*held, *(turn["cards"] for turn in passed_out if turn["seat"] == viewer))
    gone = (card for card in pack if card not in placed)
    for pile in reversed(table.finished):
        taker = pile["taker"]
        if taker is None:
            finished.append(_refilled(pile, viewer, gone))
        else:
            seen = set(pile["shown"]).union(*(turn["cards"] for turn in pile["turns"] if turn["seat"] == viewer))
            likeliest = set(pile["taken"]) if taker == viewer else held[taker]
            rest = sorted((card for card in pack if card not in seen), key=likeliest.__contains__, reverse=True)
            finished.append(_refilled(pile, viewer, iter(rest)))
            held[taker].difference_update(finished[-1]["taken"])
        for turn in finished[-1]["turns"]:
            held[turn["seat"]].update(turn["cards"])
    table.finished = tuple(reversed(finished))


def _refilled(pile: BlofPile, viewer: int, cards: Iterator[Card]) -> BlofPile:
    """A copy of a finished pile, with the next of these cards for those that the viewer did not see thrown."""
    turns = []
    for turn in pile["turns"]:
        is_seen = turn["seat"] == viewer or (pile["shown"] and turn is pile["turns"][-1])
        thrown = turn["cards"] if is_seen else in_order(islice(cards, turn["count"]))
        turns.append(BlofTurn(seat=turn["seat"], count=turn["count"], cards=thrown))
    taken = [] if pile["taker"] is None else in_order(card for turn in turns for card in turn["cards"])
    return pile | {"turns": turns, "taken": taken}
