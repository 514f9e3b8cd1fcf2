"""Generated from conv/unfold.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import convolution

Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor,
    kernel_sizes: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    dilations: list[b.Value],
) -> list[b.Value]:
    """Lays every window of an image out as a column."""
    b.rule("unfold/general")
    patches: b.Value
    counts: b.Value
    patches, counts = convolution.image_patches(
        x, kernel_sizes, strides, paddings[:2], paddings[2:], dilations
    )
    return [
        Reshape(patches, [0, x.shape[1] * b.prod(kernel_sizes), b.prod(counts)], special_zero=True)
    ]


def output_dtypes(
    x: b.Tensor,
    kernel_sizes: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    dilations: list[b.Value],
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="unfold",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "kernel_sizes": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints"),
        "paddings": b.Parameter(type="ints"),
        "dilations": b.Parameter(type="ints"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="unfold",
            sources={
                "x": ("x",),
                "kernel_sizes": ("kernel_sizes",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "dilations": ("dilations",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="unfold",
            sources={
                "x": ("X",),
                "kernel_sizes": ("kernel_sizes",),
                "strides": ("strides",),
                "paddings": ("paddings",),
                "dilations": ("dilations",),
            },
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/conv/unfold.yaml",)
LINES = {"translate": "24 21 25", "output_dtypes": "14"}
