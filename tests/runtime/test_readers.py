import json

import numpy as np
import pytest

import paddle2ov
from model_files import Legacy, Pir, biased, record
from paddle2ov.readers import read_program

X = np.float32([[-2, 0, 1]])


def refusal(source):
    with pytest.raises(paddle2ov.ModelFileError) as raised:
        paddle2ov.convert(source)
    return str(raised.value)


@pytest.mark.parametrize("name", ["", "v1.2", "v1.2.json"], ids=["folder", "prefix", "graph"])
def test_a_model_is_found_by_folder_prefix_or_graph(tmp_path, name):
    biased().save(tmp_path / "模 型", "v1.2")
    (tmp_path / "模 型" / "config.json").write_text("{}")
    assert paddle2ov.load(str(tmp_path / "模 型" / name))(X)[0].tolist() == [[0, 2, 4]]


def test_json_saved_by_an_editor_is_read(tmp_path):
    path = biased().save(tmp_path)
    indented = json.dumps(json.loads(path.read_bytes()), indent=2)
    path.write_bytes(indented.replace("\n", "\r\n").encode("utf-8-sig"))
    assert paddle2ov.load(path)(X)[0].tolist() == [[0, 2, 4]]


def test_several_models_in_a_folder_are_listed(tmp_path):
    biased().save(tmp_path, "det")
    biased().save(tmp_path, "rec")
    assert refusal(tmp_path).endswith("holds several models (det.json, rec.json); name one of them")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("m.json", b"", "is empty; download or export it again"),
        (
            "m.json",
            biased().serialized()[:200],
            "is cut short, damaged or not a Paddle inference model",
        ),
        ("m.json", b"[1]", "is JSON, but not a Paddle model"),
        ("m.json", Pir().serialized(), "has no outputs"),
        ("m.pdmodel", b"", "is empty"),
        ("m.pdmodel", b"<html>", "is cut short, damaged or not a Paddle inference model"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_model_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    assert refusal(tmp_path / name).startswith(f"{tmp_path / name} {message}")


def test_a_missing_model_is_named(tmp_path):
    assert refusal(tmp_path / "nothing").startswith(f"{tmp_path / 'nothing'} does not exist; ")
    assert refusal(tmp_path).startswith(f"{tmp_path} holds no .json, .pdmodel or __model__ graph; ")


GOOD = record(np.float32([1, 2, 3]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "is missing, and the graph needs its weights"),
        (b"", "is empty"),
        (GOOD[:10], "is cut short: it ends at bias"),
        (GOOD[:-1], "is cut short: it ends at bias"),
        (
            GOOD + b"\0\0",
            "does not belong to this graph: 2 bytes follow the 1 weights that the graph declares",
        ),
        (
            record(np.float32([[1, 2, 3]])),
            "does not belong to this graph: bias is f32[1,3] there, and f32[3] in the graph",
        ),
        (
            record(np.int32([1, 2, 3])),
            "does not belong to this graph: bias is i32[3] there, and f32[3] in the graph",
        ),
        (
            b"\x01\x02" + GOOD,
            "does not belong to this graph: no tensor starts at byte 0, where bias should",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_weights_are_checked_against_the_graph(tmp_path, content, message):
    biased().save(tmp_path)
    weights = tmp_path / "model.pdiparams"
    weights.unlink()
    if content is not None:
        weights.write_bytes(content)
    assert refusal(tmp_path).startswith(f"{weights} {message}; ")


def test_weights_are_in_code_point_order_and_stay_on_the_map(tmp_path):
    model = Pir()
    names = ["é", "w_2", "w_10", "Z"]
    values = {
        name: model.weight(name, np.full(300, index, np.float32))
        for index, name in enumerate(names)
    }
    program = read_program(model.outputs(**values).save(tmp_path))
    assert not any(array.flags.owndata for array in program.weights.values())
    assert [array[0] for array in paddle2ov.load(tmp_path)()] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("version", "release"), [(1, (3, 0)), (2, (3, 1)), (3, (3, 2)), (4, (3, 3))]
)
def test_each_pir_version_names_a_release(tmp_path, version, release):
    model = biased()
    model.version = version
    assert read_program(model.save(tmp_path)).release == release


@pytest.mark.parametrize(("version", "release"), [(0, None), (1006002, (1, 6)), (2004002, (2, 4))])
def test_a_legacy_version_names_a_release(tmp_path, version, release):
    model = Legacy(version)
    model.input("x")
    assert read_program(model.outputs("x").save(tmp_path)).release == release


def test_pir_spells_infinity_as_a_word_and_any_negative_dimension_is_dynamic(tmp_path):
    model = Pir()
    lowest = model.op("full", shape=[1], value=-np.inf, dtype="f32")
    model.ops[-1]["A"].append({"N": "dtype", "AT": {"#": "1.a_dtype", "D": "float32"}})
    runner = paddle2ov.load(
        model.outputs(y=model.op("add", model.input("x", (-4,)), lowest)).save(tmp_path)
    )
    assert runner.inputs[0].dims == (None,)
    assert runner(np.float32([1, 2]))[0].tolist() == [-np.inf, -np.inf]


def test_legacy_inputs_go_by_column_and_names_take_their_latest_value(tmp_path):
    model = Legacy()
    model.input("second", column=1)
    model.input("first", column=0)
    model.op("scale", {"X": "first"}, {"Out": model.variable("t")}, scale=10.0)
    model.op("elementwise_add", {"X": "t", "Y": "second"}, {"Out": "t"})
    runner = paddle2ov.load(model.outputs("t").save(tmp_path))
    assert [port.name for port in runner.inputs] == ["first", "second"]
    assert runner(np.float32([1]), np.float32([2]))[0].tolist() == [12]


def test_a_lod_that_no_operator_reads_is_no_obstacle(tmp_path):
    model = Legacy()
    model.input("words", lod_level=1)
    model.op("relu", {"X": "words"}, {"Out": model.variable("y")})
    runner = paddle2ov.load(model.outputs("y").save(tmp_path))
    assert runner(np.float32([-1, 2]))[0].tolist() == [0, 2]


@pytest.mark.parametrize(
    ("op", "slots", "attrs"),
    [
        ("fill_constant_batch_size_like", ["Input"], {"shape": [1, 2]}),
        ("sequence_expand", ["X", "Y"], {}),
    ],
)
def test_an_operator_that_reads_an_inputs_lod_is_refused(op, slots, attrs, tmp_path):
    model = Legacy()
    model.input("words", lod_level=1)
    model.input("dense", column=1)
    model.op("elementwise_add", {"X": "dense", "Y": "words"}, {"Out": model.variable("sum")})
    model.op(op, dict.fromkeys(slots, "sum"), {"Out": model.variable("y")}, **attrs)
    with pytest.raises(paddle2ov.ConversionError, match=f"{op} .* the input words as LoD"):
        paddle2ov.convert(model.outputs("y").save(tmp_path))
