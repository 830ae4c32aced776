"""3-5-8."""

from random import Random

from kahvehane.bots.tricks.habits import finish, longest_suits, spare_cards, take, without_spares
from kahvehane.bots.tricks.playouts import Search, lead_of
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.games.tricks.masks import FULL, highest
from kahvehane.games.tricks.position import Position
from kahvehane.games.tricks.uc_bes_sekiz import KNOCKOUT, SEATS, UcBesSekizView, duty
from kahvehane.protocol.levels import Level

KITTY_PILE = SEATS


def knowledge(view: UcBesSekizView) -> Knowledge:
    """Follow where each card may have gone, through the trades and the dealer's burying."""
    known = Knowledge(view, duty(view["options"]))
    may_hold = [FULL.all] * (SEATS + 1)
    for trade in view["trades"][: view["traded"]]:
        giver, taker = trade["giver"], trade["taker"]
        if trade["given"] and trade["returned"]:
            given, returned = FULL.copies[trade["given"]], FULL.copies[trade["returned"]]
            may_hold = [cards & ~(given | returned) for cards in may_hold]
            may_hold[taker] = (may_hold[taker] | given) & ~FULL.above[returned] & ~returned
            may_hold[giver] |= returned
        else:
            # A card that outranks all the taker's of its suit comes straight back.
            tops = (cards for suit in FULL.suit.values() if (cards := may_hold[taker] & suit))
            stays = sum(FULL.suit_of[highest(cards)] & highest(cards) - 1 for cards in tops)
            may_hold[giver], may_hold[taker] = (
                may_hold[giver] | may_hold[taker],
                may_hold[taker] | may_hold[giver] & stays,
            )
    dealer = view["dealer"]
    if view["phase"] == "play" and known.seat != dealer:
        may_hold[dealer] = may_hold[KITTY_PILE] = may_hold[dealer] | may_hold[KITTY_PILE]
    known.lacks = [lacks | FULL.all & ~cards for lacks, cards in zip(known.lacks, may_hold, strict=True)]
    known.place(KITTY_PILE, FULL.mask_of(view["buried"]))
    return known


def choose(view: UcBesSekizView, level: Level, effort: float, rng: Random) -> str:
    search = Search(knowledge(view), level, effort, rng)
    seat, hand, dealer, options = search.seat, search.known.hand, view["dealer"], view["options"]

    def worth(deal: Position) -> float:
        return lead_of(seat, [taken + 20 * (bool(options["knockout"]) and taken >= KNOCKOUT) for taken in deal.taken])

    def value_of_trumps(world: World, trumps: int, to_bury: int = view["to_bury"]) -> float:
        deal = search.start(world, (dealer + 1) % SEATS, trumps)
        kitty = 0 if view["kitty"] else world[KITTY_PILE] & ~search.known.sure[KITTY_PILE]
        later = 0 if options["kitty_first"] else kitty
        deal.hands[dealer] = without_spares(deal.hands[dealer] | kitty & ~later, trumps, to_bury) | later
        return worth(finish(deal, take))

    def value_of_giving(world: World, card: int) -> float:
        world, taker = list(world), view["trades"][view["traded"]]["taker"]
        change = card ^ highest(world[taker] & FULL.suit_of[card] | card)
        world[seat] ^= change
        world[taker] ^= change
        return value_of_trumps(world, FULL.suit[longest_suits(world[dealer])[0]])

    def value_of_burying(world: World, card: int) -> float:
        return value_of_trumps([cards & ~card for cards in world], search.now.trumps, view["to_bury"] - 1)

    def misfit(other: int, cards: int) -> float:
        return max(0, 6 - (cards & search.now.trumps).bit_count()) if other == dealer else 0

    if view["phase"] == "give":
        return search.move("give", search.best(spare_cards(hand, 0), value_of_giving))
    if view["phase"] == "trump":
        suits = [suit for suit in longest_suits(hand) if (hand & FULL.suit[suit]).bit_count() > 3]
        return "trump " + search.best(suits, lambda world, suit: value_of_trumps(world, FULL.suit[suit]))
    if view["phase"] == "bury":
        return search.move("bury", search.best(spare_cards(hand, search.now.trumps)[:2], value_of_burying))
    search.expect(misfit)
    return search.card(take, worth)
