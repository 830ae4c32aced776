"""Dost Kazığı. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled deals."""

from random import Random

import numpy as np

from kahvehane.bots.matching.dost_kazigi_playout import SHARP, favourite, finish
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, match_equity, own_points
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.bots.search.sampler import Stride
from kahvehane.engine.cards import PACK, RANKS
from kahvehane.games.matching.dost_kazigi import HAND, PENALTY, SEATS, WINNERS, Cloth, DostKazigiView, on_top
from kahvehane.protocol.levels import Level
from kahvehane.sim.compiled import Array
from kahvehane.sim.matching.cards import NUMBER, RANK_OF
from kahvehane.sim.matching.dost_kazigi import MODEL, unseen

ROLLOUTS = Rollouts(MODEL, finish, stride=Stride(1, 1.5))
KERNELS = ROLLOUTS.kernels
PLAYOUTS = 115_000
RIVALS = SEATS - 1
RACE = Race(spread=80, winners=WINNERS)


def gain(cloth: Cloth, seat: int, rank: str) -> float:
    """What a card does at once for a seat's lead over its average rival."""
    shed = on_top(cloth.piles[seat], rank)
    picked = [card[0] for card in cloth.open_cards].count(rank) + bool(on_top(cloth.discards, rank))
    if shed or picked:
        return PENALTY[rank] * (shed + (shed + picked + 1) / RIVALS)
    return 0 if cloth.showing(rank) is None else PENALTY[rank] / RIVALS


def leanings(view: DostKazigiView) -> Array:
    """By seat and rank: it is unlikely to hold a card that would have gained more than one it played from this hand."""
    plays, leaning = view["plays"], np.ones((SEATS, len(RANKS)))
    cloth = Cloth(list(view["opened"]), [], [[] for _ in range(SEATS)])
    for number, play in enumerate(plays):
        seat, played = play["seat"], play["card"][0]
        if seat != view["turn"][0] and number >= len(plays) - len(plays) % (HAND * SEATS):
            missed = np.array([gain(cloth, seat, rank) for rank in RANKS]) - gain(cloth, seat, played)
            leaning[seat] *= 0.04 + 0.96 * np.exp(-np.maximum(missed, 0))
        cloth.lay(seat, play["card"])
    return leaning


def search(view: DostKazigiView, rng: Random) -> Search:
    certain = unseen(view)
    weights = leanings(view)[:, RANK_OF][list(certain.homes[: len(certain.weights)])]
    return Search(ROLLOUTS, view, rng, certain._replace(weights=weights))


def choose(view: DostKazigiView, level: Level, effort: float, rng: Random) -> str:
    seat, hand = view["turn"][0], view["hand"]
    if level == "cirak":
        cloth = Cloth(view["open_cards"], view["discards"], view["piles"])
        return f"play {max(hand, key=lambda card: gain(cloth, seat, card[0]))}"
    card = PACK[favourite(MODEL.known(view)[0], SHARP)]
    cards = list({each[0]: each for each in (card, *hand)}.values())
    if level == "kalfa" or len(cards) == 1:
        return f"play {card}"
    actions, worth = [NUMBER[each] for each in cards], match_equity(view, RACE)
    return f"play {cards[search(view, rng).best(actions, PLAYOUTS * up_to_the_knee(effort), worth)]}"


def appraise(view: DostKazigiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    return search(view, rng).leads([MODEL.number[move] for move in moves], PLAYOUTS * effort / 2, own_points(view))
