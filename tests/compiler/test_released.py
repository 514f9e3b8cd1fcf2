"""What users stored with a released version must still open."""

import json
from pathlib import Path

import numpy as np

import paddle2ov
from model_files import Pir
from paddle2ov_codegen.compiler import offer_of
from paddle2ov_codegen.locations import MIGRATIONS
from paddle2ov_codegen.schema import FORMAT_VERSION
from paddle2ov_codegen.tools.definitions import definitions_in
from paddle2ov_codegen.tools.macros import built_in_definitions, public_names
from paddle2ov_codegen.vocabulary import PRIMITIVES
from scripts import carry

RELEASED = Path(__file__).with_name("released")


def test_a_spec_of_version_1_converts(tmp_path):
    model = Pir()
    model.outputs(y=model.op("3.tilt", model.input("x"), factor=3.0))
    runner = paddle2ov.load(model.save(tmp_path), specs=RELEASED / "version_1.yaml")
    assert runner(np.float32([1, 2]))[0].tolist() == [5, 9]


def test_all_that_is_public_is_still_there():
    _, offer = offer_of(FORMAT_VERSION)
    present = {
        *(f"primitive {name}" for name in PRIMITIVES),
        *(f"signature {name}" for name in offer.signatures),
        *(f"macro {name}({', '.join(macro.params)})" for name, macro in offer.macros.items()),
    }
    released = (RELEASED / "vocabulary.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(set(released) - present) == [], "removing these needs a migration"
    assert sorted(present - set(released)) == [], "add these to vocabulary.txt"


def test_version_1_sees_each_definition_as_it_was_released():
    pins = json.loads(carry.PINS.read_bytes())
    _, offer = offer_of(1)
    assert {*offer.macros, *offer.signatures} == set(pins), "run `python -m scripts.carry`"
    carried = definitions_in([(MIGRATIONS / "version_1.yaml").read_text(encoding="utf-8")])
    seen = {name: item for name, item in (built_in_definitions() | carried).items() if name in pins}
    drifted = {name for name, item in seen.items() if carry.fingerprint(item) != pins[name]}
    assert drifted <= public_names(), "run `python -m scripts.carry`"
    assert set(carried) == carry.changed(seen), "a migration carries just what changed"
