"""King."""

from functools import partial
from random import Random

from kahvehane.bots.tricks.habits import Habit, dearest, duck, finish, longest_suits, take
from kahvehane.bots.tricks.playouts import Search, lead_of
from kahvehane.bots.tricks.worlds import Knowledge, World
from kahvehane.games.tricks.king import CONTRACTS, KOZ, SEATS, KingView, duty
from kahvehane.games.tricks.masks import FULL
from kahvehane.games.tricks.position import Position
from kahvehane.protocol.levels import Level

TRUMP_EDGE = 70
"""How much more a trump choice usually earns its chooser than a penalty choice. To spend one now is to forgo that."""
DANGERS = {
    "kupa_almaz": [CONTRACTS["kupa_almaz"].cards],
    "erkek_almaz": [CONTRACTS["erkek_almaz"].cards],
    "kiz_almaz": [CONTRACTS["kiz_almaz"].cards],
    "rifki": [CONTRACTS["rifki"].cards, FULL.copies["AH"]],
}


def shed_then_duck(deal: Position, allowed: int) -> int:
    """In Son iki the early tricks are free, and the time to be rid of high cards."""
    return dearest(deal, allowed) if len(deal.takers) < 9 else duck(deal, allowed)


def habit_of(game: str) -> Habit:
    if game == KOZ:
        return take
    return shed_then_duck if game == "son_iki" else partial(duck, dangers=DANGERS.get(game, ()))


def choose(view: KingView, level: Level, effort: float, rng: Random) -> str:
    options, game = view["options"], view["contract"]
    search = Search(Knowledge(view, duty(game or KOZ, options)), level, effort, rng)

    def worth(game: str, deal: Position) -> float:
        contract = CONTRACTS[game]
        counts = [contract.count(deal, seat) for seat in range(SEATS)]
        crown = int(options["king"]) if game == KOZ else 0
        return lead_of(search.seat, [contract.points * count + 1000 * (0 < crown <= count) for count in counts])

    def value_of_choice(world: World, move: str) -> float:
        verb, _, word = move.partition(" ")
        game = KOZ if verb == "trump" else word
        deal = search.start(world, search.seat, FULL.suit.get(word, 0))
        deal.duty = duty(game, options)
        return worth(game, finish(deal, habit_of(game), CONTRACTS[game].cards or -1)) - TRUMP_EDGE * (game == KOZ)

    def misfit(seat: int, hand: int) -> float:
        return max(0, 5 - (hand & search.now.trumps).bit_count()) if seat == view["chooser"] else 0

    if game is None:
        short = [f"trump {suit}" for suit in longest_suits(search.known.hand)[2:]]
        return search.best([move for move in view["legal"] if move not in short], value_of_choice)
    if game == KOZ:
        search.expect(misfit)
    cards = CONTRACTS[game].cards
    counted = 0 if game == "kupa_almaz" else cards
    return search.card(habit_of(game), partial(worth, game), counted=counted, until_gone=cards or -1)
