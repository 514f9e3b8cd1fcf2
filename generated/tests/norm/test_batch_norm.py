"""Generated from norm/batch_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import testing
from paddle2ov.testing import Data
from paddle2ov.testing.oracle import paddle
from paddle2ov_ops.norm.batch_norm import TRANSLATOR


def _sample_pir(
    bias, data_format, epsilon, mean, scale, trainable_statistics, use_global_stats, variance, x
):
    return paddle._C_ops.batch_norm_(
        x,
        mean,
        variance,
        scale,
        bias,
        True,
        0.7,
        epsilon,
        data_format,
        use_global_stats,
        trainable_statistics,
    )[0]


def _sample_legacy(
    bias, data_format, epsilon, mean, scale, trainable_statistics, use_global_stats, variance, x
):
    y, *saved = [x.block.create_var(dtype=x.dtype) for _ in range(3)]
    x.block.append_op(
        type="batch_norm",
        inputs=dict(X=x, Mean=mean, Variance=variance, Scale=scale, Bias=bias),
        outputs=dict(
            Y=y, MeanOut=mean, VarianceOut=variance, SavedMean=saved[0], SavedVariance=saved[1]
        ),
        attrs=dict(
            epsilon=epsilon,
            data_layout=data_format,
            use_global_stats=use_global_stats,
            trainable_statistics=trainable_statistics,
        ),
    )
    return y


def _sample_where(trainable_statistics, use_global_stats):
    return use_global_stats or not trainable_statistics


def _second_use(x):
    layer = paddle.nn.BatchNorm1D(3, epsilon=0.001)
    layer.eval()
    return layer(layer(x))


SUITE = testing.Suite(
    TRANSLATOR,
    [
        testing.Group(
            "sample",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            where=_sample_where,
            vary={
                "bias": [Data(shape=[3], weight=True)],
                "data_format": ["NCHW", "NHWC"],
                "epsilon": [1e-05, 0.001],
                "mean": [Data(shape=[3], weight=True)],
                "scale": [Data(shape=[3], weight=True)],
                "trainable_statistics": [False, True],
                "use_global_stats": [False, True],
                "variance": [Data(shape=[3], draw=[0.01, 2], weight=True)],
                "x": [
                    Data(shape=[5, 3], dynamic=[0, 2]),
                    Data(shape=[2, 3, 4, 3], dynamic=[0, 2]),
                    Data(shape=[2, 3, 2, 4, 3], dynamic=[0, 2]),
                ],
            },
            dtypes=[
                (
                    ["bias", "mean", "scale", "variance", "x"],
                    {"pir": ["f32", "f64"], "legacy": ["f32", "f64"]},
                )
            ],
            thorough=True,
        ),
        testing.Group(
            "common",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bias": [Data(shape=[3], weight=True)],
                "data_format": ["NCHW"],
                "epsilon": [0.001],
                "mean": [Data(shape=[3], weight=True)],
                "scale": [Data(shape=[3], weight=True)],
                "trainable_statistics": [False],
                "use_global_stats": [False, True],
                "variance": [Data(shape=[3], draw=[0.01, 2], weight=True)],
                "x": [Data(shape=[2, 3, 4, 5], dynamic=[0, 2])],
            },
            dtypes=[
                (["bias", "mean", "scale", "variance", "x"], {"pir": ["f32"], "legacy": ["f32"]})
            ],
        ),
        testing.Group(
            "sequence-channels-last",
            calls={"pir": _sample_pir, "legacy": _sample_legacy},
            vary={
                "bias": [Data(shape=[3], weight=True)],
                "data_format": ["NHWC"],
                "epsilon": [1e-05],
                "mean": [Data(shape=[3], weight=True)],
                "scale": [Data(shape=[3], weight=True)],
                "trainable_statistics": [False],
                "use_global_stats": [False, True],
                "variance": [Data(shape=[3], draw=[0.01, 2], weight=True)],
                "x": [Data(shape=[2, 4, 3], dynamic=[0, 1])],
            },
            dtypes=[
                (["bias", "mean", "scale", "variance", "x"], {"pir": ["f32"], "legacy": ["f32"]})
            ],
        ),
        testing.Group(
            "no-scale-or-bias",
            calls={"pir": _sample_pir},
            vary={
                "bias": [None, Data(shape=[3], weight=True)],
                "data_format": ["NCHW", "NHWC"],
                "epsilon": [1e-05],
                "mean": [Data(shape=[3], weight=True)],
                "scale": [None, Data(shape=[3], weight=True)],
                "trainable_statistics": [False, True],
                "use_global_stats": [False, True],
                "variance": [Data(shape=[3], draw=[0.01, 2], weight=True)],
                "x": [Data(shape=[5, 3], dynamic=[0, 2])],
            },
            dtypes=[
                (["bias", "mean", "scale", "variance", "x"], {"pir": ["f32"], "legacy": ["f32"]})
            ],
            thorough=True,
        ),
        testing.Group(
            "second-use",
            calls={"pir": _second_use, "legacy": _second_use},
            vary={"x": [Data(shape=[5, 3], dynamic=[0, 2])]},
            dtypes=[(["x"], {"pir": ["f32"], "legacy": ["f32"]})],
        ),
        testing.Group(
            "training",
            vary={
                "x": [Data(values=[[1, 8], [3, 8]], dtype="f32", dynamic=[0, 2])],
                "mean": [Data(values=[6, 0], dtype="f32", weight=True)],
                "variance": [Data(values=[5, 4], dtype="f32", draw=[0.01, 2], weight=True)],
            },
            release="3.0",
            op="batch_norm",
            attrs={"is_test": False, "epsilon": 3.0},
            expect={"out": [[-0.5, 0], [0.5, 0]]},
        ),
        testing.Group(
            "training-on-sequences",
            vary={
                "x": [Data(values=[[[1, 3], [9, 7]]], dtype="f32", dynamic=[0, 2])],
                "mean": [Data(values=[6, 0], dtype="f32", weight=True)],
                "variance": [Data(values=[5, 4], dtype="f32", draw=[0.01, 2], weight=True)],
                "scale": [Data(values=[2, 6], dtype="f32", weight=True)],
            },
            release="3.0",
            op="batch_norm",
            attrs={"is_test": False, "epsilon": 3.0},
            expect={"out": [[[-1, 1], [3, -3]]]},
        ),
        testing.Group(
            "trainable-statistics",
            vary={
                "x": [
                    Data(values=[[[1, 2], [5, 2]], [[5, 6], [1, 6]]], dtype="f32", dynamic=[0, 2])
                ],
                "mean": [Data(values=[6, 0], dtype="f32", weight=True)],
                "variance": [Data(values=[5, 4], dtype="f32", draw=[0.01, 2], weight=True)],
                "scale": [Data(values=[3, 6], dtype="f32", weight=True)],
                "bias": [Data(values=[0, 1], dtype="f32", weight=True)],
            },
            release="2.4",
            op="batch_norm",
            attrs={
                "is_test": True,
                "trainable_statistics": True,
                "epsilon": 5.0,
                "data_layout": "NHWC",
            },
            expect={"out": [[[-2, -3], [2, -3]], [[2, 5], [-2, 5]]]},
        ),
        testing.Group(
            "global-statistics",
            vary={
                "x": [Data(values=[[1, 8]], dtype="f32", dynamic=[0, 2])],
                "mean": [Data(values=[6, 2], dtype="f32", weight=True)],
                "variance": [Data(values=[3, 8], dtype="f32", draw=[0.01, 2], weight=True)],
            },
            release="2.4",
            op="batch_norm",
            attrs={"is_test": False, "use_global_stats": True, "epsilon": 1.0},
            expect={"out": [[-2.5, 2]]},
        ),
        testing.Group(
            "synchronized",
            vary={
                "x": [Data(values=[[1, 8]], dtype="f32", dynamic=[0, 2])],
                "mean": [Data(values=[6, 2], dtype="f32", weight=True)],
                "variance": [Data(values=[3, 8], dtype="f32", draw=[0.01, 2], weight=True)],
            },
            release="3.0",
            op="sync_batch_norm_",
            attrs={"is_test": True, "epsilon": 1.0},
            expect={"out": [[-2.5, 2]]},
        ),
        testing.Group(
            "half-precision",
            vary={
                "x": [Data(values=[[1, 8]], dtype="f16", dynamic=[0, 2])],
                "mean": [Data(values=[6, 2], dtype="f32", weight=True)],
                "variance": [Data(values=[3, 8], dtype="f32", draw=[0.01, 2], weight=True)],
                "scale": [Data(values=[2, 3], dtype="f32", weight=True)],
                "bias": [Data(values=[0, 1], dtype="f32", weight=True)],
            },
            release="3.0",
            op="batch_norm",
            attrs={"is_test": True, "epsilon": 1.0},
            expect={"out": [[-5, 7]]},
        ),
        testing.Group(
            "synchronized-legacy",
            vary={
                "x": [Data(values=[[1, 8]], dtype="f32", dynamic=[0, 2])],
                "mean": [Data(values=[6, 2], dtype="f32", weight=True)],
                "variance": [Data(values=[3, 8], dtype="f32", draw=[0.01, 2], weight=True)],
            },
            release="2.3",
            op="sync_batch_norm",
            attrs={"is_test": True, "epsilon": 1.0},
            expect={"out": [[-2.5, 2]]},
        ),
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
