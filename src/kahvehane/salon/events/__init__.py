"""Tournaments and leagues. Pairing, standings and every change are pure functions of an `Event`."""
