"""Every compiled model against its rules, move for move, and against what a seat may know."""

import random
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from kahvehane import CHANCE, GAMES, Bot, Match, lab
from kahvehane.bots.search.sampler import fair_worlds
from kahvehane.sim import model_of
from kahvehane.sim.chance import below
from kahvehane.sim.contract import NONE, UNDECIDED
from kahvehane.sim.tables import DEAL, WAIT, Tables
from tests.games.test_every_game import all_views, twin_of
from tests.support.matches import tables
from tests.support.oracles import ORACLES, hidden_from

every_table = pytest.mark.parametrize(("game", "seats", "options"), list(tables()))
every_game = pytest.mark.parametrize("game", GAMES)
with_secrets = pytest.mark.parametrize("game", [game for game in GAMES if ORACLES[game].hidden])


class Luck:
    """The model's random numbers, for the rules to draw."""

    def __init__(self, luck):
        self.luck = np.uint64(luck)

    def randrange(self, stop):
        with np.errstate(over="ignore"):
            return int(below(self, stop))


def table_of(match, states):
    model = model_of(match.game.id)
    table = Tables(model, states, model.layout.blank(match.seats, match.options))
    table.play(WAIT)
    return table


def seen_by(table, seat):
    """The observation's fields that are not blank."""
    layout = table.model.layout
    numbers = np.empty((1, layout.size), np.float32)
    table.observe(slice(None), np.array([seat]), numbers, np.zeros((1, len(table.model.actions)), np.int8))
    return {name: numbers[0, field.places].tobytes() for name, field in layout.fields.items()}


def view_of(match, seat):
    """As an environment gives it: of seats that may move at once, only the lowest has moves."""
    return match.view(seat) | ({} if match.turn[:1] == (seat,) else {"legal": []})


class Pair:
    """A match and a model's table, which are kept in step and compared at every move."""

    def __init__(self, match, states, seed):
        self.match, self.table, self.rng = match, table_of(match, states), random.Random(seed)
        self.model, self.state, self.luck = self.table.model, states[0], Luck(states[0].luck)
        self.bot = Bot(match.game.id, "cirak", seed)

    @classmethod
    def begun(cls, game, seats, options, seed):
        match = Match(game, seats, options, manual_chance=True)
        states = model_of(game).blank(match.seats, match.options)
        states["luck"] = seed
        return cls(match, states, seed)

    def moments(self, by_bot=0.5):
        """Yield the match before each move, to its end. That share of the moves is the çırak's, and the rest random."""
        while not self.match.over:
            if self.state.turn == NONE:
                self.table.play(DEAL)
            else:
                yield self.match
                self._move(self.rng.random() < by_bot)
            self._catch_up()

    def _move(self, by_bot):
        seat, table = self.match.turn[0], self.table
        view, actions = self.match.view(seat), []
        planned = self.model.actions_of(view, self.bot.choose(view)) if by_bot else None
        known = table_of(self.match, self.model.known(view))
        while True:
            assert sorted(known.legal(0)) == sorted(table.legal(0)) == sorted(set(table.legal(0))) != []
            assert seen_by(known, seat) == seen_by(table, seat)
            actions.append(planned[len(actions)] if planned else self.rng.choice(table.legal(0)))
            assert actions[-1] in table.legal(0), f"the çırak's {self.model.actions[actions[-1]]} is masked out"
            table.play(actions[-1])
            if move := self.model.move_of(view, actions):
                return self.match.play(seat, move)
            known.play(actions[-1])
            assert self.state.turn == seat

    def _catch_up(self):
        match, state = self.match, self.state
        while match.chance_due and len(match.sheet.rows) < state.deals + (state.turn != NONE):
            match.play(CHANCE, match.draw_chance(self.luck))
        assert self.luck.luck == state.luck, "the model must draw just the numbers that the rules draw"
        assert (state.turn, state.deals) == (match.turn[0] if match.turn else NONE, len(match.sheet.rows))
        assert tuple(state.scores[: state.sides]) == match.sheet.totals
        winners = sum({1 << match.sheet.side_of(seat) for seat in match.winners}) if match.over else UNDECIDED
        assert state.winners == winners

    def check_every_listed_move_can_be_made(self):
        view = self.match.view(self.match.turn[0])
        spelled = [tuple(self.model.actions_of(view, move)) for move in view["legal"]]
        for actions in spelled:
            assert actions[0] in self.table.legal(0), f"{self.model.actions[actions[0]]} is masked out"
            table = table_of(self.match, self.table.states.copy()) if actions[1:] else None
            for made in range(1, len(actions)):
                table.play(actions[made - 1])
                assert actions[made] in table.legal(0)
                assert not self.model.move_of(view, actions[:made])
        moves = [self.model.move_of(view, actions) for actions in spelled]
        assert [sorted(move.split()) for move in moves] == [sorted(move.split()) for move in view["legal"]]
        for action in set(self.table.legal(0)) - {actions[0] for actions in spelled}:
            if move := self.model.move_of(view, [action]):
                self.match.copy().play(view["seat"], move)

    def check_observation_of(self, seat):
        known = Tables(self.model, self.model.known(view_of(self.match, seat)), self.table.blank_observation)
        assert seen_by(known, seat) == seen_by(self.table, seat)


