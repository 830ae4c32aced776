from kahvehane import Bot


def answers(match, level, effort=0.2):
    """The moves that bots of a few seeds make for the seat in turn."""
    view = match.view(match.turn[0])
    return {Bot(match.game.id, level, seed, effort).choose(view) for seed in range(4)}
