"""Whatever a name holds, saved IR is XML that reads back."""

import os
from pathlib import Path

import numpy as np
import openvino as ov
import pytest

import paddle2ov
from model_files import Pir

pytestmark = pytest.mark.usefixtures("write")  # for its working folder


def named(tensor="x", label="label"):
    model = Pir()
    weight = model.weight(label, np.float32([1]))
    return model.outputs(y=model.op("add", model.input(tensor), weight, struct_name=f"/{label}/"))


@pytest.mark.parametrize("name", ["a\1b", "a\0b", "a\x1b[2J", "a\n", "a\uffff", ""], ids=ascii)
def test_an_end_that_ir_cannot_name_is_refused_until_it_is_renamed(cli, name):
    path = named(name).save(Path("model"))
    assert "change it with --rename" in cli("convert", path, "-o", "ir.xml", status=2)
    assert paddle2ov.load(path, rename={name: "x"})(x=[1])[0].tolist() == [2]


def test_a_new_name_is_held_to_the_same(cli):
    assert r"'a\x01' has a control character" in cli(
        "run", named().save(Path("model")), "--rename", "y=a\1", status=2
    )


@pytest.mark.parametrize("name", ["a,b", " a ", "a\\", "<&\"'>", "图像"])
def test_any_other_name_is_kept(cli, name):
    cli("convert", named(name).save(Path("model")), "-o", "ir.xml")
    assert ov.Core().read_model("ir.xml").input().names == {name}


@pytest.mark.parametrize("stem", ["m\2", os.fsdecode(b"caf\xe9")], ids=ascii)
def test_the_names_of_layers_weights_and_files_are_spelled_out(cli, stem):
    cli("convert", named(label="a\1b").save(Path("model"), stem), "-o", "ir.xml")
    assert cli("diff", "ir.xml", "ir.xml") == "no difference\n"
    names = [node.friendly_name for node in ov.Core().read_model("ir.xml").get_ordered_ops()]
    assert [name.partition("/")[0] for name in names].count(r"a\x01b") == 2
