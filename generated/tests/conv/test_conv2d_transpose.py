"""Generated from conv/conv2d_transpose.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F
from paddle2ov_ops.conv.conv2d_transpose import TRANSLATOR


def _sample(data_format, dilations, filter, groups, output_padding, paddings, strides, x):
    return F.conv2d_transpose(
        x,
        filter,
        stride=strides,
        padding=paddings,
        output_padding=output_padding,
        dilation=dilations,
        groups=groups,
        data_format=data_format,
    )


def _sample_where(output_padding, strides):
    return output_padding == 0 or strides != [1, 1]


def _empty_image(filter, rows, x):
    return F.conv2d_transpose(x[:, :, :rows], filter)


def _empty_image_and_result(filter, rows, x):
    return F.conv2d_transpose(x[:, :, :rows], filter, padding=[1, 0])


def _output_size(filter, output_size, x):
    return F.conv2d_transpose(x, filter, stride=[2, 3], padding=[1, 0], output_size=output_size)


def _one_d(filter, x):
    return F.conv1d_transpose(x, filter, stride=3, padding=[1, 2], output_padding=1)


def _fed_filter(kernels, x):
    return F.conv2d_transpose(
        x,
        kernels,
        stride=[2, 3],
        padding=[0, 1, 2, 1],
        output_padding=[0, 2],
        dilation=[2, 1],
        groups=2,
    )


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            where=_sample_where,
            vary={
                "data_format": ["NCHW", "NHWC"],
                "dilations": [[1, 1], [1, 2]],
                "filter": [
                    Data(shape=[4, 3, 3, 2], weight=True),
                    Data(shape=[4, 2, 1, 4], weight=True),
                ],
                "groups": [1, 2],
                "output_padding": [0, [1, 2]],
                "paddings": [[1, 0], [0, 1, 2, 1], "SAME", "VALID"],
                "strides": [[1, 1], [2, 3]],
                "x": [
                    Data(shape=[2, 4, 5, 4], dynamic=[0, 2]),
                    Data(shape=[1, 4, 6, 4], dynamic=[0, 2]),
                ],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "empty-image",
            calls={"pir": _empty_image, "legacy": _empty_image},
            vary={
                "filter": [Data(shape=[4, 3, 3, 2], weight=True)],
                "rows": [Data(values=[0], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 4, 5, 4], dynamic=[0])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "empty-image-and-result",
            calls={"pir": _empty_image_and_result, "legacy": _empty_image_and_result},
            vary={
                "filter": [Data(shape=[4, 3, 3, 2], weight=True)],
                "rows": [Data(values=[0], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 4, 5, 4], dynamic=[0])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "same-drops-dilation",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "dilations": [[2, 2]],
                "filter": [Data(shape=[4, 3, 3, 2], weight=True)],
                "groups": [1],
                "output_padding": [0],
                "paddings": ["SAME"],
                "strides": [[2, 3]],
                "x": [Data(shape=[2, 4, 5, 4], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "output-size",
            calls={"pir": _output_size, "legacy": _output_size},
            vary={
                "filter": [Data(shape=[4, 3, 3, 2], weight=True)],
                "output_size": [[10, 13]],
                "x": [Data(shape=[2, 4, 5, 4], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
            fed={"output_size": ["tensor"]},
        ),
        testing.Group(
            "one-d",
            calls={"pir": _one_d, "legacy": _one_d},
            vary={
                "filter": [Data(shape=[3, 2, 4], weight=True)],
                "x": [Data(shape=[2, 3, 5], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-filter",
            calls={"pir": _fed_filter, "legacy": _fed_filter},
            vary={
                "kernels": [Data(shape=[4, 3, 3, 2], dtype="f32", dynamic=[2, 3])],
                "x": [Data(shape=[2, 4, 5, 4], dynamic=[0, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-batch",
            calls={"pir": _sample},
            vary={
                "data_format": ["NCHW"],
                "dilations": [[1, 1]],
                "filter": [Data(shape=[4, 3, 3, 2], weight=True)],
                "groups": [1],
                "output_padding": [0],
                "paddings": [[1, 0]],
                "strides": [[1, 1]],
                "x": [Data(shape=[0, 4, 5, 4], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fused-bias",
            vary={
                "x": [Data(values=[[[[1, 2]]]], dtype="f32", dynamic=[0])],
                "filter": [Data(values=[[[[3]], [[4]]]], dtype="f32", weight=True)],
                "bias": [Data(values=[10, 20], dtype="f32", dynamic=[])],
            },
            release="2.6",
            op="legacy conv2d_transpose",
            expect={"out": [[[[13, 16]], [[24, 28]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
