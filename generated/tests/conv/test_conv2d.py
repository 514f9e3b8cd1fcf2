"""Generated from conv/conv2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_ops.conv.conv2d import TRANSLATOR


def _sample(data_format, dilations, filter, groups, input, paddings, strides):
    return F.conv2d(input, filter, None, strides, paddings, dilations, groups, data_format)


def _sample_where(filter, groups):
    return filter[1] * groups == 4


def _filter_sticks_out_of_a_dynamic_axis(filter, input, rows):
    return F.conv2d(input[:, :, :rows], filter, stride=2)


def _empty_image(filter, input, rows):
    return F.conv2d(input[:, :, :rows], filter, padding=2)


def _one_d(filter, input):
    return F.conv1d(input, filter, stride=2, padding=[1, 2], dilation=2)


def _dynamic_channels_pir(filter, input):
    return paddle._C_ops.conv2d(input, filter, [1, 1], [0, 0], "EXPLICIT", [1, 1], 1, "NCHW")


def _dynamic_channels_legacy(filter, input):
    return F.conv2d(paddle.reshape(input, [0, 4, paddle.shape(input)[2], 4]), filter)


def _fed_filter(input, kernels):
    return F.conv2d(input, kernels, None, [2, 1], [0, 1, 3, 2], [1, 2], 2)


def _fed_filter_sticks_out(input, kernels):
    return F.conv2d(input, kernels, stride=[2, 1])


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
                    Data(shape=[6, 4, 3, 2], weight=True),
                    Data(shape=[6, 2, 2, 1], weight=True),
                ],
                "groups": [1, 2],
                "input": [
                    Data(shape=[2, 4, 7, 4], dynamic=[0, 2]),
                    Data(shape=[1, 4, 8, 4], dynamic=[0, 2]),
                ],
                "paddings": [[1, 2], [0, 1, 3, 2], "SAME", "VALID"],
                "strides": [[1, 1], [2, 3], [3, 1]],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "same-drops-dilation",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "dilations": [[2, 2]],
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "groups": [1],
                "input": [Data(shape=[2, 4, 7, 4], dynamic=[0, 2])],
                "paddings": ["SAME"],
                "strides": [[2, 3]],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "filter-sticks-out",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "data_format": ["NCHW"],
                "dilations": [[1, 1]],
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "groups": [1],
                "input": [Data(shape=[1, 4, 2, 5], dynamic=[0])],
                "paddings": ["VALID"],
                "strides": [[2, 1]],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "filter-sticks-out-by-a-stride",
            calls={"pir": _sample},
            vary={
                "data_format": ["NCHW"],
                "dilations": [[1, 1]],
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "groups": [1],
                "input": [Data(shape=[0, 4, 1, 5], dynamic=[3])],
                "paddings": ["VALID"],
                "strides": [[2, 1]],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="larger than the data",
        ),
        testing.Group(
            "empty-batch",
            calls={"pir": _sample},
            vary={
                "data_format": ["NCHW"],
                "dilations": [[1, 1]],
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "groups": [1],
                "input": [Data(shape=[0, 4, 7, 4], dynamic=[0, 2])],
                "paddings": [[1, 2]],
                "strides": [[1, 1]],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "filter-sticks-out-of-a-dynamic-axis",
            calls={
                "pir": _filter_sticks_out_of_a_dynamic_axis,
                "legacy": _filter_sticks_out_of_a_dynamic_axis,
            },
            vary={
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "input": [Data(shape=[2, 4, 7, 4], dynamic=[0])],
                "rows": [Data(values=[2], dtype="i32", dynamic=[])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="shorter than a window",
        ),
        testing.Group(
            "empty-image",
            calls={"pir": _empty_image, "legacy": _empty_image},
            vary={
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "input": [Data(shape=[2, 4, 7, 4], dynamic=[0])],
                "rows": [Data(values=[0], dtype="i32", dynamic=[])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "one-d",
            calls={"pir": _one_d, "legacy": _one_d},
            vary={
                "filter": [Data(shape=[4, 3, 3], weight=True)],
                "input": [Data(shape=[2, 3, 9], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "dynamic-channels",
            calls={"pir": _dynamic_channels_pir, "legacy": _dynamic_channels_legacy},
            vary={
                "filter": [Data(shape=[6, 4, 3, 2], weight=True)],
                "input": [Data(shape=[2, 4, 7, 4], dynamic=[0, 1, 2, 3])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-filter",
            calls={"pir": _fed_filter, "legacy": _fed_filter},
            vary={
                "input": [Data(shape=[2, 4, 7, 4], dynamic=[0, 2])],
                "kernels": [Data(shape=[6, 2, 3, 2], dtype="f32", dynamic=[2, 3])],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-filter-sticks-out",
            calls={"pir": _fed_filter_sticks_out, "legacy": _fed_filter_sticks_out},
            vary={
                "input": [Data(shape=[1, 2, 2, 5], dynamic=[0])],
                "kernels": [Data(shape=[3, 2, 3, 2], dtype="f32", dynamic=[3])],
            },
            dtypes=[(["input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
