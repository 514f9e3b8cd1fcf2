import json
import re
import shlex
from pathlib import Path

import yaml
from jsonschema import Draft202012Validator

from paddle2ov import builder
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.vocabulary import CONSTANTS, PRIMITIVES, PROPERTIES

ROOT = Path(__file__).parents[1]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL)


def test_the_tutorial_works_step_by_step(cli, write):
    printed = []
    for language, text in blocks("adding-an-operator"):
        if language == "yaml":
            draft, finished = (
                yaml.safe_load(t) for t in (Path("my_specs/celu.yaml").read_text(), text)
            )
            assert {key for key in finished if finished[key] != draft.get(key)} == {
                "summary",
                "targets",
                "rules",
                "tests",
            }
            write("my_specs/celu.yaml", text)
        elif language == "sh":
            printed += [cli(*shlex.split(line)[1:]) for line in text.splitlines()]
    assert printed[1:] == ["1 spec checked, no faults\n", "celu: 10 of 10 pir cases passed\n"]


def test_the_references_sample_compiles(write):
    [(_, spec)], [(_, tests)] = blocks("spec-language"), blocks("spec-tests")
    assert [item.op for item in compile_paths([write("s.yaml", spec + tests)]).specs] == ["topk"]


def test_the_reference_has_the_whole_vocabulary():
    reference = page("spec-language")
    assert [name for name in PRIMITIVES if f"`{name}(" not in reference] == []
    assert [name for name in PROPERTIES if f"`.{name}`" not in reference] == []
    assert [name for name in CONSTANTS if not re.search(rf"\b{name}\b", reference)] == []
    assert {*PRIMITIVES, *CONSTANTS} <= set(builder.__all__)


def test_links_lead_to_files():
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!https:)([^)#]+)", path.read_text(encoding="utf-8")):
            assert (path.parent / link).exists(), (path.name, link)


def undescribed(schema):
    if not isinstance(schema, dict):
        return []
    own = [
        key
        for key, item in schema.get("properties", {}).items()
        if not {"description", "$ref"} & item.keys()
    ]
    return own + [key for item in schema.values() for key in undescribed(item)]


def test_the_schemas_are_valid_and_describe_every_key():
    for path in (ROOT / "schema").glob("*.json"):
        schema = json.loads(path.read_bytes())
        Draft202012Validator.check_schema(schema)
        assert undescribed(schema) == []
