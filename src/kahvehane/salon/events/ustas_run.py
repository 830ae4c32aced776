"""The usta's own result with a duplicate's deals, worked out in the background when somebody may first be shown it.

It follows from the event's secret alone, so it does no harm if two nodes work it out, or if a restart cuts one short.
"""

import logging
import math
from collections.abc import Mapping

from kahvehane.engine.duplicate import BEFORE_ANY
from kahvehane.engine.fairness import Dealer, bot_seed
from kahvehane.engine.game import Game
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.sheet import Sheet
from kahvehane.salon.context import Context, EvenThinking
from kahvehane.salon.events.comparison import awaits_usta, own_deals
from kahvehane.salon.events.model import Event
from kahvehane.salon.events.repository import EventRepository
from kahvehane.salon.tasks import Tasks
from kahvehane.store.rows import Person

RETRY_SECONDS = 60

log = logging.getLogger(__name__)


async def ustas_sheet(event: Event, game: Game, think: EvenThinking) -> Sheet:
    """He takes a lone entrant's seat against the same bots; or where teams play, every seat."""
    rules, dealer, draw = event.rules, Dealer(event.secret, duplicate=True), BEFORE_ANY
    match = Match(game, rules.seats, rules.options, manual_chance=True)
    while not match.over:
        if match.chance_due:
            match.play(CHANCE, dealer.move(match, draw := draw.following(match)))
            continue
        player, seat = min((match.player_of(seat), seat) for seat in match.turn)
        if len(legal := match.legal(seat)) == 1:
            match.play(seat, legal[0])
            continue
        level, seed = "usta" if rules.teams or player == 0 else rules.bots, bot_seed(event.secret, player)
        match.play(seat, await think(match.view(seat), level, seed, rules.effort, awaited=False))
    return match.sheet


class UstasRuns:
    """Plays each duplicate's deals once with the usta, in the background."""

    def __init__(self, context: Context, repository: EventRepository, games: Mapping[str, Game]) -> None:
        self._context, self._repository, self._games = context, repository, games
        self.tasks = Tasks()
        self._not_before: dict[str, float] = {}
        """By event, when its run may be begun again: never while it is under way."""

    def begin_if_wanted(self, event: Event, viewer: Person | None) -> None:
        if not awaits_usta(event) or self._context.now() < self._not_before.get(event.code, -math.inf):
            return
        entry = event.by_person.get(viewer.id) if viewer else None
        if event.over or (entry and own_deals(event, entry)):
            self._not_before[event.code] = math.inf
            self.tasks.spawn(self._run(event))

    async def _run(self, event: Event) -> None:
        try:
            sheet = await ustas_sheet(event, self._games[event.rules.game], self._context.think_evenly)
            await self._repository.change(event.code, lambda latest: latest if latest.usta else latest.but(usta=sheet))
        except Exception as error:
            # The type alone: the message of an illegal move would name a card.
            log.error("The %s usta could not play a duplicate's deals: %s", event.rules.game, type(error).__name__)
            self._not_before[event.code] = self._context.now() + RETRY_SECONDS
        else:
            del self._not_before[event.code]
