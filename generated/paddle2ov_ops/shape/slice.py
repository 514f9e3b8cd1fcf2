"""Generated from shape/slice.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Reshape = b.Operation("Reshape", 1)
Slice = b.Operation("Slice", 8)
Squeeze = b.Operation("Squeeze", 1)


def translate(
    input: b.Tensor,
    starts: list[b.Value],
    ends: list[b.Value],
    axes: list[b.Value],
    decrease_axis: list[b.Value],
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """A window of a tensor, without the axes that were indexed by a single integer."""
    if not decrease_axis:
        b.rule("slice/all_axes_kept")
        stops: b.Value = [
            indexing.index_end(start, end) if axis in decrease_axis else end
            for axis, start, end in b.zip(axes, starts, ends)
        ]
        window: b.Value = Slice(input, starts, stops, [1] * b.len(axes), axes)
        return [window]

    if b.len(decrease_axis) == input.rank and b.recorded_rank(_recorded_out) == 1:
        b.rule("slice/one_element")
        stops = [
            indexing.index_end(start, end) if axis in decrease_axis else end
            for axis, start, end in b.zip(axes, starts, ends)
        ]
        window = Slice(input, starts, stops, [1] * b.len(axes), axes)
        return [Reshape(window, [1], special_zero=False)]

    b.rule("slice/axes_dropped")
    stops = [
        indexing.index_end(start, end) if axis in decrease_axis else end
        for axis, start, end in b.zip(axes, starts, ends)
    ]
    window = Slice(input, starts, stops, [1] * b.len(axes), axes)
    return [Squeeze(window, decrease_axis)]


def output_dtypes(
    input: b.Tensor,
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
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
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
)
