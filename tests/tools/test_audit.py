"""The facts of `spec audit`, and the folder that it writes."""

import csv
import json
from fnmatch import filter as matching
from pathlib import Path

import pytest

import paddle2ov
from ledger import HANDLED_BY_READERS
from paddle2ov.core.dtypes import DType
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.emissions import Emissions
from paddle2ov_codegen.tools.audit.site import write_site
from paddle2ov_codegen.vocabulary import PRIMITIVES
from sample_specs import ATTACK, DOUBLE, edited


def facts(site):
    return json.loads((site / "audit.json").read_bytes())


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_facts_of_an_operator(site):
    audit = facts(site)
    [topk] = (operator for operator in audit["operators"] if operator["op"] == "topk")
    assert [entry["id"] for entry in topk["names"]] == [
        "pir topk",
        "legacy top_k_v2",
        "legacy top_k",
    ]
    assert topk["outputs"]["indices"] == {"dtype": "i64"}
    assert topk["attrs"]["sorted"]["ignore"]
    assert "sample (legacy)" in topk["names"][1]["tests"]
    assert "topk" in audit["operations"]["TopK-11"]


def by_op(site, key="operators"):
    return {item["op"]: item for item in facts(site)[key]}


def test_operators_and_primitives_count_among_the_operations(site):
    audit, operators = facts(site), by_op(site)
    assert "Add" in operators["add"]["emits"]["on_tensors"]
    assert operators["relu"]["emits"] == {"on_tensors": ["Relu"], "for_sizes": []}
    emitters = {name: users["on_tensors"] for name, users in audit["emitted"].items()}
    for name, op in {"Multiply": "multiply", "Select": "where", "Convert": "cast"}.items():
        assert op in emitters[name]
    assert "add" not in emitters["Subtract"]  # though it works out `rank - axis`
    assert emitters["Loop"]
    assert audit["emitted"]["If"]["structure"] == ["if", "while"]


def test_a_users_spec_needs_no_run_of_its_tests(site):
    emitted = [rule["emits"]["on_tensors"] for rule in by_op(site)["double"]["rules"]]
    assert emitted == [["Multiply"], ["Add"]]


def test_what_a_primitives_lambda_emits_counts(write):
    calls = {
        "branch": "branch(x.size > 1, lambda: -x, lambda: x)",
        "fold": "fold(lambda state, i: -state, range(x.rank), x)",
        "loop": "loop(lambda i, state: -state, x.size, x)",
        "once": "once(x.shape, lambda: -x)",
    }
    assert calls.keys() == {name for name, primitive in PRIMITIVES.items() if primitive.lambdas}
    for call in calls.values():
        [spec] = compile_paths([write("s.yaml", edited("x * 4", json.dumps(call), DOUBLE))]).specs
        assert "Multiply" in Emissions().of_spec(spec)[spec.mapping.rules[0]].on_tensors


def test_each_operator_that_a_reader_handles_has_a_page(site):
    names = {(n["format"], n["op"]) for item in facts(site)["structure"] for n in item["names"]}
    assert {(f, op) for f, ops in HANDLED_BY_READERS.items() for op in ops} <= names
    for item in facts(site)["structure"]:
        assert all((Path(paddle2ov.__file__).parent / name).is_file() for name in item["sources"])


def test_the_manuals_limits_concern_things_that_exist(site):
    audit = facts(site)
    known = {*by_op(site), *by_op(site, "structure"), *DType.__members__, "assert"}
    known |= {"--fp16", "--int8", *(item["name"] for item in audit["rewrites"])}
    named = {name for limit in audit["general_limits"] for name in limit["concerns"]}
    assert {"topk", "uniform", "f64"} <= named
    assert [name for name in named if not matching(known, name)] == []


def test_all_differences_are_in_one_table_with_their_reasons(site):
    found = {(row["kind"], row["subject"]): row["text"] for row in rows(site / "differences.csv")}
    assert {
        *(("general limit", "Rounding"), ("limit", "reshape"), ("ignored", "topk: sorted")),
        *(("rewrite", "norm_into_weights"), ("detour", "layer_norm"), ("detour", "overflow")),
    } <= found.keys()
    assert all(found.values())


def test_each_built_in_rule_names_a_test(site):
    untested = {
        rule["id"]
        for operator in facts(site)["operators"]
        for rule in operator["rules"]
        if not rule["tests"]
    }
    assert untested == {"double/again", "double/general"}


def test_the_tables_hold_the_same_operators_and_no_formula(site):
    operators = {row["op"]: row for row in rows(site / "operators.csv")}
    assert list(operators) == [operator["op"] for operator in facts(site)["operators"]]
    assert operators["double"]["summary"] == f"'{ATTACK}"
    assert {row["id"]: row["when"] for row in rows(site / "rules.csv")}["double/again"] == "twice"
    assert {(row["op"], row["kind"]) for row in rows(site / "left_out.csv")} >= {
        ("adam_", "training")
    }


def test_an_audit_is_not_written_among_other_files(audited, write):
    folder = write("docs/index.html", "mine").parent
    with pytest.raises(paddle2ov.Error, match="it holds other files"):
        write_site(audited, folder)
    assert (folder / "index.html").read_text() == "mine"


def part_of(audited, *ops):
    operators = [item for item in audited["operators"] if item["op"] in ops]
    return audited | {"operators": operators, "macros": []}


@pytest.mark.parametrize("foreign", ["{}", "[1]", "mine", '{"operators": [{"op": "mine"}]}'])
def test_another_programs_audit_json_is_no_earlier_audit(audited, write, foreign):
    page, folder = write("docs/ops/mine.html", "mine"), write("docs/audit.json", foreign).parent
    with pytest.raises(paddle2ov.Error, match="it holds other files"):
        write_site(part_of(audited, "add"), folder)
    assert (page.read_text(), (folder / "audit.json").read_text()) == ("mine", foreign)


def test_only_an_earlier_audits_own_pages_are_replaced_or_removed(audited, write):
    write_site(part_of(audited, "add", "relu"), Path("site"))
    mine = write("site/ops/topk.html", "mine")
    write_site(part_of(audited, "add"), Path("site"))
    with pytest.raises(paddle2ov.Error, match=r"no audit wrote its ops/topk\.html"):
        write_site(part_of(audited, "topk"), Path("site"))
    assert sorted(page.stem for page in mine.parent.iterdir()) == ["add", "topk"]
    assert mine.read_text() == "mine"


def test_the_first_releases_audit_is_an_earlier_audit(audited, write):
    write("site/audit.json", '{"paddle2ov": "0.3.0", "operators": [{"op": "relu"}]}')
    index, page = write("site/index.html", "old"), write("site/ops/relu.html", "old")
    write_site(part_of(audited, "add"), Path("site"))
    assert (index.read_bytes() == b"old", page.exists()) == (False, False)
