"""A numba type for the float32s that fill two of the processor's vector registers.

numba vectorises simple loops by itself, but cannot be told to keep several running sums in registers.
These few operations are LLVM's own, which it lowers to AVX-512, AVX2, NEON or plain arithmetic.
numba's cache does not notice a change here: touch simd.py too.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic, models, register_model

# numba's own view of the processor, which also keys its cache of compiled code.
_FEATURES = cpu_target.target_context.codegen().magic_tuple()[2].split(",")
LANES = 32 if "+avx512f" in _FEATURES else 16 if "+avx" in _FEATURES else 8

_MACHINE_TYPE = ir.VectorType(ir.FloatType(), LANES)


class _Vector(types.Type):
    pass


@register_model(_Vector)
class _InRegisters(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: _Vector) -> None:
        super().__init__(manager, kind, _MACHINE_TYPE)


_VECTOR = _Vector("vector")
_compiled: Callable[[Any], Any] = intrinsic  # callers leave out the first parameter


def _operation(emit: Callable[..., ir.Value]) -> Any:
    """A function of vectors for compiled code, from one that writes its instructions."""

    def typed(_: Any, *operands: Any) -> Any:
        def generate(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
            return emit(builder, *cgutils.unpack_tuple(builder, values[0]))

        return _VECTOR(types.StarArgTuple.from_types(operands)), generate

    return _compiled(typed)


def _call(builder: ir.IRBuilder, name: str, *operands: ir.Value) -> ir.Value:
    kind = ir.FunctionType(_MACHINE_TYPE, [_MACHINE_TYPE] * len(operands))
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{LANES}f32"), operands)


add = _operation(lambda builder, a, b: builder.fadd(a, b))
root = _operation(lambda builder, a: _call(builder, "sqrt", a))
smaller = _operation(lambda builder, a, b: builder.select(builder.fcmp_ordered("<", a, b), a, b))
# (a, b, then, otherwise)
where_less = _operation(lambda builder, a, b, *choices: builder.select(builder.fcmp_ordered("<", a, b), *choices))
# (total, a, b)
add_squared_difference = _operation(
    lambda builder, total, a, b: _call(builder, "fmuladd", *[builder.fsub(a, b)] * 2, total)
)


@_compiled
def filled(_: Any, number: Any) -> Any:
    """The number in every lane."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        index = ir.IntType(32)
        first = builder.insert_element(_MACHINE_TYPE(ir.Undefined), values[0], index(0))
        return builder.shuffle_vector(first, first, ir.VectorType(index, LANES)(None))

    return _VECTOR(types.float32), generate


def _address(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
    start = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.gep(builder.bitcast(start, _MACHINE_TYPE.as_pointer()), [values[1]], source_etype=_MACHINE_TYPE)


@_compiled
def load(_: Any, array: Any, row: Any) -> Any:
    """One row of a contiguous (row, LANES) array. Nothing checks the bounds."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> ir.Value:
        return builder.load(_address(context, builder, signature, values), align=4, typ=_MACHINE_TYPE)

    return _VECTOR(types.float32[:, ::1], types.intp), generate


@_compiled
def store(_: Any, array: Any, row: Any, vector: Any) -> Any:
    def generate(context: Any, builder: ir.IRBuilder, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(types.float32[:, ::1], types.intp, _VECTOR), generate
