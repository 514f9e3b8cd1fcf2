"""Load the tests of a pack that was never written anywhere."""

from __future__ import annotations

from types import ModuleType

from paddle2ov.testing import Suite
from paddle2ov_codegen.compiler import Pack
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.rendering import render_tests, test_path


def import_suites(pack: Pack, package: ModuleType) -> dict[Spec, Suite]:
    """This runs the specs' test code, which converting never does."""
    files, suites = render_tests(pack, package.__name__), {}
    for spec in pack.specs:
        if (name := test_path(spec)) in files:
            module = ModuleType(name)
            exec(compile(files[name], name, "exec"), vars(module))
            suites[spec] = module.SUITE
    return suites
