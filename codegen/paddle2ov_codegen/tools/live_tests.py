"""Load the tests of a pack that was never written anywhere."""

from __future__ import annotations

from types import ModuleType
from typing import TYPE_CHECKING, Any

from paddle2ov.testing import Suite
from paddle2ov_codegen.compiler import Pack
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.rendering import render_tests, test_path
from paddle2ov_codegen.rewrites import rendering as rewrites
from paddle2ov_codegen.rewrites.loading import Rewrite

if TYPE_CHECKING:
    from paddle2ov.testing.rewrites import RewriteSuite  # imports Paddle


def import_suites(pack: Pack, package: ModuleType) -> dict[Spec, Suite]:
    return _suites(pack, package, {spec: test_path(spec) for spec in pack.specs})


def import_rewrite_suites(pack: Pack, package: ModuleType) -> dict[Rewrite, RewriteSuite]:
    return _suites(pack, package, {item: rewrites.test_path(item) for item in pack.rewrites})


def _suites(pack: Pack, package: ModuleType, paths: dict[Any, str]) -> dict[Any, Any]:
    """This runs the specs' test code, which converting never does."""
    files, suites = render_tests(pack, package.__name__), {}
    for tested, name in paths.items():
        if name in files:
            module = ModuleType(name)
            exec(compile(files[name], name, "exec"), vars(module))
            suites[tested] = module.SUITE
    return suites
