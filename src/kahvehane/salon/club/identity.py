"""The salon's name, its notice and its house rules, as the host has set them."""

import unicodedata
from collections.abc import Mapping

from msgspec import json

from kahvehane.engine.game import Game
from kahvehane.protocol.club import ClubSettings
from kahvehane.protocol.people import ClubInfo, ClubRules
from kahvehane.protocol.requests import Setup
from kahvehane.salon.accounts.nicknames import clean_name
from kahvehane.salon.table.policy import Plan
from kahvehane.store.people import PeopleStore

MAX_NAME = 48
SETTING = "club"
_UNSET = json.encode(ClubInfo(name="", notice="", rules=[])).decode()


class ClubIdentity:
    def __init__(self, store: PeopleStore, games: Mapping[str, Game]) -> None:
        self._store, self._games = store, games

    async def info(self) -> ClubInfo:
        return json.decode(await self._store.setting(SETTING, _UNSET), type=ClubInfo)

    async def change(self, settings: ClubSettings) -> ClubInfo:
        """An empty name makes it a plain Kahvehane again."""
        name = clean_name(settings.name, "the salon's name", MAX_NAME) if settings.name.strip() else ""
        info = ClubInfo(name=name, notice=_tidied(settings.notice), rules=list(map(self._spelt_out, settings.rules)))
        await self._store.set_setting(SETTING, json.encode(info).decode())
        return info

    def _spelt_out(self, setup: Setup) -> ClubRules:
        """A setup with every option, so that a later change of a default leaves the club's game as it was."""
        plan = Plan.of(setup, self._games)
        match, terms = plan.match, plan.terms
        return ClubRules(
            game=setup.game,
            seats=match.seats,
            options=dict(match.options),
            bots=terms.bots,
            pace=terms.pace,
            help=terms.help,
            clock=terms.clock,
        )


def _tidied(notice: str) -> str:
    """Its lines are kept, and any other control character becomes a space."""
    lines = (
        "".join(" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in line).strip()
        for line in notice.splitlines()
    )
    return "\n".join(lines).strip()
