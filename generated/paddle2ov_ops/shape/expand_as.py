"""Generated from shape/expand_as.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
Tile = b.Operation("Tile", 1)


def translate(x: b.Value, y: b.Value, target_shape: list[b.Value], tiles: bool) -> list[b.Value]:
    """Broadcasts a tensor to the shape of another."""
    if tiles:
        b.rule("expand_as/tiled")
        return [Tile(x, [wanted // size for size, wanted in b.zip(x.shape, y.shape)])]

    b.rule("expand_as/general")
    return [Broadcast(x, target_shape if y is None else y.shape)]


def output_dtypes(
    x: b.Value, y: b.Value, target_shape: list[b.Value], tiles: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="expand_as",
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
        "y": b.Parameter(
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
            required=False,
        ),
        "target_shape": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="expand_as",
            sources={"x": ("x",), "y": ("y",), "target_shape": ("target_shape",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="expand_as_v2",
            sources={"x": ("X",), "y": ("Y",), "target_shape": ("target_shape",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="expand_as",
            sources={"x": ("X",), "y": ("target_tensor",), "target_shape": ("target_shape",)},
            results={"out": "Out"},
            until=(2, 5),
            sets=("tiles",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("tiles",),
    partwise=True,
)

FILES = ("specs/ops/shape/expand_as.yaml",)
LINES = {"translate": "25 24 26 27 28", "output_dtypes": "13"}
