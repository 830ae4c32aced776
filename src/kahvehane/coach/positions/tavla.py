"""A tavla position from its ID."""

from typing import cast

from kahvehane.coach.positions.reading import BadPosition
from kahvehane.coach.positions.tavla_ids import Written, read_id
from kahvehane.engine.match import Match
from kahvehane.games.boards.tavla import FACES, GAME, Tavla
from kahvehane.games.boards.tavla_board import BAR, CHECKERS, HOME, Side
from kahvehane.games.boards.tavla_cube import DOUBLE

LONGEST = next(option.high or 0 for option in GAME.options if option.name == "target")
"""Play for money is taken for the start of so long a match, and a longer match for its last points."""
HIGHEST_CUBE = 4096


def with_id(blank: Match, id: str = "", dice: str = "") -> Match:
    """`dice`, such as 52, stand in for the ID's own. A position that needs the cube is played by the modern rules."""
    written = read_id(id)
    if dice:
        written = written._replace(dice=tuple(int(die) if die in "123456" else 0 for die in dice if die not in " -"))
    board = _board(written.points)
    _check_play(written)
    target = min(written.length or LONGEST, LONGEST)
    scores = [max(score - (written.length - target), 0) if written.length else 0 for score in written.scores]
    needs_cube = not written.dice or written.cube > 1 or written.crawford
    options = {**blank.options, "target": target, **({"cube": True, "katmerli": True} if needs_cube else {})}

    def set_up(state: object) -> None:
        cube = written.cube, written.owner, written.crawford
        cast(Tavla, state).set_position(board, written.roller, written.dice, scores, *cube)

    match = Match(GAME, options=options, manual_chance=True).imagined(set_up, seed=0)
    if not match.turn:
        raise BadPosition("no_double", "the player on roll may not double here, so give the dice")
    if written.doubled:
        match.play(written.roller, DOUBLE)
    return match


def _board(points: list[list[int]]) -> list[Side]:
    if (most := max(map(sum, points))) > CHECKERS:
        raise BadPosition("too_many_checkers", f"a player has {CHECKERS} checkers, and one here has {most}")
    if not all(map(any, points)):
        raise BadPosition("game_over", "one player has no checker left, so the game is over")
    first, second = board = [(CHECKERS - sum(side), *side) for side in points]
    if shared := [point for point in range(1, BAR) if first[point] and second[BAR - point]]:
        raise BadPosition("shared_point", f"both players have checkers on point {shared[0]}")
    if all(side[BAR] and min(side[1 : HOME + 1]) > 1 for side in board):
        raise BadPosition("both_shut_out", "both players are on the bar against a closed home")
    return board


def _check_play(written: Written) -> None:
    if written.dice and (len(written.dice) != 2 or not set(written.dice) <= set(FACES) or written.doubled):
        raise BadPosition("bad_dice", "a roll is two dice from 1 to 6, and none is made while a double waits")
    if 0 < written.length <= max(written.scores):
        raise BadPosition("bad_score", f"a match to {written.length} is over at {max(written.scores)} points")
    if written.crawford and (written.length - 1 not in written.scores or written.cube > 1):
        raise BadPosition("bad_crawford", "in the Crawford game a player needs one point, and the cube is not turned")
    if (written.cube > 1) != (written.owner is not None) or written.cube > HIGHEST_CUBE:
        raise BadPosition("bad_cube", f"a cube is at 1 and has no owner, or has one and is at {HIGHEST_CUBE} at most")
