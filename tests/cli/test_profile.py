"""profile and diff."""

import cProfile
import json
import os
import pstats
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from browser import rendered
from model_files import EXAMPLE, Pir, biased
from paddle2ov.profiling.graph_diff import first_difference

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


def test_the_chart_is_self_contained_and_keeps_text_as_text(cli, tmp_path):
    model = Pir()
    layer = "<script>document.body.remove()<\\/script><img src=x>"
    model.outputs(y=model.op("relu", model.input("x", (10**6,)), struct_name=layer)).save(
        Path("model")
    )
    cli("profile", "model", "--html", "chart.html")
    page = rendered(Path("chart.html").resolve().as_uri(), tmp_path / "profile")
    assert "<td>&lt;script&gt;document.body.remove()" in page
    assert page.count('<div class="bar" style="width: 100.00%">') == 2
    assert re.findall(r'<\w+ [^>]*(?:href|src)="?([^">]+)', page) == ["data:,"]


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
