"""Settle which rewrites a conversion may use."""

from __future__ import annotations

from collections.abc import Sequence

from paddle2ov.builder.rewriting.state import Choice, Target
from paddle2ov.conversion.tuning import TUNED_FOR, against_tuning, side_asked
from paddle2ov.core.errors import OptionError
from paddle2ov.lowering.packs import Registry
from paddle2ov.preparation.options import Options
from paddle2ov.preparation.shapes import split_list


def chosen_rewrites(options: Options, registry: Registry) -> Choice:
    if isinstance(options.rewrites, Sequence):
        off = frozenset(split_list(options.rewrites))
    else:
        off = frozenset(() if options.rewrites else registry.rewrites)
    if unknown := off.difference(registry.rewrites):
        raise OptionError(
            f"no rewrite is named {' or '.join(sorted(unknown))}; "
            f"there are {', '.join(sorted(registry.rewrites))}"
        )
    if not options.tune:
        return Choice(off, Target(*options.runs_on or ()))
    if obstacle := against_tuning(options):
        raise OptionError(f"a tuned model computes in f32 on a CPU, which rules out {obstacle}")
    return Choice(off, Target(*TUNED_FOR, side_asked(options)))
