"""Generated from pool/pool2d.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import F, legacy_op, paddle
from paddle2ov_ops.pool.pool2d import TRANSLATOR


def _sample(ceil_mode, data_format, exclusive, paddings, pooling_type, strides, window, x):
    options = dict(exclusive=exclusive) if pooling_type == "avg" else {}
    function = F.avg_pool2d if pooling_type == "avg" else F.max_pool2d
    return function(
        x, window, strides, paddings, ceil_mode=ceil_mode, data_format=data_format, **options
    )


def _empty_image(rows, x):
    return F.max_pool2d(x[:, :, :rows], [3, 1], [2, 1], [1, 0], ceil_mode=True)


def _empty_image_adaptive(rows, size, x):
    return F.adaptive_avg_pool2d(x[:, :, :rows], size)


def _one_row_of_a_dynamic_axis(rows, x):
    return F.max_pool2d(x[:, :, :rows], 2)


def _adaptive(data_format, size, x):
    return F.adaptive_avg_pool2d(x, size, data_format)


def _adaptive_near_even(size, x):
    return F.adaptive_avg_pool2d(x, size)


def _adaptive_long(x):
    return F.adaptive_avg_pool1d(x, 1000)


def _adaptive_fed_size(height, x):
    return F.adaptive_avg_pool2d(x, [height, 4])


def _fed_window(pooling_type, window, x):
    return paddle._C_ops.pool2d(
        x, window, [2, 1], [1, 0], False, False, "NCHW", pooling_type, False, False, "EXPLICIT"
    )


def _whole_image_pir(data_format, pooling_type, x):
    return paddle._C_ops.pool2d(
        x, [2, 3], [1, 1], [1, 1], False, True, data_format, pooling_type, True, False, "EXPLICIT"
    )


def _whole_image_legacy(data_format, pooling_type, x):
    return legacy_op(
        "pool2d",
        "Out",
        X=x,
        ksize=[2, 3],
        paddings=[1, 1],
        global_pooling=True,
        pooling_type=pooling_type,
        data_format=data_format,
    )


def _whole_and_adaptive(x):
    return legacy_op(
        "pool2d", "Out", X=x, ksize=[2, 3], global_pooling=True, adaptive=True, pooling_type="avg"
    )


def _adaptive_maximum(x):
    return legacy_op("pool2d", "Out", X=x, ksize=[2, 3], adaptive=True, pooling_type="max")


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW", "NHWC"],
                "exclusive": [False, True],
                "paddings": [[0, 0], [1, 1], [1, 0, 0, 1], "SAME"],
                "pooling_type": ["max", "avg"],
                "strides": [[1, 1], [2, 3], [3, 2]],
                "window": [[3, 2], [2, 4], [3, 3]],
                "x": [Data(shape=[2, 5, 7, 6]), Data(shape=[1, 6, 8, 9])],
            },
            dtypes=[(["x"], {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]})],
            thorough=True,
        ),
        testing.Group(
            "same",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [True, False],
                "paddings": ["SAME"],
                "pooling_type": ["max", "avg"],
                "strides": [[2, 3]],
                "window": [[3, 2]],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "same-with-ceil-mode",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [True],
                "data_format": ["NCHW"],
                "exclusive": [False, True],
                "paddings": ["SAME"],
                "pooling_type": ["max", "avg"],
                "strides": [[4, 3]],
                "window": [[1, 2]],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "inclusive",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [False],
                "paddings": [[1, 1]],
                "pooling_type": ["avg"],
                "strides": [[1, 1]],
                "window": [[3, 2]],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "inclusive-uneven",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [False],
                "paddings": [[1, 2, 0, 1]],
                "pooling_type": ["avg"],
                "strides": [[1, 1]],
                "window": [[3, 2]],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "inclusive-ceil-mode",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [True],
                "data_format": ["NCHW"],
                "exclusive": [False],
                "paddings": [[1, 0]],
                "pooling_type": ["avg"],
                "strides": [[2, 2]],
                "window": [[3, 2]],
                "x": [Data(shape=[1, 2, 6, 5])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-window",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [True],
                "data_format": ["NCHW"],
                "exclusive": [True, False],
                "paddings": [[1, 0]],
                "pooling_type": ["max", "avg"],
                "strides": [[2, 2]],
                "window": [[2, 1]],
                "x": [Data(shape=[1, 2, 5, 4])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "window-sticks-out",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [True, False],
                "paddings": [[0, 0]],
                "pooling_type": ["max", "avg"],
                "strides": [[3, 2]],
                "window": [[3, 4]],
                "x": [Data(shape=[2, 3, 2, 3])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "padding-exceeds-window",
            calls={"pir": _sample, "legacy": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [False, True],
                "paddings": [[2, 3]],
                "pooling_type": ["max", "avg"],
                "strides": [[1, 1]],
                "window": [[1, 2]],
                "x": [Data(shape=[1, 2, 3, 2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "no-window-fits",
            calls={"pir": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [False, True],
                "paddings": [[0, 0]],
                "pooling_type": ["max", "avg"],
                "strides": [[1, 1]],
                "window": [[3, 2]],
                "x": [Data(shape=[1, 2, 2, 4], dynamic=[0])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-batch",
            calls={"pir": _sample},
            vary={
                "ceil_mode": [False, True],
                "data_format": ["NCHW"],
                "exclusive": [False, True],
                "paddings": [[0, 0]],
                "pooling_type": ["max", "avg"],
                "strides": [[1, 1]],
                "window": [[3, 2]],
                "x": [Data(shape=[0, 2, 5, 4], dynamic=[2])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "empty-image",
            calls={"pir": _empty_image, "legacy": _empty_image},
            vary={
                "rows": [Data(values=[0], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="its image is empty",
        ),
        testing.Group(
            "empty-image-adaptive",
            calls={"pir": _empty_image_adaptive, "legacy": _empty_image_adaptive},
            vary={
                "rows": [Data(values=[0], dtype="i32", dynamic=[])],
                "size": [[3, 2], [1, 1]],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
            raises="its image is empty",
        ),
        testing.Group(
            "one-row-of-a-dynamic-axis",
            calls={"pir": _one_row_of_a_dynamic_axis, "legacy": _one_row_of_a_dynamic_axis},
            vary={
                "rows": [Data(values=[1], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            raises="the model failed",
        ),
        testing.Group(
            "adaptive",
            calls={"pir": _adaptive, "legacy": _adaptive},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "size": [[1, 1], [3, 2], [4, 3], [7, 1]],
                "x": [Data(shape=[2, 6, 6, 8])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive-near-even",
            calls={"pir": _adaptive_near_even, "legacy": _adaptive_near_even},
            vary={"size": [[2, 2], [2, 3], [6, 8]], "x": [Data(shape=[1, 2, 3, 4])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "adaptive-long",
            calls={"pir": _adaptive_long, "legacy": _adaptive_long},
            vary={"x": [Data(shape=[1, 1, 48001], dynamic=[2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "adaptive-fed-size",
            calls={"pir": _adaptive_fed_size, "legacy": _adaptive_fed_size},
            vary={
                "height": [Data(values=[3], dtype="i32", dynamic=[])],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "fed-window",
            calls={"pir": _fed_window},
            vary={
                "pooling_type": ["max", "avg"],
                "window": [Data(values=[3, 2], dtype="i64", dynamic=[])],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "whole-image",
            calls={"pir": _whole_image_pir, "legacy": _whole_image_legacy},
            vary={
                "data_format": ["NCHW", "NHWC"],
                "pooling_type": ["max", "avg"],
                "x": [Data(shape=[2, 5, 7, 6])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            thorough=True,
        ),
        testing.Group(
            "whole-and-adaptive",
            calls={"legacy": _whole_and_adaptive},
            vary={"x": [Data(shape=[2, 5, 7, 6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "adaptive-maximum",
            calls={"legacy": _adaptive_maximum},
            vary={"x": [Data(shape=[2, 5, 7, 6])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            refused="kernels disagree",
        ),
        testing.Group(
            "adaptive-in-3-1",
            vary={
                "kernel_size": [Data(values=[1, 2], dtype="i64", weight=True)],
                "x": [Data(values=[[[[1, 4, 2]]]])],
            },
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.1",
            attrs={"strides": [1, 1], "paddings": [0, 0], "adaptive": True, "pooling_type": "avg"},
            expect={"out": [[[[2.5, 3]]]]},
        ),
        testing.Group(
            "adaptive-in-a-legacy-file-of-3-3",
            vary={"x": [Data(values=[[[[1, 4, 2]]]])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
            release="3.3",
            op="legacy pool2d",
            attrs={
                "ksize": [1, 2],
                "strides": [1, 1],
                "paddings": [0, 0],
                "adaptive": True,
                "pooling_type": "avg",
            },
            expect={"out": [[[[2.5, 3]]]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
