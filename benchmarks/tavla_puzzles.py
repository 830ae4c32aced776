"""How many puzzles GNU Backgammon, at 2 plies, answers as the usta does: python benchmarks/tavla_puzzles.py"""

import tavla_judge
from tavla import losses

from kahvehane.coach.puzzles import shipped
from kahvehane.games.boards.tavla_turns import after, whole_plays

if __name__ == "__main__":
    lost = []
    with tavla_judge.started() as judge:
        for puzzle in shipped("tavla").values():
            view = (match := puzzle.match()).view(match.turn[0])
            answer = after(view, puzzle.answer)
            lost.append(losses(judge, list(whole_plays(after(view))), (answer.mine, answer.theirs))[0])
    print(f"it agrees with {lost.count(0)} of {len(lost)}; the worst answer loses {max(lost):.3f}")
