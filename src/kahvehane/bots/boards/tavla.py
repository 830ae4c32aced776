"""Tavla. The çırak goes by rules of thumb, the kalfa lets the network veto them, and the usta looks two rolls ahead."""

from random import Random

from kahvehane.bots.boards import tavla_bearoff, tavla_lessons, tavla_net
from kahvehane.bots.boards.tavla_judgement import judge
from kahvehane.bots.boards.tavla_search import TIE_BREAK, Position, Search, match_stakes, point_stakes
from kahvehane.games.boards.tavla import STAKES, STEPS, TavlaView
from kahvehane.games.boards.tavla_board import OFF, Step, Turn, pips
from kahvehane.protocol.levels import Level

KERNELS = (tavla_bearoff.fill, tavla_net.judge_all, tavla_net.best_replies)
COURSE = tavla_lessons.COURSE
POSITIONS = 200_000
"""That the usta may value for one step."""
BLUNDER = 0.06
"""The kalfa sees that a play is wrong only when it loses more than this, in points."""
COURTESY = 0.12
"""An offer to give up is accepted even if playing on is worth so much more, in points."""
MARS_LEAD = 90
"""With this lead in pips the çırak plays on for a mars."""


def full_plays(turn: Turn) -> dict[Position, Step]:
    """Every position that the turn can end in, with a first step towards it."""
    reached = {turn.after(step): step for step in turn.steps()}
    for _ in range(turn.due - 1):
        reached = {part.after(step): first for part, first in reached.items() for step in part.steps()}
    return {(end.mine, end.theirs): first for end, first in reached.items()}


def choose(view: TavlaView, level: Level, effort: float, rng: Random) -> str:
    if view["offer"]:
        return "accept" if _accepts(view, STAKES[view["offer"]], level) else "decline"
    if view["phase"] != "move":
        return "cube hold" if view["phase"] == "cube" else "cube take"
    plays = full_plays(_turn(view))
    if level == "cirak":
        return str(plays[max(plays, key=lambda play: judge(*play))])
    search = Search(match_stakes(*_needs(view), bool(view["options"]["katmerli"])))
    if level == "usta":
        return str(plays[search.best(list(plays), POSITIONS * effort)])
    worths = search.at_a_glance(list(plays))
    bar = max(worths.values()) - BLUNDER
    return str(plays[max((play for play in plays if worths[play] > bar), key=lambda play: judge(*play))])


def appraise(view: TavlaView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """A step is worth the best play that begins with it."""
    search = Search(point_stakes(bool(view["options"]["katmerli"])))
    if offer := view["offer"]:
        return [STAKES[offer] if move == "accept" else search.ahead(_position(view), 1) for move in moves]
    turn, worths = _turn(view), []
    for move in moves:
        rest = turn.after(STEPS[move]) if turn.due else turn
        play = search.best(list(full_plays(rest)) or [(rest.mine, rest.theirs)], POSITIONS * effort)
        worths.append(search.ahead(play, 2) - TIE_BREAK * judge(*play))
    return worths


def _accepts(view: TavlaView, points: int, level: Level) -> bool:
    mine, theirs = position = _position(view)
    if points >= _needs(view)[0]:
        return True
    if level == "cirak":
        return points > 1 or theirs[OFF] > 0 or pips(theirs) - pips(mine) < MARS_LEAD
    return points >= Search(point_stakes(bool(view["options"]["katmerli"]))).ahead(position, 1) - COURTESY


def _needs(view: TavlaView) -> tuple[int, int]:
    seat, target = view["turn"][0], int(view["options"]["target"])
    return target - view["scores"][seat], target - view["scores"][1 - seat]


def _position(view: TavlaView) -> Position:
    seat = view["turn"][0]
    return tuple(view["board"][seat]), tuple(view["board"][1 - seat])


def _turn(view: TavlaView) -> Turn:
    hitters = None if view["hitters"] is None else sum(1 << point for point in view["hitters"])
    dice = (STEPS[view["legal"][0]].die,) if view["due"] == 1 else tuple(view["dice"])
    return Turn(*_position(view), dice, view["due"], hitters)
