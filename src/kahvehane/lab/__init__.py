"""The laboratory: bots measured against each other."""
