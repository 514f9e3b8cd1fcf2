"""Export a small model for each family of PaddleX, laid out as it is downloaded: toys.py FOLDER

This runs under a Paddle, and the tests that use the models do not. Each has weights set so that
its answer is known. The OCR pair reads a script of red, green and blue squares; see `squares.py`.
"""

import sys
from pathlib import Path

import numpy as np
import paddle
import yaml
from paddle.nn import functional as F
from paddle.static import InputSpec

DECODE = {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}}
IMAGENET = {"mean": [0.485, 0.456, 0.406], "std": [0.229, 0.224, 0.225]}
PICTURE = InputSpec([None, 3, None, None], name="x")


class Toy(paddle.nn.Layer):
    def __init__(self, weights):
        super().__init__()
        weights = np.float32(weights)
        start = paddle.nn.initializer.Assign(weights)
        self.weights = self.create_parameter(weights.shape, default_initializer=start)


class InkFinder(Toy):
    def forward(self, x):
        ink = paddle.max(F.conv2d(x, self.weights), axis=1, keepdim=True)
        return F.max_pool2d(F.sigmoid(ink), (1, 21), stride=1, padding=(0, 10))


class ColourReader(Toy):
    def forward(self, x):
        columns = F.avg_pool2d(x[:, :, 22:26], 4)[:, :, 0].transpose([0, 2, 1])
        return F.softmax(paddle.matmul(columns, self.weights))


class Detector(Toy):
    """One box, as large as the picture was, whose score is its brightness."""

    def forward(self, scale_factor, image, im_shape):
        score = image.mean([1, 2, 3]).unsqueeze(1)
        corner = (im_shape / scale_factor).flip(1)
        boxes = paddle.concat([score * 0, score, corner * self.weights, corner], axis=1)
        return boxes, paddle.ones_like(score[:, 0], "int32")


class Segmenter(Toy):
    def forward(self, x):
        return F.conv2d(x, self.weights).argmax(1, dtype="int32")


class Classifier(Toy):
    def forward(self, x):
        return F.softmax(paddle.matmul(x.mean([2, 3]), self.weights))


class Forecaster(Toy):
    def forward(self, past_target, observed_cov_numeric):
        return past_target[:, -2:] * self.weights + observed_cov_numeric[:, -2:]


class SeriesClassifier(Toy):
    """PaddleX gives the mask as reals, whatever the model declares."""

    def forward(self, pad_mask, features):
        total = (features * pad_mask.astype("float32").unsqueeze(2)).sum(1)
        return paddle.matmul(total, self.weights)


class TableReader(Toy):
    def forward(self, x):
        tokens = self.weights.unsqueeze(0) + 0 * x.mean([1, 2, 3]).reshape([-1, 1, 1])
        return paddle.tile(tokens[:, :, :1] * 0 + 0.5, [1, 1, 8]), tokens


class FormulaReader(Toy):
    def forward(self, x):
        return (self.weights + 0 * x.mean([1, 2, 3]).unsqueeze(1)).astype("int64")


def steps(*given):
    return {"transform_ops": list(given)}


