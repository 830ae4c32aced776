"""The properties of ratings, over every number of seats, partnerships, ties and walk-outs."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from kahvehane.engine.game import Customs
from kahvehane.engine.sheet import PARTNERS, alone
from kahvehane.salon.history.ratings import rate_match, rating
from kahvehane.store.rows import Chair, MatchRow, Policy, Standing, Terms

skills = st.just(Standing()) | st.builds(Standing, mu=st.floats(-5, 55), sigma=st.floats(0.5, 25 / 3))


@st.composite
def finished_matches(draw):
    """A counted match that was played to its end, perhaps by bots in leavers' chairs, and its people's standings."""
    sides = draw(st.sampled_from([PARTNERS, *map(alone, range(2, 7))]))
    seats = sum(map(len, sides))
    scores = draw(st.lists(st.integers(0, 3), min_size=len(sides), max_size=len(sides)))
    by_seat = {
        seat: 1 + sum(other > score for other in scores)
        for side, score in zip(sides, scores, strict=True)
        for seat in side
    }
    leavers = draw(st.lists(st.integers(0, seats - 1), unique=True, max_size=seats - 1))
    forfeit = draw(st.sampled_from(["early", "late"]))
    result = {
        "ending": "played",
        "sheet": {"sides": sides},
        "winners": [seat for seat in range(seats) if by_seat[seat] == 1],
        "places": [by_seat[seat] for seat in range(seats)],
        "substantial": True,
    }
    chairs = tuple(Chair(seat, bot="kalfa") if seat in leavers else Chair(seat, str(seat)) for seat in range(seats))
    departed = tuple(
        Chair(seat, str(seat), exit="left", forfeit=None if at else forfeit) for at, seat in enumerate(leavers)
    )
    terms = Terms("kalfa", "normal", True, 20)
    row = MatchRow(
        "id", "code", 1, "game", 1, {}, terms, Policy(), chairs, departed=departed, counted=True, result=result
    )
    return row, {str(seat): draw(skills) for seat in range(seats)}


def judged(row, before):
    results, after = rate_match(row, Customs(), before, set())
    for each in results:
        old, new = before[each.person], after.get(each.person, before[each.person])
        assert each.rating_change == rating(new.mu, new.sigma) - rating(old.mu, old.sigma)
    assert sorted(each.person for each in results) == sorted(before)
    return {each.person: each for each in results}


@settings(max_examples=600)
@given(finished_matches())
def test_leaving_or_coming_last_never_raises_the_figure_and_winning_never_lowers_it(match):
    row, before = match
    results = judged(row, before)
    last = max(each.place for each in results.values())
    for person, each in results.items():
        if person not in row.people or each.place == last > 1:
            assert each.rating_change <= 0
        if each.won and last > 1:
            assert each.rating_change >= 0


@settings(max_examples=600)
@given(finished_matches().filter(lambda match: match[0].departed))
def test_after_a_walk_out_only_its_maker_can_lose_only_winners_can_gain_and_the_maker_alone_is_last(match):
    row, before = match
    results = judged(row, before)
    walker = results.pop(row.departed[0].person)
    assert (walker.points, walker.won) == (-15, False)
    for each in results.values():
        assert (each.points, each.place < walker.place) == (0, True)
        assert each.rating_change >= 0 if each.won else each.rating_change == 0


@given(finished_matches().filter(lambda match: match[0].departed))
def test_a_walk_out_before_enough_has_been_played_earns_the_others_nothing(match):
    row, before = match
    row = replace(row, result=row.result | {"ending": "walkover", "substantial": False})
    assert list(rate_match(row, Customs(), before, set())[1]) == [row.departed[0].person]


@given(finished_matches().filter(lambda match: not match[0].departed))
def test_among_newcomers_the_winners_gain_and_somebody_loses(match):
    row, before = match
    results = judged(row, dict.fromkeys(before, Standing())).values()
    if max(each.place for each in results) > 1:
        assert all(each.rating_change > 0 for each in results if each.won)
        assert any(each.rating_change < 0 for each in results)
