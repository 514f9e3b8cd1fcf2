"""`spec new` and `spec check`."""

import re
from pathlib import Path

import numpy as np
import pytest
import yaml

import paddle2ov
from model_files import Legacy, Pir
from sample_specs import DOUBLE, RELU, edited

pytestmark = pytest.mark.usefixtures("write")  # for its working folder


@pytest.mark.parametrize("name", ["topk", "top_k_v2"])
def test_new_takes_both_formats_from_paddle_under_either_name(cli, name):
    cli("spec", "new", name)
    draft = yaml.safe_load(Path("topk.yaml").read_text())
    assert draft["inputs"] == {
        "x": {"dtypes": ["i32", "i64", "f32", "f64"]},
        "k": {"type": "int", "default": 1},
    }
    assert draft["attrs"]["largest"] == {"type": "bool", "default": True}
    assert draft["names"] == [
        {"format": "pir"},
        {
            "format": "legacy",
            "op": "top_k_v2",
            "x": "X",
            "k": ["K", "k"],
            "out": "Out",
            "indices": "Indices",
        },
    ]


@pytest.mark.parametrize(
    "op", ["roll", "concat", "conv2d", "layer_norm", "scale", "full", "mul", "copysign"]
)
def test_a_new_spec_lacks_only_its_rules(cli, op):
    cli("spec", "new", op, "-o", "draft.yaml")
    faults = re.findall(
        r"^draft.yaml:\d+:\d+: (.*)", cli("spec", "check", "draft.yaml", status=1), re.MULTILINE
    )
    assert {fault.partition(" `")[0] for fault in faults} <= {"unknown name", "no rule reads"}


def test_new_neither_overwrites_nor_guesses(cli, write):
    write("relu.yaml", "mine")
    assert "cannot write relu.yaml: File exists" in cli("spec", "new", "relu", status=2)
    assert Path("relu.yaml").read_text() == "mine"
    assert "did you mean `softmax`?" in cli("spec", "new", "sofmax", status=2)


def custom_legacy():
    model = Legacy()
    model.input("x")
    model.op(
        "Tilt", {"X": "x"}, {"Out": model.variable("y")}, **{"lambda": 2.0, "use_mkldnn": False}
    )
    return model.outputs("y")


def custom_pir():
    model = Pir()
    return model.outputs(y=model.op("3.Tilt", model.input("x"), **{"lambda": 2.0}))


@pytest.mark.parametrize("build", [custom_legacy, custom_pir])
def test_a_custom_operator_goes_from_refusal_to_result(cli, build):
    path = build().save(Path("model"))
    suggestion = cli("convert", "model", "-o", "out.xml", status=2).splitlines()[2]
    assert suggestion.endswith(f"paddle2ov spec new Tilt --from {path}")
    cli("spec", "new", "Tilt", "--from", path, "-o", "mine")
    spec = Path("mine/tilt.yaml")
    spec.write_text(edited("out: TODO", "out: x * lambda_value", spec.read_text()))
    assert cli("spec", "check", "mine") == "1 spec checked, no faults\n"
    assert paddle2ov.load("model", specs="mine")(np.float32([1, -3]))[0].tolist() == [2, -6]


def test_check_reports_faults_and_fails(cli, write):
    write("s.yaml", edited("x * 4", "x * twise"))
    assert "s.yaml:15:14: unknown name `twise`; did you mean `twice`?" in cli(
        "spec", "check", "s.yaml", status=1
    )


def test_a_faulty_spec_stops_a_conversion_with_its_fault(cli, write):
    write("mine/s.yaml", "version: 3\n" + DOUBLE)
    custom_pir().save(Path("model"))
    assert "spec format version 3" in cli(
        "convert", "model", "-o", "out.xml", "--specs", "mine", status=2
    )


def test_converting_runs_none_of_a_specs_test_code(cli, write):
    write("mine/s.yaml", edited("F.relu(x)", "open('ran', 'w')", RELU))
    cli("spec", "check", "mine")
    cli("spec", "show", "relu", "--specs", "mine")
    cli("inspect", custom_pir().save(Path("model")), "--specs", "mine")
    assert not Path("ran").exists()


def test_the_smallest_failing_case_can_be_pasted_as_an_example(cli, write):
    wrong = edited("max(x, 0)", "max(x, 0) + x.rank // 1", RELU)
    printed = cli("spec", "check", "--test", write("s.yaml", wrong), status=1)
    entry = printed[printed.index("  examples:\n") :]
    assert np.shape(yaml.safe_load(entry)["examples"]["found"]["x"]["values"]) == (5,)
    assert ": found: 2 failed" in cli(
        "spec", "check", "--test", write("s.yaml", wrong + entry), status=1
    )
    assert (
        cli("spec", "check", "--test", write("s.yaml", RELU + entry))
        == "relu: 10 of 10 pir cases passed\n"
    )
