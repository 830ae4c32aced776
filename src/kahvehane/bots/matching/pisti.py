"""Pişti. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled deals."""

from collections import Counter
from random import Random

import numpy as np

from kahvehane.bots.matching.pisti_playout import POLICY, finish
from kahvehane.bots.nets.lessons import by_rollouts
from kahvehane.bots.search.equity import Race, match_equity
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.engine.cards import RANKS, SUITS, Card
from kahvehane.games.matching.pisti import CARD_POINTS, HAND, JACK, JACK_RANK, PISTI, RANK, PistiView, captures
from kahvehane.protocol.levels import Level
from kahvehane.sim.compiled import Array
from kahvehane.sim.matching.cards import NUMBER, RANK_OF
from kahvehane.sim.matching.pisti import MODEL, unseen

ROLLOUTS = Rollouts(MODEL, finish, POLICY)
KERNELS = ROLLOUTS.kernels
COURSE = by_rollouts(ROLLOUTS, "points", slack=0.3, deals=150_000, rate=0.01)
PLAYOUTS = 150_000
A_CARD = 0.2
"""What any card is worth, towards having the most."""
A_JACK_KEPT = 1.0
A_DEAL = 34
"""About what all sides score together."""
SPREAD = 13.0


def points_of(cards: list[Card]) -> int:
    return sum(CARD_POINTS.get(card, 0) for card in cards)


def seen_cards(view: PistiView) -> list[Card]:
    return list({*view["turned_up"], *view["closed_cards"], *(play["card"] for play in view["plays"])})


def by_thumb(view: PistiView, recalled: list[Card]) -> Card:
    """The card that wins most now, or else that may lose least to the next player."""
    hand, pile, size = view["hand"], view["pile"], len(view["pile"]) + view["face_down"]
    known, stake = Counter(card[0] for card in recalled + hand), points_of(pile) + A_CARD * size

    def appeal(card: Card) -> float:
        worth = CARD_POINTS.get(card, 0) + A_CARD
        if pile and captures(RANK[card], RANK[pile[-1]]):
            return stake + worth + PISTI * (size == 1) if card[0] == pile[-1][0] else stake - A_JACK_KEPT
        at_risk = stake + worth + PISTI * (not pile)
        return -0.12 * (len(SUITS) - known[card[0]]) * at_risk - 0.3 * worth - PISTI * (card[0] == JACK)

    return max(hand, key=appeal)


def leanings(view: PistiView) -> Array:
    """By seat and rank, how much likelier its plays from this hand make it that it holds such a card."""
    plays, leaning = view["plays"], np.ones((view["seats"], len(RANKS)))
    pile, gone = view["turned_up"][-1:], np.bincount([RANK[card] for card in view["turned_up"]], minlength=len(RANKS))
    for number, play in enumerate(plays):
        ranks, rank = leaning[play["seat"]], RANK[play["card"]]
        if number >= len(plays) - len(plays) % (HAND * view["seats"]):
            if pile and pile[-1][0] != play["card"][0]:
                ranks[RANK[pile[-1]]] *= 0.01 if len(pile) == 1 else 0.04
            if not play["captured"]:
                jack = ranks[JACK_RANK] * min(1, max(0.15, 1.15 - 0.15 * len(pile) - 0.3 * points_of(pile)))
                # It would sooner have laid a card that fewer could capture, unless this one was of a pair.
                ranks[gone > gone[rank]] *= 0.7
                ranks[rank] *= 1.3 if gone[rank] else 1.5
                ranks[JACK_RANK] = jack
        pile = [] if play["captured"] else [*pile, play["card"]]
        gone[rank] += 1
    return leaning


def search(view: PistiView, rng: Random) -> Search:
    certain = unseen(view)
    weights = leanings(view)[:, RANK_OF][list(certain.homes[: len(certain.weights)])]
    return Search(ROLLOUTS, view, rng, certain._replace(weights=weights))


def choose(view: PistiView, level: Level, effort: float, rng: Random) -> str:
    pile = view["pile"]
    card = by_thumb(view, pile if level == "cirak" else seen_cards(view))
    if level != "usta" or (len(pile) + view["face_down"] == 1 and card[0] == pile[0][0]):
        return f"play {card}"
    others = {(other[0], CARD_POINTS.get(other)): other for other in [*view["hand"], card] if pile or other[0] != JACK}
    cards = list(dict.fromkeys([card, *others.values()]))
    worth = match_equity(view, Race(SPREAD, A_DEAL / len(view["sides"])))
    return f"play {cards[search(view, rng).best([NUMBER[each] for each in cards], PLAYOUTS * effort, worth)]}"


def appraise(view: PistiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """The lead over the average rival, since a pişti given away takes nothing from the side's own points."""
    return search(view, rng).leads([MODEL.number[move] for move in moves], PLAYOUTS * effort / 2)
