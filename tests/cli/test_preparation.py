"""Shapes, cuts, names, processing and precision, through the command line."""

import json
from pathlib import Path

import numpy as np
import openvino as ov
import pytest

import paddle2ov
from model_files import EXAMPLE, Legacy, Pir, biased

pytestmark = pytest.mark.usefixtures("write")  # for its working folder

PICTURE = np.random.default_rng(0).integers(256, size=(1, 4, 5, 3), dtype=np.uint8)


@pytest.fixture
def converted(cli):
    """Convert with some flags, and read the saved IR back in stock OpenVINO."""

    def convert(model, *flags):
        cli(
            "convert",
            model if isinstance(model, Path) else model.save(Path("model")),
            "-o",
            "ir.xml",
            *flags,
        )
        return ov.Core().read_model("ir.xml")

    return convert


def ends(ports):
    return [(*port.names, str(port.partial_shape)) for port in ports]


def chain():
    """y = relu(warp(a + b)), where no spec maps `warp`."""
    model = Pir()
    total = model.op("add", model.input("a"), model.input("b"), struct_name="/Sum/")
    return model.outputs(y=model.op("relu", model.op("warp", total)))


def images():
    model = Pir()
    image, size = model.input("image", (-1, 3, -1, -1)), model.input("size", dtype="i64")
    return model.outputs(y=model.op("relu", image), echo=image, image=image, sizes=size)


@pytest.mark.parametrize(
    ("given", "shape"),
    [
        ("image[2,1,16,?]", "[2,1,16,?]"),
        ("[1..8 1 -1 16..]", "[1..8,1,?,16..]"),
        ("image", "[?,1,?,?]"),
    ],
)
def test_shapes_in_ovcs_syntax(converted, given, shape):
    assert ends(converted(EXAMPLE, "--input", given).inputs) == [("image", shape)]


def test_rules_see_fixed_shapes(converted):
    model = Pir()
    model.outputs(y=model.op("shape64", model.input("x", (-1, -1))))
    assert [node.get_type_name() for node in converted(model, "--input", "x[4,7]").get_ops()].count(
        "ShapeOf"
    ) == 0
    assert paddle2ov.load("model", input={"x": [4, (1, 9)]})(np.zeros((4, 7), np.float32))[
        0
    ].tolist() == [4, 7]


def test_a_range_bounds_what_runs(cli):
    assert "[2,1]" in cli("run", EXAMPLE, "--input", "image[2..4,1,8..20,?]")
    with pytest.raises(paddle2ov.DataError, match=r"image: f32\[2..4,1,\?,\?\] cannot take"):
        paddle2ov.load(EXAMPLE, input="image[2..4,1,?,?]")(np.zeros((5, 1, 8, 8), np.float32))


def test_inner_tensors_have_stable_names_and_layers(cli):
    summary = json.loads(cli("inspect", chain().save(Path("model")), "--tensors", "--json"))
    assert [(item["name"], item["layer"]) for item in summary["tensors"]] == [
        ("add_0.tmp_0", "Sum"),
        ("warp_0.tmp_0", ""),
        ("relu_0.tmp_0", ""),
    ]
    assert "  add_0.tmp_0: f32[?] from add in Sum\n" in cli("inspect", "model", "--tensors")


def test_operators_that_are_cut_away_need_no_spec(converted):
    head = converted(chain(), "--output", "add_0.tmp_0", "--input", "b[2],a[2]")
    assert (ends(head.inputs), ends(head.outputs)) == (
        [("b", "[2]"), ("a", "[2]")],
        [("add_0.tmp_0", "[2]")],
    )
    tail = converted(
        chain(),
        "--input",
        "warp_0.tmp_0[3]",
        "--rename",
        "warp_0.tmp_0=features",
        "--rename",
        "y=scores",
    )
    assert (ends(tail.inputs), ends(tail.outputs)) == ([("features", "[3]")], [("scores", "[3]")])
    assert paddle2ov.Runner(tail)(np.float32([-1, 0, 2]))[0].tolist() == [0, 0, 2]


def test_a_cut_takes_a_value_before_it_is_changed_in_place():
    model = Pir()
    x = model.input("x")
    path = model.outputs(y=model.op("relu_", model.op("add", x, x))).save(Path("model"))
    assert [y.tolist() for y in paddle2ov.load(path, output=["add_0.tmp_0", "y"])([-1])] == [
        [-2],
        [0],
    ]


