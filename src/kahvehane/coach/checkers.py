"""What a tavla player can count on the board: where a play leaves the checkers, and the rolls that then hit."""

from kahvehane.coach.plays import Play, View
from kahvehane.games.boards.tavla import ROLLS, STEPS
from kahvehane.games.boards.tavla_board import BAR, Side, Turn, begin_turn, hits, is_race


def after(view: View, play: Play) -> Turn:
    """What is left of the seat's roll once it has made these steps."""
    seat = view["seat"]
    hitters = None if view["hitters"] is None else sum(1 << point for point in view["hitters"])
    dice = (STEPS[view["legal"][0]].die,) if view["due"] == 1 else tuple(view["dice"])
    turn = Turn(tuple(view["board"][seat]), tuple(view["board"][1 - seat]), dice, view["due"], hitters)
    for move in play:
        turn = turn.after(STEPS[move])
    return turn


def whole_plays(turn: Turn) -> dict[tuple[Side, Side], Play]:
    """Every position that a roll can end in, with the steps that lead there."""
    reached: dict[Turn, Play] = {turn: []}
    for _ in range(turn.due):
        further: dict[Turn, Play] = {}
        for part, play in reached.items():
            for step in part.steps():
                further.setdefault(part.after(step), [*play, str(step)])
        reached = further
    return {(end.mine, end.theirs): play for end, play in reversed(reached.items())}


def shots(mine: Side, theirs: Side, hit_and_run: bool) -> int:
    """How many of the opponent's 36 rolls can hit a checker of mine."""
    if is_race(mine, theirs) or 1 not in mine[1:BAR]:
        return 0
    turns = {(high, low): begin_turn(theirs, mine, high, low, hit_and_run) for high, low in ROLLS.values()}
    return sum(1 if high == low else 2 for (high, low), turn in turns.items() if _can_hit(turn, set()))


def _can_hit(turn: Turn, tried: set[Turn]) -> bool:
    if turn in tried:
        return False
    tried.add(turn)
    steps = list(turn.steps())
    if any(hits(turn.theirs, step.end) for step in steps):
        return True
    return turn.due > 1 and any(_can_hit(turn.after(step), tried) for step in steps)
