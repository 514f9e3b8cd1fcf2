"""Generated from conv/conv3d_transpose.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.conv3d_transpose import TRANSLATOR


def _sample(data_format, dilations, filter, groups, output_padding, paddings, x):
    return F.conv3d_transpose(
        x,
        filter,
        stride=[2, 1, 3],
        padding=paddings,
        dilation=dilations,
        output_padding=output_padding,
        groups=groups,
        data_format=data_format,
    )


def _output_size(filter, x):
    return F.conv3d_transpose(x, filter, stride=[2, 1, 3], output_size=[8, 6, 13])


def _fed_filter(kernels, x):
    return F.conv3d_transpose(x, kernels, stride=[2, 1, 3], groups=2)


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCDHW", "NDHWC"],
                "dilations": [[1, 1, 1], [1, 2, 1]],
                "filter": [Data(shape=[4, 3, 3, 2, 2], weight=True)],
                "groups": [1, 2],
                "output_padding": [0, [1, 0, 2]],
                "paddings": [[1, 0, 1], [0, 1, 2, 1, 1, 0], "SAME"],
                "x": [Data(shape=[2, 4, 3, 5, 4], dynamic=[0, 2, 3])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "output-size",
            calls={"pir": _output_size, "legacy": _output_size},
            vary={
                "filter": [Data(shape=[4, 3, 3, 2, 2], weight=True)],
                "x": [Data(shape=[2, 4, 3, 5, 4], dynamic=[0, 2, 3])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-filter",
            calls={"pir": _fed_filter, "legacy": _fed_filter},
            vary={
                "kernels": [Data(shape=[4, 3, 2, 1, 2], dtype="f32", dynamic=[2, 4])],
                "x": [Data(shape=[1, 4, 2, 3, 2], dynamic=[0, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fused-bias",
            vary={
                "x": [Data(values=[[[[[1, 2]]]]], dtype="f32", dynamic=[0, 2, 3])],
                "filter": [Data(values=[[[[[3]]], [[[4]]]]], dtype="f32", weight=True)],
                "bias": [Data(values=[10, 20], dtype="f32", dynamic=[])],
            },
            release="2.6",
            op="legacy conv3d_transpose",
            expect={"out": [[[[[13, 16]]], [[[24, 28]]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