def toys():
    """Yield each one's name in PaddleX, its network, its inputs and its config."""
    identity = np.eye(3)[..., None, None]
    normalize = {"NormalizeImage": IMAGENET | {"order": "hwc", "scale": "1./255."}}
    yield (
        "PP-OCRv4_mobile_det",
        InkFinder(-4 * identity),
        [PICTURE],
        {
            "PreProcess": steps(
                DECODE, {"DetResizeForTest": {"resize_long": 960}}, normalize, {"ToCHWImage": None}
            ),
            "PostProcess": {"name": "DBPostProcess", "thresh": 0.3, "box_thresh": 0.6},
        },
    )
    white, red, green, blue, space = [1, 1, 1], [-1, -1, 1], [-1, 1, -1], [1, -1, -1], [0, 0, 0]
    yield (
        "PP-OCRv4_mobile_rec",
        ColourReader(5 * np.transpose([white, red, green, blue, space])),
        [InputSpec([None, 3, 48, None], name="x")],
        {
            "PreProcess": steps(DECODE, {"RecResizeImg": {"image_shape": [3, 48, 320]}}),
            "PostProcess": {"name": "CTCLabelDecode", "character_dict": list("rgb")},
        },
    )
    pair = [None, 2]
    yield (
        "PP-DocLayout-L",
        Detector([0.25]),
        [
            InputSpec(pair, name="scale_factor"),
            InputSpec([None, 3, 64, 64], name="image"),
            InputSpec(pair, name="im_shape"),
        ],
        {
            "arch": "DETR",
            "draw_threshold": 0.5,
            "label_list": ["text"],
            "Preprocess": [
                {"type": "Resize", "interp": 2, "keep_ratio": False, "target_size": [64, 64]},
                {"type": "NormalizeImage", "norm_type": "none", "mean": [0] * 3, "std": [1] * 3},
                {"type": "Permute"},
            ],
        },
    )
    yield (
        "PP-LiteSeg-T",
        Segmenter(identity),
        [InputSpec([1, 3, 8, 8], name="x")],  # Paddle holds no picture to that
        {"Deploy": {"transforms": [{"type": "Normalize"}]}},
    )
    yield (
        "PP-LCNet_x1_0",
        Classifier(np.eye(3)),
        [PICTURE],
        {
            "PreProcess": steps(
                {"ResizeImage": {"size": 16}}, {"NormalizeImage": IMAGENET}, {"ToCHWImage": None}
            ),
            "PostProcess": {"Topk": {"topk": 1, "label_list": ["red", "green", "blue"]}},
        },
    )
    series, columns = [None, 4, 1], {"time_col": "day", "freq": 1, "target_cols": ["load"]}
    yield (
        "DLinear",
        Forecaster([10]),
        [InputSpec(series, name=name) for name in ("past_target", "observed_cov_numeric")],
        {
            "size": {"in_chunk_len": 4},
            "info_params": columns | {"observed_cov_cols": ["heat"]},
            "input_data": {"past_target": series, "observed_cov_numeric": series},
        },
    )
    yield (
        "TimesNet_cls",
        SeriesClassifier([[-1, 1]]),
        [InputSpec([None, 4], "int32", "pad_mask"), InputSpec(series, name="features")],
        {
            "size": {"in_chunk_len": 4},
            "info_params": columns,
            "input_data": {"pad_mask": [None, 4], "features": series},
        },
    )
    yield (
        "SLANet",
        TableReader(np.eye(5)[[1, 3, 3, 2, 4]]),
        [PICTURE],
        {
            "PreProcess": steps(
                DECODE,
                {"TableLabelEncode": {"merge_no_span_structure": True}},
                {"ResizeTableImage": {"max_len": 32}},
                normalize,
                {"PaddingTableImage": {"size": [32, 32]}},
                {"ToCHWImage": None},
            ),
            "PostProcess": {"character_dict": ["<tr>", "</tr>"]},
        },
    )
    words = {"type": "WordLevel", "vocab": {"x": 0, "^": 1, "2": 2}, "unk_token": "x"}
    yield (
        "LaTeX_OCR_rec",
        FormulaReader([0, 1, 2]),
        [InputSpec([None, 1, None, None], name="x")],
        {
            "PreProcess": steps(
                DECODE,
                {"MinMaxResize": {"min_dimensions": [32, 32], "max_dimensions": [672, 192]}},
                {"LatexTestTransform": None},
                {"NormalizeImage": IMAGENET | {"order": "hwc"}},
                {"LatexImageFormat": None},
            ),
            "PostProcess": {"name": "LaTeXOCRDecode", "character_dict": {"model": words}},
        },
    )


def export(folder):
    for name, network, inputs, config in toys():
        static = paddle.jit.to_static(network, inputs, full_graph=True)
        paddle.jit.save(static, str(folder / name / "inference"))
        config["Global"] = {"model_name": name}
        (folder / name / "inference.yml").write_text(yaml.safe_dump(config))


if __name__ == "__main__":
    export(Path(sys.argv[1]))
