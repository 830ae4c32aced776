"""A match file played through by the rules, so that what comes out is a record that replays."""

import re
from reprlib import repr as brief
from typing import NamedTuple

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.options import Options, either
from kahvehane.engine.record import Record
from kahvehane.games.boards.tavla import GAME, MODERN, STAKES
from kahvehane.games.boards.tavla_cube import DOUBLE, DROP, HOLD, TAKE, game_score
from kahvehane.games.boards.tavla_turns import after
from kahvehane.matchfiles.parsing import RULES_TAG, UNPLAYED, WrittenGame, WrittenMatch, parse, refusal
from kahvehane.matchfiles.plays import steps_of

_ROLL = re.compile(r"([1-6])([1-6]): ?(.*)")
_DOUBLE = re.compile(r"doubles(?: ?=> ?(\d{1,9}))?")
_RESULT = re.compile(r"(wins|losses|resigns) (\d{1,9}) points?( and the match)?")
_ANSWERS = {"takes": TAKE, "accepts": TAKE, "drops": DROP, "passes": DROP, "rejects": DROP}
_NO_MOVE = ("", "cannot move", "can't move", "no move")


class MatchFile(NamedTuple):
    record: Record
    players: tuple[str, str]
    """The names over the left column, which is seat 0, and the right."""


class _Impossible(Exception):
    """Why an entry cannot be played."""


def read_match(data: bytes) -> MatchFile:
    """A match file's bytes as a record of tavla, as far as it goes. Raises `BadRecord`, with the line and the cause."""
    written = parse(data)
    match = Match(GAME, options=_options(written), manual_chance=True)
    for number, game in enumerate(written.games):
        _check_start(match, number, game)
        playing = _Game(match)
        for entry in game.entries:
            try:
                playing.enter(entry.seat, entry.text)
            except (_Impossible, IllegalMove) as error:
                raise refusal(entry.line, error) from None
    record = match.record()
    if not record["moves"]:
        raise refusal(written.line, "the match has no moves")
    return MatchFile(record, written.games[0].names)


def _options(written: WrittenMatch) -> Options:
    line, variation = written.tags.get("Variation", (0, "Backgammon"))
    if variation.lower() not in ("backgammon", ""):
        raise refusal(line, f"this is {brief(variation)}, which is not played as tavla is")
    if not written.length:
        raise refusal(written.line, "this is a money game, and only matches to a number of points can be read")
    options = {**MODERN.options, "target": written.length}
    line, rules = written.tags.get(RULES_TAG, (0, ""))
    for name, _, value in (word.partition("=") for word in rules.split()):
        if value not in ("true", "false") or name not in [each.name for each in GAME.options if each.kind == "flag"]:
            raise refusal(line, f"{brief(f'{name}={value}')} is not a house rule of tavla")
        options[name] = value == "true"
    try:
        return GAME.settle(None, options)[1]
    except ValueError as error:
        raise refusal(written.line, f"a match of this length cannot be played: {error}") from None


def _check_start(match: Match, number: int, game: WrittenGame) -> None:
    if match.over:
        if game.entries:
            raise refusal(game.line, "a game begins after the match has been won")
    elif len(match.sheet.rows) < number:
        raise refusal(game.line, "a game begins before the last one has a result")
    elif game.scores != match.scores:
        said, due = ("-".join(map(str, scores)) for scores in (game.scores, match.scores))
        raise refusal(game.line, f"the score is {said}, but the games before it in the file make {due}")


