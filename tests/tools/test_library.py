"""`spec macros`, `spec show --graph`, and what of the built-in library a user's file sees."""

import numpy as np
import pytest
import yaml

import paddle2ov
from model_files import Pir
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.tools.emitted import emitted
from paddle2ov_codegen.tools.macros import built_in_definitions, copy_of, public_names

SPEC = """\
version: {version}
op: mine
summary: A test.
extends: {signature}
names: [{{format: pir}}]
rules:
  general:
    out: {out}
"""
OWN_ALIGN = """\
macros:
  align:
    summary: Not the built-in one.
    params: [value]
    rules:
      general: {result: value * 10}
"""


def internal(section):
    definitions = built_in_definitions()
    return sorted(
        n for n in definitions.keys() - public_names() if definitions[n].section == section
    )


def test_the_listing_documents_each_public_name_and_no_other(cli):
    listing = cli("spec", "macros")
    heads = [line.strip() for line in listing.splitlines() if line[:2] == "  " != line[2:4]]
    assert {head.removeprefix("extends: ").partition("(")[0] for head in heads} == public_names()
    assert "  align(operand, rank, axis)\n      Lines up" in listing


@pytest.mark.parametrize("section", ["macros", "signatures"])
def test_an_internal_name_is_refused_with_the_way_to_copy_it(tmp_path, section):
    name = internal(section)[0]
    parts = {"macros": ("unary", f"{name}(x)"), "signatures": (name, "x")}[section]
    (tmp_path / "mine.yaml").write_text(SPEC.format(version=2, signature=parts[0], out=parts[1]))
    with pytest.raises(paddle2ov.SpecError, match=f"`{name}` is internal.*spec macros {name}"):
        compile_paths([tmp_path])


def test_a_copy_holds_all_that_it_needs(tmp_path):
    names = internal("macros")[::20] + internal("signatures")[::4]
    for name in names:
        (tmp_path / "copy.yaml").write_text(copy_of([name]), encoding="utf-8")
        library = compile_paths([tmp_path]).library
        seen = library.files[tmp_path / "copy.yaml"]
        assert name in seen.macros | seen.signatures


def test_a_copy_of_a_public_macro_is_that_macro_alone(cli):
    assert list(yaml.safe_load(cli("spec", "macros", "align"))["macros"]) == ["align"]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("file", ["mine.yaml", "shared.yaml"])
def test_a_users_macro_does_not_reach_into_a_built_in_signature(tmp_path, version, file):
    (specs := tmp_path / "specs").mkdir()
    spec = SPEC.format(version=version, signature="binary", out="align(left) + right")
    (specs / "mine.yaml").write_text(spec)
    with (specs / file).open("a") as text:
        text.write(OWN_ALIGN)
    model = Pir()
    model.outputs(z=model.op("3.mine", model.input("x"), model.input("y")))
    runner = paddle2ov.load(model.save(tmp_path), specs=specs)
    assert runner(np.float32([1, 2]), np.float32([3, 4]))[0].tolist() == [13, 24]


def test_the_graph_for_given_shapes_and_attributes(cli):
    shown = cli(
        "spec", "show", "matmul", "--graph", "x=[?,4]", "y=weight:[8,4]", "transpose_y=true"
    )
    rules, *lines = shown.splitlines()
    assert rules.startswith("# rules: matmul/")
    assert lines == [
        "input %1: f32[?,4]  # x0",
        "%2: f32[?,8] = MatMul(%1, constant f32[8,4], transpose_a=False, transpose_b=True)",
        "result %2  # out",
    ]


def test_the_graph_of_lists_of_tensors(cli):
    joined = cli("spec", "show", "concat", "--graph", "x=i64[2,4]", "x=i64[3,4]", "axis=0")
    assert "i64[5,4] = Concat(" in joined
    parts = cli("spec", "show", "unstack", "--graph", "x=[3,4]", "axis=0", "out=3")
    assert parts.count("result") == 3


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("x=4", "x is a tensor, such as"),
        ("axes=1", "did you mean `axis`"),
        ("axis=last", "axis takes a value of type int"),
        ("x=weight:[?]", "needs fixed sizes"),
    ],
)
def test_a_slip_in_the_graphs_arguments(given, message):
    with pytest.raises(paddle2ov.OptionError, match=message):
        emitted("softmax", [given], [])
