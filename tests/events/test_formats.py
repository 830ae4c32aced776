"""Pairing and standings, as pure functions."""

import random
from collections import Counter
from itertools import combinations

import networkx
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from kahvehane.salon.events import entries, results, rounds, series, views
from kahvehane.salon.events.formats import format_of
from kahvehane.salon.events.model import Played, Result, is_bye
from kahvehane.salon.events.pairing import circle_round, swiss_pairs
from kahvehane.salon.events.spreadsheet import standings_csv
from kahvehane.salon.refusals import Conflict, Invalid
from tests.support.events import BY_SIDES, drawn, places, played_out, with_results

seeds, sides, short = st.integers(0, 2**16), st.integers(2, 6), st.sampled_from(["bots", "byes"])
counts = st.integers(2, 24) | st.integers(2, 300)


def by_luck(rng):
    return lambda entry: rng.randrange(10**6)


def withdrawing(rng, chance=0.04):
    def between(event):
        for entry in event.active:
            if rng.random() < chance:
                event = entries.withdrawn(event, entry.id)
        return event

    return between


def check_whole(event):
    """What holds of every event that is over."""
    for pairings in event.rounds:
        seated = [entry for pairing in pairings for entry in pairing.entries]
        assert pairings
        assert len(seated) == len(set(seated))
        assert all(
            len(each.entries) <= event.rules.sides and is_bye(each) == (not each.entries[1:]) for each in pairings
        )
    rows = views.standings(event)
    assert sorted(row.entry for row in rows) == sorted(entry.id for entry in event.field)
    assert [row.place for row in rows] == [1 + sum(other.place < row.place for other in rows) for row in rows]
    assert rounds.settled(event) == event


@settings(max_examples=40)
@example(300, 2, "byes", 0)
@given(counts, sides, short, seeds)
def test_in_a_knockout_just_the_top_half_of_each_table_go_on_unless_they_withdraw(count, sides, short, seed):
    rng = random.Random(seed)
    event = played_out(
        drawn("knockout", count, rng, BY_SIDES[sides], short_tables=short), by_luck(rng), withdrawing(rng)
    )
    check_whole(event)
    for number, (before, after) in enumerate(zip(event.rounds, event.rounds[1:], strict=False), 1):
        top = {
            entry
            for each in before
            for entry, place in zip(each.entries, each.result.places, strict=True)
            if place <= (len(each.entries) + 1) // 2 and event.by_id[entry].is_in(number)
        }
        assert {entry for each in after for entry in each.entries} == top


@settings(max_examples=25)
@given(counts, sides, short, seeds)
def test_the_strongest_wins_a_knockout_alone_and_a_bracket_has_byes_only_in_its_first_round(count, sides, short, seed):
    event = played_out(
        drawn("knockout", count, random.Random(seed), BY_SIDES[sides], short_tables=short), lambda id: id
    )
    assert [entry for entry, place in places(event).items() if place == 1] == [1]  # The lowest score wins this game.
    if sides == 2:
        assert len(event.rounds) == (count - 1).bit_length()
        assert sum(map(is_bye, event.pairings())) == sum(map(is_bye, event.rounds[0])) == 2 ** len(event.rounds) - count
    elif short == "bots":
        assert not any(map(is_bye, event.pairings()))


@settings(max_examples=25)
@example(300, 2, "byes", 0)
@example(299, 4, "byes", 0)
@given(st.integers(2, 24) | st.integers(2, 90), st.just(2) | sides, short, seeds)
def test_a_swiss_seats_all_who_are_there_and_gives_no_second_bye_before_everyones_first(count, sides, short, seed):
    rng = random.Random(seed)
    event = played_out(drawn("swiss", count, rng, BY_SIDES[sides], short_tables=short), by_luck(rng), withdrawing(rng))
    check_whole(event)
    had = Counter()
    for number, pairings in enumerate(event.rounds):
        there = {entry.id for entry in event.entries if entry.is_in(number)}
        assert {entry for each in pairings for entry in each.entries} == there
        had.update(each.entries[0] for each in pairings if is_bye(each))
        assert max(had[entry] for entry in there) - min(had[entry] for entry in there) <= 1
    met = Counter(frozenset(two) for each in event.pairings() for two in combinations(each.entries, 2))
    if count > 20 * sides:
        assert max(met.values()) == 1


