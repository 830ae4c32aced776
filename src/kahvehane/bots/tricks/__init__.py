"""Bots for the games of tricks."""
