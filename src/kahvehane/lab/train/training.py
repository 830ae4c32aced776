"""A training run: rounds of self-play and of learning, kept in a folder from which it resumes."""

import csv
import pickle
import time
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from kahvehane.bots import course_of
from kahvehane.bots.nets.lessons import Course
from kahvehane.bots.nets.network import provenance_of
from kahvehane.lab.train.learner import Batch, Learner, loss_of
from kahvehane.lab.train.replay import Replay
from kahvehane.lab.train.self_play import SelfPlay, duel_leads
from kahvehane.lab.train.soap import Soap, rough_products
from kahvehane.sim.compiled import Array

FEWEST_TABLES, ROUNDS = 8, 100
"""A round is a deal at each table. A short run has fewer tables, so as to have about so many rounds."""
POINTS_ON_THE_CURVE, MOST_DUELS = 20, 3000
WARM_UP_STEPS = 20
FROM_SHIPPED = 0.3
"""The share of the step size with which trained weights go on."""
NOISE_FLOOR = 0.1
"""Adam's epsilon, beside one example's gradient of about 1. It keeps rows that are seldom met from wandering."""
SECONDS_BETWEEN_CHECKPOINTS = 30


@dataclass(frozen=True)
class Plan:
    """What a run must keep to be resumed."""

    game: str
    fresh: bool
    seed: int


class Point(NamedTuple):
    """A point of the learning curve."""

    deals: int
    loss: float
    """The mean since the last point, for an example or a group of them, before it was learnt from."""
    lead: float | None
    """Of a policy, with no search: its points a deal over the shipped one, on the same deals at every point."""


