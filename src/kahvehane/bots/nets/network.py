"""The one network format: a perceptron of up to three layers, with rectifiers between them, in a `.npz` file.

Its inputs are a few `rows` picked from many, which is a one-hot input written short, and then some plain `values`.
A layer is a matrix with a row for each input and a last row of biases. A game may have several nets of one shape, one
for each contract, say, so each of a file's `layer0`, `layer1`… has the shape (nets, inputs + 1, outputs). Its
`provenance` is JSON that says how it was made.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from kahvehane.sim.compiled import Array

SHIPPED = Path(__file__).with_name("weights")
LAYERS = ("layer0", "layer1", "layer2")
FIXED_ONE = 64
"""What stands for 1 in a fixed-point network, whose units and output must therefore stay within ±512."""
CACHE_LINE = 64
"""In bytes. A row that straddles two costs the processor a second fetch."""

_in_place_of_shipped = ContextVar[Array | None]("weights", default=None)


@dataclass(frozen=True)
class Network:
    """The shape of a game's nets."""

    game: str
    widths: tuple[int, ...]
    """Of each layer's output. `(1,)` is a linear model."""
    rows: int = 0
    picked: int = 0
    """How many of the rows an input names."""
    values: int = 0
    nets: int = 1
    fixed_point: bool = False
    """Whether kernels get the weights as 16-bit whole numbers, which they add up twice as fast. It is for a net of
    rows alone, with one hidden layer and one output."""

    @cached_property
    def record(self) -> np.dtype[Any]:
        """The type of one net. Kernels are given an array of them."""
        inputs = (self.rows + self.values, *self.widths)
        number = np.int16 if self.fixed_point else np.float32
        layers = [(LAYERS[nth], number, (inputs[nth] + 1, width)) for nth, width in enumerate(self.widths)]
        return np.dtype([*layers, ("padding", np.uint8, (-np.dtype(layers).itemsize % CACHE_LINE,))])

    @cached_property
    def inputs(self) -> np.dtype[Any]:
        """The type of one input: which `net` it is for, its `rows` and its `values`.

        As an example to learn from, it also has `targets` for the outputs, and says whether it `begins` a group.
        """
        parts = [("net", np.int32), ("rows", np.int32, (self.picked,)), ("values", np.float32, (self.values,))]
        return np.dtype((np.record, [*parts, ("begins", np.int32), ("targets", np.float32, self.widths[-1:])]))

    @property
    def file(self) -> Path:
        return SHIPPED / f"{self.game}.npz"

    @cached_property
    def shipped(self) -> Array:
        return self.read(self.file)

    def weights(self) -> Array:
        """The nets to play by: the shipped ones, unless `playing_by` says otherwise."""
        given = _in_place_of_shipped.get()
        return self.shipped if given is None else given

    def of_layers(self, layers: Sequence[Array]) -> Array:
        """Nets as the kernels read them, from layers as a file has them."""
        room = np.zeros(self.nets * self.record.itemsize + CACHE_LINE, np.uint8)
        nets = room[-room.ctypes.data % CACHE_LINE :][: len(room) - CACHE_LINE].view(self.record)
        for name, layer in zip(LAYERS, _in_fixed_point(*layers) if self.fixed_point else layers, strict=False):
            nets[name] = layer
        return nets

    def layers_of(self, nets: Array) -> list[Array]:
        """The way back from `of_layers`."""
        layers = [nets[name] / np.float32(FIXED_ONE if self.fixed_point else 1) for name in LAYERS[: len(self.widths)]]
        if self.fixed_point:
            layers[1][:, :-1] = np.sign(layers[1][:, :-1])
        return layers

    def read(self, file: Path) -> Array:
        """The nets of a file. Raises `ValueError` unless they are this game's, and of this shape."""
        game = provenance_of(file)["game"]
        if game != self.game:
            raise ValueError(f"{file} holds weights for {game}, not for {self.game}")
        with np.load(file) as stored:
            layers = [stored[name] for name in LAYERS if name in stored]
        wanted = [(self.nets, *self.record[name].shape) for name in LAYERS[: len(self.widths)]]
        if (found := [layer.shape for layer in layers]) != wanted:
            raise ValueError(f"{file} holds layers of the shapes {found}, and {self.game} now needs {wanted}")
        return self.of_layers(layers)

    def write(self, file: Path, nets: Array, provenance: Mapping[str, object]) -> None:
        """Save nets at half precision. The file is replaced whole or not at all."""
        layers: dict[str, Any] = {LAYERS[nth]: each.astype(np.float16) for nth, each in enumerate(self.layers_of(nets))}
        if not all(np.isfinite(layer).all() for layer in layers.values()):
            raise ValueError("these weights are too large to save, or are no numbers")
        with (unfinished := file.with_name(f"{file.name}.part")).open("wb") as stream:
            np.savez_compressed(stream, provenance=json.dumps({"game": self.game, **provenance}), **layers)
        unfinished.replace(file)


def _in_fixed_point(hidden: Array, output: Array) -> list[Array]:
    """Each unit is rescaled to count once, for or against, so that the output needs no wider numbers than they do."""
    weights, biases = np.split(output.astype(np.float32), [-1], axis=1)
    hidden = FIXED_ONE * np.abs(weights).swapaxes(1, 2) * hidden
    return [np.rint(hidden), np.concatenate([np.sign(weights), np.rint(FIXED_ONE * biases)], axis=1)]


def provenance_of(file: Path) -> dict[str, Any]:
    """How a file's weights were made. Raises `ValueError` if it holds none."""
    try:
        with np.load(file) as stored:
            provenance: dict[str, Any] = json.loads(stored["provenance"].item())
    except OSError as error:
        raise ValueError(f"cannot read {file}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise ValueError(f"{file} is not a file of weights, such as kahvehane train makes") from error
    return provenance


@contextmanager
def playing_by(nets: Array) -> Iterator[None]:
    """Within it, `Network.weights` gives these."""
    token = _in_place_of_shipped.set(nets)
    try:
        yield
    finally:
        _in_place_of_shipped.reset(token)
