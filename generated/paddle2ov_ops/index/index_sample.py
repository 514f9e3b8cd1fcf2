"""Generated from index/index_sample.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

GatherElements = b.Operation("GatherElements", 6)


def translate(x: b.Value, index: b.Tensor) -> list[b.Value]:
    """From each row of a matrix, the elements that the same row of an index names."""
    b.rule("index_sample/general")
    return [GatherElements(x, index, axis=1)]


def output_dtypes(x: b.Value, index: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="index_sample",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.c64, b.c128)),
        "index": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="index_sample",
            sources={"x": ("x",), "index": ("index",)},
            results={"out": "0"},
            operands=("x", "index"),
        ),
        b.Spelling(
            format="legacy",
            op="index_sample",
            sources={"x": ("X",), "index": ("Index",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/index/index_sample.yaml",)
LINES = {"translate": "18 19", "output_dtypes": "11"}
