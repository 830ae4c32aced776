"""The shared harness: what holds for every game in the catalogue, at every table that it allows."""

import copy
import json
import pickle
import random
from collections import Counter
from contextlib import suppress
from itertools import chain, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kahvehane import CHANCE, GAMES, LEVELS, BadRecord, Bot, IllegalMove, Match, replay
from tests.support.matches import random_play, refusal, tables, words_in
from tests.support.oracles import ORACLES, hidden_from

every_table = pytest.mark.parametrize(("game", "seats", "options"), list(tables()))
every_game = pytest.mark.parametrize("game", GAMES)


def all_views(match):
    return [match.view(viewer) for viewer in (*range(match.seats), None)]


def moments(game, seats, options, every, count):
    """Positions from the first deals of a random match, and from more matches if that one is too short."""
    plays = (random_play(Match(game, seats, options, manual_chance=True), seed) for seed in range(every, every + count))
    return islice(chain.from_iterable(islice(play, 1, None) for play in plays), 0, every * count - 1, every)


def twin_of(match, hidden, rng):
    """The same moves after a deal in which some hidden pieces changed places; None if the moves allow no such deal."""
    record = match.record()
    at = max(number for number, line in enumerate(record["moves"]) if line.startswith("chance deal"))
    words = record["moves"][at].split()
    places = [place for place, word in enumerate(words) if word in hidden]
    for count in (len(places), *[min(4, len(places))] * 5, *[2] * 5):
        chosen, twin = rng.sample(places, count), list(words)
        for place, source in zip(chosen, chosen[1:] + chosen[:1], strict=True):
            twin[place] = words[source]
        record["moves"][at] = " ".join(twin)
        with suppress(BadRecord):
            return replay(record)
    return None


@every_table
def test_random_play_conserves_the_pieces_ends_and_replays(game, seats, options):
    match, oracle = Match(game, seats, options, seed=1), ORACLES[game]
    pack, rows, scores = Counter(oracle.pack_for(seats)), 0, match.scores
    for count, _ in enumerate(random_play(match)):
        assert count < 200_000
        assert Counter(oracle.pieces(match._state)) == pack
        assert match.turn == tuple(sorted(set(match.turn)))
        assert bool(match.turn) != match.over
        assert match.scores == scores or len(match.sheet.rows) > rows
        rows, scores = len(match.sheet.rows), match.scores
    assert match.winners == tuple(sorted(set(match.winners)))
    best = min if match.lowest_wins else max
    losers = [seat for seat in range(seats) if seat not in match.winners]
    assert all(match.places[winner] < match.places[loser] for winner in match.winners for loser in losers)
    if losers:
        assert match.scores[min(losers, key=match.places.__getitem__)] == best(match.scores[seat] for seat in losers)
    if losers and match.winners and not options.get("king"):
        assert best(match.scores) in [match.scores[winner] for winner in match.winners]
    again = replay(json.loads(json.dumps(match.record())))
    assert (again.record(), again.sheet, all_views(again)) == (match.record(), match.sheet, all_views(match))
    assert refusal(match, "pass", seat=0) == "match_over"


@every_table
def test_every_listed_move_is_accepted_and_a_refusal_changes_nothing(game, seats, options):
    met, rng = set(), random.Random(2)
    for match in moments(game, seats, options, every=5, count=30):
        for seat in range(seats):
            legal = match.legal(seat)
            assert bool(legal) == (seat in match.turn)
            assert len(set(legal)) == len(legal)
            assert match.view(seat)["legal"] == legal
            for move in legal:
                assert move.split()[0] in GAMES[game].verbs
                copy.deepcopy(match).play(seat, move)
            met.update(legal)
            unlisted = sorted(move for move in met.difference(legal) if not move.startswith("open "))
            for move in rng.sample(unlisted, min(3, len(unlisted))):
                refusal(match, move, seat)
    assert met


