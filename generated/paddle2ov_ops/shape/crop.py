"""Generated from shape/crop.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Slice = b.Operation("Slice", 8)


def translate(
    x: b.Tensor, shape: list[b.Value], offsets: list[b.Value], like: b.Value
) -> list[b.Value]:
    """A window of a given shape at given offsets, where a size of -1 runs to the end."""
    b.rule("crop/general")
    starts: b.Value = offsets or b.times([0], x.rank)
    sizes: b.Value = shape if like is None else like.shape
    stops: b.Value = [
        b.select(size == -1, b.INT_MAX, start + size) for start, size in b.zip(starts, sizes)
    ]
    return [Slice(x, starts, stops, b.times([1], x.rank))]


def output_dtypes(
    x: b.Tensor, shape: list[b.Value], offsets: list[b.Value], like: b.Value
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="crop",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
        ),
        "shape": b.Parameter(type="ints", required=False, default=[]),
        "offsets": b.Parameter(type="ints", required=False, default=[]),
        "like": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
            required=False,
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="crop",
            sources={"x": ("x",), "shape": ("shape",), "offsets": ("offsets",), "like": ()},
            results={"out": "0"},
            operands=("x", "shape", "offsets"),
        ),
        b.Spelling(
            format="legacy",
            op="crop_tensor",
            sources={
                "x": ("X",),
                "shape": ("ShapeTensor", "Shape", "shape"),
                "offsets": ("OffsetsTensor", "Offsets", "offsets"),
                "like": (),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="crop",
            sources={
                "x": ("X",),
                "shape": ("shape",),
                "offsets": ("Offsets", "offsets"),
                "like": ("Y",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/shape/crop.yaml",)
LINES = {"translate": "31 26 27 28 32", "output_dtypes": "12"}
