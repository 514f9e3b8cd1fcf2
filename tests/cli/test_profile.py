"""profile and diff."""

import cProfile
import json
import os
import pstats
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from browser import NARROW, opened_tab, overflow
from model_files import EXAMPLE, Pir, biased
from paddle2ov.profiling.graph_diff import first_difference
from paddle2ov.profiling.stopwatch import Stopwatch

pytestmark = pytest.mark.usefixtures("write")  # for its working folder

LARGE = ("--input", "image[4,1,256,256]", "--runs", "2")


def test_time_goes_to_layers_and_fused_nodes_to_their_origins(cli):
    profile = json.loads(cli("profile", EXAMPLE, *LARGE, "--json"))
    layers = {row["name"]: row for row in profile["layers"]}
    assert layers["Sequential/Conv2D"]["operators"][0] == "conv2d"
    assert "relu" in layers["Sequential/Conv2D"]["operators"]
    assert "(not attributed)" not in layers
    for table in ("layers", "operators"):
        assert sum(row["ms"] for row in profile[table]) == pytest.approx(profile["ms"])


def test_saved_ir_is_profiled_in_paddles_terms_too(cli):
    cli("convert", EXAMPLE, "-o", "ir.xml", *LARGE[:2])
    assert re.search(r"%  Sequential/Conv2D_1 \(conv2d", cli("profile", "ir.xml"))


def test_the_chart_is_self_contained_and_keeps_text_as_text(cli):
    model = Pir()
    layer = "<script>document.body.remove()<\\/script><img src=x>"
    model.outputs(y=model.op("relu", model.input("x", (10**6,)), struct_name=layer)).save(
        Path("model")
    )
    cli("profile", "model", "--html", "chart.html")
    with opened_tab() as (page, troubles):
        page.goto(Path("chart.html").resolve().as_uri())
        assert page.inner_text("#layers td").startswith("<script>document.body.remove()")
        assert page.locator('.bar[style="width: 100.00%"]').count() == 2
        assert "Inputs: x[1000000]." in page.inner_text("body")
        page.set_viewport_size(NARROW)
        assert (overflow(page), troubles) == (0, [])


def test_the_report_says_what_the_times_hold_for(cli):
    profile = json.loads(cli("profile", EXAMPLE, *LARGE, "--threads", "1", "--json"))
    stated = [profile[key] for key in ("runs", "shapes", "precision", "threads")]
    assert stated == [2, [["image[4,1,256,256]"]], "f32", 1]
    assert f"mean of 2 warm runs in f32, on {profile['device']}" in cli("profile", EXAMPLE, *LARGE)


class Slow:
    """A runner whose one node takes a microsecond an element, and 1,000 more at a new shape."""

    compiled_model = "the same"

    def __init__(self):
        self.sizes, self.total = [], 0

    def __call__(self, data):
        self.total += data["x"].size + 1000 * (data["x"].size not in self.sizes)
        self.sizes.append(data["x"].size)

    def node_times(self):
        return {"node": self.total / len(self.sizes)}


def test_the_first_run_at_each_shape_is_not_counted():
    watch = Stopwatch(runner := Slow())
    for size in (10, 40, 10):
        watch.time({"x": np.zeros(size)}, runs=2)
    assert (watch.node_times()["node"], len(runner.sizes)) == (pytest.approx(20), 8)


def test_the_execution_graph_describes_each_node(cli):
    cli("profile", EXAMPLE, *LARGE, "--exec-graph", "exec.xml")
    nodes = ElementTree.parse("exec.xml").findall("layers/layer[@type='Convolution']/data")
    facts = {
        "execOrder",
        "execTimeMcs",
        "originalLayersNames",
        "outputLayouts",
        "outputPrecisions",
        "primitiveType",
        "runtimePrecision",
    }
    assert [facts <= node.attrib.keys() for node in nodes] == [True, True]
    assert [path.name for path in Path().iterdir()] == ["exec.xml"]


def test_execution_graphs_are_compared_by_structure_unless_values_are_asked_for(cli, write):
    for name in ("a.xml", "b.xml"):
        cli("profile", EXAMPLE, *LARGE, "--exec-graph", name)
    assert cli("diff", "a.xml", "b.xml") == "no difference\n"
    text = Path("a.xml").read_text()
    write("b.xml", text.replace('runtimePrecision="f32"', 'runtimePrecision="bf16"', 1))
    cli("diff", "a.xml", "b.xml")
    assert "runtimePrecision is 'f32' against 'bf16'" in cli(
        "diff", "a.xml", "b.xml", "--values", status=1
    )
    for old, new, message in [
        ("primitiveType=", "kernel=", "only a.xml has the attribute primitiveType"),
        ('type="Convolution"', 'type="Pooling"', "type is 'Convolution' against 'Pooling'"),
        ('from-layer="0"', 'from-layer="1"', "the edge from node 0 to node"),
    ]:
        write("b.xml", text.replace(old, new, 1))
        assert message in cli("diff", "a.xml", "b.xml", status=1)


def test_irs_are_compared_down_to_their_weights(cli):
    for name, bias in (("a", (1, 2, 3)), ("same", (1, 2, 3)), ("other", (1, 2, 4))):
        cli("convert", biased(bias).save(Path(name)), "-o", f"{name}.xml")
    assert cli("diff", "a.xml", "same.xml") == "no difference\n"
    assert cli("diff", "a.xml", "other.xml", status=1).startswith(
        "node 1 (Const bias): values is 'SHA-256 "
    )
    assert "is not XML" in cli("diff", "a.xml", "a.bin", status=2)


def test_weights_that_are_cut_short_are_not_called_equal(cli):
    for name, bias in (("a", (1, 2, 3)), ("b", (1, 2, 4))):
        cli("convert", biased(bias).save(Path(name)), "-o", f"{name}.xml")
        os.truncate(f"{name}.bin", 8)
    assert "a.bin is cut short" in cli("diff", "a.xml", "b.xml", status=2)


def test_the_work_of_diff_grows_with_the_graph_and_no_faster(write):
    def calls(count):
        layers = '<layer type="Const"><data offset="0" size="1"/></layer>' * count
        path = write("ir.xml", f"<net><layers>{layers}</layers></net>")
        write("ir.bin", "0")
        with cProfile.Profile() as profile:
            assert first_difference(path, path, values=False) is None
        return pstats.Stats(profile).total_calls

    assert calls(400) < 4.5 * calls(100)
