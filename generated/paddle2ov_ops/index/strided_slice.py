"""Generated from index/strided_slice.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Slice = b.Operation("Slice", 8)


def translate(
    x: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    strides: list[b.Value],
    axes: list[b.Value],
    decrease_axis: list[b.Value],
    old_reversal: bool,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """Every n-th element of a window of a tensor, forwards or backwards."""
    b.rule("strided_slice/general")
    bounds: b.Value = [
        python_bounds(
            start, end, stride, x.shape[axis], axis in b.weighed(decrease_axis), old_reversal
        )
        for axis, start, end, stride in b.zip(axes, starts, ends, strides)
    ]
    window: b.Value = Slice(
        x, [pair[0] for pair in b.each(bounds)], [pair[1] for pair in b.each(bounds)], strides, axes
    )
    return [indexing.without_indexed_axes(window, decrease_axis, b.recorded_rank(_recorded_out))]


def output_dtypes(
    x: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    strides: list[b.Value],
    axes: list[b.Value],
    decrease_axis: list[b.Value],
    old_reversal: bool,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [x.dtype]


def python_bounds(
    start: b.Value, end: b.Value, stride: b.Value, size: b.Value, indexed: b.Value, old: b.Value
) -> b.Value:
    """The start and end that select the same elements by Python's rules."""
    if indexed:
        b.rule("strided_slice.python_bounds()/single_index")
        return [start, indexing.index_end(start, end)]

    if not old or (b.known(stride) and stride > 0):
        b.rule("strided_slice.python_bounds()/same_rules")
        return [start, indexing.reachable_end(start, end, stride, size)]

    b.rule("strided_slice.python_bounds()/old_reversal")
    return [
        indexing.not_before_first(start, size),
        b.select(
            stride > 0,
            end,
            b.select(
                (end == -1) | (end == b.INT_MIN), b.INT_MIN, indexing.not_before_first(end, size)
            ),
        ),
    ]


TRANSLATOR = b.Translator(
    op="strided_slice",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "starts": b.Parameter(type="ints"),
        "ends": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints"),
        "axes": b.Parameter(type="ints"),
        "decrease_axis": b.Parameter(type="ints", required=False, default=[]),
        "infer_flags": b.Parameter(type="ints", required=False, default=[], passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="strided_slice",
            sources={
                "x": ("x",),
                "starts": ("starts",),
                "ends": ("ends",),
                "strides": ("strides",),
                "axes": ("axes",),
                "decrease_axis": ("decrease_axis",),
                "infer_flags": ("infer_flags",),
            },
            results={"out": "0"},
            operands=("x", "starts", "ends", "strides"),
        ),
        b.Spelling(
            format="legacy",
            op="strided_slice",
            sources={
                "x": ("Input",),
                "starts": ("StartsTensor", "StartsTensorList", "starts"),
                "ends": ("EndsTensor", "EndsTensorList", "ends"),
                "strides": ("StridesTensor", "StridesTensorList", "strides"),
                "axes": ("axes",),
                "decrease_axis": ("decrease_axis",),
                "infer_flags": ("infer_flags",),
            },
            results={"out": "Out"},
            until=(3, 0),
            sets=("old_reversal",),
        ),
        b.Spelling(
            format="legacy",
            op="strided_slice",
            sources={
                "x": ("Input",),
                "starts": ("StartsTensor", "StartsTensorList", "starts"),
                "ends": ("EndsTensor", "EndsTensorList", "ends"),
                "strides": ("StridesTensor", "StridesTensorList", "strides"),
                "axes": ("axes",),
                "decrease_axis": ("decrease_axis",),
                "infer_flags": ("infer_flags",),
            },
            results={"out": "Out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("old_reversal",),
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/index/strided_slice.yaml",)
LINES = {
    "translate": "60 63 65 66",
    "output_dtypes": "17",
    "python_bounds": "48 47 49 51 50 52 53 56",
}
