"""A finished match's record, and its deals frame by frame."""

from collections.abc import Mapping

from kahvehane.engine.game import Game
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.record import FORMAT, Record, read_record
from kahvehane.protocol.answers import Replay, ReplayFrame
from kahvehane.salon.refusals import Invalid, NotFound
from kahvehane.salon.table.descriptions import table_info
from kahvehane.store.rows import MatchRow


def record_of(row: MatchRow, lines: list[str]) -> Record:
    record = Record(
        format=FORMAT,
        game=row.game,
        revision=row.revision,
        seats=len(row.chairs),
        options=row.options,
        manual_chance=False,
        moves=lines,
        secret=row.secret,
        values=list(row.contributions),
    )
    if row.result:
        record["ending"] = row.result["ending"]
    return record


def undealt(row: MatchRow, games: Mapping[str, Game]) -> Match:
    """Raises `BadRecord` if this release cannot play it."""
    game, record = read_record(record_of(row, []), games)
    return Match(game, record["seats"], record["options"], manual_chance=True)


def replay_of(
    row: MatchRow, lines: list[str], games: Mapping[str, Game], deal: int, seat: int, open_hands: bool
) -> Replay:
    """One deal, counted from 1, as a seat saw it."""
    match, frames, deals = undealt(row, games), list[ReplayFrame](), 1
    if seat not in range(match.seats):
        raise Invalid("no_such_seat", f"this table has seats 0 to {match.seats - 1}")
    for number, line in enumerate(lines, 1):
        deals = len(match.sheet.rows) + 1
        match.restore([line], first=number)
        if deals == deal:
            view = match.view(seat)
            view.update(legal=[], concessions=[])
            hands = [match.view(each).get("hand", []) for each in range(match.seats)] if open_hands else []
            visible = open_hands and not line.startswith(CHANCE)
            if open_hands or not frames or view != frames[-1]["view"]:
                shown = line if visible else ""
                frames.append(ReplayFrame(number=number, line=shown, view=view, sheet=match.sheet, hands=hands))
    if not frames:
        raise NotFound("unknown_match", f"that match has no deal {deal}")
    return Replay(table=table_info(row), deals=deals, frames=frames)