def play_beside_the_rules(game, seats, options, seed, moves):
    """Gives whether the match came to its end."""
    pair = Pair.begun(game, seats, options, seed)
    for number, _ in enumerate(islice(pair.moments(by_bot=(0.9, 0.5, 0)[seed % 3]), moves)):
        pair.check_every_listed_move_can_be_made()
        pair.check_observation_of(number % pair.match.seats)
    for seat in range(pair.match.seats if pair.match.over else 0):
        pair.model.known(pair.match.view(seat))
    return pair.match.over


@every_table
def test_a_model_follows_its_rules_and_observes_only_what_the_view_holds(game, seats, options, depth):
    for seed in range(depth):
        play_beside_the_rules(game, seats, options, seed, 120 * min(depth, 5))


@every_game
def test_a_model_ends_a_match_when_its_rules_do(game, depth):
    assert all(play_beside_the_rules(game, None, ORACLES[game].short, 3 * seed, 5000) for seed in range(depth))


def positions(game, seats, options, count, seed):
    """Matches at moments spread over the first deals, with a seat to look at each."""
    rng, match = random.Random(seed), None
    for match in Pair.begun(game, seats, options, seed).moments():
        if rng.random() < 0.08:
            yield match.copy(), rng.choice([match.turn[0], rng.randrange(match.seats)])
            if not (count := count - 1):
                return
    yield match, 0


@every_table
def test_a_sampled_world_is_one_that_the_rules_can_play_on_from(game, seats, options, depth):
    model, oracle = model_of(game), ORACLES[game]
    for number, (match, seat) in enumerate(positions(game, seats, options, 2 * depth, depth)):
        if match.over:
            continue
        worlds = fair_worlds(model, view_of(match, seat), 1, random.Random(number))
        twin = match.imagined(lambda state: model.hidden and model.hidden.impose(state, worlds[0]), 0)  # noqa: B023
        assert twin.view(seat) == match.view(seat)
        assert Counter(oracle.pieces(twin._state)) == Counter(oracle.pack_for(seats))
        if seat == match.turn[0]:
            pair = Pair(twin, worlds, number)
            for _ in islice(pair.moments(), 25):
                if len(twin.sheet.rows) > len(match.sheet.rows):
                    break


@with_secrets
def test_twin_worlds_and_one_seed_are_dealt_anew_alike(game, depth):
    rng, twins, changed = random.Random(0), 0, 0
    setups = [(GAMES[game].usual_seats, {}), *((preset.seats, preset.options) for preset in GAMES[game].presets)]
    for seed in range(100):
        # In Pinik a card is hidden only while all four of its copies are, so twins are rare.
        if seed >= 2 * depth + len(setups) and twins >= 4:
            break
        for match, seat in positions(game, *setups[seed % len(setups)], 4, seed):
            hidden = hidden_from(match, seat)
            twin = twin_of(match, hidden, rng) if len(hidden) > 1 and not match.over else None
            if twin:
                one, other, anew = (
                    lab.determinize(*each) for each in [(match, seat, 1), (twin, seat, 1), (match, seat, 2)]
                )
                assert one.view(seat) == anew.view(seat) == match.view(seat)
                assert all_views(one) == all_views(other)
                assert ORACLES[game].pieces(one._state) == ORACLES[game].pieces(other._state)
                twins, changed = twins + 1, changed + (all_views(one) != all_views(anew))
    assert twins >= 4
    assert changed > twins / 2


@with_secrets
def test_the_true_world_is_never_ruled_out(game, depth):
    """Each piece in another seat's hand must turn up there in some of the sampled worlds."""
    for seed in range(depth):
        for match, seat in positions(game, None, {}, 3, seed):
            if match.over:
                continue
            model, view = model_of(game), view_of(match, seat)
            missing = {(other, piece) for other in range(match.seats) for piece in match.view(other)["hand"]}
            for world in fair_worlds(model, view, 600, random.Random(seed)):
                twin = match.imagined(lambda state: model.hidden.impose(state, world), 0)  # noqa: B023
                missing -= {(other, piece) for other in range(match.seats) for piece in twin.view(other)["hand"]}
                if not missing:
                    break
            assert not missing
