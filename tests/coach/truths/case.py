class Case:
    """Two plays of the seat in turn. `one` and `other` are the match after the better and after the worse."""

    def __init__(self, match, better, worse):
        self.match, self.seat, self.better, self.worse = match, match.turn[0], better, worse
        self.view, self.state = match.view(self.seat), match._state
        self.hand = self.view.get("hand")
        self.one, self.other = self.after(better), self.after(worse)

    def after(self, play):
        match = self.match.fork()
        for move in play:
            match.play(self.seat, move)
        return match

    @property
    def pieces(self):
        """The words that the two plays name first."""
        return self.better[0].split()[1], self.worse[0].split()[1]

    def without(self, piece):
        rest = list(self.hand)
        rest.remove(piece)
        return rest
