"""`spec audit --model`, and the profile, against what a whole model becomes."""

import csv
import json
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from model_files import Pir
from paddle2ov.testing.oracle import F, paddle
from paddle2ov_codegen.tools import audit, catalogue

pytestmark = pytest.mark.usefixtures("write")  # for its working folder
IN_XML = {"Const": "Constant", "PReLU": "PRelu", "ReLU": "Relu", "SoftMax": "Softmax"}


@pytest.fixture(scope="module")
def built_in():
    return catalogue.specs_in_force([])


@pytest.fixture
def audited(cli, built_in, monkeypatch):
    monkeypatch.setattr(audit, "specs_in_force", lambda _: built_in)  # compiled just once

    def facts_of(*arguments):
        cli("spec", "audit", "-o", "site", "--model", *arguments)
        return json.loads(Path("site/audit.json").read_bytes())

    return facts_of


def repeated(x, count):
    x = F.hardsigmoid(x * x + 1)
    step = paddle.zeros([1], "int64")
    while step < count:
        x, step = x + paddle.tanh(x), step + 1
    return paddle.topk(x, 2)[0]


def test_the_operations_are_those_of_the_saved_ir(cli, exported, audited):
    model = exported(repeated, np.ones((2, 5), "f4"), np.array([3]), dynamic=(0, 1))
    graphs = []
    for flags in ([], ["--input", "in0[2,5]", "--fix", "in1=[0]", "--output-type", "f16"]):
        facts = audited(model, *flags)
        cli("convert", model, "-o", "ir.xml", *flags)
        kinds = (layer.get("type") for layer in ElementTree.parse("ir.xml").iter("layer"))
        assert facts["graph"] == Counter(IN_XML.get(kind, kind) for kind in kinds)
        assert facts["emitted"].keys() == facts["graph"].keys()
        assert {name.rpartition("-")[0] for name in facts["operations"]} <= facts["graph"].keys()
        graphs.append(facts["graph"])
    assert ["Loop" in graph for graph in graphs] == [True, False]
    assert sorted(page.stem for page in Path("site/ops").iterdir()) == [
        item["op"] for item in facts["operators"]
    ]


def test_the_sheet_has_just_what_touches_the_model(exported, audited):
    facts = audited(exported(repeated, np.ones((2, 5), "f4"), np.array([3]), dynamic=(0, 1)))
    operators = {item["op"]: item for item in (*facts["operators"], *facts["structure"])}
    assert (operators["tanh"]["holds"], operators["while"]["holds"]["Loop"]) == ({"Tanh": 1}, 1)
    assert list(operators["topk"]["ignored"]) == ["sorted"]
    concerns = {name for limit in facts["general_limits"] for name in limit["concerns"]}
    assert {"topk", "while", "i64"} <= concerns <= {*operators, "i64", "f64"}
    detours = {item["name"] for item in facts["detours"]}
    assert ("dropped_nan" in detours, "layer_norm" in detours) == (True, False)
    assert "its axis is empty" in {item["when"] for item in facts["errors"]}
    assert "use_addto" not in facts["common_attributes"]
    with Path("site/rules.csv").open(encoding="utf-8") as table:
        fired = {row["id"]: row["fired"] for row in csv.DictReader(table)}
    assert (fired["topk/general"], "topk/scalar" in fired) == ("1", False)


def test_a_refused_model_gets_a_sheet_that_says_why(audited):
    model = Pir()
    x = model.op("relu", model.input("x"))
    facts = audited(model.outputs(y=model.op("mystery", x)).save(Path("model")))
    assert (facts["graph"], [item["op"] for item in facts["operators"]]) == ({}, ["relu"])
    assert "mystery" in Path("site/index.html").read_text(encoding="utf-8")


def test_the_flags_of_conversion_need_a_model(cli):
    assert "need --model" in cli("spec", "audit", "-o", "site", "--fp16", status=2)


class Heads(paddle.nn.Layer):
    """Rewrites make its first product anew at the scale, and its second at a layer norm."""

    def __init__(self):
        super().__init__()
        self.queries, self.last = paddle.nn.Linear(256, 256), paddle.nn.Linear(256, 256)
        self.norm = paddle.nn.LayerNorm(256, weight_attr=paddle.nn.initializer.Uniform())

    def forward(self, x):
        heads = self.queries(x).reshape([0, 0, 4, 64]).transpose([0, 2, 1, 3]) * 0.125
        return heads, F.relu(self.last(self.norm(x)))


def test_a_dense_layer_counts_for_its_product(cli, exported, audited):
    model = exported(Heads(), np.ones((1, 256, 256), "f4"))
    assert "scale_into_heads" in {item["name"] for item in audited(model)["rewrites"]}
    rows = json.loads(cli("profile", model, "--runs", "2", "--json"))["operators"]
    dense = {row["name"]: row["nodes"].get("FullyConnected", 0) for row in rows}
    assert {name[:6]: count for name, count in dense.items() if count} == {"matmul": 2}
