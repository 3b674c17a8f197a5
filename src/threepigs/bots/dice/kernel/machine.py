"""Machine instructions for which Numba has no word."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from threepigs.bots.dice.kernel.jit import Array, Record, inlined

_STRIDE = 64


def _count_bits(_: Any, bits: Any) -> Any:
    return types.int64(types.int64), lambda _, builder, __, args: builder.ctpop(args[0])


def _lowest_bit(_: Any, bits: Any) -> Any:
    def write(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), write


def _copy(_: Any, into: Any, source: Any) -> Any:
    def write(_: Any, builder: Any, __: Any, args: Any) -> None:
        # Vector by vector, since WebAssembly's `memory.copy` is a slow call out to its runtime.
        for start in range(0, into.size, _STRIDE):
            vector = ir.VectorType(ir.IntType(8), min(_STRIDE, into.size - start))
            to, at = (cgutils.pointer_add(builder, it, start, vector.as_pointer()) for it in args)
            builder.store(builder.load(at, align=1), to, align=1)

    return (types.none(into, source), write) if into == source else None


count_bits: Callable[[int], int] = intrinsic(_count_bits)
lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
copy: Callable[[Record, Record], None] = intrinsic(_copy)


@inlined
def nth_bit(bits: int, skipped: int) -> int:
    # The usual few are skipped without a branch, which the processor could not predict.
    for step in range(3):
        bits &= bits - (skipped > step)
    for _ in range(skipped - 3):
        bits &= bits - 1
    return lowest_bit(bits)


def row_adder(width: int) -> Callable[[Array, Array, Array, Array, int], None]:
    """`add(out, matrix, rows, amounts, count)` sets `out` to a weighted sum of a matrix's rows.

    The sum stays in vector registers, which a compiled loop does not manage. `rows` is int32 and
    the other arrays are float32; all are contiguous.
    """
    vector = ir.VectorType(ir.FloatType(), width)
    everywhere = ir.Constant(ir.VectorType(ir.IntType(32), width), None)

    def write(context: Any, builder: Any, signature: Any, args: Any) -> None:
        out, matrix, rows, amounts = (
            context.make_array(kind)(context, builder, value).data
            for kind, value in zip(signature.args[:4], args[:4], strict=True)
        )
        matrix = builder.bitcast(matrix, vector.as_pointer())
        total = cgutils.alloca_once(builder, vector)
        builder.store(vector(None), total)
        with cgutils.for_range(builder, args[4]) as loop:
            number = builder.load(builder.gep(rows, [loop.index]))
            row = builder.load(builder.gep(matrix, [number]), align=4)
            amount = builder.load(builder.gep(amounts, [loop.index]))
            amount = builder.insert_element(vector(None), amount, ir.IntType(32)(0))
            amount = builder.shuffle_vector(amount, amount, everywhere)
            builder.store(builder.fadd(builder.load(total), builder.fmul(row, amount)), total)
        builder.store(builder.load(total), builder.bitcast(out, vector.as_pointer()), align=4)

    def add(_: Any, out: Any, matrix: Any, rows: Any, amounts: Any, count: Any) -> Any:
        wanted = (types.float32, types.float32, types.int32, types.float32)
        arrays = (out, matrix, rows, amounts)
        fit = all(
            (it.dtype, it.layout) == (kind, "C") for it, kind in zip(arrays, wanted, strict=True)
        )
        return (types.none(*arrays, types.int64), write) if fit else None

    return cast(Callable[[Array, Array, Array, Array, int], None], intrinsic(add))
