"""Sets of cards as the bits of a non-negative integer, in Python and in compiled code alike."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core.cgutils import false_bit, true_bit
from numba.extending import lower_builtin, type_callable


def count(cards: int) -> int:
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """The place of the lowest bit. There must be one."""
    return int(cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    """The place of the highest bit, or -1 if there is none."""
    return int(cards).bit_length() - 1


def members(cards: int) -> list[int]:
    """The places of all bits, from low to high. For Python only."""
    return [place for place in range(highest(cards) + 1) if cards >> place & 1]


def _as_instruction(function: Callable[[int], int], emit: Callable[[Any, Any], Any]) -> None:
    """Have numba emit the processor's own instruction wherever `function` is called."""

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return emit(builder, context.cast(builder, arguments[0], signature.args[0], types.int64))

    type_callable(function)(lambda context: lambda cards: types.int64)
    lower_builtin(function, types.Integer)(lower)


_as_instruction(count, lambda builder, x: builder.ctpop(x))
_as_instruction(lowest, lambda builder, x: builder.cttz(x, true_bit))
_as_instruction(highest, lambda builder, x: builder.sub(x.type(63), builder.ctlz(x, false_bit)))
