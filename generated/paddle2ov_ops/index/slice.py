"""Generated from index/slice.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Slice = b.Operation("Slice", 8)


def translate(
    input: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    axes: list[b.Value],
    decrease_axis: list[b.Value],
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """A window of a tensor, without the axes that were indexed by a single integer."""
    b.rule("slice/general")
    stops: b.Value = [
        indexing.index_end(start, end) if axis in b.weighed(decrease_axis) else end
        for axis, start, end in b.zip(axes, starts, ends)
    ]
    window: b.Value = Slice(input, starts, stops, b.times([1], b.len(axes)), axes)
    return [indexing.without_indexed_axes(window, decrease_axis, b.recorded_rank(_recorded_out))]


def output_dtypes(
    input: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    axes: list[b.Value],
    decrease_axis: list[b.Value],
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="slice",
    parameters={
        "input": b.Parameter(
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
        "axes": b.Parameter(type="ints"),
        "decrease_axis": b.Parameter(type="ints", required=False, default=[]),
        "infer_flags": b.Parameter(type="ints", required=False, default=[], passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="slice",
            sources={
                "input": ("input",),
                "starts": ("starts",),
                "ends": ("ends",),
                "axes": ("axes",),
                "decrease_axis": ("decrease_axis",),
                "infer_flags": ("infer_flags",),
            },
            results={"out": "0"},
            operands=("input", "starts", "ends"),
        ),
        b.Spelling(
            format="legacy",
            op="slice",
            sources={
                "input": ("Input",),
                "starts": ("StartsTensor", "StartsTensorList", "starts"),
                "ends": ("EndsTensor", "EndsTensorList", "ends"),
                "axes": ("axes",),
                "decrease_axis": ("decrease_axis",),
                "infer_flags": ("infer_flags",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/index/slice.yaml",)
LINES = {"translate": "27 30 32 33", "output_dtypes": "16"}
