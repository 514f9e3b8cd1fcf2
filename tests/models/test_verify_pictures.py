"""`verify` on pictures, and with a fixed input."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from paddle2ov.testing.oracle import paddle

CONFIG = """
Preprocess:
- {type: Resize, target_size: [8, 12], keep_ratio: false}
- {type: NormalizeImage, mean: [0.4, 0.5, 0.6], std: [0.2, 0.3, 0.4]}
"""
FLAGS = "--preprocess", "--fix", "in1=2,3"


def scaled(image, scale):
    return paddle.tanh(image) * scale[:, :1].reshape([-1, 1, 1, 1]) + scale.sum()


@pytest.fixture
def model(exported, write):
    write("infer_cfg.yml", CONFIG)
    Path("in").mkdir()
    for number, pixels in enumerate(np.random.default_rng(0).integers(256, size=(34, 9, 7, 3))):
        Image.fromarray(np.uint8(pixels)).save(f"in/{number}.png")
    return exported(
        scaled,
        np.zeros((1, 3, 8, 12), np.float32),
        np.zeros((1, 2), np.float32),
    )


def test_a_folder_is_verified_past_a_bad_picture(cli, model):
    Path("in/1.png").write_bytes(b"")
    printed = cli("verify", model, *FLAGS, "--data", "in", status=2)
    assert "in/33.png as in0: u8[1,8,12,3]\n  ok" in printed
    assert "passed: Paddle's outputs on 33 sets of inputs, the first 32 run twice" in printed
    assert "1 of 34 samples gave no result: in/1.png" in printed


def test_saved_ir_must_have_the_value_that_is_given(cli, model):
    cli("convert", model, *FLAGS, "-o", "ir.xml")
    assert "passed" in cli("verify", model, *FLAGS, "--ir", "ir.xml")
    other = "--preprocess", "--fix", "in1=2,4", "--data", "in/0.png"
    assert "FAILED" in cli("verify", model, *other, "--ir", "ir.xml", status=1)
