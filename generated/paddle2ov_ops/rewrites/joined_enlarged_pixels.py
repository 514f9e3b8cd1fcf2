"""Generated from rewrites/joined_enlarged_pixels.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

from ..lib import rewrites

Convolution = b.Operation("Convolution", 1)


def _apply(
    images: b.Value, filter: b.Value, begins: b.Value, ends: b.Value, factors: b.Value
) -> b.Value:
    """A convolution of joined images is the sum of a convolution of each. That pays if at least
    half of the channels were enlarged, since `enlarged_pixels` then takes those.
    """
    if not rewrites.can_add_taps(filter, begins, ends):
        b.rule("joined_enlarged_pixels._apply()/unless_1")
        return None

    depths: b.Value = [image.shape[1] for image in b.each(images)]
    enlarged: b.Value = [
        n for n, by in b.zip(depths, factors) if by is not None and rewrites.repeats_pixels(by)
    ]
    if not b.sum(enlarged) * 2 >= b.sum(depths):
        b.rule("joined_enlarged_pixels._apply()/unless_2")
        return None

    b.rule("joined_enlarged_pixels._apply()/to")
    terms: b.Value = [
        Convolution(
            image,
            filter[:, b.sum(b.weighed(depths)[:i]) : b.sum(b.weighed(depths)[: i + 1])],
            strides=[1, 1],
            dilations=[1, 1],
            pads_begin=begins,
            pads_end=ends,
            auto_pad="explicit",
        )
        for i, image in b.enumerate(images)
    ]
    return b.sum(terms[1:], terms[0])


REWRITE = Rewrite(
    name="joined_enlarged_pixels",
    match=Node(
        operation="Convolution",
        opset=1,
        inputs=(
            Node(operation="Concat", opset=1, attributes={"axis": Fixed(value=1)}, rest="images"),
            "filter",
        ),
        attributes={
            "strides": Fixed(value=[1, 1]),
            "dilations": Fixed(value=[1, 1]),
            "pads_begin": "begins",
            "pads_end": "ends",
            "auto_pad": Fixed(value="explicit"),
        },
    ),
    params=("images", "filter", "begins", "ends", "factors"),
    where={
        "images": (
            Node(
                operation="Interpolate",
                opset=11,
                inputs=("_", "factors", Fixed(value=[2, 3])),
                attributes={
                    "mode": Fixed(value="nearest"),
                    "shape_calculation_mode": Fixed(value="scales"),
                },
                is_open=True,
            ),
            "_",
        )
    },
    apply=_apply,
)

FILES = ("specs/rewrites/joined_enlarged_pixels.yaml",)
LINES = {"_apply": "23 23 23 16 17 24 24 24 25 19 25"}
