"""`--output-type` never changes a label, in memory or in saved IR."""

from pathlib import Path

import numpy as np
import openvino as ov
import pytest

import paddle2ov
from model_files import Legacy, Pir

pytestmark = pytest.mark.usefixtures("write")  # for its working folder


def echo(dtype, dims=(-1,)):
    model = Pir()
    return model.outputs(y=model.input("x", dims, dtype)).save(Path("model"))


def in_memory(path, output_type):
    return paddle2ov.load(path, output_type=output_type)


def from_saved_ir(path, output_type):
    paddle2ov.save(paddle2ov.convert(path, output_type=output_type), "ir.xml")
    return paddle2ov.load("ir.xml")


@pytest.mark.parametrize("load", [in_memory, from_saved_ir])
@pytest.mark.parametrize("dims", [(-1,), (2,)], ids=["dynamic", "fixed"])
@pytest.mark.parametrize(
    ("own", "wanted", "fitting", "beyond"),
    [
        ("i64", "u8", [0, 255], [683, 256, -1]),
        ("i64", "i16", [-32768, 32767], [32768, -32769, 2**31 - 1]),
        ("i32", "i8", [-128, 127], [128, -129, -(2**31)]),
        ("u8", "i8", [0, 127], [128, 255]),
        ("i8", "u8", [0, 127], [-1]),
        ("i64", "i32", [-(2**31), 2**31 - 1], []),
        ("u8", "i64", [0, 255], []),
    ],
)
def test_an_integer_is_kept_or_raises(load, dims, own, wanted, fitting, beyond):
    run = load(echo(own, dims), wanted)
    for value in beyond:
        assert run(fitting)[0].tolist() == fitting
        for _ in range(2):
            with pytest.raises(paddle2ov.DataError, match=f"which {wanted} cannot count"):
                run([1, value])
    assert (run(fitting)[0].tolist(), str(run.outputs[0].dtype)) == (fitting, wanted)


def test_stock_openvino_raises_too(cli):
    model = Legacy()
    model.input("scores", (-1, 1000))
    model.op("arg_max", {"X": "scores"}, {"Out": model.variable("label", dtype="i64")}, axis=1)
    cli("convert", model.outputs("label").save(Path("model")), "-o", "ir", "--output-type", "u8")
    request = ov.Core().compile_model("ir.xml", "CPU").create_infer_request()

    def labels(*classes):
        request.start_async(np.eye(1000, dtype=np.float32)[list(classes)])
        request.wait()
        return request.get_tensor("label").data.tolist()

    assert labels(171, 3) == [171, 3]
    with pytest.raises(RuntimeError, match=r"outside 0\.\.255"):
        labels(683, 3)


@pytest.mark.parametrize("values", [np.zeros(0, int), np.array(7)], ids=["empty", "scalar"])
def test_any_shape_passes(values):
    [y] = in_memory(echo("i64", (-1,) * values.ndim), "u8")(values)
    np.testing.assert_array_equal(y, values.astype(np.uint8), strict=True)


def test_a_constant_that_does_not_fit_raises():
    model = Pir()
    path = model.outputs(y=model.weight("w", np.int64([683]))).save(Path("model"))
    with pytest.raises(paddle2ov.Error, match="which u8 cannot count"):
        in_memory(path, "u8")()


@pytest.mark.parametrize("load", [in_memory, from_saved_ir])
def test_a_label_among_reals_is_kept_or_raises_and_a_real_overflows_visibly(load):
    model = Legacy()
    model.input("label", dtype="i64")
    model.input("score", column=1)
    model.op("cast", {"X": "label"}, {"Out": model.variable("real")}, in_dtype=3, out_dtype=5)
    model.op("concat", {"X": "real"}, {"Out": model.variable("row")}, axis=0)
    model.block.operators[-1].inputs[0].variables.append("score")
    model.op("scale", {"X": "row"}, {"Out": model.variable("y")}, scale=1.0, bias=0.0)
    run = load(model.outputs("y").save(Path("model")), "f16")
    assert run([2048], [4097, 1e6])[0].tolist() == [2048, 4096, np.inf]
    with pytest.raises(paddle2ov.DataError, match="which f16 cannot count"):
        run([2049], [0.5])


def test_a_detector_with_more_classes_than_f16_counts_is_refused(cli):
    model = Legacy()
    model.input("boxes", (1, 9, 4))
    model.input("scores", (1, 3000, 9), column=1)
    inputs, outputs = {"BBoxes": "boxes", "Scores": "scores"}, {"Out": model.variable("kept")}
    model.op("multiclass_nms", inputs, outputs, score_threshold=0.5, nms_top_k=5, keep_top_k=5)
    path = model.outputs("kept").save(Path("model"))
    assert "3000 classes, which f16 cannot" in cli("run", path, "--output-type", "f16", status=2)


def test_reals_never_become_integers(cli):
    assert "no output can become u8" in cli("run", echo("f32"), "--output-type", "u8", status=2)
