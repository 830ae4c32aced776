"""The compiled models of the board games."""
