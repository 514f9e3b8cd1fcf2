"""Find the rewrites without which a wrong model is right."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from paddle2ov.conversion.converting import Conversion
from paddle2ov.conversion.rewrites import chosen_rewrites
from paddle2ov.core.errors import Error
from paddle2ov.preparation.options import Options
from paddle2ov.verification.findings import Cause, Verdict

_IN_THE_GRAPH = (Cause.fault, Cause.fusion, Cause.unknown)


def with_blame(
    verdict: Verdict, conversion: Conversion, passes: Callable[[Options], bool]
) -> Verdict:
    """`passes` converts with other options, and repeats what failed."""
    options, fired = conversion.options, list(conversion.lowered.rewrites)
    if verdict.finding is None or verdict.finding.cause not in _IN_THE_GRAPH or not fired:
        return verdict
    already_off = chosen_rewrites(options, conversion.registry).off

    def is_cured(without: list[str]) -> bool:
        try:
            return passes(replace(options, rewrites=[*already_off, *without]))
        except Error:
            return False

    if not is_cured(blamed := fired):
        return verdict
    for name in fired:
        if is_cured(others := [other for other in blamed if other != name]):
            blamed = others
    if not blamed:  # saved IR is wrong, and a new conversion is not
        return verdict
    text = (
        f"the model is right without {' and '.join(blamed)}; "
        f"convert it with --no-rewrite {','.join(blamed)}"
    )
    return Verdict(replace(verdict.finding, cause=Cause.rewrite, text=text))
