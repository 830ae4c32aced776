from tests.support.oracles.oracle import Oracle


def tavla_pieces(state):
    assert not any(state.board[0][point] and state.board[1][25 - point] for point in range(1, 25))
    return [seat for seat, side in enumerate(state.board) for count in side for _ in range(count)]


ORACLES = {
    "tavla": Oracle((0, 1) * 15, tavla_pieces, None, {"target": 1}),
}
