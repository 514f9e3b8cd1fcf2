"""Everything that generated translators may use: the spec language's run-time library."""

import math
from builtins import all, any, len, sorted

# The methods of Tensor and Complex reach these through this package.
from paddle2ov.builder import arithmetic, coercion, complex_numbers, indexing  # noqa: F401
from paddle2ov.builder.allowance import each, power, rule, times, weighed
from paddle2ov.builder.arithmetic import absolute as abs
from paddle2ov.builder.arithmetic import maximum as max
from paddle2ov.builder.arithmetic import minimum as min
from paddle2ov.builder.arithmetic import select
from paddle2ov.builder.checks import require
from paddle2ov.builder.coercion import any_cast as cast
from paddle2ov.builder.coercion import any_const as const
from paddle2ov.builder.coercion import numbers
from paddle2ov.builder.coercion import to_float as float
from paddle2ov.builder.coercion import to_int as int
from paddle2ov.builder.graph import option, serial
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.primitives import (
    fold,
    is_constant,
    is_same,
    known,
    made_by,
    once,
    prod,
    with_lengths,
)
from paddle2ov.builder.primitives import numbered as enumerate
from paddle2ov.builder.primitives import range_of as range
from paddle2ov.builder.primitives import total as sum
from paddle2ov.builder.primitives import zipped as zip
from paddle2ov.builder.regions import branch, loop
from paddle2ov.builder.rewriting.expectations import expected_shape
from paddle2ov.builder.tensor import Complex as complex
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.builder.translator import (
    Attribute,
    Parameter,
    Recorded,
    Spelling,
    Translator,
    recorded_dtype,
    recorded_rank,
    recorded_shapes,
)
from paddle2ov.core.dtypes import FLOATS as _FLOATS
from paddle2ov.core.dtypes import INT_MAX, INT_MIN, DType
from paddle2ov.core.dtypes import INTEGERS as _INTEGERS
from paddle2ov.core.errors import Refusal
from paddle2ov.cpu.quotients import true_quotient

FLOATS, INTEGERS = list(_FLOATS), list(_INTEGERS)
bool, u8, i8, i16, i32, i64 = DType.bool, DType.u8, DType.i8, DType.i16, DType.i32, DType.i64
f16, bf16, f32, f64, c64, c128 = DType.f16, DType.bf16, DType.f32, DType.f64, DType.c64, DType.c128
INF, NAN, PI = math.inf, math.nan, math.pi

__all__ = [
    "FLOATS",
    "INF",
    "INTEGERS",
    "INT_MAX",
    "INT_MIN",
    "NAN",
    "PI",
    "Attribute",
    "DType",
    "Operation",
    "Parameter",
    "Recorded",
    "Refusal",
    "Spelling",
    "Tensor",
    "Translator",
    "Value",
    "abs",
    "all",
    "any",
    "bf16",
    "bool",
    "branch",
    "c64",
    "c128",
    "cast",
    "complex",
    "const",
    "each",
    "enumerate",
    "expected_shape",
    "f16",
    "f32",
    "f64",
    "float",
    "fold",
    "i8",
    "i16",
    "i32",
    "i64",
    "int",
    "is_constant",
    "is_same",
    "known",
    "len",
    "loop",
    "made_by",
    "max",
    "min",
    "numbers",
    "once",
    "option",
    "power",
    "prod",
    "range",
    "recorded_dtype",
    "recorded_rank",
    "recorded_shapes",
    "require",
    "rule",
    "select",
    "serial",
    "sorted",
    "sum",
    "times",
    "true_quotient",
    "u8",
    "weighed",
    "with_lengths",
    "zip",
]
