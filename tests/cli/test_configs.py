"""`--preprocess`, which follows the config beside a model."""

import logging
from pathlib import Path

import numpy as np
import pytest

import paddle2ov
from model_files import Pir

PICTURE = np.random.default_rng(0).integers(256, size=(1, 4, 5, 3), dtype=np.uint8)


@pytest.fixture(autouse=True)
def model(write):
    model = Pir()
    model.outputs(echo=model.input("image", (-1, 3, -1, -1))).save(Path("model"))


OCR = """
PreProcess:
  transform_ops:
  - DecodeImage: {img_mode: BGR}
  - DetLabelEncode: null
  - DetResizeForTest: {resize_long: 960}
  - NormalizeImage: {mean: [0.1, 0.2, 0.4], std: [0.5, 0.25, 1], scale: 1./255.}
  - PaddingTableImage: {size: [488, 488]}
  - ToCHWImage: null
"""
DETECTION = """
Preprocess:
- {type: Normalize, is_scale: false, mean: [10, 20, 30], std: [2, 4, 8]}
- {type: Permute, to_bgr: true}
"""


@pytest.mark.parametrize(
    ("name", "config", "expected", "kept"),
    [
        (
            "inference.yml",
            OCR,
            (PICTURE / 255 - [0.1, 0.2, 0.4]) / [0.5, 0.25, 1],
            "decode the image as BGR; DetResizeForTest {'resize_long': 960}; "
            "PaddingTableImage {'size': [488, 488]}, padding with [26, 51, 102]",
        ),
        (
            "infer_cfg.yml",
            DETECTION,
            ((PICTURE - np.float32([10, 20, 30])) / [2, 4, 8])[..., ::-1],
            "decode the image as RGB",
        ),
        (
            "inference.yml",
            "PreProcess: {transform_ops: [RecResizeImg: null]}",
            PICTURE / 127.5 - 1,
            "decode the image as RGB; RecResizeImg {}, padding with [128]",
        ),
        (
            "infer_cfg.yml",
            DETECTION + "- {type: PadStride}\n- {type: Pad, fill_value: [1, 0, 0]}",
            ((PICTURE - np.float32([10, 20, 30])) / [2, 4, 8])[..., ::-1],
            "decode the image as RGB; PadStride {}, padding with [10, 20, 30]; "
            "Pad {'fill_value': [1, 0, 0]}, padding with [10, 20, 38]",
        ),
        (
            "inference.yml",
            "PreProcess: {transform_ops: [DecodeImage: {to_rgb: no}, NormalizeImage: {std: 1e-1}]}",
            (PICTURE / 255 - [0.485, 0.456, 0.406]) * 10,
            "decode the image as BGR",
        ),
    ],
    ids=["ocr", "detection", "recognition", "padding", "classification"],
)
def test_preprocess_follows_the_config_and_says_what_is_left(caplog, name, config, expected, kept):
    Path("model", name).write_bytes(config.replace("\n", "\r\n").encode("utf-8-sig"))
    with caplog.at_level(logging.WARNING):
        [echo] = paddle2ov.load("model", preprocess=True)(PICTURE)
    np.testing.assert_allclose(echo, expected.transpose(0, 3, 1, 2), atol=1e-5)
    assert caplog.messages == [f"{name} leaves these steps with the caller: {kept}"]


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 40))


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ("Preprocess: [type: Sharpen]", "the step Sharpen is unknown"),
        (OCR.replace("1./255.", "__import__('os')"), "could not convert"),
        ("Global: {}", "it lists no steps"),
        ("Preprocess: !!python/object/apply:os.getpid []", "could not determine a constructor"),
        (BOMB, "its aliases expand to over"),
        (OCR.replace("mean:", "Mean:"), "NormalizeImage has the unknown key 'Mean'; it takes mean"),
        (OCR.replace("img_mode", "mode"), "DecodeImage has the unknown key 'mode'"),
        (DETECTION.replace("to_bgr", "to_BGR"), "Permute has the unknown key 'to_BGR'"),
        ("PreProcess: {transform_ops: [RecResizeImg: {mean: 0}]}", "unknown key 'mean'"),
        (OCR.replace("std:", "mean:"), "line 6 gives mean a second time"),
        (OCR + DETECTION, "line 10 starts a second list of steps"),
        (DETECTION.replace("false", "'false'"), "got `str` - at `is_scale`"),
        (DETECTION.replace("is_scale: false", "norm_type: None"), "Invalid enum value 'None'"),
        (DETECTION.replace("is_scale: false", "channel_num: 4"), "at `channel_num`"),
        (DETECTION.replace("false", "false, scale: 0.5"), "contradict each other"),
        (DETECTION.replace(", std: [2, 4, 8]", ""), "Normalize lacks its mean or its std"),
        (OCR.replace("1./255.", "1./"), "could not convert"),
        (OCR.replace("1./255.", "0"), "its scale is 0"),
        (OCR + "    mean: [1, 2, 3]", "mean is no step with keys; check its indentation"),
        ("Preprocess: {type: Permute}", "Preprocess is not a list of steps"),
        ("", "it lists no steps"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_config_that_cannot_be_followed_is_refused(cli, write, config, cause):
    write("model/inference.yml", config)
    assert cause in cli("convert", "model", "-o", "ir.xml", "--preprocess", status=2)


def test_two_configs_must_agree(cli, write):
    write("model/inference.yml", "Global: {}")
    write("model/infer_cfg.yml", DETECTION)
    assert "image: u8[?,?,?,3]" in cli("inspect", "model", "--preprocess")
    write("model/inference.yml", OCR)
    assert "infer_cfg.yml says otherwise" in cli("inspect", "model", "--preprocess", status=2)
