"""People: their nicknames, sessions, bot accounts, login throttle and erasure."""
