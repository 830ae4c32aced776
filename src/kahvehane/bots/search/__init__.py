"""What the searching bots share: sampled worlds, rollouts in them, and what a result is worth in the match."""
