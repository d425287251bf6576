"""One layer of 64 units whose weights are single bytes.

A row is then one cache line and all the models stay in the processor's cache together, which
floats do not. Whole numbers also add up to the same on every machine.
"""

from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable
from numpy.typing import NDArray

from game.ai.search.simd import WIDTH, Bytes, emit_sum

SCALE = 96
"""The byte that stands for a weight of one."""

Sums: TypeAlias = NDArray[np.int16]


def forward(model: Bytes, rows: NDArray[np.int64], start: Sums, end: Sums) -> int:
    """Add the listed rows to `start` and keep that in `end`. Its positive part times row 0.

    `rows[0]` is the length of the list.
    """
    end[:] = start + model[rows[1 : rows[0] + 1]].sum(axis=0)
    return int(np.maximum(end, 0).astype(np.int64) @ model[0])


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), WIDTH)


def _emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """`forward` in vector registers. numba's own loop would write each partial sum to memory."""
    model, rows, start, end = (
        context.make_array(kind)(context, builder, value).data
        for kind, value in zip(signature.args, values, strict=True)
    )
    start, end = (builder.bitcast(sums, _vector(16).as_pointer()) for sums in (start, end))
    sums = emit_sum(builder, model, rows, builder.load(start, align=2))
    zeros, model = _vector(16)([0] * WIDTH), builder.bitcast(model, _vector(8).as_pointer())
    builder.store(sums, end, align=2)
    active = builder.select(builder.icmp_signed(">", sums, zeros), sums, zeros)
    outputs = builder.sext(builder.load(model, align=1), _vector(32))
    products = builder.mul(builder.sext(active, _vector(32)), outputs)
    adder = cgutils.get_or_insert_function(
        builder.module,
        ir.FunctionType(ir.IntType(32), [_vector(32)]),
        f"llvm.vector.reduce.add.v{WIDTH}i32",
    )
    return builder.sext(builder.call(adder, [products]), ir.IntType(64))


type_callable(forward)(lambda context: lambda model, rows, start, end: types.int64)
lower_builtin(forward, *[types.Array] * 4)(_emit)
