"""Find the detours of a package, by the operations at which they begin."""

from __future__ import annotations

import pkgutil
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any


@cache
def detours_in(package: str) -> dict[str, list[Callable[..., Any]]]:
    detours = defaultdict(list)
    for item in pkgutil.iter_modules(import_module(package).__path__, f"{package}."):
        module = import_module(item.name)
        for root in module.ROOTS:
            detours[root].append(module.detour)
    return dict(detours)
