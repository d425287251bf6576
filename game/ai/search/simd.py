"""64 floats as one value of compiled code, kept in the processor's vector registers.

numba's own loops write every partial sum back to memory, which makes a small network several
times slower. The Python bodies say what each operation means.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numba.np.arrayobj import populate_array
from numpy.typing import NDArray

WIDTH = 64

Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.int8]
Ints: TypeAlias = NDArray[np.int64]
Vector: TypeAlias = NDArray[np.float32]


def load(matrix: Floats, row: int) -> Vector:
    """A row of a contiguous matrix that is `WIDTH` wide."""
    return np.array(matrix[row])


def summed(matrix: Bytes, rows: Ints) -> Vector:
    """The sum of the listed rows. `rows[0]` is the length of the list.

    A row of bytes is one cache line, so this is several times faster than adding floats.
    """
    return np.array(matrix[rows[1 : rows[0] + 1]].sum(axis=0), np.float32)


def store(matrix: Floats, row: int, vector: Vector) -> None:
    matrix[row] = vector


def plus(vector: Vector, other: Vector, times: float) -> Vector:
    return vector + other * np.float32(times)


def where_positive(gate: Vector, vector: Vector) -> Vector:
    """The lanes in which `gate` is above zero, and zero in the others."""
    return np.where(gate > 0, vector, np.float32(0))


def positives(vector: Vector) -> int:
    """A bit for each lane that is above zero."""
    return sum(1 << int(lane) for lane in np.flatnonzero(vector > 0))


def dot(vector: Vector, other: Vector) -> float:
    return float(vector @ other)


def scratch_floats() -> Floats:
    """One unset row that lives until the calling function returns. Helpers may have these."""
    return np.zeros((1, WIDTH), np.float32)


def scratch_ints() -> Ints:
    """`WIDTH` unset integers that live until the calling function returns."""
    return np.zeros(WIDTH, np.int64)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_NUMBA_VECTOR = _VectorType("Vector")
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = _VECTOR([0.0] * WIDTH)
_INDEX = ir.IntType(32)
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _emits(function: Any, result: Any, *arguments: Any) -> Callable[[Any], Any]:
    """Have numba use the decorated code generator wherever `function` is called."""

    def typer(*given: Any) -> Any:
        return result

    typer.__wrapped__ = function  # type: ignore[attr-defined]  # numba reads the signature

    def register(emit: Any) -> Any:
        type_callable(function)(lambda context: typer)
        return lower_builtin(function, *arguments)(emit)

    return register


def _pick(builder: Any, vector: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(_INDEX, len(places))(places))


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    row = context.cast(builder, values[1], signature.args[1], types.int64)
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])


@_emits(load, _NUMBA_VECTOR, types.Array, types.Integer)
def _load(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.load(_address(context, builder, signature, values), align=4)


def emit_sum(builder: Any, matrix: Any, rows: Any, start: Any) -> Any:
    """Code that adds the listed rows of bytes to `start`, in lanes of 16 bits."""
    matrix = builder.bitcast(matrix, ir.VectorType(ir.IntType(8), WIDTH).as_pointer())
    total = cgutils.alloca_once_value(builder, start)
    first = builder.gep(rows, [cgutils.intp_t(1)])
    with cgutils.for_range(builder, builder.load(rows)) as loop:
        row = builder.gep(matrix, [builder.load(builder.gep(first, [loop.index]))])
        weights = builder.sext(builder.load(row, align=1), start.type)
        builder.store(builder.add(builder.load(total), weights), total)
    return builder.load(total)


@_emits(summed, _NUMBA_VECTOR, types.Array, types.Array)
def _summed(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    matrix, rows = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, values, strict=True)
    )
    zeros = ir.VectorType(ir.IntType(16), WIDTH)([0] * WIDTH)
    return builder.sitofp(emit_sum(builder, matrix, rows, zeros), _VECTOR)


@_emits(store, types.none, types.Array, types.Integer, _VectorType)
def _store(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    builder.store(values[2], _address(context, builder, signature, values), align=4)
    return context.get_dummy_value()


@_emits(plus, _NUMBA_VECTOR, _VectorType, _VectorType, types.Number)
def _plus(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    times = context.cast(builder, values[2], signature.args[2], types.float32)
    everywhere = _pick(builder, builder.insert_element(_ZEROS, times, _INDEX(0)), [0] * WIDTH)
    product = builder.fmul(values[1], everywhere, flags=["contract"])
    return builder.fadd(values[0], product, flags=["contract"])


@_emits(where_positive, _NUMBA_VECTOR, _VectorType, _VectorType)
def _where_positive(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", values[0], _ZEROS), values[1], _ZEROS)


@_emits(positives, types.int64, _VectorType)
def _positives(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(">", values[0], _ZEROS), ir.IntType(WIDTH))


@_emits(dot, types.float64, _VectorType, _VectorType)
def _dot(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    sums = builder.fmul(*values)
    while (size := sums.type.count) > 1:
        places = list(range(size))
        low, high = places[: size // 2], places[size // 2 :]
        sums = builder.fadd(_pick(builder, sums, low), _pick(builder, sums, high))
    return builder.fpext(builder.extract_element(sums, _INDEX(0)), ir.DoubleType())


@_emits(scratch_ints, types.int64[::1])
@_emits(scratch_floats, types.float32[:, ::1])
def _scratch(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    kind = signature.return_type
    item = context.get_data_type(kind.dtype)
    size = context.get_abi_sizeof(item)
    array = context.make_array(kind)(context, builder)
    shape, strides = [1, WIDTH][-kind.ndim :], [WIDTH * size, size][-kind.ndim :]
    populate_array(
        array,
        data=cgutils.alloca_once(builder, item, size=WIDTH),
        shape=[cgutils.intp_t(each) for each in shape],
        strides=[cgutils.intp_t(each) for each in strides],
        itemsize=size,
        meminfo=None,
    )
    return array._getvalue()
