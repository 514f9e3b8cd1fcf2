"""`spec audit`. The site is tested in headless Chromium, which must be on PATH."""

import csv
import json
import re
import shutil
from pathlib import Path
from urllib.parse import unquote

import pytest

import paddle2ov.cli
from browser import rendered
from model_files import biased
from paddle2ov_codegen.tools.site import write_site
from sample_specs import DOUBLE, edited

ATTACK = "=1+1 <script>document.title = 'run'</script>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audit")
    (folder / "double.yaml").write_text(edited("Doubles a tensor.", json.dumps(ATTACK), DOUBLE))
    arguments = ["spec", "audit", "-o", folder / "site", "--specs", folder / "double.yaml"]
    assert paddle2ov.cli.main(list(map(str, arguments))) == 0
    return folder / "site"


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


def test_every_link_stays_in_the_site(site):
    for page in site.rglob("*.html"):
        for link in set(re.findall(r'(?:href|src)="([^"#]+)', page.read_text(encoding="utf-8"))) - {
            "data:,"
        }:
            assert (page.parent / unquote(link)).is_file(), (page.name, link)


def test_in_a_browser_search_finds_an_old_name_and_text_stays_text(site, tmp_path):
    page = rendered(f"{(site / 'index.html').as_uri()}?q=TOP_K_V2", tmp_path)
    shown = [
        row
        for row in re.findall(r"<tr data-operations.*?</tr>", page, re.DOTALL)
        if 'hidden=""' not in row
    ]
    assert [re.search(r"ops/(\w+)", row)[1] for row in shown] == ["topk"]
    assert '<output id="count">1</output>' in page
    assert "<title>Operators · paddle2ov audit</title>" in page
    assert "&lt;script&gt;" in page


def test_with_a_model_just_its_rules_are_shown(cli, site, tmp_path):
    shutil.copytree(site, tmp_path / "site")
    cli("spec", "audit", "-o", tmp_path / "site", "--model", biased().save(tmp_path))
    assert sorted(page.stem for page in (tmp_path / "site/ops").iterdir()) == ["add", "relu"]
    fired = {row["id"]: row["fired"] for row in rows(tmp_path / "site/rules.csv")}
    assert (fired["add/general"], fired["align()/aligned"]) == ("1", "1")
    assert "add/complex" not in fired


def test_an_audit_is_not_written_among_other_files(cli, write):
    folder = write("docs/index.html", "mine").parent
    assert "it holds other files" in cli("spec", "audit", "-o", folder, status=2)
    assert (folder / "index.html").read_text() == "mine"


def part_of(site, *ops):
    audit = facts(site)
    return audit | {"operators": [item for item in audit["operators"] if item["op"] in ops]}


@pytest.mark.parametrize("foreign", ["{}", "[1]", "mine", '{"operators": [{"op": "mine"}]}'])
def test_another_programs_audit_json_is_no_earlier_audit(site, write, foreign):
    page, folder = write("docs/ops/mine.html", "mine"), write("docs/audit.json", foreign).parent
    with pytest.raises(paddle2ov.Error, match="it holds other files"):
        write_site(part_of(site, "add"), folder)
    assert (page.read_text(), (folder / "audit.json").read_text()) == ("mine", foreign)


def test_only_an_earlier_audits_own_pages_are_replaced_or_removed(site, write):
    write_site(part_of(site, "add", "relu"), Path("site"))
    mine = write("site/ops/topk.html", "mine")
    write_site(part_of(site, "add"), Path("site"))
    with pytest.raises(paddle2ov.Error, match=r"no audit wrote its ops/topk\.html"):
        write_site(part_of(site, "topk"), Path("site"))
    assert sorted(page.stem for page in mine.parent.iterdir()) == ["add", "topk"]
    assert mine.read_text() == "mine"
