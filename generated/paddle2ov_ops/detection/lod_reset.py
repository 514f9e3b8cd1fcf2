"""Generated from detection/lod_reset.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, y: b.Value, target_lod: list[b.Value]) -> list[b.Value]:
    """The same tensor, with its rows divided among the images anew."""
    if y is not None and y.lengths is not None:
        b.rule("lod_reset/copied")
        return [b.with_lengths(x, y.lengths)]

    if y is not None and y.dtype != b.i32:
        b.rule("lod_reset/not_offsets")
        raise b.Refusal("the LoD that it copies is not known")

    b.rule("lod_reset/offsets")
    offsets: b.Value = b.const(target_lod, b.i32) if y is None else Reshape(y, [-1])
    return [b.with_lengths(x, offsets[1:] - offsets[:-1])]


def output_dtypes(x: b.Tensor, y: b.Value, target_lod: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="lod_reset",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "y": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
            required=False,
        ),
        "target_lod": b.Parameter(type="ints", required=False, default=[]),
        "append": b.Parameter(
            type="bool", required=False, default=False, only=[False], passed=False
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="lod_reset",
            sources={
                "x": ("X",),
                "y": ("Y",),
                "target_lod": ("target_lod",),
                "append": ("append",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/lod_reset.yaml",)
LINES = {"translate": "20 19 21 23 22 24 25 27 28", "output_dtypes": "13"}
