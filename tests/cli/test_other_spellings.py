"""What users of ovc, mo and NumPy type."""

from pathlib import Path

import pytest

import paddle2ov
from model_files import Pir


@pytest.fixture(autouse=True)
def model(write):
    model = Pir()
    model.outputs(y=model.op("relu", model.input("x", (-1, 3, 8, 8)))).save(Path("model"))


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("model/model.json --output_model a", "a command comes first"),
        ("convert --input_model model", "give the model without a flag"),
        ("convert --input_shape [1,3,8,8] model", "there is no --input_shape; use --input"),
        ("convert model --mean_values=[1,2,3]", "there is no --mean_values; use --mean"),
        ("run model --reverse_input_channels", "use --reverse-channels"),
        ("convert model --extension a.so", "use --specs"),
        ("verify model --input_type u8", "use --input-type"),
        ("convert model -o a --input x[1,3,8,8]{u8}", "use --input-type, or --fix"),
        ("convert model -o a --input x->1", "use --input-type, or --fix"),
    ],
)
def test_their_flags_are_answered_with_ours(cli, command, answer):
    assert answer in cli(*command.split(), status=2)


def test_types_and_layouts_are_taken_in_other_spellings(cli):
    flags = "--input-type", "uint8", "--input-layout", "nhwc", "--output-type", "FP16"
    assert "x: u8[?,8,8,3]\noutputs:\n  y: f16" in cli("inspect", "model", *flags)
    [port] = paddle2ov.load("model", input_type="uint8", input_layout="nhwc").inputs
    assert str(port) == "x: u8[?,8,8,3]"
