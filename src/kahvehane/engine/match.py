"""A match: a game's state behind the checks that all games share, and the log of its moves."""

import copy
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from reprlib import repr as brief
from typing import Any, Final, Literal, Self, cast

from kahvehane.engine.drawing import drawn
from kahvehane.engine.errors import BadRecord, IllegalMove
from kahvehane.engine.game import Game, Randomness, State, View
from kahvehane.engine.options import either
from kahvehane.engine.printing import printed
from kahvehane.engine.record import FORMAT, Record
from kahvehane.engine.sheet import Sheet

CHANCE: Final = "chance"
Mover = int | Literal["chance"]

_SECURE = random.SystemRandom()
_UNLISTED: tuple[int, list[str]] = (-1, [])


class _Seeded(random.Random):
    def randrange(self, stop: int, /) -> int:  # type: ignore[override]
        """Draws what `random.Random` does, without the checks that take most of a shuffle's time."""
        bits = stop.bit_length()
        while (drawn := self.getrandbits(bits)) >= stop:
            pass
        return drawn


class Match:
    def __init__(
        self,
        game: Game,
        seats: int | None = None,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        manual_chance: bool = False,
    ) -> None:
        self.game = game
        self.seats, self.options = game.settle(seats, options)
        self.manual_chance = manual_chance
        self._seed = seed
        self._state = game.state(self.seats, self.options)
        self._log: list[tuple[Mover, str]] = []
        self._listed = _UNLISTED
        """The seat and the answer of the latest `legal` since a move, so that `play` need not work it out again."""
        self._let_chance_move()

    @property
    def turn(self) -> tuple[int, ...]:
        """The seats that may move now, ascending; none if chance is due or the match is over."""
        return self._state.turn

    @property
    def over(self) -> bool:
        return self._state.winners is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, ascending; none while playing or after a draw."""
        return self._state.winners or ()

    @property
    def chance_due(self) -> bool:
        return not self._state.turn and self._state.winners is None

    @property
    def sheet(self) -> Sheet:
        return self._state.sheet

    @property
    def scores(self) -> tuple[int, ...]:
        """The score sheet's running totals, by seat."""
        return self._state.sheet.scores()

    @property
    def lowest_wins(self) -> bool:
        return self._state.lowest_wins

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place, from 1; none until the match is over."""
        return tuple(self._state.places()) if self.over else ()

    def patience(self, seat: int) -> float:
        """How many times a table's clock this seat's turn may take."""
        return self._state.patience(seat)

    def is_out(self, seat: int) -> bool:
        """Whether a seat has been knocked out of the match, and so will never move again."""
        return self._state.is_out(seat)

    def legal(self, seat: int) -> list[str]:
        if seat not in self._state.turn:
            return []
        moves = self._state.legal(seat)
        self._listed = seat, moves
        return moves.copy()

    def concessions(self, seat: int) -> list[str]:
        """What `concede` takes from this seat now. A game may let it give up out of turn."""
        return self._state.concessions(seat) if seat in range(self.seats) else []

    def staging(self, seat: int) -> object:
        """What a client needs to let this seat try moves out before it sends them, or None."""
        return self._state.staging(seat) if seat in self._state.turn else None

    def shows_nothing(self, seat: int, move: str) -> bool:
        """Whether this move of a seat in turn is sure to show it nothing new. That follows from its view alone."""
        verbs = (*self.game.batchable, *self.game.customs.in_sight)
        return move.partition(" ")[0] in verbs and not self._state.ends_batch(seat)

    def player_of(self, seat: int) -> int:
        """The seat whose player moves for this one."""
        self._check_seat(seat)
        return self._state.player_of(seat)

    def view(self, seat: int | None) -> dict[str, Any]:
        """All that a seat may know of this deal, JSON-ready. `None` is a spectator."""
        return cast(dict[str, Any], self._state.view(seat, self._common(seat)))

    def present(self, seat: int | None) -> dict[str, Any]:
        """The view without the game's `past`."""
        return cast(dict[str, Any], self._state.present(seat, self._common(seat)))

    def past(self, seat: int | None, start: int) -> list[Any]:
        return self._state.past(seat, start)

    def hand_alone(self, seat: int) -> list[str] | None:
        """The seat's hand, if that is all that it knows beyond what a spectator does."""
        return self._state.hand_alone(seat)

    def play(self, seat: Mover, move: str) -> None:
        """Make a move, or raise `IllegalMove` with nothing changed."""
        state, (listed_for, listed) = self._state, self._listed
        if seat is listed_for and move in listed:
            self._listed = _UNLISTED
            state.play(listed_for, move)
            self._log.append((seat, move))
        else:
            self._play(seat, move)
        if not state.turn:
            self._let_chance_move()

    def play_batch(self, seat: int, moves: Sequence[str]) -> None:
        """Make all of these moves or none. Only the game's `batchable` verbs may be followed by another move."""
        if isinstance(moves, str):
            raise IllegalMove("malformed", f"a batch is a list of moves, not {brief(moves)}")
        if len(moves) == 1:
            self.play(seat, moves[0])
            return
        for move in moves[:-1]:
            if move.partition(" ")[0] not in self.game.batchable:
                raise IllegalMove("bad_batch", f"no move may follow {brief(move)} in the same batch")
        state, length = self._state, len(self._log)
        self._state = state.copy()
        try:
            for place, move in enumerate(moves, 1):
                if place < len(moves) and seat in self.turn and self._state.ends_batch(seat):
                    raise IllegalMove("bad_batch", f"no move may follow {brief(move)} in the same batch")
                self._play(seat, move)
        except IllegalMove:
            self._state = state
            del self._log[length:]
            raise
        self._let_chance_move()

    def concede(self, seat: int, move: str) -> None:
        """Give up by one of `concessions`. The opponent may then be in turn, to accept or decline."""
        if move not in self.concessions(seat):
            raise IllegalMove("not_now", f"seat {brief(seat)} cannot {brief(move)} now")
        self._listed = _UNLISTED
        self._state.play(seat, move)
        self._log.append((seat, move))
        self._let_chance_move()

    def rematch(self) -> "Match":
        """The next match at the same table, with manual chance."""
        return Match(self.game, self.seats, self._state.rematch_options(), manual_chance=True)

    def draw_chance(self, source: Randomness) -> str:
        """The chance move that is due, drawn from `source` but not played."""
        self._check_chance_due()
        return self._state.chance(source)

    def record(self) -> Record:
        """The whole match, JSON-ready. It holds every hand, so it is for no player's eyes until the match is over."""
        return Record(
            format=FORMAT,
            game=self.game.id,
            revision=self.game.revision,
            seats=self.seats,
            options=dict(self.options),
            manual_chance=self.manual_chance,
            moves=[f"{mover} {move}" for mover, move in self._log],
        )

    def restore(self, lines: Iterable[object], first: int = 1) -> None:
        """Play a record's moves, from its `first`, on a match with manual chance. Raises `BadRecord`."""
        movers: dict[str, Mover] = {CHANCE: CHANCE, **{str(seat): seat for seat in range(self.seats)}}
        for number, line in enumerate(lines, first):
            who, _, move = str(line).partition(" ")
            mover = movers.get(who)
            try:
                if mover is None:
                    raise IllegalMove("malformed", "it must begin with a seat or with 'chance'")
                if mover != CHANCE and move in self.concessions(mover):
                    self.concede(mover, move)
                else:
                    self._play(mover, move)
            except IllegalMove as error:
                raise BadRecord(f"move {number} of the record, {brief(line)}, is impossible: {error}") from None

    def copy(self) -> Self:
        """An independent twin; `copy.deepcopy` gives the same."""
        twin = copy.copy(self)
        twin._state = self._state.copy()
        twin._log = self._log.copy()
        return twin

    def fork(self) -> Self:
        """A twin with manual chance and an empty log, which costs the same however long the match has been."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), manual_chance=True, _state=self._state.copy(), _log=[])
        return twin

    def imagined(self, redeal: Callable[[State], object], seed: int) -> Self:
        """A twin whose state `redeal` has changed. It has a seed of its own and an empty log, so it tells no secret."""
        twin = self.fork()
        twin.manual_chance, twin._seed, twin._listed = self.manual_chance, seed, _UNLISTED
        redeal(twin._state)
        return twin

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def show(self, seat: int | None = None) -> str:
        """The score sheet and what a seat sees, as text. `str(match)` is a spectator's."""
        return printed(self.game, self.view(seat), self.sheet, self._state.picture())

    __str__ = show

    def _repr_html_(self) -> str:
        """What a notebook shows: a spectator's view."""
        return drawn(self.game, self.view(None), self.sheet, self._state.picture())

    def __repr__(self) -> str:
        return f"<Match of {self.game.id}: {len(self._log)} moves, scores {self.scores}>"

    def _play(self, seat: Mover, move: str) -> None:
        state, self._listed = self._state, _UNLISTED
        if not isinstance(move, str):
            raise IllegalMove("malformed", f"a move is a line of text, not {brief(move)}")
        if state.winners is not None:
            raise IllegalMove("match_over", "the match is over")
        if seat == CHANCE:
            self._check_chance_due()
            state.play_chance(move)
        else:
            if seat not in state.turn:
                raise IllegalMove("not_your_turn", f"it is not the turn of seat {brief(seat)}")
            seat = int(seat)
            if not state.allows(seat, move):
                raise self._refusal(seat, move)
            state.play(seat, move)
        self._log.append((seat, move))

    def _common(self, seat: int | None) -> View:
        if seat is not None:
            self._check_seat(seat)
        state = self._state
        return {
            "game": self.game.id,
            "seat": seat,
            "seats": self.seats,
            "options": dict(self.options),
            "deals": len(state.sheet.rows),
            "turn": list(state.turn),
            "legal": [] if seat is None else self.legal(seat),
            "concessions": [] if seat is None else self.concessions(seat),
            "scores": list(state.sheet.scores()),
            "lowest_wins": state.lowest_wins,
            "over": state.winners is not None,
            "winners": list(state.winners or ()),
        }

    def _refusal(self, seat: int, move: str) -> IllegalMove:
        if move.partition(" ")[0] in self.game.verbs:
            return self._state.refusal(seat, move)
        verbs = either(self.game.verbs)
        return IllegalMove(
            "malformed", f"{brief(move)} is not a move of {self.game.id}, whose moves begin with {verbs}"
        )

    def _let_chance_move(self) -> None:
        while self.chance_due and not self.manual_chance:
            # A generator for each draw leaves the match no random state to copy or pickle.
            source = _SECURE if self._seed is None else _Seeded(f"{self._seed} {len(self._log)}")
            self._play(CHANCE, self._state.chance(source))

    def _check_chance_due(self) -> None:
        if not self.chance_due:
            raise IllegalMove("not_your_turn", "no chance move is due")

    def _check_seat(self, seat: int) -> None:
        if seat not in range(self.seats):
            raise ValueError(f"this match has seats 0 to {self.seats - 1}, not {brief(seat)}")
