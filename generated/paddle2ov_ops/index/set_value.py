"""Generated from index/set_value.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Value,
    tensor: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    steps: list[b.Value],
    axes: list[b.Value],
    decrease_axes: list[b.Value],
    none_axes: list[b.Value],
    shape: list[b.Value],
    values: list[b.Value],
    old_reversal: bool,
) -> list[b.Value]:
    """A tensor with a strided window replaced by literal values or, in legacy files, a tensor."""
    b.rule("set_value/general")
    value: b.Value = Reshape(b.const(values, x.dtype), shape) if tensor is None else tensor
    strides: b.Value = steps or b.times([1], b.len(axes))
    reverses: b.Value = old_reversal and (
        not b.all([b.known(step) and step > 0 for step in b.each(strides)])
    )
    firsts: b.Value = (
        [indexing.not_before_first(start, x.shape[axis]) for axis, start in b.zip(axes, starts)]
        if reverses
        else starts
    )
    stops: b.Value = (
        [b.select((step < 0) & (end == -1), b.INT_MIN, end) for end, step in b.zip(ends, strides)]
        if reverses
        else ends
    )
    return [
        indexing.with_window_set(x, value, firsts, stops, strides, axes, decrease_axes, none_axes)
    ]


def output_dtypes(
    x: b.Value,
    tensor: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    steps: list[b.Value],
    axes: list[b.Value],
    decrease_axes: list[b.Value],
    none_axes: list[b.Value],
    shape: list[b.Value],
    values: list[b.Value],
    old_reversal: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="set_value",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.f32,
                b.f64,
                b.i32,
                b.i64,
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.f16,
                b.bf16,
                b.c64,
                b.c128,
            ),
        ),
        "tensor": b.Parameter(
            type="tensor",
            dtypes=(
                b.f32,
                b.f64,
                b.i32,
                b.i64,
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.f16,
                b.bf16,
                b.c64,
                b.c128,
            ),
            required=False,
        ),
        "starts": b.Parameter(type="ints", required=False, default=[]),
        "ends": b.Parameter(type="ints", required=False, default=[]),
        "steps": b.Parameter(type="ints", required=False, default=[]),
        "axes": b.Parameter(type="ints"),
        "decrease_axes": b.Parameter(type="ints", required=False, default=[]),
        "none_axes": b.Parameter(type="ints", required=False, default=[]),
        "shape": b.Parameter(type="ints", required=False, default=[]),
        "values": b.Parameter(type="numbers", required=False, default=[]),
        "dtype": b.Parameter(type="dtype", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="set_value",
            sources={
                "x": ("x",),
                "tensor": ("tensor",),
                "starts": ("starts",),
                "ends": ("ends",),
                "steps": ("steps",),
                "axes": ("axes",),
                "decrease_axes": ("decrease_axes",),
                "none_axes": ("none_axes",),
                "shape": ("shape",),
                "values": ("values",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("x", "starts", "ends", "steps"),
        ),
        b.Spelling(
            format="legacy",
            op="set_value",
            sources={
                "x": ("Input",),
                "tensor": ("ValueTensor",),
                "starts": ("StartsTensorList", "starts"),
                "ends": ("EndsTensorList", "ends"),
                "steps": ("StepsTensorList", "steps"),
                "axes": ("axes",),
                "decrease_axes": ("decrease_axes",),
                "none_axes": ("none_axes",),
                "shape": ("shape",),
                "values": (
                    "values",
                    "fp32_values",
                    "fp64_values",
                    "fp16_values",
                    "int32_values",
                    "int64_values",
                    "bool_values",
                ),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
            until=(3, 0),
            sets=("old_reversal",),
        ),
        b.Spelling(
            format="legacy",
            op="set_value",
            sources={
                "x": ("Input",),
                "tensor": ("ValueTensor",),
                "starts": ("StartsTensorList", "starts"),
                "ends": ("EndsTensorList", "ends"),
                "steps": ("StepsTensorList", "steps"),
                "axes": ("axes",),
                "decrease_axes": ("decrease_axes",),
                "none_axes": ("none_axes",),
                "shape": ("shape",),
                "values": ("values",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("old_reversal",),
)

FILES = ("specs/ops/index/set_value.yaml",)
LINES = {"translate": "62 51 52 53 55 58 63", "output_dtypes": "22"}
