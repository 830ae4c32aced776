"""Experience replay, for examples that cost more to make than to learn from."""

import numpy as np

from kahvehane.sim.compiled import Array

MOST_KEPT = 200_000
RECENT = 1 / 8
"""Only this latest share of all examples is replayed, since the earlier ones were made by a far poorer player."""


class Replay:
    """It is no part of a checkpoint, so a resumed run begins with it empty. Its examples must not be in groups."""

    def __init__(self, example: np.dtype[np.void], times: int) -> None:
        self._kept = np.empty(MOST_KEPT if times else 0, (np.void, example.itemsize))
        self._times, self._seen = times, 0

    def with_earlier(self, examples: Array) -> Array:
        """These examples, and so many `times` their number drawn from them and those before."""
        if not self._times or not len(examples):
            return examples
        new = examples.view(self._kept.dtype)
        self._kept[(self._seen + np.arange(len(new))) % MOST_KEPT] = new
        self._seen += len(new)
        reach = min(max(int(RECENT * self._seen), len(new)), MOST_KEPT)
        ages = np.random.default_rng(self._seen).integers(reach, size=self._times * len(new))
        return np.concatenate([new, self._kept[(self._seen - 1 - ages) % MOST_KEPT]]).view(examples.dtype)
