"""Generated from reduce/clip_by_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceL2 = b.Operation("ReduceL2", 4)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, max_norm: float) -> list[b.Value]:
    """Scales a tensor down if its Euclidean norm is above a limit."""
    b.rule("clip_by_norm/general")
    size: b.Value = ReduceL2(Reshape(x, [-1]), [0], keep_dims=False)
    return [x * (max_norm / b.select(size < max_norm, max_norm, size))]


def output_dtypes(x: b.Tensor, max_norm: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="clip_by_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "max_norm": b.Parameter(type="float"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="clip_by_norm",
            sources={"x": ("x",), "max_norm": ("max_norm",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="clip_by_norm",
            sources={"x": ("X",), "max_norm": ("max_norm",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/reduce/clip_by_norm.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "16 13 17", "output_dtypes": "1:10"}