class _Game:
    """The next game of a match, as its entries are played."""

    def __init__(self, match: Match) -> None:
        self._match, self._deals, self._scores = match, len(match.sheet.rows), match.scores
        self._begun = self._given_up = False

    @property
    def _over(self) -> bool:
        return len(self._match.sheet.rows) > self._deals

    def enter(self, seat: int, text: str) -> None:
        if result := _RESULT.fullmatch(text):
            self._result(seat if result[1] == "wins" else 1 - seat, int(result[2]), bool(result[3]))
        elif self._over:
            raise _Impossible(f"{brief(text)} comes after the game's end, and is not a result such as 'Wins 1 point'")
        elif roll := _ROLL.fullmatch(text):
            low, high = sorted((int(roll[1]), int(roll[2])))
            self._roll(seat, high, low, roll[3])
        elif double := _DOUBLE.fullmatch(text):
            self._double(seat, double[1])
        elif text not in _ANSWERS:
            raise _Impossible(f"{brief(text)} is not a roll, a use of the cube or a result")
        elif _ANSWERS[text] in self._match.legal(seat):
            self._match.play(seat, _ANSWERS[text])
        else:
            raise _Impossible(f"{brief(text)} answers no double of the other column")

    def _roll(self, seat: int, high: int, low: int, play: str) -> None:
        match = self._match
        if self._begun:
            self._check_turn(seat)
        if HOLD in match.legal(seat):
            match.play(seat, HOLD)
        self._throw(seat, high, low)
        view = match.view(None)
        if view["roller"] != seat:
            raise _Impossible("by this match's rules the last game's winner begins")
        turn = after(view)
        if play in _NO_MOVE and not turn.due:
            match.play(seat, "pass")
        elif play not in _NO_MOVE and play != UNPLAYED:
            for step in steps_of(play, turn):
                match.play(seat, str(step))

    def _throw(self, seat: int, high: int, low: int) -> None:
        """An opening throw that is not played is not in the file, so the least that gives its starter stands in."""
        match, is_first, self._begun = self._match, not self._begun, True
        if is_first and match.options["opening_played"]:
            if high == low:
                raise _Impossible("a game cannot open with a double, since each player throws one die")
            match.play(CHANCE, f"opening {low} {high}" if seat else f"opening {high} {low}")
            return
        if is_first and not self._deals:
            match.play(CHANCE, f"opening {1 + (not seat)} {1 + seat}")
        match.play(CHANCE, f"roll {high} {low}")

    def _check_turn(self, seat: int) -> None:
        """Check that it is this seat's turn before a roll or a double."""
        view = self._match.view(None)
        if view["phase"] == "doubled":
            raise _Impossible("the double before this has no answer")
        if view["phase"] == "move":
            raise _Impossible("the roll before this could be played, but has no play")
        if view["roller"] != seat:
            raise _Impossible("one column has two turns in a row")

    def _double(self, seat: int, value: str | None) -> None:
        if not self._begun:
            raise _Impossible("nobody may double before a game's first roll")
        self._check_turn(seat)
        cube = self._match.view(None)["cube"]
        if not cube:
            raise _Impossible("this match is played with no cube")
        if cube["crawford"]:
            raise _Impossible("nobody may double in the Crawford game")
        if cube["owner"] == 1 - seat:
            raise _Impossible("the other player owns the cube")
        if DOUBLE not in self._match.legal(seat):
            raise _Impossible("the cube is dead: as it stands, it would already win this player the match")
        if value and int(value) != 2 * cube["value"]:
            raise _Impossible(f"a double takes the cube to {2 * cube['value']}, not {value}")
        self._match.play(seat, DOUBLE)

    def _result(self, winner: int, points: int, ends_match: bool) -> None:
        """Some files cut the last game's points to what the winner needed, or give a forfeit the match's length."""
        match, needed = self._match, self._match.options["target"] - self._scores[winner]
        if not self._over:
            self._give_up(1 - winner, points, needed)
        won = match.scores[winner] - self._scores[winner]
        if not won:
            raise _Impossible("the result is in the column of the player who lost the game")
        if won != points and not (needed <= min(won, points) and (points < won or self._given_up)):
            raise _Impossible(f"by the rules of a match this game is worth {won}, not {points}")
        if ends_match and not match.over:
            raise _Impossible("the match is said to be won, but the winner is still short of its length")

    def _give_up(self, loser: int, points: int, needed: int) -> None:
        """Give a game up by the least concession that covers the points, or else the most.

        Under a double it is a drop.
        """
        match, self._given_up = self._match, True
        if DROP in match.legal(loser):
            match.play(loser, DROP)
            return
        cube = (match.view(None)["cube"] or {"value": 1})["value"]
        moves = {game_score(STAKES[move.split()[1]], cube): move for move in match.concessions(loser)}
        if not moves:
            raise _Impossible("the game is given up at a moment when the rules do not allow that")
        won = min((won for won in moves if won >= points), default=max(moves))
        if won != points and min(won, points) < needed:
            worths = either(tuple(moves))
            raise _Impossible(f"the game is given up for {points}, as in a forfeit, but could be worth only {worths}")
        match.concede(loser, moves[won])
        if not self._over:
            match.play(1 - loser, "accept")
