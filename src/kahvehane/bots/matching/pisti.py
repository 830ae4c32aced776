"""Pişti. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled deals."""

from collections import Counter
from random import Random

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.matching.cards import NONE, NUMBER, RANK, all_but, bits, rank_counts
from kahvehane.bots.matching.pisti_playout import DEAL, play_out
from kahvehane.bots.matching.search import KNOWN, Search, chance_of_most, lead, shuffle, written
from kahvehane.engine.cards import SUITS, Card
from kahvehane.games.matching.pisti import CARD_POINTS, HAND, JACK, PISTI, TABLE, PistiView, captures
from kahvehane.protocol.levels import Level

KERNELS = (shuffle, play_out)
PLAYOUTS = 150_000
A_CARD = 0.2
"""What any card is worth, towards having the most."""
A_JACK_KEPT = 1.0
A_DEAL = 34
"""About what all sides score together."""
SPREAD = 8.0
"""Of one deal's luck."""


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
        if pile and captures(card, pile[-1]):
            return stake + worth + PISTI * (size == 1) if card[0] == pile[-1][0] else stake - A_JACK_KEPT
        at_risk = stake + worth + PISTI * (not pile)
        return -0.12 * (len(SUITS) - known[card[0]]) * at_risk - 0.3 * worth - PISTI * (card[0] == JACK)

    return max(hand, key=appeal)


def known_deal(view: PistiView) -> Array:
    seat, pile, sides = view["turn"][0], view["pile"], len(view["sides"])
    capturers = [play["seat"] % sides for play in view["plays"] if play["captured"]] or [NONE]
    return written(
        DEAL,
        seats=view["seats"],
        sides=sides,
        jack_pisti=int(view["options"]["jack_pisti"]),
        last_pisti=int(view["options"]["last_pisti"]),
        turn=seat,
        sharp=1 << seat,
        to_play=sum(view["hand_sizes"]) + view["stock"],
        top=RANK[pile[-1][0]] if pile else NONE,
        pile_cards=len(pile) + view["face_down"],
        pile_points=points_of(pile + view["turned_up"][:-1] if view["face_down"] else pile),
        last_side=capturers[-1],
        closed=0 if view["closed_cards"] else TABLE - len(view["turned_up"]),
        closed_side=capturers[0],
        hands=[0] * seat + [bits(view["hand"])],
        hidden=[size * (other != seat) for other, size in enumerate(view["hand_sizes"])],
        gone=rank_counts(seen_cards(view)),
        points=view["points"],
        captured=view["captured"],
    )


def leanings(view: PistiView) -> Array:
    """By seat and rank, how much likelier its plays from this hand make it that it holds such a card."""
    plays, leaning = view["plays"], np.ones((view["seats"], len(RANK)))
    pile, gone = view["turned_up"][-1:], np.array(rank_counts(view["turned_up"]))
    for number, play in enumerate(plays):
        ranks, rank = leaning[play["seat"]], RANK[play["card"][0]]
        if number >= len(plays) - len(plays) % (HAND * view["seats"]):
            if pile and pile[-1][0] != play["card"][0]:
                ranks[RANK[pile[-1][0]]] *= 0.01 if len(pile) == 1 else 0.04
            if not play["captured"]:
                jack = ranks[RANK[JACK]] * min(1, max(0.15, 1.15 - 0.15 * len(pile) - 0.3 * points_of(pile)))
                # It would sooner have laid a card that fewer could capture, unless this one was of a pair.
                ranks[gone > gone[rank]] *= 0.7
                ranks[rank] *= 1.3 if gone[rank] else 1.5
                ranks[RANK[JACK]] = jack
        pile = [] if play["captured"] else [*pile, play["card"]]
        gone[rank] += 1
    return leaning


def search(view: PistiView, rng: Random) -> Search:
    deals, unseen = known_deal(view), all_but(seen_cards(view) + view["hand"])
    places = leanings(view).repeat(len(SUITS), axis=1).repeat(deals[KNOWN].hidden[: view["seats"]], axis=0)
    return Search(play_out, deals, len(view["sides"]), unseen, places, rng)


def merit(view: PistiView, points: Array) -> Array:
    """The chance of the match, and a little for the points, which decide once it is as good as won or lost."""
    sides = len(view["sides"])
    side, totals = view["turn"][0] % sides, points + view["scores"][:sides]
    to_go = int(view["options"]["target"]) - np.maximum.reduce([totals[..., each] for each in range(sides)])
    spread = np.where(to_go > 0, SPREAD * np.sqrt(0.5 + np.abs(to_go) * sides / A_DEAL), 0.5)
    return np.asarray(chance_of_most(totals, side, spread) + lead(points, side) / 500)


def choose(view: PistiView, level: Level, effort: float, rng: Random) -> str:
    pile = view["pile"]
    card = by_thumb(view, pile if level == "cirak" else seen_cards(view))
    if level != "usta" or (len(pile) + view["face_down"] == 1 and card[0] == pile[0][0]):
        return f"play {card}"
    others = {(other[0], CARD_POINTS.get(other)): other for other in [*view["hand"], card] if pile or other[0] != JACK}
    moves = {f"play {each}": NUMBER[each] for each in (card, *others.values())}
    return search(view, rng).best(moves, lambda points: merit(view, points), PLAYOUTS * effort)


def appraise(view: PistiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """The lead over the average rival, since a pişti given away takes nothing from the side's own points."""
    points = search(view, rng).points([NUMBER[move[-2:]] for move in moves], PLAYOUTS * effort / 2)
    return list(lead(points, view["turn"][0] % len(view["sides"])).mean(axis=0))
