"""Hold opsets.yaml against the installed OpenVINO: its nodes, and the headers in its wheel."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path

import openvino as ov
import pytest

from paddle2ov.builder import Operation
from paddle2ov.builder.nodes import default_attributes, factory
from paddle2ov.core.dtypes import BY_OPENVINO_NAME, DType
from paddle2ov_codegen import opsets

HEADERS = Path(ov.__file__).parent / "include" / "openvino"
DESCRIBED = opsets.descriptions()
each_operation = pytest.mark.parametrize("described", DESCRIBED.values(), ids=DESCRIBED)


def name_and_opset(described):
    name, opset = described.label.split("-")
    return name, int(opset)


@cache
def sources():
    texts = (path.read_text(encoding="utf-8") for path in (HEADERS / "op").rglob("*.hpp"))
    return re.sub(r"//.*|/\*[\s\S]*?\*/", "", "\n".join(texts))


@cache
def constructors():
    """For each operation, the inputs of each of its constructors."""
    found = {}
    for text in re.split(r"\bclass OPENVINO_API ", sources())[1:]:
        if label := re.search(r'OPENVINO_OP\(\s*"(\w+)",\s*"opset(\d+)"', text):
            lists = re.findall(rf"\b{text.split()[0]}\(([^;{{]*)", text)
            inputs = [re.findall(r"Output(<(?:ov::)?Node>|Vector)", item) for item in lists]
            found[f"{label[1]}-{label[2]}"] = list(filter(None, inputs))
    return found


@cache
def words_of_enumerations():
    bodies = re.findall(r"enum (?:class )?\w+[^{;]*\{([^}]*)\}", sources())
    return {word.lower() for body in bodies for word in re.findall(r"[A-Z]\w*", body)}


def test_every_operation_is_there_under_the_opset_that_defines_it():
    installed = set()
    for table in (HEADERS / "opsets").glob("opset*_tbl.hpp"):
        names = re.findall(r"^_OPENVINO_OP_REG\((\w+),", table.read_text("utf-8"), re.MULTILINE)
        for name in set(names) - {"Constant"}:  # which the factory cannot make
            node = factory(int(re.search(r"\d+", table.name)[0])).create(name)
            installed.add(f"{name}-{node.get_type_info().version_id.removeprefix('opset')}")
    listed = [label for entry in opsets.written()["operations"] for label in entry["names"]]
    assert sorted([*listed, *opsets.written()["replaced"]]) == sorted(installed)


@each_operation
def test_inputs_are_those_of_the_constructors(described):
    forms = constructors()[described.label]
    counts = [len(form) for form in forms if form != ["Vector"]]
    assert described.most == max(counts, default=None)
    assert described.least >= min(counts, default=1)
    if described.least > min(counts, default=described.least):
        # Only C++ constructors supply some defaults.
        with pytest.raises(RuntimeError):
            node_of(described, described.least - 1)


@each_operation
def test_attributes_have_their_names_types_and_words(described):
    name, opset = name_and_opset(described)
    spelled = Operation(name, opset).attribute_names
    assert sorted(described.attributes) == sorted(spelled)
    node = factory(opset).create(name)

    def is_taken(key, value):
        with suppress(RuntimeError):
            node.set_attribute(spelled[key], value)
            return True
        return False

    for key, kind in described.attributes.items():
        default = default_attributes(name, opset)[spelled[key]]
        if isinstance(kind, list):
            candidates = words_of_enumerations() | {*kind, "nonsense"}
            assert {word for word in candidates if is_taken(key, word)} == set(kind), key
        elif kind == "dtype":
            assert default in BY_OPENVINO_NAME or (
                default == "dynamic" and key in described.required
            )
        elif kind.endswith("s"):
            sample = {"ints": [2, 3], "floats": [0.5], "strs": ["relu"]}[kind]
            assert isinstance(default, list) and is_taken(key, sample), key
            assert kind != "ints" or not is_taken(key, [0.5]), key
        else:
            assert type(default).__name__ == kind, key


def sample_of(key, kind):
    by_name = {"equation": "a->a", "deltas_weights": [1.0] * 4, "num_splits": 1}
    by_kind = {"int": 2, "float": 0.5, "bool": True, "dtype": "i32", "str": "average"}
    return by_name.get(key) or (kind[0] if isinstance(kind, list) else by_kind.get(kind, [1, 1]))


def node_of(described, count):
    """Make the operation of inputs of unknown shapes, and give their dtypes too."""
    name, opset = name_and_opset(described)
    spelled = Operation(name, opset).attribute_names
    inputs = [described.input_at(index) for index in range(count)]
    shapes = dict.fromkeys(["starts", "stops", "steps", "peepholes"], "[?]")
    dtypes = dict.fromkeys(inputs, "i32" if name.startswith("Bitwise") else "f32")
    dtypes |= dict.fromkeys([*opsets.written()["integers"], "low", "high", "axes_or_mask"], "i32")
    dtypes |= dict.fromkeys(opsets.written()["booleans"], "boolean")
    ports = [
        ov.op.Parameter(getattr(ov.Type, dtypes[item]), ov.PartialShape(shapes.get(item, "[...]")))
        for item in inputs
    ]
    attrs = {spelled[key]: sample_of(key, kind) for key, kind in described.required.items()}
    attrs |= {"output_size": [1, 1]} if name == "ROIPooling" else {}  # one of its two spellings
    return factory(opset).create(name, [port.output(0) for port in ports], attrs), dtypes


@each_operation
def test_outputs_have_their_number_and_dtypes(described):
    node, dtypes = node_of(described, described.least)
    known = dtypes | node.get_attributes() | {dtype.name: dtype.openvino_name for dtype in DType}
    got = [port.get_element_type().to_string() for port in node.outputs()]
    sources = described.outputs
    if sources[-1].endswith("..."):
        sources = [sources[-1].rstrip(".")] * len(got)
    assert got == [known.get(source, own) for source, own in zip(sources, got, strict=True)]
