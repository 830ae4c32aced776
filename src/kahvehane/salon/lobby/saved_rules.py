"""A table's setup, kept under a name of the person's choosing."""

from collections.abc import Mapping

from kahvehane.engine.game import Game
from kahvehane.protocol.social import NamedSetup, SavedRules
from kahvehane.salon.refusals import Conflict, Invalid
from kahvehane.salon.table.policy import Plan
from kahvehane.store.rows import Person
from kahvehane.store.social import SocialStore

MOST_SAVED = 50


class SavedSetups:
    def __init__(self, store: SocialStore, games: Mapping[str, Game]) -> None:
        self._store, self._games = store, games

    async def of(self, person: Person) -> list[SavedRules]:
        return [SavedRules(name=name, setup=setup) for name, setup in await self._store.rules_of(person.id)]

    async def save(self, person: Person, rules: NamedSetup) -> None:
        """They replace what had that name for the same game."""
        Plan.of(rules.setup, self._games)
        if not (name := " ".join(rules.name.split())) or not name.isprintable():
            raise Invalid("bad_name", "saved rules need a name, of printable characters")
        others = [
            each for each in await self.of(person) if (each["setup"]["game"], each["name"]) != (rules.setup.game, name)
        ]
        if len(others) >= MOST_SAVED:
            raise Conflict("too_many_rules", f"at most {MOST_SAVED} sets of rules are kept; delete one first")
        await self._store.save_rules(person.id, name, rules.setup.model_dump(exclude_unset=True))

    async def forget(self, person: Person, game: str, name: str) -> None:
        await self._store.forget_rules(person.id, game, name)
