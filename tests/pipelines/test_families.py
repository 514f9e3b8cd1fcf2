"""Each family of PaddleX's predictors calls its runner in a way of its own."""

import numpy as np
import pandas as pd
import pytest
from paddlex import create_model
from paddlex.inference.models.bindings import default_registry

import paddle2ov
from pipelines import squares

SERIES = pd.DataFrame({"day": range(4), "load": [1.0, 2, 3, 4], "heat": [0.5, 0.25, 0.5, 0.25]})

paddle2ov.register_engine()


@pytest.fixture
def predict(toys, each_format):
    def run(name, given, **arguments):
        model = create_model(name, str(toys / each_format / name), engine="openvino")
        return list(model.predict(given, **arguments))

    return run


def plain(colour, height=30, width=40):
    return np.full((height, width, 3), colour, np.uint8)


def test_every_model_with_a_static_graph_has_the_engine():
    engines = default_registry._registry.values()
    assert all(("openvino" in names) == ("paddle_static" in names) for names in engines)
    assert sum("openvino" in names for names in engines) > 250


def test_layout_and_detection_give_their_inputs_in_alphabetical_order(predict):
    results = predict("PP-DocLayout-L", [plain(204, 100, 200), plain(153, 80, 40)], batch_size=2)
    found = [[box["score"], *box["coordinate"]] for result in results for box in result["boxes"]]
    np.testing.assert_allclose(found, [[0.8, 50, 25, 200, 100], [0.6, 10, 20, 40, 80]], rtol=1e-4)


def test_segmentation_takes_a_size_that_the_model_does_not_declare(predict):
    picture = plain(squares.BGR["r"])
    picture[:, 25:] = squares.BGR["b"]
    [result] = predict("PP-LiteSeg-T", picture)
    np.testing.assert_array_equal(np.squeeze(result["pred"]), [[0] * 25 + [2] * 15] * 30)


def test_classification(predict):
    results = predict("PP-LCNet_x1_0", [plain(squares.BGR[name]) for name in "gr"], batch_size=2)
    assert [result["label_names"] for result in results] == [["green"], ["red"]]


def test_forecasting(predict):
    [result] = predict("DLinear", SERIES.copy())
    assert result["forecast"]["load"].to_dict() == {4: 30.5, 5: 40.25}


def test_the_mask_of_a_series_comes_as_reals(predict):
    [result] = predict("TimesNet_cls", SERIES.copy())
    assert result["classification"]["classid"].tolist() == [1]


def test_tables(predict):
    [result] = predict("SLANet", plain(255, 64, 64))
    assert "<table><tr><td></td><td></td></tr></table>" in "".join(result["structure"])
    assert result["bbox"] == [[32] * 8] * 2


def test_formulas(predict):
    [result] = predict("LaTeX_OCR_rec", squares.page(["rgb"]))
    assert result["rec_formula"] == "x^2"
