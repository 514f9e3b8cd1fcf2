"""Let tests see which detours a conversion takes, and do without some."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_WATCH: ContextVar[tuple[Collection[str], set[str]] | None] = ContextVar("watch", default=None)


def fires(module: str) -> bool:
    """Ask just before taking a detour. It is named after its module, whose `__name__` this is."""
    if (watch := _WATCH.get()) is None:
        return True
    off, fired = watch
    fired.add(name := module.rpartition(".")[2])
    return name not in off


@contextmanager
def watching(off: Collection[str] = ()) -> Iterator[set[str]]:
    """Yield the names of the detours that are called for. Those in `off` are not taken.

    An enclosing watch sees them too, and what it has switched off stays off.
    """
    outer_off, outer_fired = _WATCH.get() or ((), set())
    fired: set[str] = set()
    token = _WATCH.set(({*outer_off, *off}, fired))
    try:
        yield fired
    finally:
        _WATCH.reset(token)
        outer_fired |= fired
