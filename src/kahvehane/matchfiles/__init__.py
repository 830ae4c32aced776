"""Tavla matches in the text that backgammon programs and sites exchange: `.mat`, also saved as `.txt`."""

from kahvehane.games.boards.tavla import GAME
from kahvehane.matchfiles.parsing import MOST_BYTES
from kahvehane.matchfiles.reading import MatchFile, read_match
from kahvehane.matchfiles.writing import write_match

__all__ = ["GAME", "MOST_BYTES", "MatchFile", "read_match", "write_match"]
