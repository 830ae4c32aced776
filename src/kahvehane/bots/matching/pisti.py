"""Pişti. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled deals.

A claim and its answer are never searched for, so the time that they take says nothing of the cards.
"""

from collections import Counter
from random import Random

import numpy as np

from kahvehane.bots.matching import pisti_lessons, pisti_playout
from kahvehane.bots.matching.pisti_claims import Bet
from kahvehane.bots.matching.pisti_reading import read_play, replay
from kahvehane.bots.search.effort import up_to_the_knee
from kahvehane.bots.search.equity import Race, match_equity
from kahvehane.bots.search.rollouts import Search
from kahvehane.engine.cards import PACK, SUITS, Card, named_card
from kahvehane.games.matching.pisti import (
    CARD_POINTS,
    HAND,
    JACK,
    PISTI,
    RANK,
    PistiView,
    captures,
    lies_face_down,
    worth_of,
)
from kahvehane.protocol.levels import Level
from kahvehane.sim.matching.cards import NUMBER, RANK_OF
from kahvehane.sim.matching.pisti import CLAIMED, unseen

ROLLOUTS, COURSE = pisti_playout.ROLLOUTS, pisti_lessons.COURSE
KERNELS = (*ROLLOUTS.kernels, replay)
PLAYOUTS = 60_000
TRUST = 200
"""The network's ratings count for so many worlds. It knows nothing of the match, and too little of the last hand."""
A_CARD = 0.2
"""What any card is worth, towards having the most."""
A_JACK_KEPT = 1.0
A_DEAL = 34
"""About what all sides score together."""
SPREAD, SPREAD_WITH_CLAIMS = 13.0, 24.0
"""Claims widen it only between two sides."""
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


def has_passed_up(view: PistiView, seat: int, rank: str) -> bool:
    """Whether a seat, with the hand that it holds, has left a card of this rank on top of the pile."""
    plays = view["plays"][: len(view["plays"]) - ("check" in view["legal"])]
    tops = [view["turned_up"][-1], *(None if each["captured"] else each["card"] for each in plays)]
    this_hand = list(zip(plays, tops, strict=False))[len(plays) - len(plays) % (HAND * view["seats"]) :]
    return any(
        each["seat"] == seat and top and top[0] == rank and not lies_face_down(each) and str(each["card"])[0] != rank
        for each, top in this_hand
    )


def search(view: PistiView, rng: Random) -> tuple[Search, dict[int, float]]:
    """With the network's rating of each choice, in points."""
    found = Search(ROLLOUTS, view, rng, believed := unseen(view))
    found.notes["more_hands"] = view["seats"] < 4  # A pile is then worth more, and the network misjudges it by more.
    leanings, ratings = read_play(found, view, believed.pieces)
    lone = [RANK[each["claim"]["on"]] for each in view["plays"] if lies_face_down(each)]
    for row, home in zip(believed.weights, believed.homes, strict=False):
        row *= leanings[home] if home < CLAIMED else np.where(lone[home - CLAIMED] == RANK_OF, BELIEVED_TRUE, 1)
    return found, ratings


def bet_of(view: PistiView, level: Level, claimant: int) -> Bet:
    """The kalfa counts the rank, and takes believed claims at their word. The usta notes who has passed it up, too."""
    rank = view["pile"][0][0]
    if level == "cirak":
        return Bet(view, gone=1)
    if level == "usta" and has_passed_up(view, claimant, rank):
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
    if len({(each[0], CARD_POINTS.get(each)) for each in view["hand"]}) == 1:
        return f"play {card}"
    found, ratings = search(view, rng)
    cards = [each for each in ratings if pile or PACK[each][0] != JACK]
    spread = SPREAD_WITH_CLAIMS if view["options"]["bluff"] and len(view["sides"]) == 2 else SPREAD
    worth = match_equity(view, Race(spread, A_DEAL / len(view["sides"])))
    may_end = max(view["scores"]) + max(view["points"]) + 2 * spread >= int(view["options"]["target"])
    if may_end:
        found.notes["more_hands"] = view["stock"] // HAND
    priors, trust = [ratings[each] for each in cards], TRUST if view["stock"] and not may_end else 0
    return f"play {PACK[cards[found.best(cards, PLAYOUTS * up_to_the_knee(effort), worth, priors, trust)]]}"


def appraise(view: PistiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """The lead over the average rival, since a pişti given away takes nothing from the side's own points.

    A bluff or an answer that the usta would sometimes make costs nothing.
    """
    if "check" in view["legal"]:
        gain = bet_of(view, "usta", view["plays"][-1]["seat"]).check_gain()
        return [gain if move == "check" else 0 for move in moves]
    leads = search(view, rng)[0].leads([NUMBER[named_card(move)] for move in moves], PLAYOUTS * effort)
    for nth, move in enumerate(moves):
        if move.startswith("claim"):
            leads[nth] += bet_of(view, "usta", view["turn"][0]).claim_gain(named_card(move))
    return leads