class Training:
    """Making one resumes the run in `folder`, if there is one. The course is the game's, unless one is given.

    Raises `ValueError`.
    """

    def __init__(
        self, plan: Plan, deals: int | None, folder: Path, cores: int = 1, course: Course | None = None
    ) -> None:
        self.plan, self.course, self.folder = plan, course or course_of(plan.game), folder
        self.weights_file, self.curve_file = folder / f"{plan.game}.npz", folder / "curve.csv"
        self.deals, self.done, self.curve = deals or self.course.deals, 0, list[Point]()
        self.device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self._steps, self._tally, network = 0, (0.0, 0), self.course.network
        self._checkpoint = folder / "checkpoint.pt"
        torch.set_num_threads(cores)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(plan.seed % 2**63)
            self._learner = Learner(network).to(self.device)
        adam = partial(torch.optim.AdamW, betas=(0.9, 0.995), eps=NOISE_FLOOR, fused=True)
        optimiser = Soap if self.course.soap else adam
        self._optimiser = optimiser(self._learner.parameters(), weight_decay=self.course.decay)
        self._replay = Replay(network.inputs, self.course.replays)
        folder.mkdir(parents=True, exist_ok=True)
        if self._checkpoint.exists():
            self._resume(cores)
            return
        self._earlier = [] if plan.fresh else provenance_of(network.file)["runs"]
        tables = min(max(self.deals // ROUNDS, FEWEST_TABLES), self.course.tables)
        self._self_play = SelfPlay(self.course, tables, plan.seed, cores)
        examples, _ = self._self_play.round(self._learner.nets() if plan.fresh else network.shipped)
        if len(examples):
            self._learner.standardise(self.course, Batch.of(examples, self.device))
        if not plan.fresh:
            self._learner.take(network.shipped)

    def rounds(self) -> Iterator[int]:
        """Train to the end, and yield the deals done after each round. It saves now and then, and at the end."""
        saved_at = time.monotonic()
        while self.done < self.deals:
            examples, deals = self._self_play.round(self._learner.nets())
            for batch in self._batches(self._replay.with_earlier(examples)):
                with rough_products() if self.course.soap else nullcontext():
                    self._learn(batch)
            stretch, self.done = self._stretch(), self.done + deals
            if self._stretch() > stretch and self._tally[1]:
                self.curve.append(Point(self.done, self._tally[0] / self._tally[1], self._lead()))
                self._tally = 0.0, 0
            if time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                self.save()
                saved_at = time.monotonic()
            yield self.done
        self.save()

    def provenance(self) -> dict[str, object]:
        run = {"method": "kahvehane train", "version": version("kahvehane"), "deals": self.done, "seed": self.plan.seed}
        return {"runs": [*self._earlier, run]}

    def save(self) -> None:
        """Write the weights, the curve and the checkpoint. Call it only between rounds."""
        self.course.network.write(self.weights_file, self._learner.nets(), self.provenance())
        with self.curve_file.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows([Point._fields, *self.curve])
        checkpoint = {
            "plan": asdict(self.plan),
            "progress": (self.done, self._steps, self._tally, [tuple(point) for point in self.curve], self._earlier),
            "learner": self._learner.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "states": torch.from_numpy(self._self_play.states[:, None].view(np.uint8)),
        }
        torch.save(checkpoint, unfinished := self.folder / "checkpoint.part")
        unfinished.replace(self._checkpoint)

    def _resume(self, cores: int) -> None:
        try:
            checkpoint = torch.load(self._checkpoint, map_location="cpu", weights_only=True)
            if (plan := Plan(**checkpoint["plan"])) == self.plan:
                self.done, self._steps, self._tally, curve, self._earlier = checkpoint["progress"]
                self.curve = [Point(*point) for point in curve]
                self._learner.load_state_dict(checkpoint["learner"])
                self._optimiser.load_state_dict(checkpoint["optimiser"])
                self._self_play = SelfPlay(self.course, len(checkpoint["states"]), plan.seed, cores)
                self._self_play.states[:, None].view(np.uint8)[:] = checkpoint["states"].numpy()
        except (pickle.UnpicklingError, EOFError, RuntimeError, KeyError, TypeError, ValueError) as error:
            raise ValueError(
                f"{self._checkpoint} is damaged, or of another version; train in another folder"
            ) from error
        if plan != self.plan:
            began = "from nothing" if plan.fresh else "from the shipped weights"
            raise ValueError(
                f"{self.folder} holds a run of {plan.game} {began} with seed {plan.seed};"
                " ask for that to resume it, or train in another folder"
            )

    def _lead(self) -> float | None:
        network = self.course.network
        if not self.course.duel or not network.file.exists():
            return None
        tables = SelfPlay(self.course, min(self.deals // POINTS_ON_THE_CURVE + 1, MOST_DUELS), ~self.plan.seed, cores=1)
        return float(duel_leads(self.course, tables.states, self._learner.nets(), network.shipped).mean())

    def _stretch(self) -> int:
        return min(self.done, self.deals) * POINTS_ON_THE_CURVE // self.deals

    def _batches(self, examples: Array) -> Iterator[Batch]:
        """In random order, with each group kept together."""
        if not len(examples):
            return
        if not self.course.compares:
            examples["begins"] = 1
        groups, rng = (examples["begins"] != 0).cumsum() - 1, np.random.default_rng(self._steps)
        lots = rng.integers(max(1, round(len(examples) / self.course.batch)), size=groups[-1] + 1)[groups]
        whole = examples.view((np.void, examples.itemsize))  # Which NumPy copies far faster than field by field.
        for lot in np.split(whole[lots.argsort(kind="stable")], np.bincount(lots).cumsum()[:-1]):
            if len(lot):
                yield Batch.of(lot.view(examples.dtype), self.device)

    def _learn(self, batch: Batch) -> None:
        self._steps += 1
        share = min(self._steps / WARM_UP_STEPS, 1.5 * (1 - self.done / self.deals), 1)
        self._optimiser.param_groups[0]["lr"] = self.course.rate * share * (1 if self.plan.fresh else FROM_SHIPPED)
        outputs = self._learner(batch)
        loss = loss_of(self.course, batch, outputs, self._learner.unit)
        self._optimiser.zero_grad()
        torch.autograd.backward(loss)
        self._optimiser.step()
        self._tally = self._tally[0] + loss.item(), self._tally[1] + int(batch.groups[-1]) + 1
