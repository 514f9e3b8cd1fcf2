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


def _weighted_bins(bias, filter, input):
    return F.conv2d(F.softmax(input.transpose([0, 2, 3, 1]), 1), filter, bias)


def _nearly_weighted_bins(filter, input):
    def bins(order=(0, 2, 3, 1), axis=1):
        return F.softmax(input.transpose(order), axis)

    return [
        F.conv2d(bins(axis=2), filter),
        F.conv2d(bins((0, 3, 2, 1)), filter),
        F.conv2d(F.softmax(input, 1), filter),
        F.conv2d(bins(), filter, stride=2),
        F.conv2d(bins(), filter, padding=[0, 0, 1, 0]),
        F.conv2d(bins(), filter, padding=[0, 1, 0, 0]),
        F.conv2d(bins(), filter[:, :2], groups=2),
        F.conv2d(bins(), filter.reshape([1, 4, 2, 1])),
    ]


def _enlarged_pixels(factor, filter, input, paddings):
    return F.conv2d(F.interpolate(input, None, factor), filter, padding=paddings)


def _joined_enlarged_pixels(filter, input):
    small = [F.interpolate(F.avg_pool2d(input, n), None, n) for n in (4, 2)]
    return F.conv2d(paddle.concat([small[0], input, small[1]], 1), filter, padding=1)


def _nearly_enlarged_pixels(filter, input):
    def large(factor=2, mode="nearest"):
        return F.interpolate(input, None, factor, mode)

    return [
        F.conv2d(large(mode="bilinear"), filter),
        F.conv2d(large(1.5), filter),
        F.conv2d(large(), filter, stride=[1, 2]),
        F.conv2d(large(), filter, dilation=[2, 1]),
        F.conv2d(large(), filter, padding=[0, 0, 3, 0]),
        F.conv2d(large(), filter, padding=[0, 3, 0, 0]),
        F.conv2d(large(), filter[:, :1], groups=2),
        F.conv2d(paddle.concat([large(), large()], 2), filter),
    ]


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
            raises="the model failed",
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
        testing.Group(
            "weighted-bins",
            calls={"pir": _weighted_bins, "legacy": _weighted_bins},
            vary={
                "bias": [Data(shape=[4], dtype="f32")],
                "filter": [Data(shape=[4, 4, 1, 1], weight=True)],
                "input": [Data(shape=[2, 3, 4, 5], dynamic=[0, 3])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nearly-weighted-bins",
            calls={"pir": _nearly_weighted_bins, "legacy": _nearly_weighted_bins},
            vary={
                "filter": [Data(shape=[2, 4, 1, 1], weight=True)],
                "input": [Data(shape=[2, 4, 4, 4], dynamic=[0])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "enlarged-pixels",
            calls={"pir": _enlarged_pixels, "legacy": _enlarged_pixels},
            vary={
                "factor": [[2, 2], [3, 1], [8, 5]],
                "filter": [
                    Data(shape=[4, 3, 3, 3], weight=True),
                    Data(shape=[17, 3, 2, 3], weight=True),
                ],
                "input": [
                    Data(shape=[2, 3, 4, 5], dynamic=[0, 2, 3]),
                    Data(shape=[1, 3, 1, 2], dynamic=[0, 2, 3]),
                ],
                "paddings": [1, [0, 1, 2, 0], "SAME"],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "joined-enlarged-pixels",
            calls={"pir": _joined_enlarged_pixels, "legacy": _joined_enlarged_pixels},
            vary={
                "filter": [Data(shape=[5, 9, 3, 3], weight=True)],
                "input": [Data(shape=[2, 3, 8, 4], dynamic=[0, 2, 3])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "nearly-enlarged-pixels",
            calls={"pir": _nearly_enlarged_pixels, "legacy": _nearly_enlarged_pixels},
            vary={
                "filter": [Data(shape=[2, 2, 3, 3], weight=True)],
                "input": [Data(shape=[1, 2, 4, 4], dynamic=[0, 2])],
            },
            dtypes=[(["filter", "input"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
