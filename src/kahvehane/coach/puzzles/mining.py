"""Mining puzzles from the bots' play: a çırak goes wrong, and a much longer search on another seed bears that out."""

import math
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from kahvehane.bots import Bot
from kahvehane.coach.figures import evaluator_for
from kahvehane.coach.plays import Play, goes_on, verb_of
from kahvehane.coach.puzzles import CLEAR, Puzzle, outcome
from kahvehane.engine.match import CHANCE, Match
from kahvehane.games import GAMES

PLAYING = 0.02
"""The effort of the ustas whose deals are searched."""
PASSES = ((0.03, None), (0.3, None), (3, 3))
"""Each is an effort, and how many of the plays that did best in the one before it weighs, if not all."""
LAYING = ("open", "meld", "add", "swap", "undo", "show")
"""Where one of these is legal a turn has several right orders, and so makes no puzzle."""
MOST_A_DEAL = 3
MOST_BARE = 0.25
"""The share of answers that are one word, such as `take`, and so easily guessed."""
EASIEST, HARDEST, KALFAS = 1200, 1800, 3
"""The difficulty of a puzzle that all of so many kalfas solve, and of one that none does."""
EASIER_IF_TWICE_AS_CLEAR = 150


def mine(game: str, seed: int) -> Iterator[Puzzle]:
    """Yield puzzles without end."""
    found = bare = 0
    for deal in count():
        rng = Random(f"puzzles {game} {seed} {deal}")
        positions = list(_positions(game, rng))
        rng.shuffle(positions)
        wanted = (match for match, play in positions if " " in play[0] or bare < MOST_BARE * found)
        for puzzle in islice(filter(None, (_puzzle(match, rng) for match in wanted)), MOST_A_DEAL):
            found, bare = found + 1, bare + (" " not in puzzle.answer[0])
            yield puzzle


def _positions(game: str, rng: Random) -> Iterator[tuple[Match, Play]]:
    """The positions of a match's first deal in which a çırak would not make the usta's play, with that play."""
    match = Match(GAMES[game], manual_chance=True)
    usta, cirak = Bot(game, "usta", rng.getrandbits(64), PLAYING), Bot(game, "cirak", rng.getrandbits(64))
    while not match.sheet.rows:
        if match.chance_due:
            match.play(CHANCE, match.draw_chance(rng))
            continue
        play, is_laying = _play_of(usta, match), any(verb_of(move) in LAYING for move in match.legal(match.turn[0]))
        if not is_laying and outcome(match, play) != outcome(match, _play_of(cirak, match)):
            yield match.copy(), play
        for move in play:
            match.play(match.turn[0], move)


def _play_of(bot: Bot, match: Match) -> Play:
    match, seat = match.fork(), match.turn[0]
    play = [bot.choose(match.view(seat))]
    while goes_on(match.game.id, play[-1]):
        match.play(seat, play[-1])
        if seat not in match.turn:
            break
        play.append(bot.choose(match.view(seat)))
    return play


def _puzzle(match: Match, rng: Random) -> Puzzle | None:
    game, view = match.game.id, match.view(match.turn[0])
    evaluator, answers, lead = evaluator_for(game), set(), 0.0
    if len(plays := evaluator.plays(view)) < 2:
        return None
    for effort, most in PASSES:
        figures = evaluator.weigh(view, plays := plays[:most], effort, Random(rng.getrandbits(64)))
        ranked = sorted(zip((each.points for each in figures), plays, strict=True), reverse=True)
        plays, lead = [play for _, play in ranked], ranked[0][0] - ranked[1][0]
        answers.add(outcome(match, plays[0]))
        if lead < CLEAR[game] or len(answers) > 1:
            return None
    if outcome(match, _play_of(Bot(game, "usta", rng.getrandbits(64)), match)) not in answers:
        return None  # The usta minds the match as well as the points, and his hint must not deny the answer.
    return Puzzle(game, tuple(match.record()["moves"]), tuple(plays[0]), _difficulty(match, plays[0], lead, rng))


def _difficulty(match: Match, answer: Sequence[str], lead: float, rng: Random) -> int:
    kalfas = [Bot(match.game.id, "kalfa", rng.getrandbits(64)) for _ in range(KALFAS)]
    missed = sum(outcome(match, _play_of(kalfa, match)) != outcome(match, answer) for kalfa in kalfas) / KALFAS
    clearness = min(2, math.log2(lead / CLEAR[match.game.id]))
    return round(EASIEST + (HARDEST - EASIEST) * missed - EASIER_IF_TWICE_AS_CLEAR * (clearness - 1))
