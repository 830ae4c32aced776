"""For each game, where its pieces are and which a viewer cannot know, read from the whole state and never from a view.

The shared harness fails for a game that has no entry here.
"""

from tests.support.oracles import boards, matching, melds, tricks

ORACLES = melds.ORACLES | tricks.ORACLES | matching.ORACLES | boards.ORACLES


def hidden_from(match, viewer):
    """The pieces of which this viewer has seen no copy."""
    oracle = ORACLES[match.game.id]
    unseen = oracle.hidden(match._state, viewer) if oracle.hidden else []
    return {piece for piece in unseen if unseen.count(piece) == oracle.pack_for(match.seats).count(piece)}
