"""The kinds of table, as values of one `Policy`, and the plan of a match that a caller's setup asks for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from reprlib import repr as brief
from typing import Self

from kahvehane.engine.game import Game
from kahvehane.engine.match import Match
from kahvehane.protocol.requests import Setup
from kahvehane.salon.refusals import Invalid
from kahvehane.store.rows import Policy, Retry, Terms


def private(counts: bool) -> Policy:
    return Policy(counts=counts)


def public(counts: bool) -> Policy:
    return Policy(listed=True, counts=counts)


def matchmade(counts: bool, open_terms: Sequence[str]) -> Policy:
    """A table of "Rakip bul"."""
    return Policy(listed=True, counts=counts, starts="when_full", open_terms=tuple(open_terms))


def for_event(event: str, players: Sequence[str | None], counts: bool, sealed: bool) -> Policy:
    """One pairing of a tournament. A seat with no player is a bot's."""
    return Policy(counts=counts, starts="event", reserved=tuple(players), goes_on=False, sealed=sealed, event=event)


def practice(players: Sequence[str | None], retry: Retry, duplicate: bool = False) -> Policy:
    """A second try at a finished match. With `duplicate`, its chance is keyed as that match's was."""
    return Policy(reserved=tuple(players), retry=retry, goes_on=False, duplicate=duplicate)


@dataclass(frozen=True)
class Plan:
    """A match with nothing dealt, and how its table is to be run."""

    match: Match
    terms: Terms
    policy: Policy

    @classmethod
    def of(cls, setup: Setup, games: Mapping[str, Game]) -> Self:
        if setup.game not in games:
            raise Invalid("unknown_game", f"there is no game {brief(setup.game)}; the games are {', '.join(games)}")
        try:
            match = Match(games[setup.game], setup.seats, setup.options, manual_chance=True)
        except ValueError as error:
            raise Invalid("bad_option", str(error)) from None
        customs, formal = match.game.customs, setup.public or setup.counted
        clock = customs.clock if formal and "clock" not in setup.model_fields_set else setup.clock
        if formal and customs.fixed_clock and clock != customs.clock:
            words = f"a public or counted table of {setup.game} has a clock of {customs.clock} seconds"
            raise Invalid("bad_option", words)
        if setup.counted and clock is None:
            raise Invalid("bad_option", "a counted match needs a clock, or whoever stopped moving would never lose")
        counts = setup.public and clock is not None if setup.counted is None else setup.counted
        kind = public if setup.public else private
        return cls(match, Terms(setup.bots, setup.pace, setup.help, clock, setup.partner_bot), kind(counts))
