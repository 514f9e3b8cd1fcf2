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
    ],
)


def test_signature_is_paddles():
    SUITE.check_signature()


def test_result_is_paddles(spec_case, reached):
    SUITE.check(spec_case, reached)
