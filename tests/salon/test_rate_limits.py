"""Rates, crowds and password guesses, on a clock of the test's own."""

from contextlib import ExitStack, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kahvehane.salon.accounts.login_throttle import LoginThrottle
from kahvehane.salon.rate_limits import LEAST_SWEEP, ConcurrencyLimiter, RateLimiter
from kahvehane.salon.refusals import Invalid, TooMany, Unauthenticated


def guess(a_try, right=False):
    """Whether the password was looked at."""
    try:
        with suppress(Unauthenticated), a_try:
            if not right:
                raise Unauthenticated("wrong_password", "no")
    except TooMany:
        return False
    return True


@given(times=st.integers(1, 300), seconds=st.integers(1, 3600), now=st.floats(0, 2e9))
def test_the_stated_number_pass_at_once_and_the_next_after_the_stated_wait(times, seconds, now):
    limiter = RateLimiter(times, seconds, "knocks")
    for _ in range(times):
        limiter.admit("ayşe", now)
    with pytest.raises(TooMany, match=f"at most {times} knocks in {seconds} seconds") as refused:
        limiter.admit("ayşe", now)
    limiter.admit("can", now)
    limiter.admit("ayşe", now + refused.value.retry_after)


@given(pauses=st.lists(st.floats(0, 3), max_size=60))
def test_no_pattern_of_calls_beats_the_burst_and_the_rate(pauses):
    limiter, now, admitted = RateLimiter(5, 10, "knocks"), 0, []
    for pause in pauses:
        with suppress(TooMany):
            limiter.admit("", now := now + pause)
            admitted.append(now)
    assert all(
        later - first >= (count - 5.02) * 2
        for at, first in enumerate(admitted)
        for count, later in enumerate(admitted[at:], 1)
    )


def test_keys_that_owe_nothing_are_forgotten_and_a_debtor_is_not():
    limiter = RateLimiter(1, 1, "knocks")
    for _ in range(99_999):
        limiter.charge("debtor", 0)
    for second in range(10 * LEAST_SWEEP):
        limiter.admit(second, second)
    assert len(limiter) <= LEAST_SWEEP
    assert limiter.wait("debtor", second)


def test_a_place_in_a_crowd_comes_free_when_its_holder_leaves():
    crowd = ConcurrencyLimiter(2, "sitters")
    with crowd.place("bench"):
        with (
            crowd.place("bench"),
            crowd.place("stool"),
            pytest.raises(TooMany, match="at most 2 sitters"),
            crowd.place("bench"),
        ):
            pass
        with crowd.place("bench"):
            pass


def test_right_passwords_are_never_counted():
    guesses = LoginThrottle()
    assert all(guess(guesses.from_address("café", "ayşe", 0), right=True) for _ in range(200))


def test_a_try_that_fails_for_another_reason_is_not_counted():
    guesses = LoginThrottle()
    for _ in range(20):
        with pytest.raises(Invalid), guesses.with_proof("ayşe", 0):
            raise Invalid("short_password", "no")


def test_guesses_sent_all_at_once_are_counted_before_any_is_checked():
    guesses = LoginThrottle()
    with ExitStack() as pending:
        for _ in range(10):
            pending.enter_context(guesses.from_address("far", "ayşe", 0))
        assert not guess(guesses.from_address("far", "ayşe", 0))


def test_one_address_cannot_try_a_password_on_every_nickname():
    guesses = LoginThrottle()
    assert sum(guess(guesses.from_address("far", str(nickname), 0)) for nickname in range(500)) == 100


def test_many_addresses_get_two_guesses_each_and_the_owner_still_gets_in_after_a_slip():
    guesses = LoginThrottle()
    looked_at = [sum(guess(guesses.from_address(str(bot), "ayşe", 0)) for _ in range(20)) for bot in range(50)]
    assert looked_at == [10] * 3 + [2] * 47
    assert guess(guesses.from_address("home", "ayşe", 0))
    assert guess(guesses.from_address("home", "ayşe", 0), right=True)