@settings(max_examples=20)
@given(st.integers(2, 54), st.floats(0.3, 0.97), seeds)
def test_swiss_pairs_repeat_no_more_meetings_than_a_matching_of_the_whole_field_must(count, density, seed):
    rng, ranked = random.Random(seed), list(range(1, count + 1))
    new = networkx.Graph([two for two in combinations(ranked, 2) if rng.random() > density])
    met = {one: {other for other in ranked if not new.has_edge(one, other)} for one in ranked}
    pairs = swiss_pairs(ranked, {entry: 60 * ((count - entry) // 5) for entry in ranked}, met, Counter())
    assert sorted(entry for pair in pairs for entry in pair) == ranked
    assert sum(new.has_edge(*pair) for pair in pairs if pair[1:]) == len(networkx.max_weight_matching(new))


def test_a_swiss_sets_winners_against_winners_and_leaves_one_unbeaten():
    event = played_out(drawn("swiss", 32, random.Random(1)), lambda id: id)
    assert Counter(row.points for row in views.standings(event)) == {5: 1, 4: 5, 3: 10, 2: 10, 1: 5, 0: 1}


@settings(max_examples=15)
@example(300)
@given(counts)
def test_the_circle_has_everyone_meet_everyone_once_in_the_fewest_rounds(count):
    schedule = [circle_round(range(count), number) for number in range(count + 1)]
    assert sum(map(bool, schedule)) == count - 1 + count % 2
    assert all(len({entry for pair in pairs for entry in pair}) == 2 * len(pairs) for pairs in schedule)
    assert sorted(tuple(sorted(pair)) for pairs in schedule for pair in pairs) == list(combinations(range(count), 2))


@settings(max_examples=25)
@example(300, 2, "byes", 0, False)
@given(st.integers(2, 30), st.just(2) | sides, short, seeds, st.booleans())
def test_in_a_league_all_of_a_group_meet_with_withdrawals_and_a_latecomer(count, sides, short, seed, own_times):
    rng = random.Random(seed)
    choices = {"short_tables": short, "groups": -(-count // 9), "own_times": own_times}
    event = entries.names_entered(drawn("league", count, rng, BY_SIDES[sides], **choices), ["Geç Kalan"])
    event = played_out(event.with_entry(event.entries[-1].but(lot=0.5)), by_luck(rng), withdrawing(rng, 0.02))
    check_whole(event)
    tables = [each.entries for each in event.pairings() if each.stage == "points"]
    met = Counter(frozenset(two) for table in tables for two in combinations(table, 2))
    assert all(len({event.by_id[entry].group for entry in table}) == 1 for table in tables)
    assert all(met[frozenset((a.id, b.id))] for a, b in combinations(event.active, 2) if a.group == b.group)
    assert sides > 2 or max(met.values()) == 1


@pytest.mark.parametrize("groups", [2, 3, 4])
def test_the_best_two_of_each_group_go_on_and_do_not_meet_each_other_first(groups):
    event = played_out(drawn("league", 4 * groups, random.Random(groups), groups=groups), lambda id: id)
    best = [sorted(entry.id for entry in event.entries if entry.group == group)[-2:] for group in range(groups)]
    assert {entry for each in event.rounds[3] for entry in each.entries} == {entry for two in best for entry in two}
    assert not any(sorted(each.entries) in best for each in event.rounds[3])
    assert places(event)[4 * groups] == 1


def league_of(scores):
    """`scores` has a result for each two entries, the lower id first."""
    event = drawn("league", max(map(max, scores)), random.Random(0), own_times=True)
    for each in (each for each in list(event.pairings()) if not each.result):
        event = results.typed(event, each.id, scores.get(each.entries) or scores[each.entries[::-1]][::-1])
    return rounds.settled(event)


def test_a_leagues_ties_go_by_head_to_head_then_by_score_difference_and_else_are_shared():
    two_level = {(1, 2): (0, 1), (1, 3): (9, 0), (1, 4): (9, 0), (2, 3): (1, 0), (2, 4): (0, 1), (3, 4): (1, 0)}
    assert places(league_of(two_level)) == {2: 1, 1: 2, 3: 3, 4: 4}
    assert places(league_of({(1, 2): (5, 0), (2, 3): (5, 4), (1, 3): (3, 5)})) == {1: 1, 3: 2, 2: 3}
    assert places(league_of({(1, 2): (5, 0), (2, 3): (5, 0), (1, 3): (0, 5)})) == {1: 1, 2: 1, 3: 1}


def test_swiss_tie_breaks_are_the_rivals_points_and_those_of_the_rivals_beaten():
    event = played_out(drawn("swiss", 8, random.Random(0)), lambda id: id)
    rows = {row.entry: row for row in views.standings(event)}
    for entry, row in rows.items():
        rivals = [
            other for each in event.pairings() if entry in each.entries for other in each.entries if other != entry
        ]
        beaten = sum(rows[other].points for other in rivals if other < entry)
        assert row.tie_breaks == (sum(rows[other].points for other in rivals), beaten, 3 * entry - sum(rivals))


def test_a_third_place_match_parts_the_losing_semi_finalists():
    assert sorted(places(played_out(drawn("knockout", 8, random.Random(0)), int)).values()) == [1, 2, 3, 3, 5, 5, 5, 5]
    event = played_out(drawn("knockout", 8, random.Random(0), third_place=True), int)
    assert sorted(places(event).values()) == [1, 2, 3, 4, 5, 5, 5, 5]


def test_a_correction_undoes_just_the_pairings_that_followed_from_it_and_its_preview_says_so():
    event = played_out(drawn("knockout", 16, random.Random(0)), int)
    wrong = next(each for each in event.rounds[0] if 16 in each.entries)
    mended = rounds.settled(results.typed(event, wrong.id, wrong.result.scores[::-1]))
    preview = views.preview(event, mended)
    assert [16 in each["entries"] for each in preview["voided"]] == [True] * 3
    assert [min(wrong.entries) in each["entries"] for each in preview["drawn"]] == [True]
    assert {"entry": 16, "before": 1, "after": 9} in preview["places"]
    assert ([len(each) for each in mended.rounds], mended.over) == ([8, 4, 1], False)
    assert mended.rounds[2][0] in event.rounds[2]
    assert places(played_out(mended, int))[15] == 1
    same_winner = rounds.settled(results.typed(event, wrong.id, [score + 1 for score in wrong.result.scores]))
    assert same_winner.rounds[1:] == event.rounds[1:]


@settings(max_examples=12)
@given(st.sampled_from(["knockout", "league"]), st.integers(4, 20), st.integers(2, 4), seeds)
def test_after_any_corrections_the_knockout_is_the_one_that_the_right_results_would_have_given(
    format, count, sides, seed
):
    choices = {"groups": 2} if format == "league" else {}
    right = played_out(drawn(format, count, random.Random(seed), BY_SIDES[sides], **choices), int)
    event = played_out(drawn(format, count, rng := random.Random(seed), BY_SIDES[sides], **choices), by_luck(rng))
    while wrong := [each for each in event.pairings() if not is_bye(each) and each.result.scores != each.entries]:
        event = played_out(rounds.settled(results.cleared(event, rng.choice(wrong).id)), int)
    check_whole(event)
    assert places(event) == places(right)


def test_a_drawn_knockout_result_is_refused_unless_the_places_are_given():
    event = drawn("knockout", 2, random.Random(0))
    with pytest.raises(Invalid, match="decider"):
        results.typed(event, 1, [3, 3])
    assert places(rounds.settled(results.typed(event, 1, [3, 3], [2, 1])))[event.rounds[0][0].entries[1]] == 1


@pytest.mark.parametrize(
    ("best_of", "winners", "scores", "decision"),
    [
        (1, "=b", (0, 1), "played"),
        (1, "===", (0, 0), "lot"),
        (3, "aa", (2, 0), "played"),
        (3, "a=bb", (1, 2), "played"),
    ],
)
def test_a_series_goes_on_until_it_has_a_winner_and_no_longer(best_of, winners, scores, decision):
    event = drawn("knockout", 2, random.Random(0), best_of=best_of)
    pairing = event.rounds[0][0]
    for winner in winners:
        assert series.next_players(event.rules, pairing) == pairing.entries
        a, b = winner == "a", winner == "b"
        match = Played("table", pairing.entries, Result((int(a), int(b)), (1 + b, 1 + a), "played"))
        pairing = pairing.but(played=(*pairing.played, match))
    result = series.result_of(event, pairing)
    assert series.next_players(event.rules, pairing) == ()
    assert (result.scores, result.decision, sorted(result.places)) == (scores, decision, [1, 2])


def test_at_a_table_of_four_only_those_level_at_the_cut_play_the_decider():
    event = drawn("knockout", 8, random.Random(0), BY_SIDES[4])
    pairing = event.rounds[0][0]
    pairing = pairing.but(played=(Played("table", pairing.entries, Result((0, 5, 5, 9), (1, 2, 2, 4), "played")),))
    assert series.next_players(event.rules, pairing) == pairing.entries[1:3]


def test_a_latecomer_takes_a_bye_of_a_knockouts_first_round_or_is_too_late():
    event = entries.names_entered(drawn("knockout", 7, random.Random(0)), ["Geç Kalan"])
    assert [len(each.entries) for each in event.rounds[0]] == [2] * 4
    with pytest.raises(Conflict, match="too far"):
        entries.names_entered(event, ["Daha Geç"])
    assert places(played_out(event, int))[8] == 1


def test_a_swiss_latecomer_plays_from_the_next_round():
    event = entries.names_entered(drawn("swiss", 7, random.Random(0)), ["Geç Kalan"])
    event = rounds.next_drawn(with_results(event, int))
    assert [any(8 in each.entries for each in pairings) for pairings in event.rounds] == [False, True]


def test_those_who_had_yet_to_meet_someone_who_leaves_a_league_win_by_forfeit():
    event = drawn("league", 4, random.Random(0))
    event = played_out(entries.withdrawn(with_results(event, lambda id: -id), 4), lambda id: -id)
    assert {row.entry: row.points for row in format_of(event).standings(event)} == {1: 3, 2: 2, 3: 1, 4: 0}


def test_the_spreadsheet_is_as_turkish_excel_reads_it_and_names_stay_text():
    event = drawn("league", 4, random.Random(0))
    for id, name in enumerate(["=1+1", 'İpek; "Şef"', "1-2", "@Ali"], 1):
        event = entries.substituted(event, id, 0, name)
    lines = standings_csv(played_out(event, lambda id: min(id, 3)), {}, "tr").decode().split("\r\n")
    assert lines[0] == "\ufeffSıra;Ad;Puan;Maç;Galibiyet;Aralarındaki maçlar;Averaj;Sonneborn-Berger"
    assert sorted(lines[1:3]) == ["1;'1-2;2,5;3;2;0,5;3;2,25", "1;'@Ali;2,5;3;2;0,5;3;2,25"]
    assert lines[3:] == ['3;"İpek; ""Şef""";1;3;1;0;-1;0', "4;'=1+1;0;3;0;0;-5;0", ""]
