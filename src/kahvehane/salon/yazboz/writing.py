"""Opening a score sheet, writing on it and adding it up, as pure functions."""

import secrets
from collections.abc import Mapping, Sequence
from reprlib import repr as brief
from typing import NamedTuple

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Game
from kahvehane.engine.plain_numbers import Columns, PlainKeeper
from kahvehane.engine.record import revised_options
from kahvehane.engine.scorekeeping import Scored, Scorekeeper
from kahvehane.engine.sheet import Sheet, alone
from kahvehane.games import scorekeeper_for
from kahvehane.protocol.yazboz import MOST_CHANGES, MOST_DEALS, YazbozChange, YazbozGame
from kahvehane.salon.accounts.nicknames import MAX_NICKNAME, clean_name, name_key
from kahvehane.salon.codes import CODE_LENGTH, new_code
from kahvehane.salon.refusals import Conflict, Invalid
from kahvehane.salon.yazboz.model import Deal, Rules, Yazboz

Games = Mapping[str, Game]


class Totals(NamedTuple):
    keeper: Scorekeeper[Scored]
    """It has been told every deal up to the first that does not count."""
    fault: IllegalMove | None
    """Why that one does not."""


def rules_of(asked: YazbozGame, seats: int, games: Games) -> Rules:
    if asked.game is None:
        if asked.options:
            raise Invalid("bad_option", "options need a game")
        return Rules(seats, lowest_wins=asked.lowest_wins)
    if (game := games.get(asked.game)) is None:
        raise Invalid("unknown_game", f"there is no game {brief(asked.game)}; leave it out to keep plain numbers")
    if asked.lowest_wins:
        raise Invalid("bad_option", f"the rules of {game.id} say who wins; lowest_wins is for a sheet with no game")
    try:
        return Rules(seats, game.id, game.revision, game.settle(seats, asked.options)[1])
    except ValueError as error:
        raise Invalid("bad_option", str(error)) from None


def blank(rules: Rules, date: float) -> Yazboz:
    return Yazboz(new_code(CODE_LENGTH), secrets.token_urlsafe(16), rules, date)


def named(yazboz: Yazboz, typed: Sequence[str]) -> Yazboz:
    names = tuple(clean_name(name, "a player's name", MAX_NICKNAME) for name in typed)
    if len(names) != yazboz.rules.seats:
        raise Invalid("bad_names", f"this sheet has {yazboz.rules.seats} players, not {len(names)}")
    if len(set(map(name_key, names))) < len(names):
        raise Invalid("same_names", "two players have the same name; tell them apart")
    return yazboz.but(names=names)


def keeper_of(rules: Rules, games: Games) -> Scorekeeper[Scored]:
    """A scorekeeper with nothing written yet.

    A sheet keeps the rules of the release that opened it, as a record does.
    """
    if rules.game is None:
        return PlainKeeper(Columns(Sheet.blank(alone(rules.seats)), rules.lowest_wins))
    game = games[rules.game]
    return scorekeeper_for(game, *game.settle(rules.seats, revised_options(game, rules.revision, rules.options)))


def added_up(yazboz: Yazboz, games: Games) -> Totals:
    keeper = keeper_of(yazboz.rules, games)
    for deal in yazboz.deals:
        try:
            keeper.write(deal.answers)
        except IllegalMove as fault:
            return Totals(keeper, fault)
    return Totals(keeper, None)


def changed(yazboz: Yazboz, change: YazbozChange, games: Games, date: float) -> tuple[Yazboz, Totals]:
    """What is written must be possible after the deals before it. Those after it never stand in its way, and are kept.

    If they no longer fit, or come after the match's end, they stop counting until another change lets them again.
    """
    earlier, present = yazboz.deals[: change.number - 1], yazboz.deals[change.number - 1 : change.number]
    if len(earlier) < change.number - 1 or (present[0].ticket if present else None) != change.replaces:
        raise Conflict("sheet_changed", f"deal {change.number} is not as you saw it; fetch the sheet again")
    if change.answers is None and not present:
        raise Conflict("sheet_changed", f"there is no deal {change.number} to rub out")
    written = () if change.answers is None else (Deal(change.ticket, change.answers, corrected=bool(present)),)
    deals, tickets = (*earlier, *written, *yazboz.deals[change.number :]), (*yazboz.tickets, change.ticket)
    if len(deals) > MOST_DEALS or len(tickets) > MOST_CHANGES:
        raise Conflict("sheet_full", f"a sheet takes {MOST_DEALS} deals and {MOST_CHANGES} changes at most")
    after = yazboz.but(step=yazboz.step + 1, deals=deals, tickets=tickets)
    keeper, fault = totals = added_up(after, games)
    counted, is_over = len(keeper.match.sheet.rows), keeper.match.winners is not None
    if written and fault and counted < change.number:
        if is_over or counted == len(earlier):
            raise fault
        raise Conflict("deal_in_doubt", f"deal {counted + 1} must first be corrected or rubbed out: {fault}")
    ended_at = date if yazboz.ended_at is None else yazboz.ended_at
    return after.but(ended_at=ended_at if is_over else None), totals
