"""A match that agents play in actions: what the PettingZoo and Gymnasium environments share."""

from operator import index
from reprlib import repr as brief
from typing import Any

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.match import Match
from kahvehane.lab.arena import MAX_MOVES, leads
from kahvehane.lab.encodings import Encoding, Observation
from kahvehane.sim.batch import masked_out


def check_arguments(episode: str, render_mode: str | None) -> None:
    if episode not in ("match", "deal"):
        raise ValueError(f"an episode is a match or a deal, not {brief(episode)}")
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f"render_mode is ansi, human or None, not {brief(render_mode)}")


def rendered(match: Match, render_mode: str | None) -> str | None:
    """As a spectator sees it."""
    if render_mode == "human":
        print(match, end="\n\n")
    return str(match) if render_mode == "ansi" else None


class Playthrough:
    """One episode: a whole match, or its first deal."""

    def __init__(self, match: Match, encoding: Encoding, episode: str) -> None:
        self.match, self._encoding, self._is_a_deal = match, encoding, episode == "deal"
        self._begun: list[int] = []
        """The actions of a move that is not finished."""
        self._steps_in_deal = 0

    @property
    def terminated(self) -> bool:
        return self.match.over or (self._is_a_deal and bool(self.match.sheet.rows))

    @property
    def truncated(self) -> bool:
        return self._steps_in_deal >= MAX_MOVES and not self.terminated

    @property
    def player(self) -> int | None:
        """The seat whose player is asked next, or None at the end."""
        return None if self.terminated or self.truncated else self.match.player_of(self.match.turn[0])

    def view(self, player: int) -> dict[str, Any]:
        """Only that of the player who is asked has legal moves."""
        return self.match.view(self.match.turn[0]) if player == self.player else self.match.view(player) | {"legal": []}

    def observe(self, player: int) -> Observation:
        view = self.view(player)
        return self._encoding.observe(view, self._begun if view["legal"] else ())

    def act(self, action: int) -> None:
        """Raises `IllegalMove`, with nothing changed, for an action that the mask rules out."""
        if not self._encoding.spells_moves:
            self._play_whole(index(action))
        elif move := self._encoding.move(self.match.view(self.match.turn[0]), action, self._begun):
            self.play(move)
        else:
            self._begun.append(int(action))

    def _play_whole(self, action: int) -> None:
        """Where each action is a move, the rules can judge it, and no view need be made."""
        actions = self._encoding.actions
        if action not in range(len(actions)):
            raise masked_out(actions, action)
        try:
            self.play(actions[action])
        except IllegalMove:
            raise masked_out(actions, action) from None

    def play(self, move: str) -> None:
        deals = len(self.match.sheet.rows)
        self.match.play(self.match.turn[0], move)
        self._begun, self._steps_in_deal = [], self._steps_in_deal + 1 if len(self.match.sheet.rows) == deals else 0

    def rewards(self) -> list[float]:
        """By seat, at the end."""
        match = self.match
        if self._is_a_deal:
            return [leads(match)[match.sheet.side_of(seat)] for seat in range(match.seats)]
        return [0.0 if not match.winners else 1.0 if seat in match.winners else -1.0 for seat in range(match.seats)]
