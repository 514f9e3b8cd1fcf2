"""`generate`, `check` and `reach`, on a checkout of one spec."""

import ast
import json
import os
import subprocess
import sys

import pytest

from paddle2ov_codegen.__main__ import main
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.live import import_pack
from paddle2ov_codegen.rendering import render_tests, render_translators
from sample_specs import DOUBLE, edited

SPEC = f"version: 2\n{DOUBLE}" + "tests:\n  call: x * (4 if twice else 2)\n  vary: {x: [[2]]}\n"
MODULE = "generated/paddle2ov_ops/math/double.py"


@pytest.fixture
def checkout(write, tmp_path, capsys):
    write("specs/ops/math/double.yaml", SPEC)
    assert main(["generate"]) == 0
    capsys.readouterr()
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.py")}


def test_fresh_output_passes(checkout):
    assert main(["check"]) == 0


def test_output_does_not_depend_on_the_hash_seed(checkout):
    first = contents(checkout)
    command = [sys.executable, "-m", "paddle2ov_codegen", "generate"]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "1"}, check=True)
    assert contents(checkout) == first


@pytest.mark.parametrize("state", ["stale", "missing", "orphaned"])
def test_check_names_the_file_and_generate_repairs_it(checkout, write, capsys, state):
    name = MODULE.replace("double", "gone") if state == "orphaned" else MODULE
    path = write(name, "this is not Python")
    if state == "missing":
        path.unlink()
    assert main(["check"]) == 1
    assert capsys.readouterr().err == f"{name} is {state}\n"
    assert (main(["generate"]), main(["check"])) == (0, 0)


def test_an_edited_spec_makes_its_module_stale(checkout, write, capsys):
    write("specs/ops/math/double.yaml", edited("x * 4", "x * 5", SPEC))
    assert main(["check"]) == 1
    assert capsys.readouterr().err == f"{MODULE} is stale\n"


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("ops/math/double.yaml", DOUBLE, "1:5: `tests` is missing"),
        (
            "ops/math/other.yaml",
            SPEC.replace("op: double", "op: triple"),
            "2:5: the spec of `triple` belongs in triple.yaml",
        ),
        (
            "lib/spare.yaml",
            "macros:\n  idle: {summary: S., params: [], rules: {one: {result: '1'}}}",
            "2:3: `idle` is never used",
        ),
    ],
)
def test_the_projects_own_specs_keep_its_conventions(checkout, write, capsys, name, text, message):
    write(f"specs/{name}", text)
    assert main(["generate"]) == 1
    assert f"specs/{name}:{message}\n" in capsys.readouterr().err


def run_record(write, *goals, graphs=()):
    reached = {"pir": {"double": {goal: ["sample"] for goal in goals}}}
    return str(write("run.json", json.dumps({"reached": reached, "graphs": graphs})))


def test_reach_names_each_rule_and_entry_that_no_test_reached(checkout, write, capsys):
    assert main(["reach", run_record(write, "double/general")]) == 1
    printed = capsys.readouterr().err
    assert "double.yaml:12:5: no test reaches `pir double`" in printed
    assert "double.yaml:14:3: no test reaches `double/again`" in printed
    assert "double/general" not in printed


def test_in_ci_the_record_must_be_what_the_tests_reached(checkout, write, capsys):
    run = run_record(write, "double/general", "double/again", "pir double")
    assert main(["reach", run, "--frozen"]) == 1
    assert "reached.json is stale" in capsys.readouterr().err
    assert (main(["reach", run]), main(["reach", run, "--frozen"])) == (0, 0)
    assert (main(["reach"]), main(["reach", "--frozen"])) == (0, 1)


def test_reach_holds_the_audits_operations_against_the_tests_graphs(checkout, write, capsys):
    def status(*emitted):
        graph = {"rules": ["double/general"], "structure": [], "on_tensors": emitted, "others": []}
        goals = "double/general", "double/again", "pir double"
        return main(["reach", run_record(write, *goals, graphs=[graph])])

    assert (status("Add"), status("Add", "Multiply")) == (0, 1)
    assert "Multiply is emitted, and not listed, by double/general\n" in capsys.readouterr().err


def test_text_in_a_spec_stays_text(write):
    attack = json.dumps("\\\"\"\"'''\nINJECTED = 1\r\u2028{{ 7 * 7 }} \\")
    text = edited("Doubles a tensor.", attack, SPEC)
    text = edited("out: x * 4", f"refuse: {attack}", text)
    text = edited("{format: pir}", f"{{format: pir, op: {attack}, twice: {attack}}}", text)
    write("lib.yaml", f"attributes:\n  {attack}: {{ignore: {attack}, only: [{attack}]}}")
    pack = compile_paths([write('odd""" folder/s.yaml', text).parents[1]])
    for source in (render_translators(pack) | render_tests(pack, "pack")).values():
        assert "INJECTED" not in {
            node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)
        }
    assert list(import_pack(pack).INDEX["pir"]) == [json.loads(attack)]
