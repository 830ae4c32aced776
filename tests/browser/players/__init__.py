"""How a person plays each game on its screen. Each function makes one move if the screen offers one, and says so."""

from tests.browser.players import boards, matching, melds, tricks

PLAYERS = melds.PLAYERS | tricks.PLAYERS | matching.PLAYERS | boards.PLAYERS
"""By game: its player, and the numbers to type into the form for a short match."""
