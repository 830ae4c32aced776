"""One table: its state, policy, seating, moves, clocks, scheduler, views, feed and chat."""
