"""What every game shares: the contract of a game, the match that runs one, its record, and the pieces."""
