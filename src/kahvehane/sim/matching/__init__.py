"""The compiled models of the games of matching and shedding."""
