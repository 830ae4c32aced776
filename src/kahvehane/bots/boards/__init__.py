"""Bots for the games on a board."""
