"""A game with awkward shapes: all move at once, steps are secret, and one player moves two seats."""

from kahvehane.engine.errors import IllegalMove
from kahvehane.engine.game import Game, State


class Toy(State):
    """Everyone puts counters in secret and claims; then seat 0's player finishes for seat 2."""

    def __init__(self, seats, options):
        super().__init__(seats, options)
        self.put, self.open_hand = [0] * seats, False

    def chance(self, source):
        return "start"

    def play_chance(self, move):
        self.turn = tuple(range(self.seats))

    def legal(self, seat):
        return ["finish"] if self.open_hand else ["claim", "put"]

    def refusal(self, seat, move):
        return IllegalMove("not_now", "no")

    def player_of(self, seat):
        return 0 if self.open_hand and seat == 2 else seat

    def play(self, seat, move):
        if move == "put":
            self.put[seat] += 1
        elif move == "finish":
            self.turn, self.winners = (), (0, 2)
        else:
            self.turn = tuple(other for other in self.turn if other != seat)
            if not self.turn:
                self.turn, self.open_hand = (2,), True

    def view(self, seat, common):
        return {**common, "put": None if seat is None else self.put[seat]}


TOY = Game("toy", "Toy", "toys", (3,), 3, (), Toy, verbs=("put", "claim", "finish"), batchable=("put",))