@every_table
def test_twin_worlds_give_a_viewer_equal_views_and_a_bot_an_equal_move(game, seats, options):
    rng, twins = random.Random(3), 0
    for match in moments(game, seats, options, every=7, count=12):
        if ORACLES[game].hidden is None:
            private = ("seat", "legal", "concessions")
            shared = [{key: view[key] for key in view if key not in private} for view in all_views(match)]
            assert shared == [shared[0]] * len(shared)
            twins += 1
        for viewer in (*range(seats), None):
            view, hidden = match.view(viewer), hidden_from(match, viewer)
            assert not hidden & words_in(view)
            if len(hidden) > 1 and (twin := twin_of(match, hidden, rng)):
                twins += 1
                assert twin.view(viewer) == view
                if viewer in match.turn:
                    bot = Bot(game, "usta", seed=4, effort=0.01)
                    assert bot.choose(twin.view(viewer)) == bot.choose(view)
    assert twins >= 5


@every_table
def test_bots_of_every_level_make_legal_moves_from_a_view_that_went_over_the_wire(game, seats, options):
    match = Match(game, seats, options, seed=5)
    bots = [Bot(game, level, seed=6, effort=0.01) for level in LEVELS]
    for count in range(90):
        if match.turn:
            view = json.loads(json.dumps(match.view(match.turn[0])))
            move = bots[count % len(bots)].choose(view)
            assert view == match.view(match.turn[0])
            match.play(match.turn[0], move)


@every_game
def test_a_view_is_plain_json_and_a_caller_who_scribbles_on_it_changes_nothing(game):
    def scribble(value):
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                scribble(part)
            value.clear()

    for match in islice(random_play(Match(game, manual_chance=True)), 0, 120, 3):
        views = all_views(match)
        kept = json.loads(json.dumps(views))
        assert views == kept
        scribble(views)
        assert all_views(match) == kept


@every_game
@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda match: pickle.loads(pickle.dumps(match))])
def test_a_copy_goes_its_own_way_and_meets_the_same_luck(game, duplicate):
    match = Match(game, options=ORACLES[game].short, seed=7)
    list(islice(random_play(match), 8))
    before, twin = (match.record(), all_views(match)), duplicate(match)
    list(random_play(twin))
    assert (match.record(), all_views(match)) == before
    list(random_play(match))
    assert match.record() == twin.record()


@every_game
@given(data=st.data())
def test_any_text_is_played_or_refused_and_never_crashes(game, data):
    match = Match(game, manual_chance=True)
    list(islice(random_play(match), data.draw(st.integers(1, 12))))
    verb = data.draw(st.sampled_from([*GAMES[game].verbs, "deal", "roll", "opening", ""]))
    words = data.draw(st.lists(st.text(max_size=4) | st.sampled_from(["AS", "R7", "6", "13", "bar", "|", "²", "to"])))
    before, move = match.record(), " ".join([verb, *words])
    try:
        match.play(match.turn[0] if match.turn else CHANCE, move)
    except IllegalMove:
        assert match.record() == before
    else:
        assert match.record()["moves"][-1].endswith(move)


@every_game
def test_a_match_prints_its_sheet_and_no_hidden_piece_within_a_terminals_width(game):
    for match in moments(game, None, {}, every=11, count=8):
        for viewer in (0, None):
            text = str(match) if viewer is None else match.show(viewer)
            assert text.startswith(GAMES[game].name)
            assert ["total", *map(str, match.sheet.totals)] in [line.split() for line in text.splitlines()]
            assert max(map(len, text.splitlines())) <= 100
            assert set(match.view(viewer).get("hand", ())) <= set(text.split())
            assert not (ORACLES[game].hidden and hidden_from(match, viewer) & set(text.replace(",", " ").split()))


@every_game
def test_a_match_that_is_forked_for_every_move_goes_as_one_that_is_not_and_leaves_each_parent_as_it_was(game):
    match = Match(game, manual_chance=True)
    forked, played = match.fork(), 0
    for _ in islice(random_play(match), 200):
        lines, parent, before = match.record()["moves"][played:], forked, pickle.dumps(forked)
        forked, played = parent.fork(), played + len(lines)
        forked.restore(lines)
        assert all_views(pickle.loads(before)) == all_views(parent)
        assert all_views(forked) == all_views(match)
