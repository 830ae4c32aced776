"""What is a trick game's own in a bot: its rules of thumb, the choices worth a search, and the calls so far."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from kahvehane.bots.nets.policy import MOST_CHOICES
from kahvehane.bots.search.equity import Race
from kahvehane.bots.tricks.calls import calls, is_call
from kahvehane.bots.tricks.habits import distinct
from kahvehane.games.tricks.duties import Duty
from kahvehane.games.tricks.masks import FULL, Pack, lowest
from kahvehane.games.tricks.play import TrickView
from kahvehane.games.tricks.position import Position
from kahvehane.sim import model_of
from kahvehane.sim.tricks.actions import word_of
from kahvehane.sim.tricks.views import tricks_of

V = TypeVar("V", bound=TrickView)


class Call(NamedTuple):
    """A bid, or a choice of trumps or of a game, that has been made."""

    seat: int
    move: str


class Player(ABC, Generic[V]):
    """A seat at one decision. A plan is a move, followed by any further cards that it means to pass or bury."""

    race: Race
    logit: float
    """The lead, in points, that makes the policy e times as likely to play one card as another."""
    pack = FULL
    by_rank = 0
    """The cards that are worth something else than their neighbours."""

    def __init__(self, view: V, duty: Duty) -> None:
        assert view["seat"] is not None
        self.view, self.options, self.seat = view, view["options"], view["seat"]
        self.in_play = view["legal"][0].startswith("play")
        self.now = _position(view, self.pack, duty)
        """The deal as it stands, with only this seat's cards."""
        self.hand = self.now.hands[self.seat] = self.pack.mask_of(view["hand"], self.now.earlier | self.now.table)

    @abstractmethod
    def habit(self, allowed: int) -> int:
        """The çırak's card, of two or more."""

    @abstractmethod
    def plans(self) -> list[str]:
        """Before the play: the çırak's, and any others that are worth trying beside the policy's calls."""

    def sensible(self) -> int:
        """The cards that any level may play."""
        return self.now.playable()

    def reluctance(self, plan: str) -> float:
        """The points by which a plan must prove better than the others, since it would look wrong if it failed."""
        return 0

    def calls_made(self) -> list[Call]:
        """In this deal, in order."""
        return []

    def choices(self) -> list[str]:
        """The plans to try in any phase, the çırak's first."""
        if not self.in_play:
            return list(dict.fromkeys([*self.plans(), *self._policy_calls()]))
        cards = self.sensible()
        cards_to_try = distinct(self.now, self.habit(cards) if cards & cards - 1 else cards, cards, self.by_rank)
        return [f"play {self.pack.card[card]}" for card in cards_to_try]

    def _policy_calls(self) -> list[str]:
        game, listed = self.view["game"], np.zeros(MOST_CHOICES, np.int64)
        state = model_of(game).known(self.view)[0]
        words = listed[: calls(state, listed) if is_call(state) else 0].tolist()
        return [move for move in self.view["legal"] if word_of(game, move) in words]


def _position(view: TrickView, pack: Pack, duty: Duty) -> Position:
    tricks, trumps = tricks_of(view), pack.suit[view["trump"]] if view["trump"] else 0
    now = Position(pack, [0] * view["seats"], tricks[0]["leader"] if tricks else view["turn"][0], duty, trumps)
    for trick in tricks:
        for card in trick["cards"]:
            now.put(lowest(pack.copies[card] & ~(now.earlier | now.table)))
    return now


def plan_for(verb: str, cards: int) -> str:
    return " ".join([verb, *FULL.cards_of(cards)])
