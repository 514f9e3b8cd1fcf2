"""Generated from shape/kron.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, y: b.Value) -> list[b.Value]:
    """The Kronecker product, in which each element of x scales a copy of y."""
    b.rule("kron/general")
    sizes: b.Value = b.zip(
        b.times([1], y.rank - x.rank) + x.shape, b.times([1], x.rank - y.rank) + y.shape
    )
    blocks: b.Value = Reshape(x, b.sum([[outer, 1] for outer, _ in b.each(sizes)], []))
    cells: b.Value = Reshape(y, b.sum([[1, inner] for _, inner in b.each(sizes)], []))
    return [Reshape(blocks * cells, [b.prod(pair) for pair in b.each(sizes)])]


def output_dtypes(x: b.Value, y: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="kron",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="kron",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy", op="kron", sources={"x": ("X",), "y": ("Y",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/shape/kron.yaml",)
LINES = {"translate": "22 17 18 19 23", "output_dtypes": "10"}
