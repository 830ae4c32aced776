"""Tavla. The çırak goes by rules of thumb, the kalfa lets the network veto them, and the usta looks two rolls ahead."""

from collections.abc import Sequence
from random import Random

from kahvehane.bots.boards import tavla_bearoff, tavla_lessons, tavla_net
from kahvehane.bots.boards.tavla_equity import MARS_RATE, Owner, Stakes, averaged, chances_of, efficiency, turned
from kahvehane.bots.boards.tavla_judgement import judge, win_chance
from kahvehane.bots.boards.tavla_search import Search, point_weights
from kahvehane.games.boards.tavla import STAKES, TavlaView
from kahvehane.games.boards.tavla_board import OFF, Side, Turn, is_race, pips
from kahvehane.games.boards.tavla_cube import DOUBLE, DROP, HOLD, TAKE
from kahvehane.games.boards.tavla_turns import Position, after, position_in, whole_plays
from kahvehane.protocol.levels import Level
from kahvehane.sim.compiled import Array

KERNELS = (tavla_bearoff.fill, tavla_net.judge_all, tavla_net.best_replies)
COURSE = tavla_lessons.COURSE
POSITIONS = 60_000
"""That the usta may value for one step."""
BLUNDER = 0.06
"""The kalfa sees that a play is wrong only when it loses more than this, in points."""
COURTESY = 0.12
"""An offer to give up is accepted even if playing on is worth so much more, in points on a cube of 1."""
MARS_LEAD = 90
"""With this lead in pips the çırak plays on for a mars."""
DEPTH = 2
"""The rolls that the usta looks ahead for a cube decision or an appraisal."""
KEENNESS = 1e-6
"""Where doubling and holding are worth the same, as when the game is decided, doubling saves everybody's time."""


def choose(view: TavlaView, level: Level, effort: float, rng: Random) -> str:
    if view["offer"]:
        return "accept" if _accepts(view, STAKES[view["offer"]], level) else "decline"
    if view["phase"] != "move":
        chances = _guessed_chances(view) if level == "cirak" else _rollers_chances(view, DEPTH * (level == "usta"))
        worths = _cube_worths(view, chances)
        return max(worths, key=lambda move: worths[move] + KEENNESS * (move == DOUBLE))
    plays = whole_plays(after(view))
    if level == "cirak":
        return plays[max(plays, key=lambda play: judge(*play))][0]
    stakes = _stakes(view)
    search = Search(stakes.weights(), stakes)
    if level == "usta":
        return plays[search.best(list(plays), POSITIONS * effort)][0]
    glances = search.at_a_glance(list(plays))
    bar = max(glances.values()) - BLUNDER
    return plays[max((play for play in plays if glances[play] > bar), key=lambda play: judge(*play))][0]


