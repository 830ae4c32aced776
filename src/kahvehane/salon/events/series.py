"""From the matches of one pairing to its result: best of three, and deciders after a drawn knockout match."""

from collections import Counter
from collections.abc import Collection, Sequence

from kahvehane.salon.events.formats.knockout import going_on
from kahvehane.salon.events.model import Event, Pairing, Played, Result, Rules
from kahvehane.salon.events.standings import WIN, places_by, shares

MOST_DECIDERS = 2
"""The most deciders of a pairing. After so many more draws, the lots decide."""


def length_of(rules: Rules, pairing: Pairing) -> int:
    return 1 if pairing.stage == "points" else rules.best_of


def next_players(rules: Rules, pairing: Pairing) -> tuple[int, ...]:
    """The entries that must play another match; none once the pairing is decided."""
    merits, to_come = _merits(rules, pairing), length_of(rules, pairing) - len(pairing.played)
    present = tuple(entry for entry in pairing.entries if merits[entry][0])
    if len(present) < min(2, len(pairing.entries)):
        return ()
    if to_come > 0 and not (len(present) == 2 and abs(merits[present[0]][1] - merits[present[1]][1]) > to_come * WIN):
        return present
    return _level_at_the_cut(pairing, merits) if to_come > -MOST_DECIDERS else ()


def result_of(event: Event, pairing: Pairing) -> Result:
    """The result of a pairing that is decided. A best of three is scored in matches won."""
    merits = _merits(event.rules, pairing)
    whole = [match for match in pairing.played if len(match.entries) == len(pairing.entries)][-1]
    scores, decision = dict(zip(whole.entries, whole.result.scores, strict=True)), whole.result.decision
    if length_of(event.rules, pairing) > 1:
        wins = Counter(entry for match in pairing.played for entry, points in _points(match).items() if points == WIN)
        scores = {entry: wins[entry] for entry in pairing.entries}
    level = _level_at_the_cut(pairing, merits)
    places = places_by([(merits[entry], -event.by_id[entry].lot * (entry in level)) for entry in pairing.entries])
    absent = tuple(entry for entry in pairing.entries if not merits[entry][0])
    return Result(tuple(scores[entry] for entry in pairing.entries), places, "lot" if level else decision, absent)


def forfeit(rules: Rules, entries: Sequence[int], came: Collection[int]) -> Played:
    """A match that too few came to. It is written 1-0, or 0-1 where the lowest score wins."""
    scores = tuple(int((entry in came) != rules.lowest_wins) for entry in entries)
    absent = tuple(entry for entry in entries if entry not in came)
    return Played(
        None, tuple(entries), Result(scores, places_by([entry in came for entry in entries]), "forfeit", absent)
    )


def _points(match: Played) -> Counter[int]:
    points = Counter[int]()
    for (entry, _), share in shares(match.entries, match.result).items():
        points[entry] += share
    return points


def _merits(rules: Rules, pairing: Pairing) -> dict[int, tuple[int, ...]]:
    """By entry: whether it came to every match, its points from the series, and those from each decider."""
    length, points = length_of(rules, pairing), list(map(_points, pairing.played))
    absent = {entry for match in pairing.played for entry in match.result.absent}
    return {
        entry: (
            entry not in absent,
            sum(each[entry] for each in points[:length]),
            *(each[entry] for each in points[length:]),
        )
        for entry in pairing.entries
    }


def _level_at_the_cut(pairing: Pairing, merits: dict[int, tuple[int, ...]]) -> tuple[int, ...]:
    """The entries who came and are level, if only some of them can go on."""
    if pairing.stage == "points":
        return ()
    last_in, first_out = sorted(merits.values(), reverse=True)[going_on(pairing) - 1 :][:2]
    return tuple(entry for entry in pairing.entries if merits[entry] == last_in == first_out and last_in[0])
