"""The usta as a teacher: hints and reviews."""
