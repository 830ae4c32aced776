"""What a tavla player can count on the board: the rolls that hit."""

from kahvehane.games.boards.tavla import ROLLS
from kahvehane.games.boards.tavla_board import BAR, Side, Turn, begin_turn, hits, is_race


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
