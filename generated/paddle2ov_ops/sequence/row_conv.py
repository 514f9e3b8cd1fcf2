"""Generated from sequence/row_conv.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

GroupConvolution = b.Operation("GroupConvolution", 1)
Transpose = b.Operation("Transpose", 1)


def translate(x: b.Tensor, filter: b.Tensor) -> list[b.Value]:
    """Weighs each step of a sequence together with the few that follow it, feature by feature."""
    if x.rank != 3:
        b.rule("row_conv/sequences")
        raise b.Refusal("its input is LoD sequences, not a padded batch")

    b.rule("row_conv/general")
    kernels: b.Value = Transpose(filter, [1, 0])[:, None, None]
    convolved: b.Value = GroupConvolution(
        Transpose(x, [0, 2, 1]),
        kernels,
        strides=[1],
        pads_begin=[0],
        pads_end=[filter.shape[0] - 1],
        dilations=[1],
    )
    return [Transpose(convolved, [0, 2, 1])]


def output_dtypes(x: b.Tensor, filter: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="row_conv",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "filter": b.Parameter(type="tensor", dtypes=(b.f32,)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="row_conv",
            sources={"x": ("x",), "filter": ("filter",)},
            results={"out": "0"},
            operands=("x", "filter"),
        ),
        b.Spelling(
            format="legacy",
            op="row_conv",
            sources={"x": ("X",), "filter": ("Filter",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/sequence/row_conv.yaml",)
LINES = {"translate": "18 17 19 20 22 24 26", "output_dtypes": "10"}
