"""The one inference kernel, for compiled code only.

A layer's units are handled as one LLVM vector, since Numba does not vectorise loops this short. `evaluate` runs a whole
net. A game whose inputs share most of their rows may add up the first layer itself, a part at a time.
"""

from typing import Any, NoReturn

from llvmlite import ir
from numba.core import cgutils

from kahvehane.bots.nets.network import FIXED_ONE, LAYERS
from kahvehane.sim.compiled import Array, inlined, instruction, untyped
from kahvehane.sim.records import Record

Units = Any
"""A layer's numbers, as compiled code passes them about."""

_cgutils: Any = cgutils
_FLOAT, _SHORT, _FAST = ir.FloatType(), ir.IntType(16), ("fast",)


class _UnitsType(untyped.types.Type):  # type: ignore[misc]
    def __init__(self, width: int, number: Any = untyped.float32) -> None:
        super().__init__(f"units{width}_{number}")
        self.width, self.vector = width, ir.VectorType(_FLOAT if number == untyped.float32 else _SHORT, width)


untyped.extending.register_model(_UnitsType)(
    lambda manager, kind: untyped.extending.models.PrimitiveModel(manager, kind, kind.vector)
)


def _compiled_only() -> NoReturn:
    raise TypeError("a network runs only in a kernel")


def load(matrix: Array, row: int) -> Units:
    """A row of a matrix that is a record's field."""
    _compiled_only()


def store(matrix: Array, row: int, units: Units) -> None:
    """The way back from `load`."""
    _compiled_only()


def add_row(units: Units, net: Record, row: int, amount: float) -> Units:
    """The first layer's units, plus so much of one input. The net must not be in fixed point."""
    _compiled_only()


def add_rows(units: Units, net: Record, rows: tuple[int, ...]) -> Units:
    """The first layer's units, plus each of a tuple of rows."""
    _compiled_only()


def outputs(units: Units, net: Record) -> Units:
    """What the later layers make of the first one's units."""
    _compiled_only()


def item(units: Units, place: int) -> float:
    _compiled_only()


def dot(one: Units, other: Units) -> float:
    """The scalar product of two rows of floats."""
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
        units = add_rows(units, net, (inputs.rows[nth],))
    for nth in range(len(inputs.values)):
        units = add_row(units, net, first_value + nth, inputs.values[nth])
    return outputs(units, net)


def _row(builder: Any, cells: Any, width: int, row: Any) -> Any:
    """The address of a row of a matrix that has this width."""
    cell = builder.gep(cells, [builder.mul(row, row.type(width))])
    return builder.bitcast(cell, ir.VectorType(cells.type.pointee, width).as_pointer())


def _cells(builder: Any, net: Any, record: Any, layer: str) -> Any:
    number = _FLOAT if net.typeof(layer).dtype == untyped.float32 else _SHORT
    return _cgutils.get_record_member(builder, record, net.offset(layer), number)


def _intrinsic(builder: Any, name: str, result: Any, *operands: Any) -> Any:
    kind = ir.FunctionType(result, [each.type for each in operands])
    function = _cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}")
    return builder.call(function, operands, fastmath=_FAST if result == _FLOAT else ())


def _plus(builder: Any, units: Any, cells: Any, row: Any, amount: Any = None) -> Any:
    vector = units.type
    added = builder.load(_row(builder, cells, vector.count, row), align=2)
    if vector.element == _SHORT:
        return builder.add(units, added)
    if amount is not None:
        first = builder.insert_element(vector(None), amount, _cgutils.int32_t(0))
        spread = builder.shuffle_vector(first, first, ir.VectorType(_cgutils.int32_t, vector.count)(None))
        added = builder.fmul(added, spread, flags=_FAST)
    return builder.fadd(units, added, flags=_FAST)


