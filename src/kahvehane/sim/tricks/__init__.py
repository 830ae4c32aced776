"""The compiled models of the trick games."""
