"""What each suite's config makes of a picture that is 50 wide and 30 high."""

import cv2
import numpy as np
import pytest

MEAN, STD = np.array([0.485, 0.456, 0.406]), np.array([0.229, 0.224, 0.225])
BGR = {"DecodeImage": {"img_mode": "BGR"}}
NORMALIZE = {"type": "NormalizeImage", "mean": MEAN.tolist(), "std": STD.tolist()}
BOXES = {"im_shape": (-1, 2), "scale_factor": (-1, 2)}


def ocr(*steps):
    return {"PreProcess": {"transform_ops": list(steps)}}


def det(*steps):
    return {"Preprocess": [*steps, {"type": "Permute"}]}


def seg(*steps):
    return {"Deploy": {"transforms": [*steps, {"type": "Normalize"}]}}


def paddlex(config, name="Any"):
    return config | {"Global": {"model_name": name}}


def resize(**settings):
    return {"type": "Resize", **settings}


def padded(image, height, width, fill=0):
    margins = [(0, height - image.shape[0]), (0, width - image.shape[1]), (0, 0)]
    return np.pad(np.float64(image), margins, constant_values=fill)


def imagenet(image):
    return (image / 255 - MEAN) / STD


CASES = {
    "classifier": (
        ocr(
            {"ResizeImage": {"resize_short": 20}},
            {"CropImage": {"size": 16}},
            {"NormalizeImage": None},
        ),
        lambda rgb: imagenet(cv2.resize(rgb, (33, 20))[2:18, 8:24]),
    ),
    "width first": (ocr({"ResizeImage": {"size": [16, 8]}}), lambda rgb: cv2.resize(rgb, (16, 8))),
    "text detector": (
        ocr(BGR, {"DetResizeForTest": {"resize_long": 200}}, {"NormalizeImage": None}),
        lambda rgb: imagenet(cv2.resize(rgb[..., ::-1], (256, 128))),
    ),
    "text detector of PaddleX": (
        paddlex(ocr({"DetResizeForTest": {"resize_long": 200}}), "PP-OCRv5_mobile_det"),
        lambda rgb: cv2.resize(rgb, (64, 32)),
    ),
    "seal detector": (
        paddlex(ocr({"DetResizeForTest": {"resize_long": 90}}), "PP-OCRv4_mobile_seal_det"),
        lambda rgb: cv2.resize(rgb, (160, 96)),
    ),
    "short line": (
        ocr(BGR, {"RecResizeImg": {"image_shape": [3, 16, 40]}}),
        lambda rgb: padded(cv2.resize(rgb[..., ::-1], (27, 16)) / 127.5 - 1, 16, 40),
    ),
    "long line": (
        ocr({"RecResizeImg": {"image_shape": [3, 16, 20]}}),
        lambda rgb: cv2.resize(rgb, (26, 16)) / 127.5 - 1,
    ),
    "angle of a long line": (
        ocr({"ClsResizeImg": {"image_shape": [3, 16, 20]}}),
        lambda rgb: cv2.resize(rgb, (20, 16)) / 127.5 - 1,
    ),
    "table": (
        ocr(
            BGR,
            {"ResizeTableImage": {"max_len": 33}},
            {"NormalizeImage": None},
            {"PaddingTableImage": {"size": [33, 33]}},
        ),
        lambda rgb: padded(imagenet(cv2.resize(rgb[..., ::-1], (33, 19))), 33, 33),
    ),
    "unwarping": (paddlex({}, "UVDoc"), lambda rgb: rgb[..., ::-1] / 255),
    "height first": (
        det(resize(target_size=[16, 8], keep_ratio=False)),
        lambda rgb: cv2.resize(rgb, (8, 16)),
    ),
    "pyramid": (
        det(resize(target_size=[20, 40]), NORMALIZE, {"type": "PadStride", "stride": 32}),
        lambda rgb: padded(imagenet(cv2.resize(rgb, None, fx=2 / 3, fy=2 / 3)), 32, 64),
    ),
    "grey margin": (det({"type": "Pad", "size": [40, 60]}), lambda rgb: padded(rgb, 40, 60, 114)),
    "letter box": (
        det({"type": "LetterBoxResize", "target_size": [35, 50]}),
        lambda rgb: np.pad(rgb, [(2, 3), (0, 0), (0, 0)], constant_values=128),
    ),
    "centre net": (
        det({"type": "WarpAffine", "keep_res": True}),
        lambda rgb: np.pad(rgb[..., ::-1], [(1, 1), (7, 7), (0, 0)]),
    ),
    "key points": (
        det({"type": "TopDownEvalAffine", "trainsize": [25, 11]}),
        lambda rgb: rgb[4:26:2, ::2],
    ),
    "static graph": (
        {
            "Preprocess": [
                resize(target_size=20, max_size=0),
                NORMALIZE,
                {"type": "Permute", "to_bgr": True},
            ]
        },
        lambda rgb: imagenet(cv2.resize(rgb, (20, 20)))[..., ::-1],
    ),
    "segmentation": (
        seg(resize(target_size=[16, 8])),
        lambda rgb: cv2.resize(np.float32(rgb), (16, 8)) / 127.5 - 1,
    ),
    "segmentation of PaddleX": (
        paddlex(seg(resize(target_size=[40, 40]))),
        lambda rgb: cv2.resize(rgb, (64, 32)) / 127.5 - 1,
    ),
    "padded segmentation": (
        seg(
            {"type": "ResizeByLong", "long_size": 20}, {"type": "Padding", "target_size": [24, 16]}
        ),
        lambda rgb: padded(cv2.resize(np.float32(rgb), (20, 12)) / 127.5 - 1, 16, 24),
    ),
}


