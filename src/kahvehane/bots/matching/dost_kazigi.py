"""Dost Kazığı. The çırak sees only the table and the kalfa counts cards; the usta plays out sampled deals."""

import math
from itertools import groupby
from random import Random

import numpy as np

from kahvehane.bots.compiled import Array
from kahvehane.bots.matching.cards import CARDS, NONE, NUMBER, RANK, all_but, bits, rank_counts
from kahvehane.bots.matching.dost_kazigi_playout import DEAL, MOST_RUNS, SHARP, favourite, play_out
from kahvehane.bots.matching.search import KNOWN, Search, chance_of_most, lead, shuffle, written
from kahvehane.engine.cards import RANKS, SUITS, Card
from kahvehane.games.matching.dost_kazigi import HAND, PENALTY, SEATS, Cloth, DostKazigiView, on_top
from kahvehane.protocol.levels import Level

KERNELS = (shuffle, play_out)
PLAYOUTS = 120_000
RIVALS = SEATS - 1
SPREAD = 50.0
"""Of one deal's luck."""


def gain(cloth: Cloth, seat: int, rank: str) -> float:
    """What a card does at once for a seat's lead over its average rival."""
    shed = on_top(cloth.piles[seat], rank)
    picked = [card[0] for card in cloth.open_cards].count(rank) + bool(on_top(cloth.discards, rank))
    if shed or picked:
        return PENALTY[rank] * (shed + (shed + picked + 1) / RIVALS)
    return 0 if cloth.showing(rank) is None else PENALTY[rank] / RIVALS


def seen_cards(view: DostKazigiView) -> list[Card]:
    return [*view["opened"], *(play["card"] for play in view["plays"])]


def known_deal(view: DostKazigiView) -> Array:
    seat = view["turn"][0]
    runs = [[(rank, len(list(run))) for rank, run in groupby(RANK[card[0]] for card in pile)] for pile in view["piles"]]
    piles = np.zeros((SEATS, MOST_RUNS, 2), np.int64)
    for pile, found in zip(piles, runs, strict=True):
        pile[: len(found) + 1] = [(NONE, 0), *found]
    return written(
        DEAL,
        turn=seat,
        sharp=1 << seat,
        to_play=sum(view["hand_sizes"]) + view["stock"],
        hands=[0] * seat + [bits(view["hand"])],
        hidden=[size * (other != seat) for other, size in enumerate(view["hand_sizes"])],
        gone=rank_counts(seen_cards(view)),
        open_cards=rank_counts(view["open_cards"]),
        points=view["penalties"],
        depths=[len(found) for found in runs],
        ranks=list(piles[..., 0]),
        lengths=list(piles[..., 1]),
        discarded=len(view["discards"]),
        discards=[NONE, *(RANK[card[0]] for card in view["discards"])],
    )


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
    deals = known_deal(view)
    places = leanings(view).repeat(len(SUITS), axis=1).repeat(deals[KNOWN].hidden, axis=0)
    return Search(play_out, deals, SEATS, all_but(seen_cards(view) + view["hand"]), places, rng)


def merit(view: DostKazigiView, points: Array) -> Array:
    """The chance of ending ahead of two rivals, and a little for the points."""
    seat, totals = view["turn"][0], points - view["scores"]
    spread = 4 + SPREAD * math.sqrt(int(view["options"]["deals"]) - view["deals"] - 1)
    one, two, three = (chance_of_most(totals[..., [seat, rival]], 0, spread) for rival in range(SEATS) if rival != seat)
    return np.asarray(one * two + one * three + two * three - 2 * one * two * three + lead(points, seat) / 2000)


def choose(view: DostKazigiView, level: Level, effort: float, rng: Random) -> str:
    seat, hand = view["turn"][0], view["hand"]
    if level == "cirak":
        cloth = Cloth(view["open_cards"], view["discards"], view["piles"])
        return f"play {max(hand, key=lambda card: gain(cloth, seat, card[0]))}"
    card = CARDS[favourite(known_deal(view)[KNOWN], SHARP)]
    if level == "kalfa":
        return f"play {card}"
    moves = {f"play {each}": NUMBER[each] for each in {each[0]: each for each in (card, *hand)}.values()}
    return search(view, rng).best(moves, lambda points: merit(view, points), PLAYOUTS * effort)


def appraise(view: DostKazigiView, moves: list[str], effort: float, rng: Random) -> list[float]:
    points = search(view, rng).points([NUMBER[move[-2:]] for move in moves], PLAYOUTS * effort / 2)
    return list(points[..., view["turn"][0]].mean(axis=0))
