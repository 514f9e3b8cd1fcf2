import json

import pytest

from paddle2ov_codegen.tools.audit import audit
from paddle2ov_codegen.tools.audit.site import write_site
from sample_specs import ATTACK, DOUBLE, edited


@pytest.fixture(scope="session")
def audited(tmp_path_factory):
    """The facts of the built-in specs and of a user's, which has markup wherever text can be."""
    spec = tmp_path_factory.mktemp("specs") / "double.yaml"
    text = edited("Doubles a tensor.", json.dumps(ATTACK), DOUBLE)
    text = edited("out: x * 4", f"out: x * 4  # {ATTACK}", text)
    text = edited("{format: pir}", f"{{format: pir, op: {json.dumps(ATTACK)}}}", text)
    spec.write_text(f"{text}limits: [{json.dumps(ATTACK)}]\n")
    return audit(specs=spec)


@pytest.fixture(scope="session")
def site(audited, tmp_path_factory):
    write_site(audited, folder := tmp_path_factory.mktemp("site"))
    return folder
