"""The bots' networks: their one format, their one inference kernel, and the shipped weights."""
