"""Pişti. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled deals.

A claim and its answer are never searched for, so the time that they take says nothing of the cards.
"""

from collections import Counter
from random import Random

import numpy as np

from kahvehane.bots.matching.pisti_claims import Bet
from kahvehane.bots.matching.pisti_playout import POLICY, finish, play
from kahvehane.bots.nets.lessons import by_rollouts
from kahvehane.bots.search.equity import Race, match_equity
from kahvehane.bots.search.rollouts import Rollouts, Search
from kahvehane.engine.cards import RANKS, SUITS, Card, named_card
from kahvehane.games.matching.pisti import (
    CARD_POINTS,
    HAND,
    JACK,
    JACK_RANK,
    PISTI,
    RANK,
    PistiView,
    captures,
    lies_face_down,
    worth_of,
)
from kahvehane.protocol.levels import Level
from kahvehane.sim.compiled import Array
from kahvehane.sim.matching.cards import NUMBER, RANK_OF
from kahvehane.sim.matching.pisti import CLAIMED, MODEL, unseen

ROLLOUTS = Rollouts(MODEL, finish, POLICY, play=play)
KERNELS = ROLLOUTS.kernels
COURSE = by_rollouts(ROLLOUTS, "points", slack=0.3, deals=150_000, rate=0.01)
PLAYOUTS = 150_000
A_CARD = 0.2
"""What any card is worth, towards having the most."""
A_JACK_KEPT = 1.0
A_DEAL = 34
"""About what all sides score together."""
SPREAD, SPREAD_WITH_CLAIMS = 13.0, 24.0
"""Claims widen it only between two sides."""
LACKED = 0.1
"""A seat's leaning to a rank is below this once it has passed up a capture with it."""
BELIEVED_TRUE = 25.0
"""How much likelier a believed card is to be one of the rank than any one other, which makes it true twice in three."""


def seen_cards(view: PistiView) -> list[Card]:
    return list({*view["turned_up"], *view["closed_cards"], *(play["card"] for play in view["plays"] if play["card"])})


def by_thumb(view: PistiView, recalled: list[Card]) -> Card:
    """The card that wins most now, or else that may lose least to the next player."""
    hand, pile, size = view["hand"], view["pile"], len(view["pile"]) + view["face_down"]
    known, stake = Counter(card[0] for card in recalled + hand), worth_of(pile) + A_CARD * size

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
    answered = len(plays) - ("check" in view["legal"])
    this_hand = answered - answered % (HAND * view["seats"])
    for number, each in enumerate(plays):
        if not (card := each["card"]) or lies_face_down(each):
            pile = []
            continue
        ranks, rank = leaning[each["seat"]], RANK[card]
        if number >= this_hand:
            if pile and pile[-1][0] != card[0]:
                ranks[RANK[pile[-1]]] *= 0.01 if len(pile) == 1 else 0.04
            if not each["captured"]:
                jack = ranks[JACK_RANK] * min(1, max(0.15, 1.15 - 0.15 * len(pile) - 0.3 * worth_of(pile)))
                # It would sooner have laid a card that fewer could capture, unless this one was of a pair.
                ranks[gone > gone[rank]] *= 0.7
                ranks[rank] *= 1.3 if gone[rank] else 1.5
                ranks[JACK_RANK] = jack
        pile = [] if each["captured"] else [*pile, card]
        gone[rank] += 1
    return leaning


def search(view: PistiView, rng: Random) -> Search:
    certain, leaning = unseen(view), leanings(view)
    lone = [RANK[each["claim"]["on"]] for each in view["plays"] if lies_face_down(each)]
    weights = certain.weights.copy()
    for row, home in zip(weights, certain.homes, strict=False):
        row *= leaning[home, RANK_OF] if home < CLAIMED else np.where(lone[home - CLAIMED] == RANK_OF, BELIEVED_TRUE, 1)
    return Search(ROLLOUTS, view, rng, certain._replace(weights=weights))


