"""Bots for the games of matching and shedding cards."""
