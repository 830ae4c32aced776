"""A club's own salon: its name, notice and house rules, and its member list."""
