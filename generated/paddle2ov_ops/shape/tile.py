"""Generated from shape/tile.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout

Tile = b.Operation("Tile", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def translate(x: b.Value, repeat_times: list[b.Value]) -> list[b.Value]:
    """Repeats a whole tensor along each axis."""
    if b.all([layout.is_exactly(times, 1) for times in b.each(repeat_times)]):
        b.rule("tile/once")
        added: b.Value = b.len(repeat_times) - x.rank
        aligned: b.Value = Unsqueeze(x, b.range(added))
        return [aligned]

    b.rule("tile/general")
    added = b.len(repeat_times) - x.rank
    aligned = Unsqueeze(x, b.range(added))
    return [Tile(aligned, b.times([1], -added) + repeat_times)]


def output_dtypes(x: b.Value, repeat_times: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="tile",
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
        "repeat_times": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="tile",
            sources={"x": ("x",), "repeat_times": ("repeat_times",)},
            results={"out": "0"},
            operands=("x", "repeat_times"),
        ),
        b.Spelling(
            format="legacy",
            op="tile",
            sources={
                "x": ("X",),
                "repeat_times": ("RepeatTimes", "repeat_times_tensor", "repeat_times"),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="expand",
            sources={
                "x": ("X",),
                "repeat_times": ("ExpandTimes", "expand_times_tensor", "expand_times"),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/tile.yaml",)
LINES = {"translate": "28 27 23 24 29 30 23 24 31", "output_dtypes": "11"}
