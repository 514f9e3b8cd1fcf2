"""Generated from linalg/svdvals.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import orthogonal

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """The singular values of each matrix, in falling order."""
    if x.rank > 3:
        b.rule("svdvals/several_batch_axes")
        values: b.Value = orthogonal.singular_values_of(x)
        return [Reshape(values, [b.prod(x.shape[:-2]), values.shape[-1]])]

    b.rule("svdvals/general")
    values = orthogonal.singular_values_of(x)
    return [values]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="svdvals",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("s",),
    spellings=(
        b.Spelling(
            format="pir", op="svdvals", sources={"x": ("x",)}, results={"s": "0"}, operands=("x",)
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/svdvals.yaml",)
LINES = {"translate": "19 18 14 20 21 14 22", "output_dtypes": "8"}