def test_without_nms_ends_in_boxes_and_scores(converted):
    model = Legacy()
    model.input("boxes", (1, 9, 4))
    model.input("logits", (1, 2, 9), column=1)
    model.op("sigmoid", {"X": "logits"}, {"Out": model.variable("scores", (1, 2, 9))})
    settings = {"score_threshold": 0.5, "nms_top_k": 5, "keep_top_k": 5}
    model.op(
        "multiclass_nms",
        {"BBoxes": "boxes", "Scores": "scores"},
        {"Out": model.variable("kept")},
        **settings,
    )
    assert ends(converted(model.outputs("kept"), "--without-nms").outputs) == [
        ("boxes", "[1,9,4]"),
        ("scores", "[1,2,9]"),
    ]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--input image[1,3", "--input takes entries such as x[1,3,48,?], not 'image[1'"),
        (
            "--input image[9..2,3,4,4]",
            "a dimension is a number, ?, -1 or a range such as 1..8, not '9..2'",
        ),
        ("--input image[1,3]", "image is f32[?,3,?,?], so it cannot be [1,3]"),
        ("--input [1]", "--input needs names, or one shape for each of image, size"),
        (
            "--output relu_0.tmp0",
            "the model has no tensor relu_0.tmp0 (did you mean relu_0.tmp_0?)",
        ),
        ("--without-nms", "the model has no non-maximum suppression"),
        ("--rename z=y", "cannot rename z to 'y'"),
        ("--rename echo=y", "--rename would give two tensors one name"),
        ("--rename y", "--rename takes OLD=NEW"),
        ("--mean 1,2", "--mean takes one finite number, or one for each channel"),
        ("--mean 1e50", "--mean takes one finite number"),
        ("--std 0", "--std cannot be 0"),
        ("--std 1e-60", "--std cannot be 0"),
        ("--mean 1 --image size", "--mean and --std need a real input"),
        ("--input image[1,3,4,4] --input image[2,3,4,4]", "--input gives image twice"),
        ("--image image", "no processing is asked for"),
        ("--image size --input-type f32", "--input-type f32 has values that would change in size"),
        ("--input image[1,4,8,8] --reverse-channels", "needs three channels"),
        ("--int8", "has none of that; drop the flag"),
        ("--preprocess", "--preprocess needs inference.yml, infer_cfg.yml or deploy.yaml"),
    ],
)
def test_an_option_that_does_not_fit_is_named(cli, flags, message):
    assert message in cli(
        "convert", images().save(Path("model")), "-o", "ir.xml", *flags.split(), status=2
    )


PROCESSING = (
    "--input-type u8 --input-layout NHWC --reverse-channels --mean 10,20,30 --std 2,4,8 "
    "--output-type f16"
)


def test_processing_computes_what_it_says(converted):
    y, echo, _, sizes = paddle2ov.Runner(converted(images(), *PROCESSING.split()))(PICTURE, [4, 5])
    expected = (
        ((PICTURE[..., ::-1] - np.float32([10, 20, 30])) / [2, 4, 8])
        .transpose(0, 3, 1, 2)
        .astype(np.float16)
    )
    np.testing.assert_array_equal(echo, expected, strict=True)
    np.testing.assert_array_equal(y, expected.clip(0), strict=True)
    assert sizes.dtype == np.int64


def test_inspect_shows_the_ends_as_processed(cli):
    printed = cli("inspect", images().save(Path("model")), *PROCESSING.split())
    assert "  image: u8[?,?,?,3]\n" in printed
    assert "  y: f16[?,3,?,?]\n" in printed


def test_an_output_that_is_asked_for_twice_comes_once(converted):
    assert ends(converted(biased(), "--output", "y", "--output", "y").outputs) == [("y", "[?,3]")]


