"""Matches that the engine plays, entered as their players would say them, give the engine's own sheet."""

import random
from collections import Counter
from dataclasses import astuple, replace

import pytest

from kahvehane import CHANCE, GAMES, Match
from kahvehane.engine.tiles import okey_for
from kahvehane.games import scorekeeper_for
from kahvehane.games.scorekeeping import KEEPERS
from tests.yazboz import telling

LEAST_MATCHES, MOST_MATCHES = 12, 400
"""After the least, they go on until every question has had an answer that counts."""
SHORT = {"deals": (2, 4), "points": (3, 20), "target": (1, 40), "floor": (-200, -100)}
UNSAID = ("hand", "most_cards")
"""Nobody says of how many pieces these are made."""
EAGER = ("finish", "show", "open", "meld", "add", "swap")
RANKS = "23456789TJQKA"


def any_table(game, rng):
    seats, options = rng.choice(game.seats), {}
    for option in game.options:
        if option.kind == "number":
            low, high = (3, 7) if game.id == "tavla" else SHORT[option.name]
            options[option.name] = min(option.high, max(option.low, rng.randint(low, high)))
        elif not option.seats or seats in option.seats:
            options[option.name] = rng.choice(option.values)
    return seats, options


def stacked(deal, match, rng):
    """With hands that are mostly runs or pairs, since those that are dealt fairly and played at random never finish."""
    *piles, stock = (pile.split() for pile in deal.removeprefix("deal ").split("|"))
    hands, shown = piles[: match.seats], piles[match.seats :]
    pool, wild = [*stock, *(piece for hand in hands for piece in hand)], okey_for(shown[0][0]) if shown else "JK"

    def place(piece):
        if piece in ("F", "JK"):
            return "?", 0
        return (piece[0], int(piece[1:])) if shown else (piece[1], RANKS.index(piece[0]))

    for hand in hands:
        runs, twins = sorted(set(pool), key=place), sorted(pool, key=place)
        whole = [piece for piece in runs if piece[0] == runs[-1][0]]
        order = rng.choice([runs, twins, rng.sample(pool, len(pool))])
        wanted = order[rng.randrange(len(order) - len(hand)) :] if rng.random() < 0.8 else [*whole, whole[0]]
        wanted = [wild] * rng.choice([0, 0, 1, 2]) + wanted + pool
        for at in range(len(hand)):
            hand[at] = next(piece for piece in wanted if piece in pool)
            wanted.remove(hand[at])
            pool.remove(hand[at])
    rng.shuffle(pool)
    return "deal " + " | ".join(map(" ".join, (*hands, *shown, pool)))


def any_move(match, seat, rng):
    legal = match.legal(seat)
    if match.game.family == "melds":
        eager = [move for move in legal if move.startswith(EAGER)]
        return rng.choice(eager if eager and rng.random() < 0.8 else legal)
    if match.game.id == "tavla" and rng.random() < 0.02:
        return rng.choice(match.concessions(seat) or legal)
    if "claim" in legal[-1]:
        lone = match.view(seat)["pile"][0]
        return next((move for move in legal if move.startswith(f"claim {lone[0]}")), rng.choice(legal))
    if "cube hold" in legal:
        return "cube double" if rng.random() < 0.1 else "cube hold"
    return rng.choice(legal)


def deals_of(match, rng):
    """Plays the match, and yields the moves of each deal as soon as it is written."""
    lines, rows = [], 0
    while not match.over:
        seat = rng.choice(match.turn) if match.turn else CHANCE
        move = any_move(match, seat, rng) if match.turn else match.draw_chance(rng)
        if seat == CHANCE and match.game.family == "melds":
            move = stacked(move, match, rng)
        (match.concede if move.startswith("concede") else match.play)(seat, move)
        lines.append(f"{seat} {move}")
        if len(match.sheet.rows) > rows:
            yield lines
            lines, rows = [], rows + 1


def latest_row(sheet):
    """Fines are written in the order in which they fell, which nobody remembers."""
    cells = ((replace(item, count=0) if item.code in UNSAID else item for item in cell) for cell in sheet.rows[-1])
    return [Counter(map(astuple, cell)) for cell in cells]


@pytest.mark.parametrize("id", KEEPERS)
def test_a_match_told_to_the_scorer_has_the_sheet_the_end_and_the_places_that_it_has_online(id):
    game, rng, asked, said = GAMES[id], random.Random(id), set(), set()
    for played in range(MOST_MATCHES):
        if played >= LEAST_MATCHES and said == asked:
            break
        match = Match(id, *any_table(game, rng), manual_chance=True)
        keeper = scorekeeper_for(game, match.seats, dict(match.options))
        asked |= {question.name for question in keeper.questions}
        for lines in deals_of(match, rng):
            answers = getattr(telling, id)(match._state, lines)
            assert keeper.expected().items() <= answers.items()
            assert not [key for key, values in keeper.ruled_out().items() if answers.get(key) in values]
            keeper.write(answers)
            assert latest_row(keeper.match.sheet) == latest_row(match.sheet), (match.options, answers)
            assert (keeper.match.sheet.totals, keeper.match.winners) == (match.sheet.totals, match._state.winners)
            said |= {key.partition(".")[0] for key, answer in answers.items() if answer}
        assert keeper.match.places() == match._state.places()
    assert said == asked


@pytest.mark.parametrize("id", KEEPERS)
def test_an_option_that_a_sheet_hides_is_one_of_its_game(id):
    assert set(KEEPERS[id].unscored) <= {option.name for option in GAMES[id].options}
