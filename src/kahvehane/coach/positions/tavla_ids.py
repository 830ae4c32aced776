"""The two IDs by which backgammon players pass positions round: eXtreme Gammon's XGID, and GNU Backgammon's."""

import base64
import re
from reprlib import repr as brief
from typing import NamedTuple

from kahvehane.coach.positions.reading import BadPosition
from kahvehane.games.boards.tavla_board import BAR

_XGID = re.compile(
    r"(?:XGID=)?([-a-pA-P]{26}):(\d\d?):(-1|0|1):(-?1):(00|D|[1-6]{2}):(\d{1,5}):(\d{1,5}):(\d):(\d{1,5})(?::\d+)?"
)
_GNU_ID = re.compile(
    r"(?:GNU ?(?:BG|Backgammon) *)?(?:(?:Position )?ID *: *)?([\w+/]{14})(?:[:\s]+(?:Match ID *: *)?([\w+/]{12}))?",
    re.ASCII | re.IGNORECASE,
)
_MATCH_BITS = {"cube": 4, "owner": 2, "roller": 1, "crawford": 1, "state": 3, "turn": 1, "doubled": 1, "resigned": 2}
_MATCH_BITS |= {"first": 3, "second": 3, "length": 15, "score": 15, "other_score": 15}
"""The fields of a Match ID, from its lowest bit."""


class Written(NamedTuple):
    """What an ID says, by player."""

    points: list[list[int]]
    """The checkers on points 1 to 24, each from its own end, and on the bar."""
    roller: int
    dice: tuple[int, ...] = ()
    scores: tuple[int, int] = (0, 0)
    length: int = 0
    """The length of the match; 0 is play for money."""
    cube: int = 1
    owner: int | None = None
    crawford: bool = False
    doubled: bool = False


def read_id(text: str) -> Written:
    """Raises `BadPosition`."""
    if found := _XGID.fullmatch(text.strip()):
        return _from_xgid(*found.groups())
    if (found := _GNU_ID.fullmatch(text.strip())) and "_" not in text:
        return _from_gnu(*found.groups())
    raise BadPosition("bad_id", f"{brief(text)} is neither an XGID nor GNU Backgammon's position and match ID")


def _from_xgid(board: str, cube: str, owner: str, turn: str, dice: str, *numbers: str) -> Written:
    """Capitals are the checkers of player 0, and the board is counted from that player's end."""
    if board[0].isupper() or board[BAR].islower():
        raise BadPosition("bad_id", "the XGID has a checker on the other player's bar")
    score, other_score, rules, length = map(int, numbers)
    first = [ord(letter) - ord("A") + 1 if letter.isupper() else 0 for letter in board[1:]]
    second = [ord(letter) - ord("a") + 1 if letter.islower() else 0 for letter in reversed(board[:BAR])]
    return Written(
        points=[first, second],
        roller=int(turn == "-1"),
        dice=() if dice in ("00", "D") else tuple(map(int, dice)),
        scores=(score, other_score),
        length=length,
        cube=2 ** int(cube),
        owner={"1": 0, "-1": 1}.get(owner),
        crawford=bool(length and rules == 1),
        doubled=dice == "D",
    )


def _from_gnu(position: str, match: str | None) -> Written:
    """A position is a 1 for each checker and a 0 after each place; the roller's places come second."""
    places = [len(ones) for ones in _bits(position).split("0")]
    if len(places) < 2 * BAR or any(places[2 * BAR :]):
        raise BadPosition("bad_id", f"{position} is no position ID: it does not hold two players' checkers")
    waiting, rolling = places[:BAR], places[BAR : 2 * BAR]
    if match is None:
        return Written([rolling, waiting], roller=0)
    bits, field = _bits(match), {}
    for name, width in _MATCH_BITS.items():
        field[name], bits = int(bits[:width][::-1], 2), bits[width:]
    return Written(
        points=[waiting, rolling] if field["roller"] else [rolling, waiting],
        roller=field["roller"],
        dice=(field["first"], field["second"]) if field["first"] or field["second"] else (),
        scores=(field["score"], field["other_score"]),
        length=field["length"],
        cube=2 ** field["cube"],
        owner=field["owner"] if field["owner"] < 2 else None,
        crawford=bool(field["crawford"]),
        doubled=bool(field["doubled"]),
    )


def _bits(text: str) -> str:
    """The bits of some Base64, each byte's lowest first."""
    return "".join(f"{byte:08b}"[::-1] for byte in base64.b64decode(text + "=" * (-len(text) % 4)))
