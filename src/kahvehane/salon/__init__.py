"""People and their tables. No HTTP and no SQL, and no game by name."""
