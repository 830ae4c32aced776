"""Anastra. A bot dives as deep as pays: the çırak looks three cards down, and the others to the bottom."""

from collections import Counter
from random import Random

from kahvehane.bots.melds.laying import Player
from kahvehane.games.melds.anastra import PACKS, AnastraView
from kahvehane.games.melds.laying import lay_offs
from kahvehane.games.melds.pieces import CARDS
from kahvehane.games.melds.solver import Solver, used_by, without
from kahvehane.protocol.levels import Level

A_DRAW = 2.0
"""What a card from the stock is worth, in points."""
FINISHING = 25


def gain(player: Player, hand: list[str], debt: str | None) -> float | None:
    """What laying a hand out now is worth, roughly: its melds, then what fits the table, less the risk of the rest."""
    fitting = set(lay_offs(CARDS, player.view["melds"]).values())
    melds = Solver(CARDS).melds(hand, None if debt in fitting else debt, keep_one=True)
    if debt and debt not in fitting and not melds:
        return None
    left = list((Counter(without(hand, used_by(CARDS, melds))) - Counter(fitting)).elements())
    # Early on, a card in hand is as likely to be laid as to be caught; near the end it is only a loss.
    rivals = [size for seat, size in enumerate(player.view["hand_sizes"]) if seat != player.view["seat"]]
    risk = 1 if min(rivals) <= 2 or player.turns_left < 2 else 0.6 if min(rivals) <= 4 else 0.15
    return CARDS.value(hand) - (1 + risk) * CARDS.value(left) + FINISHING * (len(left) <= 1)


def dive(player: Player) -> str:
    pile = [discard["piece"] for discard in player.view["discards"]]
    depths = range(1, len(player.legal))[: 3 if player.level == "cirak" else None]
    if not player.opening:
        return "take 1" if player.can_use(pile[-1]) else "draw"
    gains = {depth: gain(player, player.hand + pile[-depth:], pile[-depth]) for depth in depths}
    floor = (gain(player, player.hand, None) or 0) + A_DRAW
    worthwhile = {depth: points for depth, points in gains.items() if points is not None and points > floor}
    for depth in sorted(worthwhile, key=worthwhile.__getitem__, reverse=True)[:3]:
        if player.plan(player.hand + pile[-depth:], pile[-depth]):
            return f"take {depth}"
    return "draw"


def choose(view: AnastraView, level: Level, effort: float, rng: Random) -> str:
    player = Player(view, CARDS, PACKS, level, effort, rng)
    return dive(player) if view["phase"] == "draw" else player.choose()
