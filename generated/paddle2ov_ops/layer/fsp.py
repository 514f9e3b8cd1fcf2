"""Generated from layer/fsp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, y: b.Tensor) -> list[b.Value]:
    """The mean product, over the pixels, of each channel of one image with each of another."""
    b.rule("fsp/general")
    left: b.Value
    right: b.Value
    left, right = [Reshape(image, [0, 0, -1], special_zero=True) for image in b.each([x, y])]
    return [MatMul(left, right, transpose_a=False, transpose_b=True) / b.float(left.shape[2])]


def output_dtypes(x: b.Tensor, y: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fsp",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy", op="fsp", sources={"x": ("X",), "y": ("Y",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/layer/fsp.yaml",)
LINES = {"translate": "19 16 20", "output_dtypes": "10"}
