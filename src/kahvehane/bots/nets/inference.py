"""The one inference kernel, for compiled code only.

A layer's units are handled as one LLVM vector, since Numba does not vectorise loops this short. `evaluate` runs a whole
net. A game whose inputs share most of their rows may add up the first layer itself, a part at a time.
"""

from typing import Any, NoReturn

from llvmlite import ir
from numba.core import cgutils

from kahvehane.bots.nets.network import LAYERS
from kahvehane.sim.compiled import Array, inlined, instruction, untyped
from kahvehane.sim.records import Record, fill

Units = Any
"""A layer's numbers, as compiled code passes them about."""

_cgutils: Any = cgutils
_FLOAT, _FAST = ir.FloatType(), ("fast",)


class _UnitsType(untyped.types.Type):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__(f"units{width}")
        self.width = width


untyped.extending.register_model(_UnitsType)(
    lambda manager, kind: untyped.extending.models.PrimitiveModel(manager, kind, ir.VectorType(_FLOAT, kind.width))
)


def _compiled_only() -> NoReturn:
    raise TypeError("a network runs only in a kernel")


def load(matrix: Array, row: int) -> Units:
    """A row of a matrix of `float32` that is a record's field."""
    _compiled_only()


def store(matrix: Array, row: int, units: Units) -> None:
    """The way back from `load`."""
    _compiled_only()


def add_row(units: Units, net: Record, row: int, amount: float) -> Units:
    """The first layer's units, plus so much of one input."""
    _compiled_only()


def add_rows(units: Units, net: Record, start: int, rows: tuple[int, ...]) -> Units:
    """The first layer's units, plus each of a tuple of rows, which are numbered from `start`."""
    _compiled_only()


def outputs(units: Units, net: Record) -> Units:
    """What the later layers make of the first one's units."""
    _compiled_only()


def item(units: Units, place: int) -> float:
    _compiled_only()


@inlined
def at_rest(net: Record) -> Units:
    """The first layer's units before any input is added: its biases."""
    return load(net.layer0, len(net.layer0) - 1)


@inlined
def evaluate(nets: Array, inputs: Record) -> Units:
    """The outputs for a record of the network's `inputs`."""
    net = nets[inputs.net]
    units, first_value = at_rest(net), len(net.layer0) - 1 - len(inputs.values)
    for nth in range(len(inputs.rows)):
        units = add_row(units, net, inputs.rows[nth], 1.0)
    for nth in range(len(inputs.values)):
        units = add_row(units, net, first_value + nth, inputs.values[nth])
    return outputs(units, net)


@inlined
def pick_rows(inputs: Record, traits: tuple[int, ...], values: int) -> None:
    """Name the rows of traits that each have a block of so many `values`, one block after another."""
    fill(inputs.rows, 0, traits)
    for nth in range(len(inputs.rows)):
        inputs.rows[nth] += nth * values


def _row(builder: Any, cells: Any, width: int, row: Any) -> Any:
    """The address of a row of a matrix that has this width."""
    cell = builder.gep(cells, [builder.mul(row, row.type(width))])
    return builder.bitcast(cell, ir.VectorType(_FLOAT, width).as_pointer())


def _cells(builder: Any, net: Any, record: Any, layer: str) -> Any:
    return _cgutils.get_record_member(builder, record, net.offset(layer), _FLOAT)


def _plus(builder: Any, units: Any, cells: Any, row: Any, amount: Any = None) -> Any:
    vector = units.type
    added = builder.load(_row(builder, cells, vector.count, row), align=4)
    if amount is not None:
        first = builder.insert_element(vector(None), amount, _cgutils.int32_t(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(_cgutils.int32_t, vector.count)(None))
        added = builder.fmul(added, spread, flags=_FAST)
    return builder.fadd(units, added, flags=_FAST)


def _next_layer(builder: Any, units: Any, cells: Any, width: int) -> Any:
    inputs, zeros, word = units.type.count, units.type(None), _cgutils.intp_t
    firing = builder.select(builder.fcmp_ordered(">", units, zeros, flags=_FAST), units, zeros, flags=_FAST)
    biases = builder.load(_row(builder, cells, width, word(inputs)), align=4)
    if width == 1:
        products = builder.fmul(firing, builder.load(_row(builder, cells, inputs, word(0)), align=4), flags=_FAST)
        kind, name = ir.FunctionType(_FLOAT, [_FLOAT, units.type]), f"llvm.vector.reduce.fadd.v{inputs}f32"
        add_up = _cgutils.get_or_insert_function(builder.module, kind, name)
        total = builder.call(add_up, [builder.extract_element(biases, word(0)), products], fastmath=_FAST)
        return builder.insert_element(biases, total, word(0))
    signals = builder.bitcast(_cgutils.alloca_once_value(builder, firing), _FLOAT.as_pointer())
    sums = _cgutils.alloca_once_value(builder, biases)
    with _cgutils.for_range(builder, word(inputs)) as loop:
        signal = builder.load(builder.gep(signals, [loop.index]))
        builder.store(_plus(builder, builder.load(sums), cells, loop.index, signal), sums)
    return builder.load(sums)


def _row_of_matrix(context: Any, builder: Any, matrix: Any, array: Any, row: Any, number: Any) -> Any:
    cells = context.make_array(matrix)(context, builder, array).data
    return _row(builder, cells, matrix.shape[1], context.cast(builder, number, row, untyped.int64))


@instruction(load)
def _load(matrix: Any, row: Any) -> Any:
    def write(context: Any, builder: Any, array: Any, number: Any) -> Any:
        return builder.load(_row_of_matrix(context, builder, matrix, array, row, number), align=4)

    return _UnitsType(matrix.shape[1]), write


@instruction(store)
def _store(matrix: Any, row: Any, units: Any) -> Any:
    def write(context: Any, builder: Any, array: Any, number: Any, vector: Any) -> None:
        builder.store(vector, _row_of_matrix(context, builder, matrix, array, row, number), align=4)

    return untyped.none, write


@instruction(add_row)
def _add_row(units: Any, net: Any, row: Any, amount: Any) -> Any:
    def write(context: Any, builder: Any, vector: Any, record: Any, number: Any, factor: Any) -> Any:
        number = context.cast(builder, number, row, untyped.int64)
        factor = context.cast(builder, factor, amount, untyped.float32)
        return _plus(builder, vector, _cells(builder, net, record, LAYERS[0]), number, factor)

    return units, write


@instruction(add_rows)
def _add_rows(units: Any, net: Any, start: Any, rows: Any) -> Any:
    def write(context: Any, builder: Any, vector: Any, record: Any, first: Any, numbers: Any) -> Any:
        cells, first = _cells(builder, net, record, LAYERS[0]), context.cast(builder, first, start, untyped.int64)
        for nth, kind in enumerate(rows):
            number = context.cast(builder, builder.extract_value(numbers, nth), kind, untyped.int64)
            vector = _plus(builder, vector, cells, builder.add(first, number))
        return vector

    return units, write


@instruction(outputs)
def _outputs(units: Any, net: Any) -> Any:
    widths = {layer: net.typeof(layer).shape[1] for layer in LAYERS[1:] if layer in net.fields}

    def write(context: Any, builder: Any, vector: Any, record: Any) -> Any:
        for layer, width in widths.items():
            vector = _next_layer(builder, vector, _cells(builder, net, record, layer), width)
        return vector

    return _UnitsType([units.width, *widths.values()][-1]), write


@instruction(item)
def _item(units: Any, place: Any) -> Any:
    return untyped.float32, lambda context, builder, vector, number: builder.extract_element(vector, number)
