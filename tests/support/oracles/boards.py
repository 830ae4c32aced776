from kahvehane.games.boards.domino import TILES, precedence
from tests.support.oracles.oracle import Oracle, flat, others


def tavla_pieces(state):
    assert not any(state.board[0][point] and state.board[1][25 - point] for point in range(1, 25))
    return [seat for seat, side in enumerate(state.board) for count in side for _ in range(count)]


def domino_pieces(state):
    return flat([*state.hands, state.pool, *state.arms, [state.first] if state.first else []])


def domino_hidden(state, viewer):
    """Not the opening tile, which is announced, nor those above it, which everyone knows were left in the pool."""
    unseen = state.pool + (others(state.hands, viewer) if state.turn else [])
    return [tile for tile in unseen if not state.opening or precedence(tile) < precedence(state.opening)]


def dokuz_tas_pieces(state):
    standing = [point for point in flat(state.stones) if point]
    assert len(set(standing)) == len(standing)
    return [seat for seat, placed in enumerate(state.stones) for _ in range(max(9, len(placed)))]


ORACLES = {
    "tavla": Oracle((0, 1) * 15, tavla_pieces, None, {"target": 1}),
    "domino": Oracle(TILES, domino_pieces, domino_hidden, {"target": 100}),
    "dokuz_tas": Oracle((0, 1) * 9, dokuz_tas_pieces, None, {"quiet_limit": 30}),
}
