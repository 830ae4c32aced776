"""Where the cards of Blöf may have gone since a seat last saw them.

Each card's trail is followed by itself, which is quick enough for a search. `blof_past` makes them fit together.
"""

from kahvehane.games.matching import blof as rules
from kahvehane.games.matching.blof import BlofPile, BlofView, last_throw
from kahvehane.sim.bits import places
from kahvehane.sim.contract import Unseen, weights_of
from kahvehane.sim.matching.cards import CARDS, WHOLE_PACK, mask_of, other_hands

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
    homes = other_hands(view)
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
