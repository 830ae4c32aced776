"""Tavla. The çırak goes by rules of thumb and the kalfa by the network; the usta weighs the reply to every roll too."""

from random import Random

from kahvehane.bots.boards.tavla_judgement import judge
from kahvehane.bots.boards.tavla_net import Position, equities
from kahvehane.games.boards.tavla import ROLLS, STAKES, STEPS, TavlaView
from kahvehane.games.boards.tavla_board import CHECKERS, HOME, OFF, Side, Step, Turn, begin_turn, rearmost
from kahvehane.protocol.levels import Level

REPLIES = 5000
"""The usta stops taking up further plays once it has valued so many replies."""
CLOSE = 0.12
"""It looks beyond only those plays that are within this much of the best, in points."""
TIE_BREAK = 0.0005
"""When the game is all but decided the network sees no difference between plays, and rules of thumb still do."""


def full_plays(turn: Turn) -> dict[Position, Step]:
    """Every position that the turn can end in, with a first step towards it."""
    reached = {after: step for step, after in turn.steps()}
    for _ in range(turn.due - 1):
        reached = {after: first for part, first in reached.items() for _, after in part.steps()}
    return {(end.mine, end.theirs): first for end, first in reached.items()}


def after_replies(mine: Side, theirs: Side) -> tuple[float, int]:
    """What a position is worth after the best reply to each roll, and how many replies were valued."""
    worth, work = 0.0, 0
    for high, low in ROLLS.values():
        replies = list(full_plays(begin_turn(theirs, mine, high, low, hit_and_run=True))) or [(theirs, mine)]
        worth -= float(equities(replies).max()) * (1 if high == low else 2) / 36
        work += len(replies)
    return worth, work


def best_play(plays: list[Position], budget: float) -> Position:
    values = {
        play: float(equity) + TIE_BREAK * judge(*play) for play, equity in zip(plays, equities(plays), strict=True)
    }
    best, *others = sorted(plays, key=values.__getitem__, reverse=True)
    rivals = [play for play in others if values[play] > values[best] - CLOSE]
    if not budget or not rivals or best[0][OFF] == CHECKERS:
        return best
    deeper: dict[Position, float] = {}
    for play in (best, *rivals):
        worth, work = after_replies(*play)
        deeper[play], budget = worth + TIE_BREAK * judge(*play), budget - work
        if budget < work and len(deeper) > 1:
            break
    return max(deeper, key=deeper.__getitem__)


def choose(view: TavlaView, level: Level, effort: float, rng: Random) -> str:
    seat = view["turn"][0]
    mine, theirs = tuple(view["board"][seat]), tuple(view["board"][1 - seat])
    if view["offer"]:
        points = STAKES[view["offer"]]
        wins_match = view["scores"][seat] + points >= int(view["options"]["target"])
        return "accept" if wins_match or points >= equities([(mine, theirs)])[0] - CLOSE else "decline"
    hitters = None if view["hitters"] is None else frozenset(view["hitters"])
    dice = (STEPS[view["legal"][0]].die,) if view["due"] == 1 else tuple(view["dice"])
    plays = full_plays(Turn(mine, theirs, dice, view["due"], hitters))
    if level == "cirak" or (view["race"] and rearmost(mine) <= HOME):
        return str(plays[max(plays, key=lambda play: judge(*play))])
    return str(plays[best_play(list(plays), REPLIES * effort if level == "usta" else 0)])
