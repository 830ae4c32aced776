"""The usta as a teacher: the best moves of a position with their figures and a reason, and reviews of matches."""