def appraise(view: TavlaView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """A step is worth the best play that begins with it."""
    return [worth for worth, _ in outlook(view, [[move] for move in moves], effort, DEPTH)]


def outlook(view: TavlaView, plays: Sequence[list[str]], effort: float, depth: int) -> list[tuple[float, Array]]:
    """For each play or answer of the seat in turn, its worth in points and that seat's five chances.

    A play is valued `depth` rolls ahead. One that is only begun is worth the best end that this effort finds for it.
    """
    if view["phase"] != "move":
        return _answers(view, [move for move, *_ in plays], depth)
    search, found = search_for_points(view), []
    for moves in plays:
        chances = search.chances(play := _best_play(search, after(view, moves), effort), depth)
        found.append((_stakes(view).cube * search.worth(play, chances), averaged(chances)))
    return found


def _answers(view: TavlaView, moves: list[str], depth: int) -> list[tuple[float, Array]]:
    """An `outlook` for the moves that are no steps."""
    if offer := view["offer"]:
        playing_on, chances = _playing_on(view)
        worths = {"accept": _worth_of_offer(view, STAKES[offer]), "decline": playing_on}
    else:
        chances = _rollers_chances(view, depth)
        worths, chances = _cube_worths(view, chances), averaged(chances)
    own = chances if view["roller"] in view["turn"] else turned(chances)
    return [(_stakes(view).cube * worths[move], own) for move in moves]


def _cube_worths(view: TavlaView, chances: Array) -> dict[str, float]:
    """Of the two moves of the seat in turn, normalised, from the roller's chances."""
    stakes, ahead = _stakes(view), (chances, chances.ndim - 1, efficiency(*position_in(view)))
    taken = float(stakes.normalised(stakes.doubled.rolling(*ahead)))
    if view["phase"] == "doubled":
        return {TAKE: -taken, DROP: -1}
    return {DOUBLE: min(taken, 1), HOLD: float(stakes.normalised(stakes.rolling(*ahead)))}


def _rollers_chances(view: TavlaView, depth: int) -> Array:
    """Before the roll, with an axis for each roll that is looked ahead."""
    mine, theirs = position_in(view)
    return turned(Search(_stakes(view).weights()).chances((theirs, mine), depth, theirs=False))


def _guessed_chances(view: TavlaView) -> Array:
    """The same by rules of thumb."""
    mine, theirs = position_in(view)
    return chances_of(1 - win_chance(theirs, mine), _mars_rate(mine, theirs), _mars_rate(theirs, mine))


def _mars_rate(winner: Side, loser: Side) -> float:
    return 1 if _expects_mars(winner, loser) else 0 if loser[OFF] or is_race(winner, loser) else MARS_RATE


def _expects_mars(winner: Side, loser: Side) -> bool:
    return not loser[OFF] and pips(loser) - pips(winner) >= MARS_LEAD


def _accepts(view: TavlaView, worth: int, level: Level) -> bool:
    seat = view["turn"][0]
    if _stakes(view, seat).won(worth) == 1:
        return True
    if level == "cirak":
        return worth > 1 or not _expects_mars(tuple(view["board"][seat]), tuple(view["board"][1 - seat]))
    return _worth_of_offer(view, worth) >= _playing_on(view)[0] - COURTESY


def _worth_of_offer(view: TavlaView, worth: int) -> float:
    stakes = _stakes(view, view["turn"][0])
    return float(stakes.normalised(stakes.won(worth))) if stakes.has_cube else worth


def _playing_on(view: TavlaView) -> tuple[float, Array]:
    """What declining an offer is worth to the seat in turn, and the roller's chances. Dice that lie there count."""
    search, side = search_for_points(view), 1 if view["roller"] in view["turn"] else -1
    if view["resumes"] == "move":
        chances = search.chances(play := _best_play(search, after(view), effort=0), 1)
        return side * search.worth(play, chances), averaged(chances)
    stakes, chances = _stakes(view), _rollers_chances(view, DEPTH)
    equity = stakes.before_roll if view["resumes"] == "cube" else stakes.rolling
    return side * float(stakes.normalised(equity(chances, DEPTH, efficiency(*position_in(view))))), averaged(chances)


def _best_play(search: Search, turn: Turn, effort: float) -> Position:
    return search.best(list(whole_plays(turn)), POSITIONS * effort)


def search_for_points(view: TavlaView) -> Search:
    """The roller's. With a cube, points have no worth but by the score, so they are normalised match equity."""
    stakes = _stakes(view)
    return Search(stakes.weights() if stakes.has_cube else point_weights(stakes.katmerli), stakes)


def _stakes(view: TavlaView, seat: int | None = None) -> Stakes:
    """A seat's, or else the roller's."""
    seat, options = (view["roller"] or 0) if seat is None else seat, view["options"]
    needed, they_need = (int(options["target"]) - view["scores"][each] for each in (seat, 1 - seat))
    stakes = Stakes(needed, they_need, bool(options["katmerli"]))
    if not (cube := view["cube"]):
        return stakes
    owner: Owner = "nobody" if cube["owner"] is None else "me" if cube["owner"] == seat else "them"
    return stakes._replace(has_cube=True, crawford=cube["crawford"], cube=cube["value"], owner=owner)