@pytest.mark.parametrize(("config", "expected"), CASES.values(), ids=CASES)
def test_a_picture_is_prepared_as_its_suite_does(echo, fed, cli, pixels, config, expected):
    echo(config)
    np.testing.assert_allclose(fed()["image"], expected(pixels), atol=1e-4)
    cli("convert", "model", "-o", "built.xml", "--preprocess")
    # Bytes are half a level from a real that was resized, or padded with.
    np.testing.assert_allclose(fed(model="built.xml")["image"], expected(pixels), atol=0.009)


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--input-layout nhwc",
        "--reverse-channels",
        "--preprocess --reverse-channels --input-type float32",
        "--input-type uint8 --mean 123.675,116.28,103.53 --std 58.395,57.12,57.375",
    ],
)
def test_the_network_gets_the_same_whatever_is_built_in(echo, fed, cli, pixels, flags):
    echo(det(resize(target_size=[15, 100], keep_ratio=False), NORMALIZE), **BOXES)
    names = "--rename", "image=x,im_shape=a,scale_factor=b"
    cli("convert", "model", "-o", "ir/m.xml", *names, *flags.split())
    for got in fed(*flags.split()), fed(model="ir/m.xml"):
        np.testing.assert_allclose(got["image"], imagenet(cv2.resize(pixels, (100, 15))), atol=1e-4)
        assert (got["im_shape"].tolist(), got["scale_factor"].tolist()) == ([[15, 100]], [[0.5, 2]])


def test_padding_counts_for_the_sizes_of_a_static_graph_only(echo, fed, pixels):
    stride = {"type": "PadStride", "stride": 32}
    echo(det(resize(target_size=[60, 200]), stride), **BOXES)
    assert fed()["im_shape"].tolist() == [[60, 100]]
    config = det(resize(target_size=60, max_size=200), stride) | {"arch": "RCNN"}
    echo(config, im_info=(-1, 3), im_shape=(-1, 3), im_size=(-1, 2))
    got = {name: array.tolist() for name, array in fed().items() if name != "image"}
    assert got == {"im_info": [[64, 128, 2]], "im_shape": [[30, 50, 1]], "im_size": [[30, 50]]}


