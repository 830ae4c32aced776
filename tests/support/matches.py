"""Setting up and playing matches in tests."""

import json
import random
import re

import pytest

from kahvehane import CHANCE, GAMES, IllegalMove, Match
from kahvehane.engine.cards import PACK


def dealt(game, piles, sizes, pack=PACK, **options):
    """A match whose piles begin as written, parted by bars, and are filled up to `sizes` with the rest of the pack."""
    match = Match(game, seats=options.pop("seats", None), options=options, manual_chance=True)
    match.play(CHANCE, deal_move(piles, sizes, pack))
    return match


def deal_move(piles, sizes, pack=PACK):
    given = [pile.split() for pile in piles.split("|")]
    given += [[] for _ in sizes[len(given) :]]
    rest = list(pack)
    for piece in (piece for pile in given for piece in pile):
        rest.remove(piece)
    for pile, size in zip(given, sizes, strict=True):
        pile += [rest.pop(0) for _ in range(size - len(pile))]
    return "deal " + " | ".join(map(" ".join, given))


def play(match, *moves):
    """Each move is made by the first seat in turn, or by chance if it is due."""
    for move in moves:
        match.play(match.turn[0] if match.turn else CHANCE, move)
    return match


def play_cards(match, cards):
    return play(match, *(f"play {card}" for card in cards.split()))


def refusal(match, move, seat=None):
    """The code with which a move is refused, having checked that nothing changed."""
    before = match.record(), [match.view(each) for each in range(match.seats)]
    with pytest.raises(IllegalMove) as caught:
        match.play((match.turn[0] if match.turn else CHANCE) if seat is None else seat, move)
    assert (match.record(), [match.view(each) for each in range(match.seats)]) == before
    return caught.value.code


def random_play(match, seed=0):
    """Yield the match before each move, chance's included, and once more at its end."""
    rng = random.Random(seed)
    while not match.over:
        yield match
        if match.turn:
            seat = rng.choice(match.turn)
            match.play(seat, rng.choice(match.legal(seat)))
        else:
            match.play(CHANCE, match.draw_chance(rng))
    yield match


def finish_deal(match, pick=lambda legal: legal[0]):
    while match.turn:
        play(match, pick(match.legal(match.turn[0])))
    return match


def items(match, side, deal=-1):
    return {item.code: item.points for item in match.sheet.rows[deal][side]}


def words_in(value):
    return set(re.findall(r"[*\w-]+", json.dumps(value)))


def tables():
    """Every game at every number of seats, every preset, and every option at each of its values or extremes."""
    for game in GAMES.values():
        setups = [(seats, {}) for seats in game.seats]
        setups += [(preset.seats, dict(preset.options)) for preset in game.presets]
        for option in game.options:
            seats = option.seats[0] if option.seats else game.usual_seats
            values = (*option.values, option.low, option.high)
            setups += [(seats, {option.name: value}) for value in values if value not in (None, option.default)]
        for seats, options in {repr(setup): setup for setup in setups}.values():
            name = "-".join([game.id, str(seats), *(f"{key}={value}" for key, value in options.items())])
            yield pytest.param(game.id, seats, options, id=name)
