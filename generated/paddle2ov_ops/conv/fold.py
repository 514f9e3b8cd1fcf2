"""Generated from conv/fold.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import convolution, images


def translate(
    x: b.Value,
    output_sizes: list[b.Value],
    kernel_sizes: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    dilations: list[b.Value],
) -> list[b.Value]:
    """Sums columns back into the windows of an image."""
    b.rule("fold/general")
    sizes: b.Value = [output_sizes[i] + paddings[i] + paddings[2 + i] for i in b.each([0, 1])]
    counts: b.Value = [
        images.window_count(size - (k - 1) * gap - 1, stride)
        for size, k, gap, stride in b.zip(sizes, kernel_sizes, dilations, strides)
    ]
    padded: b.Value = convolution.summed_patches(
        x, x.shape[1] // b.prod(kernel_sizes), sizes, kernel_sizes, counts, strides, dilations
    )
    return [padded[..., paddings[0] : sizes[0] - paddings[2], paddings[1] : sizes[1] - paddings[3]]]


def output_dtypes(
    x: b.Value,
    output_sizes: list[b.Value],
    kernel_sizes: list[b.Value],
    strides: list[b.Value],
    paddings: list[b.Value],
    dilations: list[b.Value],
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fold",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
        "output_sizes": b.Parameter(type="ints"),
        "kernel_sizes": b.Parameter(type="ints"),
        "strides": b.Parameter(type="ints"),
        "paddings": b.Parameter(type="ints"),
        "dilations": b.Parameter(type="ints"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fold",
            sources={
                "x": ("x",),
                "output_sizes": ("output_sizes",),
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
            op="fold",
            sources={
                "x": ("X",),
                "output_sizes": ("output_sizes",),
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
    partwise=True,
)

FILES = ("specs/ops/conv/fold.yaml",)
LINES = {"translate": "31 22 24 27 32", "output_dtypes": "15"}
