"""What users stored with a released version must still open."""

from pathlib import Path

import numpy as np

import paddle2ov
from model_files import Pir
from paddle2ov_codegen.compiler import built_in_library
from paddle2ov_codegen.vocabulary import PRIMITIVES

RELEASED = Path(__file__).with_name("released")


def test_a_spec_of_version_1_converts(tmp_path):
    model = Pir()
    model.outputs(y=model.op("3.tilt", model.input("x"), factor=3.0))
    runner = paddle2ov.load(model.save(tmp_path), specs=RELEASED / "version_1.yaml")
    assert runner(np.float32([1, 2]))[0].tolist() == [5, 9]


def test_all_that_released_specs_could_name_is_still_there():
    library = built_in_library()
    present = {
        *(f"primitive {name}" for name in PRIMITIVES),
        *(f"signature {name}" for name in library.signatures),
        *(f"macro {name}({', '.join(macro.params)})" for name, macro in library.macros.items()),
    }
    released = (RELEASED / "vocabulary.txt").read_text(encoding="utf-8").splitlines()
    assert sorted(set(released) - present) == [], "removing these needs a migration"
    assert sorted(present - set(released)) == [], "add these to vocabulary.txt"