def test_a_formula_is_cropped_to_its_ink_and_centred(echo, fed):
    page = np.full((30, 50, 3), 255, np.uint8)
    page[10:14, 20:28] = [0, 0, 100]  # BGR
    cv2.imwrite("a.png", page)
    steps = {"UniMERNetImgDecode": {"input_size": [8, 8]}, "UniMERNetTestTransform": None}
    echo(
        ocr(*({k: v} for k, v in steps.items()), {"LatexImageFormat": None}), image=(-1, 1, -1, -1)
    )
    grey = np.pad(np.full((4, 8, 1), 11.4), [(2, 2), (0, 0), (0, 0)])
    expected = padded((grey / 255 - 0.7931) / 0.1738, 16, 16, 1)
    np.testing.assert_allclose(fed()["image"], expected, atol=1e-5)


def test_a_size_that_the_model_fixes_wins(echo, fed, pixels, caplog):
    echo(det(resize(target_size=[20, 40])), **BOXES)
    got = fed("--input", "image[2,3,60,25]")
    np.testing.assert_array_equal(got["image"], cv2.resize(pixels, (25, 60)))
    assert got["scale_factor"].tolist() == [[2, 0.5]] * 2
    assert "a.png comes to 33x20, and the model takes image: f32[2,3,60,25]" in caplog.text
    echo(ocr({"RecResizeImg": {"image_shape": [3, 15, 40]}}))
    expected = padded(cv2.resize(pixels, (25, 15)) / 127.5 - 1, 15, 90)
    np.testing.assert_allclose(fed("--input", "image[1,3,15,90]")["image"], expected, atol=1e-6)


def test_a_model_without_a_config_needs_one_or_its_figures(echo, fed, cli, write, pixels):
    echo(None)
    assert "Name one with --model-config" in cli("run", "model", "--data", "a.png", status=2)
    np.testing.assert_allclose(fed("--std", "255")["image"], pixels / 255, atol=1e-6)
    write("mine.txt", "Deploy: {transforms: [type: Normalize]}")
    cli("convert", "model", "-o", "bare.xml")
    for model in "model", "bare.xml":
        got = fed("--model-config", "mine.txt", model=model)
        np.testing.assert_allclose(got["image"], pixels / 127.5 - 1, atol=1e-6)


@pytest.mark.parametrize("name", ["deploy.yaml", "Inference.YAML", "INFER_CFG.YML"])
def test_a_config_is_found_with_either_suffix_in_any_case(echo, fed, pixels, name):
    echo(seg(), name)
    np.testing.assert_allclose(fed("--preprocess")["image"], pixels / 127.5 - 1, atol=1e-6)


@pytest.mark.parametrize(
    ("config", "flags", "cause"),
    [
        (det({"type": "Sharpen"}), "", "the step Sharpen is unknown"),
        (det({"type": "CropImage"}), "", "the step CropImage is unknown in PaddleDetection"),
        (det(resize(target_size=8, Interp=2)), "", "Resize has the unknown key 'Interp'"),
        (det(resize()), "", "missing required field `target_size`"),
        (det(resize(target_size=[8, 0])), "", "at `target_size[1]`"),
        (det(resize(target_size=8, interp=9)), "", "9 is not a valid Filter"),
        (seg(resize(interp="RANDOM")), "", "the interpolation RANDOM is none of"),
        (ocr({"ResizeImage": None}), "", "neither size nor resize_short"),
        (ocr({"NormalizeImage": {"mean": [1, 2]}}), "", "figures for other channels"),
        (ocr({"NormalizeImage": {"std": 0}}), "", "no std 0"),
        (ocr({"CropImage": {"size": 40}}), "", "a.png: at 50x30 it cannot be cropped to 40x40"),
        (det({"type": "Pad", "size": 40}), "", "at 50x30 it cannot be padded to 40x40"),
        (ocr({"ResizeImage": {"resize_short": 60000}}), "", "it would become 100000x60000"),
        (seg(), "--input-type u8", "cannot hold; convert with --preprocess"),
        (seg(), "--input image[1,5,?,?]", "has 5 channels"),
        (seg(), "--data other=a.png", "pictures for one input"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_followed_is_refused(echo, cli, pixels, config, flags, cause):
    echo(config)
    assert cause in cli("run", "model", "--data", "a.png", *flags.split(), status=2)
