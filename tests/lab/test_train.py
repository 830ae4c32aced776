"""`kahvehane train`, in runs of a second or two."""

import csv
import shutil
from contextlib import suppress

import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from kahvehane import GAMES, Bot, Match
from kahvehane.bots import course_of
from kahvehane.bots.nets import network as networks
from kahvehane.bots.nets.inference import evaluate, item
from kahvehane.bots.nets.network import LAYERS, Network, provenance_of
from kahvehane.cli import app
from kahvehane.lab.arena import Estimate, Round
from kahvehane.lab.train import promotion
from kahvehane.lab.train.learner import Batch, Learner
from kahvehane.lab.train.training import Plan, Training
from kahvehane.sim.compiled import untyped

ONE_OF_EACH_FAMILY = ("okey", "altmisalti", "pisti", "domino", "maca_kizi")


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments)])
    return result.exit_code, result.output


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A copy of the shipped weights, which a test may replace."""
    monkeypatch.setattr(networks, "SHIPPED", shutil.copytree(networks.SHIPPED, tmp_path / "shipped"))
    return networks.SHIPPED


@pytest.mark.parametrize("game", ONE_OF_EACH_FAMILY)
def test_a_short_run_from_nothing_learns_and_its_weights_enter_the_arena(game, tmp_path):
    deals, weights = course_of(game).deals // 150, tmp_path / f"{game}.npz"
    code, output = run("train", game, "--fresh", "--deals", deals, "--trial", 0, "--cores", 1, "--out", tmp_path)
    assert code == 0, output
    first, *_, last = csv.DictReader((tmp_path / "curve.csv").read_text().splitlines())
    assert float(last["lead"]) > float(first["lead"]) if last["lead"] else float(last["loss"]) < float(first["loss"])
    assert [each["deals"] >= deals for each in provenance_of(weights)["runs"]] == [True]
    code, output = run("arena", game, weights, f"kalfa:{weights}", "--deals", 2, "--effort", 0.001, "--workers", 1)
    assert code == 0, output


def test_every_shipped_file_is_some_courses_and_says_how_it_was_made():
    files = set()
    for game in GAMES:
        with suppress(ValueError):
            files.add(course_of(game).network.file)
    assert files == set(networks.SHIPPED.iterdir())
    assert all(each["method"] for file in files for each in provenance_of(file)["runs"])
    assert sum(file.stat().st_size for file in files) < 20e6


def test_a_run_that_is_stopped_and_resumed_on_other_cores_ends_with_the_same_weights(tmp_path):
    plan = Plan("domino", fresh=False, seed=3)
    whole, stopped = Training(plan, 200, tmp_path / "whole"), Training(plan, 200, tmp_path / "stopped")
    list(whole.rounds())
    next(done for done in stopped.rounds() if done > 90)
    stopped.save()
    resumed = Training(plan, 200, tmp_path / "stopped", cores=2)
    torch.set_num_threads(1)
    assert min(resumed.rounds()) > 96
    network = whole.course.network
    ends = [network.layers_of(network.read(each.weights_file))[0] for each in (whole, resumed)]
    assert (ends[0] == ends[1]).all()
    began = network.layers_of(network.shipped)[0]
    assert 0 < np.linalg.norm(ends[0] - began) < np.linalg.norm(began) / 2
    assert whole.curve == resumed.curve
    assert len(provenance_of(whole.weights_file)["runs"]) == len(provenance_of(network.file)["runs"]) + 1


def test_weights_that_lose_their_trial_replace_nothing(shipped, tmp_path, monkeypatch):
    monkeypatch.setattr(promotion, "EFFORT", 0.001)
    before = (shipped / "altmisalti.npz").read_bytes()
    code, output = run("train", "altmisalti", "--fresh", "--deals", 1, "--trial", 100, "--cores", 1, "--out", tmp_path)
    assert (code, "the shipped weights stay" in output) == (0, True)
    assert (shipped / "altmisalti.npz").read_bytes() == before


def test_only_a_clear_win_in_a_long_enough_trial_is_promoted(shipped, tmp_path):
    network, weights = course_of("domino").network, tmp_path / "new.npz"
    network.write(weights, np.zeros(network.nets, network.record), {"runs": [{"method": "zeros"}]})
    assert not promotion.promote("domino", weights, Estimate(1, -0.1, 2.1), 1000)
    assert not promotion.promote("domino", weights, Estimate(1, 1, 1), 2)
    assert network.read(network.file)["layer0"].any()
    assert promotion.promote("domino", weights, Estimate(1, 0.1, 1.9), 1000)
    assert not network.read(network.file)["layer0"].any()
    assert provenance_of(network.file)["runs"][-1]["trial"]["lead"]["low"] == 0.1


def test_a_trial_stops_early_only_when_it_is_lost():
    assert [promotion.lead_in(Round(sign * (1 + n % 2), 0, []) for n in range(200))[1] for sign in (1, -1)] == [200, 20]


def test_a_bot_plays_by_the_weights_that_it_is_given_and_no_other_bot_does(tmp_path):
    network, view = course_of("altmisalti").network, Match("altmisalti", seed=1).view(0)
    hidden, output = network.layers_of(network.shipped)
    network.write(tmp_path / "perverse.npz", network.of_layers([hidden, -output]), {})
    usual = Bot("altmisalti", "kalfa").choose(view)
    assert Bot("altmisalti", "kalfa", weights=tmp_path / "perverse.npz").choose(view) != usual
    assert Bot("altmisalti", "kalfa").choose(view) == usual


def test_bad_requests_are_refused_with_their_cause(tmp_path):
    assert run("train", "domino", "--deals", 8, "--trial", 0, "--cores", 1, "--out", tmp_path)[0] == 0
    (tmp_path / "damaged").mkdir()
    for name in ("text.npz", "damaged/checkpoint.pt"):
        (tmp_path / name).write_text("hello")
    for complaint, arguments in {
        "no game": ("train", "poker"),
        "use no network": ("train", "blof"),
        "at least 100 deals": ("train", "domino", "--trial", 2),
        "holds a run of domino from the shipped weights": ("train", "domino", "--fresh", "--out", tmp_path),
        "is damaged": ("train", "domino", "--out", tmp_path / "damaged"),
        "weights for domino, not for pisti": ("arena", "pisti", tmp_path / "domino.npz", "random"),
        "not a file of weights": ("arena", "pisti", tmp_path / "text.npz", "random"),
        "No such file": ("arena", "pisti", tmp_path / "none.npz", "random"),
    }.items():
        code, output = run(*arguments)
        assert (code, complaint in output) == (1, True), output


def evaluate_all(nets, examples):
    for nth in range(len(examples)):
        for output in range(len(examples[nth].targets)):
            examples[nth].targets[output] = item(evaluate(nets, examples[nth]), output)


@pytest.mark.parametrize("widths", [(1,), (8, 1), (16, 8, 5)])
def test_the_kernel_and_pytorch_agree_on_what_a_network_says(widths):
    network, rng = Network("toy", widths, rows=9, picked=3, values=4, nets=2), np.random.default_rng(0)
    nets = network.of_layers([rng.normal(size=(2, *network.record[name].shape)) for name in LAYERS[: len(widths)]])
    examples = np.zeros(20, network.inputs)
    examples["net"], examples["rows"] = rng.integers(2, size=20), rng.integers(9, size=(20, 3))
    examples["values"] = rng.normal(3, 2, (20, 4))
    untyped.njit(evaluate_all)(nets, examples)
    learner, batch = Learner(network), Batch.of(examples, torch.device("cpu"))
    learner.standardise(course_of("pisti"), batch)
    learner.take(nets)
    assert learner(batch).detach().numpy() == pytest.approx(examples["targets"], rel=1e-3, abs=1e-3)
    assert learner.nets().view(np.float32) == pytest.approx(nets.view(np.float32), abs=1e-3)


def test_a_network_in_fixed_point_says_what_its_floats_do_and_is_taken_up_again_unchanged():
    network, rng = Network("toy", (32, 1), rows=9, picked=3, nets=2, fixed_point=True), np.random.default_rng(0)
    hidden, output = rng.normal(size=(2, 10, 32)), rng.normal(size=(2, 33, 1))
    nets, examples = network.of_layers([hidden, output]), np.zeros(20, network.inputs)
    examples["net"], examples["rows"] = which, rows = rng.integers(2, size=20), rng.integers(9, size=(20, 3))
    untyped.njit(evaluate_all)(nets, examples)
    units = (hidden[which[:, None], rows].sum(1) + hidden[which, -1]).clip(min=0)
    exact = (units * output[which, :-1, 0]).sum(1) + output[which, -1, 0]
    assert examples["targets"][:, 0] == pytest.approx(exact, abs=0.2)
    learner = Learner(network)
    learner.standardise(course_of("king"), Batch.of(examples, torch.device("cpu")))
    learner.take(nets)
    assert learner.nets().tobytes() == nets.tobytes()