@pytest.mark.parametrize("dims", [(-1, -1, -1, -1), (1, -1, -1, 5), (1, 4, 5, 3)], ids=str)
def test_where_sizes_leave_the_layout_open_the_network_says_it(dims):
    model = Pir()
    model.outputs(y=model.op("transpose", model.input("x", dims), perm=[0, 3, 1, 2]))
    mean = list(range(1, 1 + max(dims[3], 3)))
    [y] = paddle2ov.load(model.serialized(), mean=mean)(np.zeros((1, 4, 5, len(mean))))
    assert (-y[0, :, 0, 0]).tolist() == mean


def folded_if():
    model = Pir()
    image = model.input("image", (-1, 3, -1, -1))
    condition = model.weight("always", np.array([True]))
    result = model.op("if", condition, dims=(-1, 3, -1, -1))
    block = {
        "#": "block",
        "args": [],
        "ops": [{"#": "2.yield", "I": [{"%": image}], "O": [], "A": []}],
    }
    model.ops[-1]["regions"] = [{"#": "region", "blocks": [block]}] * 2
    return model.outputs(y=result, again=result)


@pytest.mark.parametrize("build", [images, folded_if])
@pytest.mark.parametrize("flags", ["--fp16", PROCESSING, f"{PROCESSING} --fp16"])
def test_names_survive(converted, build, flags):
    plain = converted(build())
    before = {node.friendly_name for node in plain.get_ops()}
    names = [[port.names for port in ports] for ports in (plain.inputs, plain.outputs)]
    model = converted(build(), *flags.split())
    assert [[port.names for port in ports] for ports in (model.inputs, model.outputs)] == names
    compiled = ov.Core().compile_model(model, "CPU")
    assert all(
        wanted <= port.names for wanted, port in zip(names[1], compiled.outputs, strict=True)
    )
    assert before <= {node.friendly_name for node in model.get_ops()}
    for node in model.get_ops():
        if node.friendly_name not in before and node.get_input_size():
            assert (
                node.friendly_name.rstrip("+")
                == f"{node.input_value(0).get_node().friendly_name}.0"
            )


def test_a_node_added_after_another_is_named_for_it(converted):
    model = converted(biased(), "--output-type", "f16")
    assert model.get_results()[0].input_value(0).get_node().friendly_name == "relu@3/general#0.0"


WEIGHTS = np.random.default_rng(0).normal(size=100).astype(np.float32)


@pytest.mark.parametrize(
    "flags", [["--fp16"], ["--compress_to_fp16"], ["--compress_to_fp16", "True"]]
)
def test_fp16_halves_the_weights_and_reports_the_error(cli, flags):
    model = Pir()
    model.outputs(y=model.op("add", model.input("x", (100,)), model.weight("w", WEIGHTS))).save(
        Path("model")
    )
    printed = cli("convert", "model", "--output_model", "half", *flags)
    error = np.abs(WEIGHTS.astype(np.float16) - WEIGHTS).max()
    assert (
        f"error from f16 weights, on random inputs:\n  y: largest error {error:.2g}"[:-1] in printed
    )
    cli("convert", "model", "--output_model", "full", "--compress_to_fp16=False")
    assert [Path(name).stat().st_size for name in ("half.bin", "full.bin")] == [200, 400]


@pytest.mark.parametrize(
    "values",
    [
        np.append(WEIGHTS, 1e5),
        np.append(WEIGHTS, -np.inf),
        WEIGHTS * 1e-8,
        np.arange(2000, 2100),
        WEIGHTS[:3],
    ],
    ids=["large", "mask", "tiny", "positions", "few"],
)
def test_fp16_leaves_what_it_would_damage(converted, values):
    model = Pir()
    model.outputs(y=model.weight("w", np.float32(values)))
    np.testing.assert_array_equal(
        paddle2ov.Runner(converted(model, "--fp16"))()[0], np.float32(values)
    )


@pytest.mark.parametrize(
    "wrap", [Path.read_bytes, lambda path: path.open("rb")], ids=["bytes", "stream"]
)
def test_from_memory(wrap):
    graph, weights = (wrap(EXAMPLE / f"inference.{suffix}") for suffix in ("json", "pdiparams"))
    labels, _ = paddle2ov.load(graph, params=weights)(np.load(EXAMPLE / "images.npz"))
    assert labels.tolist() == [[0], [1], [2]]
    with pytest.raises(paddle2ov.ModelFileError, match="the model in memory needs weights"):
        paddle2ov.convert((EXAMPLE / "inference.json").read_bytes())