def _fixed_point_output(builder: Any, units: Any, cells: Any) -> Any:
    inputs, word = units.type.count, _cgutils.intp_t
    firing = _intrinsic(builder, f"smax.v{inputs}i16", units.type, units, units.type(None))
    products = builder.mul(firing, builder.load(_row(builder, cells, inputs, word(0)), align=2))
    total = _intrinsic(builder, f"vector.reduce.add.v{inputs}i16", _SHORT, products)
    total = builder.add(total, builder.load(builder.gep(cells, [word(inputs)])))
    output = builder.fmul(builder.sitofp(total, _FLOAT), _FLOAT(1 / FIXED_ONE))
    return builder.insert_element(ir.VectorType(_FLOAT, 1)(None), output, word(0))


def _next_layer(builder: Any, units: Any, cells: Any, width: int) -> Any:
    if units.type.element == _SHORT:
        return _fixed_point_output(builder, units, cells)
    inputs, zeros, word = units.type.count, units.type(None), _cgutils.intp_t
    firing = builder.select(builder.fcmp_ordered(">", units, zeros, flags=_FAST), units, zeros, flags=_FAST)
    biases = builder.load(_row(builder, cells, width, word(inputs)), align=4)
    if width == 1:
        products = builder.fmul(firing, builder.load(_row(builder, cells, inputs, word(0)), align=4), flags=_FAST)
        bias = builder.extract_element(biases, word(0))
        total = _intrinsic(builder, f"vector.reduce.fadd.v{inputs}f32", _FLOAT, bias, products)
        return builder.insert_element(biases, total, word(0))
    signals = builder.bitcast(_cgutils.alloca_once_value(builder, firing), _FLOAT.as_pointer())
    sums = _cgutils.alloca_once_value(builder, biases)
    places, count = _cgutils.alloca_once(builder, word, inputs), _cgutils.alloca_once_value(builder, word(0))
    with _cgutils.for_range(builder, word(inputs)) as loop:  # Most units are silent, so list the others.
        builder.store(loop.index, builder.gep(places, [builder.load(count)]))
        fires = builder.fcmp_ordered(">", builder.load(builder.gep(signals, [loop.index])), _FLOAT(0))
        builder.store(builder.add(builder.load(count), builder.zext(fires, word)), count)
    with _cgutils.for_range(builder, builder.load(count)) as loop:
        place = builder.load(builder.gep(places, [loop.index]))
        signal = builder.load(builder.gep(signals, [place]))
        builder.store(_plus(builder, builder.load(sums), cells, place, signal), sums)
    return builder.load(sums)


def _row_of_matrix(context: Any, builder: Any, matrix: Any, array: Any, row: Any, number: Any) -> Any:
    cells = context.make_array(matrix)(context, builder, array).data
    return _row(builder, cells, matrix.shape[1], context.cast(builder, number, row, untyped.int64))


@instruction(load)
def _load(matrix: Any, row: Any) -> Any:
    def write(context: Any, builder: Any, array: Any, number: Any) -> Any:
        return builder.load(_row_of_matrix(context, builder, matrix, array, row, number), align=2)

    return _UnitsType(matrix.shape[1], matrix.dtype), write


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
def _add_rows(units: Any, net: Any, rows: Any) -> Any:
    def write(context: Any, builder: Any, vector: Any, record: Any, numbers: Any) -> Any:
        cells = _cells(builder, net, record, LAYERS[0])
        for nth, kind in enumerate(rows):
            number = context.cast(builder, builder.extract_value(numbers, nth), kind, untyped.int64)
            vector = _plus(builder, vector, cells, number)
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


@instruction(dot)
def _dot(one: Any, other: Any) -> Any:
    def write(context: Any, builder: Any, left: Any, right: Any) -> Any:
        products = builder.fmul(left, right, flags=_FAST)
        return _intrinsic(builder, f"vector.reduce.fadd.v{one.width}f32", _FLOAT, _FLOAT(0), products)

    return untyped.float32, write
