"""Bots for the games of runs and groups."""
