"""Run a rewrite's tests for `paddle2ov spec check --test`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from paddle2ov_codegen.rewrites.loading import Rewrite

if TYPE_CHECKING:
    from paddle2ov.testing.rewrites import RewriteSuite  # imports Paddle


def test_rewrite(
    rewrite: Rewrite, suite: RewriteSuite | None, cause_of: Callable[[Exception], str]
) -> bool:
    if suite is None:
        print(f"{rewrite.name}: has no `tests`")
        return False
    failures = []
    for key, check in (("fires", suite.check_firing), ("misses", suite.check_miss)):
        for name in rewrite.document["tests"][key]:
            try:
                check(name)
            except Exception as error:  # Paddle rejects a call with errors of many types
                failures.append(f"  {name.position}: {name}: {cause_of(error)}")
    count = len(suite.fires) + len(suite.misses)
    print(f"{rewrite.name}: {count - len(failures)} of {count} examples passed", flush=True)
    for failure in failures:
        print(failure)
    for goal in [] if failures else suite.unreached():
        print(f"  {rewrite.goals()[goal]}: no example is decided here")
    return not failures
