"""What moves do to a sitting, as pure functions."""

from collections.abc import Sequence

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.fairness import Dealer
from kahvehane.engine.match import CHANCE, Match
from kahvehane.protocol.levels import Chooser
from kahvehane.salon.table.clocks import on_break_if_agreed, with_running_clocks
from kahvehane.salon.table.ending import ended, ended_if_deserted
from kahvehane.salon.table.sitting import Change, Sitting
from kahvehane.salon.table.starting import counting_down
from kahvehane.salon.table.views import SPECTATORS, Views
from kahvehane.store.rows import MoveRow

READING_SECONDS = 8.0
"""The pause before any clock starts: after a deal, and as an event starts a table that its players have yet to open."""


def play_ticket(sitting: Sitting, player: int, ticket: str | None, moves: Sequence[str], sender: str) -> Change | None:
    """What a person has sent; None if the ticket is not one that they have now. Raises `IllegalMove`."""
    if ticket and ticket == sitting.ticket(player):
        return play(sitting, player, moves, sender)
    if ticket and ticket == sitting.concession_ticket(player):
        if len(moves) > 1:
            raise IllegalMove("malformed", "a concession is sent alone")
        return _concede(sitting, player, ticket, moves[0], sender)
    return None


def play(sitting: Sitting, player: int, moves: Sequence[str], sender: str | None, bot: Chooser | None = None) -> Change:
    """Use a player's present ticket, for a `sender` or else the `bot` that chose the moves. Raises `IllegalMove`."""
    seat, ticket = sitting.views.acting[player], sitting.ticket(player)
    if sitting.match.game.has_concessions and len(moves) == 1 and moves[0] in sitting.match.concessions(seat):
        return _concede(sitting, seat, ticket, moves[0], sender)
    match = sitting.match.fork()
    match.play_batch(seat, moves)
    if moves[-1] in match.game.customs.yielding:
        sitting = sitting.with_row(conceded=True)
    absent = None if sender else sitting.chair(player).person
    numbered = enumerate(moves, sitting.length + 1)
    rows = [MoveRow(sitting.row.id, number, f"{seat} {move}", ticket, sender, bot, absent) for number, move in numbered]
    decisions, clocks = list(sitting.table.decisions), sitting.table.clocks
    decisions[player] += 1
    if clocks and not _keeps_turn(match, seat, moves[-1]):
        clocks = tuple([(other, clock) for other, clock in clocks if other != player])
    if drafts := sitting.table.drafts:
        drafts = tuple([(other, draft) for other, draft in drafts if other != player])
    sitting = sitting.with_table(decisions=tuple(decisions), clocks=clocks, drafts=drafts)
    return Change((sitting.with_views(Views(match), len(moves)),), tuple(rows))


def _keeps_turn(match: Match, seat: int, move: str) -> bool:
    game, verb = match.game, move.partition(" ")[0]
    return move in game.customs.passive or (seat in match.turn and verb in game.batchable + game.customs.mid_turn)


def _concede(sitting: Sitting, seat: int, ticket: str | None, move: str, sender: str | None) -> Change:
    """It ends whatever decision it interrupts, so that no move, draft, clock or bot's thought outlives the position."""
    match = sitting.match.fork()
    match.concede(seat, move)
    spent = {seat, *sitting.views.acting}
    decisions = tuple(count + (player in spent) for player, count in enumerate(sitting.table.decisions))
    row = MoveRow(sitting.row.id, sitting.length + 1, f"{seat} {move}", ticket, sender)
    sitting = sitting.with_row(conceded=True).with_table(decisions=decisions, clocks=(), drafts=())
    return Change((sitting.with_views(Views(match), 1),), (row,))


def settle(before: Sitting, change: Change, now: float, date: float) -> Change:
    """Add all that follows from a change: a countdown, a break, the deals and rolls that are due, or the result.

    So a stored match is always over, or waiting for a seat.
    """
    *frames, last = change.frames
    moves = change.moves
    deal_ended = last.row.id == before.row.id and len(last.match.sheet.rows) > len(before.match.sheet.rows)
    if deal_ended or last.row is not before.row:
        last = on_break_if_agreed(ended_if_deserted(counting_down(last, now), date), now)
    while last.match.chance_due and last.started and not last.over:
        frames.append(last := last.with_table(clocks=()) if deal_ended else last)
        if deal_ended:
            last = _with_substitutes(last)
        match, draw = last.match.fork(), last.draw.following(last.match)
        dealer = Dealer(last.row.secret, last.row.contributions, last.row.reseeds, last.row.policy.duplicate)
        match.play(CHANCE, move := dealer.move(match, draw))
        last = last.with_views(Views(match), moves=1, draw=draw)
        moves += (MoveRow(last.row.id, last.length, f"{CHANCE} {move}"),)
    if last.match.over and not last.over:
        last = ended(last, "played", date)
    called = last.row.policy.starts == "event" and not before.started
    reading = READING_SECONDS if (deal_ended or called) and last.row.terms.pace == "normal" else 0
    return Change((*frames, with_running_clocks(last, now + reading)), moves, change.penalties)


def _with_substitutes(sitting: Sitting) -> Sitting:
    """They have been watching, so a seat's version must not fall below the spectators'."""
    for claim in sitting.row.claims:
        versions = list(sitting.table.versions)
        versions[claim.seat] = max(versions[claim.seat], versions[SPECTATORS])
        sitting = sitting.with_chair(claim.seat, claim).with_table(versions=tuple(versions))
    return sitting.with_row(claims=()) if sitting.row.claims else sitting
