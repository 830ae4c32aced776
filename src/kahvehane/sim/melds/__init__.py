"""The compiled models of the games of runs and groups."""
