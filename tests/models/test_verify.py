"""`verify`, on a model in the installed Paddle's format."""

from pathlib import Path

import numpy as np
import pytest

from model_files import Legacy
from paddle2ov.testing.oracle import F, paddle
from paddle2ov.verification.differences import TOLERANCE, difference

pytestmark = pytest.mark.usefixtures("write")  # for its working folder

UNARY = "summary: Wrong.\nextends: unary\n"
BINARY = "summary: Wrong.\nextends: binary\n"
PLANTED = {
    "relu": UNARY + "rules: {planted: {out: abs(x)}}",
    "sigmoid": UNARY + "rules: {planted: {out: x / 4 + 0.5}}",
    "tanh": UNARY + "rules: {planted: {out: 'min(max(x, -1), 1)'}}",
    "subtract": BINARY
    + "names: [{format: legacy, op: elementwise_sub}]\nrules: {planted: {out: right - left}}",
    "multiply": BINARY
    + "names: [{format: legacy, op: elementwise_mul}]\nrules: {planted: {out: left * right * 1.1}}",
}


class Network(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv = paddle.nn.Conv2D(3, 8, 3)
        self.gain = self.create_parameter(
            [8, 1, 1], default_initializer=paddle.nn.initializer.Uniform(1, 2)
        )

    def forward(self, image):
        features = F.relu(self.conv(image)) * self.gain
        if features.mean() > 0:
            features = features + 0.25
        return paddle.tanh(features - F.sigmoid(features))


@pytest.fixture
def model(exported):
    paddle.seed(0)
    return exported(Network(), np.zeros((1, 3, 8, 8), np.float32), dynamic=[0, 2, 3])


def test_a_right_conversion_passes_at_two_shapes_with_progress(cli, model):
    printed = cli("verify", model)
    assert printed.count("  ok ") == 2
    assert "in0: f32[1,3,64,64]\n" in printed
    assert "in0: f32[2,3,96,96]\n" in printed
    assert "running Paddle and OpenVINO (2 of 2) ..." in printed


@pytest.mark.parametrize("op", PLANTED)
def test_a_planted_fault_is_found_and_saved_alone(cli, write, model, op):
    write("wrong/spec.yaml", f"op: {op}\n{PLANTED[op]}")
    printed = cli("verify", model, "--specs", "wrong", "--save-operator", "alone", status=1)
    assert "MISMATCH" in printed
    assert f"  spec: {op}\n  rules: {op}/planted" in printed
    assert "  layer: " in printed
    assert "  attributes: " in printed
    cli("verify", "alone", "--data", "alone/inputs.npz")
    assert f"  spec: {op}\n" in cli(
        "verify", "alone", "--data", "alone/inputs.npz", "--specs", "wrong", status=1
    )


def test_it_judges_the_prepared_model(cli, model):
    flags = (
        "--input in0[1,3,10,12] --rename in0=picture --input-type u8 --input-layout NHWC "
        "--reverse-channels"
    )
    flags += " --mean 100,110,120 --std 50,60,70 --output-type f16 --fp16"
    assert "picture: u8[1,10,12,3]\n  ok " in cli("verify", model, *flags.split())
    assert "differs is conv2d" in cli("verify", model, "--fp16", "--tolerance", "1e-6", status=1)


def test_a_cut_model_is_fed_paddles_inner_values(cli, model):
    assert "  ok tanh_0.tmp_0: " in cli(
        "verify", model, "--input", "relu_0.tmp_0", "--output", "tanh_0.tmp_0"
    )


def test_it_says_when_the_files_release_computed_differently(cli):
    model = Legacy(2003000)
    for column, name in enumerate("xy"):
        model.input(name, dtype="i64", column=column)
    model.op(
        "elementwise_floordiv",
        {"X": "x", "Y": "y"},
        {"Out": model.variable("z", dtype="i64")},
        axis=-1,
    )
    for name, kind in (("feed", 9), ("fetch", 10)):
        model.block.variables.add(name=name, persistable=True).type.kind = kind
    np.savez("in.npz", x=[-7], y=[2])
    printed = cli("verify", model.outputs("z").save(Path("old")), "--data", "in.npz", status=1)
    assert (
        "computes some cases of elementwise_floordiv differently from the release that wrote"
        in printed
    )


def test_detections_may_differ_only_where_scores_tie():
    rows = np.float32(
        [[0, 0.9, 1, 1, 5, 5], [0, 0.7, 20, 2, 30, 9], [0, 0.7, 40, 4, 50, 8], [1, 0.3, 7, 7, 9, 9]]
    )
    assert difference(rows[[0, 2, 1, 3]], rows, TOLERANCE).matches
    moved = rows.copy()
    moved[0, 2] = 3
    assert not difference(moved, rows, TOLERANCE).matches
    assert not difference(
        rows[[1, 0, 2, 3]] * [1, 0.9, 1, 1, 1, 1], rows.astype(float), TOLERANCE
    ).matches
