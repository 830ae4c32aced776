"""What moves do to a sitting, as pure functions."""

from collections.abc import Sequence

from kahvehane.engine.fairness import Dealer
from kahvehane.engine.game import Game
from kahvehane.engine.match import CHANCE
from kahvehane.protocol.levels import Chooser
from kahvehane.salon.table.clocks import on_break_if_agreed, wound
from kahvehane.salon.table.ending import ended, ended_if_deserted
from kahvehane.salon.table.sitting import Change, Sitting
from kahvehane.salon.table.starting import counting_down
from kahvehane.salon.table.views import SPECTATORS, Views
from kahvehane.store.rows import MoveRow

READING_SECONDS = 8.0
"""Before any clock starts: after a deal, and as an event starts a table that its players have yet to open."""


def play(sitting: Sitting, player: int, moves: Sequence[str], sender: str | None, bot: Chooser | None = None) -> Change:
    """Use a player's present ticket, for a `sender` or else the `bot` that chose the moves. Raises `IllegalMove`."""
    match, seat, ticket = sitting.match.fork(), sitting.views.acting[player], sitting.ticket(player)
    if len(moves) == 1 and moves[0] in match.concessions(seat):
        match.concede(seat, moves[0])
        sitting = sitting.with_row(conceded=True)
    else:
        match.play_batch(seat, moves)
    absent = None if sender else sitting.chair(player).person
    numbered = enumerate(moves, sitting.length + 1)
    rows = [MoveRow(sitting.row.id, number, f"{seat} {move}", ticket, sender, bot, absent) for number, move in numbered]
    decisions, clocks = list(sitting.table.decisions), sitting.table.clocks
    decisions[player] += 1
    if clocks and not (seat in match.turn and _keeps_turn(match.game, moves[-1])):
        clocks = tuple([(other, clock) for other, clock in clocks if other != player])
    if drafts := sitting.table.drafts:
        drafts = tuple([(other, draft) for other, draft in drafts if other != player])
    sitting = sitting.with_table(decisions=tuple(decisions), clocks=clocks, drafts=drafts)
    return Change((sitting.with_views(Views(match), len(moves)),), tuple(rows))


def _keeps_turn(game: Game, move: str) -> bool:
    return move.partition(" ")[0] in game.batchable + game.customs.mid_turn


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
        frames.append(last := last.with_table(clocks=()))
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
    return Change((*frames, wound(last, now + reading)), moves, change.penalties)


def _with_substitutes(sitting: Sitting) -> Sitting:
    """They have been watching, so a seat's version must not fall below the spectators'."""
    for claim in sitting.row.claims:
        versions = list(sitting.table.versions)
        versions[claim.seat] = max(versions[claim.seat], versions[SPECTATORS])
        sitting = sitting.with_chair(claim.seat, claim).with_table(versions=tuple(versions))
    return sitting.with_row(claims=()) if sitting.row.claims else sitting
