"""Generated from detection/box_clip.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import boxes, image_rows

Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(input: b.Tensor, im_info: b.Tensor) -> list[b.Value]:
    """Keeps each box inside its image, as that was before resizing."""
    b.rule("box_clip/general")
    images: b.Value = image_rows.image_of_rows(
        image_rows.rows_per_image(input, None), input.shape[0]
    )
    sizes: b.Value = Gather(boxes.original_sizes(im_info), images, 0)
    _boxes: b.Value = Reshape(input, [0, b.prod(input.shape[1:]) // 4, 4], special_zero=True)
    return [Reshape(boxes.clipped_boxes(_boxes, sizes[:, None], 1), input.shape)]


def output_dtypes(input: b.Tensor, im_info: b.Tensor) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="box_clip",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "im_info": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("output",),
    spellings=(
        b.Spelling(
            format="pir",
            op="box_clip",
            sources={"input": ("input",), "im_info": ("im_info",)},
            results={"output": "0"},
            operands=("input", "im_info"),
        ),
        b.Spelling(
            format="legacy",
            op="box_clip",
            sources={"input": ("Input",), "im_info": ("ImInfo",)},
            results={"output": "Output"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/box_clip.yaml",)
LINES = {"translate": "17 19 20 21 22", "output_dtypes": "10"}