def bet_of(view: PistiView, level: Level, claimant: int) -> Bet:
    """The kalfa counts the rank, and takes believed claims at their word. The usta notes who has passed it up, too."""
    rank = view["pile"][0][0]
    if level == "cirak":
        return Bet(view, gone=1)
    if level == "usta" and leanings(view)[claimant, RANKS.index(rank)] < LACKED:
        return Bet(view, gone=len(SUITS))
    believed = [each["claim"]["on"] for each in view["plays"] if each["captured"] and not each["card"]]
    return Bet(view, gone=sum(card[0] == rank for card in seen_cards(view) + believed))


def tilted(chance: float, view: PistiView, claimant: int, more: tuple[str, ...], less: tuple[str, ...]) -> float:
    """A chance whose odds rise with some outcomes of a seat's claims in this deal, and fall with others."""
    outcomes = [each["claim"]["outcome"] for each in view["plays"] if "claim" in each and each["seat"] == claimant]
    tilt = (1 + sum(each in more for each in outcomes)) / (1 + sum(each in less for each in outcomes))
    return chance * tilt / (chance * tilt + 1 - chance)


def lot(view: PistiView, rng: Random) -> float:
    """A number below 1. A seeded bot's `rng` is the same whenever its moves are, as at each answer of a deal."""
    return Random(f"{rng.random()} {len(view['plays'])}").random()


def answer(view: PistiView, level: Level, rng: Random) -> str:
    claimant = view["plays"][-1]["seat"]
    chance = bet_of(view, level, claimant).check_chance()
    if level == "usta":
        chance = tilted(chance, view, claimant, more=("caught",), less=("proven",))
    return "check" if lot(view, rng) < chance else "believe"


def claims(view: PistiView, level: Level, card: Card, rng: Random) -> bool:
    """Whether to play face down the card that would else be played face up. It is the same work, true or false."""
    claimant = view["turn"][0]
    chance = bet_of(view, level, claimant).bluff_chance
    if level == "usta":
        chance = tilted(chance, view, claimant, more=("believed",), less=("proven", "caught"))
    return lot(view, rng) < chance or card[0] == view["pile"][0][0]


def choose(view: PistiView, level: Level, effort: float, rng: Random) -> str:
    if "check" in view["legal"]:
        return answer(view, level, rng)
    pile = view["pile"]
    card = by_thumb(view, pile if level == "cirak" else seen_cards(view))
    if f"claim {card}" in view["legal"] and claims(view, level, card, rng):
        return f"claim {card}"
    if level != "usta" or (len(pile) + view["face_down"] == 1 and card[0] == pile[0][0]):
        return f"play {card}"
    others = {(other[0], CARD_POINTS.get(other)): other for other in [*view["hand"], card] if pile or other[0] != JACK}
    cards = list(dict.fromkeys([card, *others.values()]))
    spread = SPREAD_WITH_CLAIMS if view["options"]["bluff"] and len(view["sides"]) == 2 else SPREAD
    worth = match_equity(view, Race(spread, A_DEAL / len(view["sides"])))
    return f"play {cards[search(view, rng).best([NUMBER[each] for each in cards], PLAYOUTS * effort, worth)]}"


def appraise(view: PistiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """The lead over the average rival, since a pişti given away takes nothing from the side's own points.

    A bluff or an answer that the usta would sometimes make costs nothing.
    """
    if "check" in view["legal"]:
        gain = bet_of(view, "usta", view["plays"][-1]["seat"]).check_gain()
        return [gain if move == "check" else 0 for move in moves]
    leads = search(view, rng).leads([NUMBER[named_card(move)] for move in moves], PLAYOUTS * effort / 2)
    for nth, move in enumerate(moves):
        if move.startswith("claim"):
            leads[nth] += bet_of(view, "usta", view["turn"][0]).claim_gain(named_card(move))
    return leads
