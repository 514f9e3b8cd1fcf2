"""Let a process fork, although OpenVINO's threads do not follow it into the child.

Left alone, a child waits forever for the threads of an inherited model, or for idle ones, which
OpenVINO keeps for the next model. It also counts on TBB's lost workers, and so starts none. So all
these threads are ended before the fork, and each side compiles its models again when it needs them.
"""

from __future__ import annotations

import ctypes
import gc
import os
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import RLock, get_ident
from typing import Protocol
from weakref import WeakSet

import openvino as ov

_THREAD_OWNERS = (ov.CompiledModel, ov.InferRequest, ov.AsyncInferQueue)
_LIBRARIES = Path("/proc/self/maps")
# tbb::task_scheduler_handle(attach) and tbb::finalize(handle, nothrow), in TBB's stable ABI.
_ATTACH = "_ZN3tbb6detail2r13getERNS0_2d121task_scheduler_handleE"
_FINALIZE, _NOTHROW = "_ZN3tbb6detail2r18finalizeERNS0_2d121task_scheduler_handleEl", 1


class _Gate:
    """Threads use OpenVINO inside `with gate`, side by side, and a fork waits until none does."""

    def __init__(self) -> None:
        self._door = RLock()
        self._inside: list[int] = []

    def __enter__(self) -> None:
        if (thread := get_ident()) in self._inside:
            self._inside.append(thread)
        else:
            with self._door:
                self._inside.append(thread)

    def __exit__(self, *_: object) -> None:
        self._inside.remove(get_ident())

    def close(self) -> None:
        self._door.acquire()
        while set(self._inside) - {get_ident()}:
            time.sleep(0.001)

    def open(self) -> None:
        self._door.release()


class Releasable(Protocol):
    def release(self) -> None: ...


class _Forks:
    def __init__(self) -> None:
        self._has_lost_workers = self._leaves_workers = False
        self._held: list[object] = []

    def prepare(self) -> None:
        gate.close()
        end_workers = _hold_workers()
        for model in list(released_at_fork):
            model.release()
        _end_idle_threads()
        self._leaves_workers = self._has_lost_workers or not end_workers()
        if self._leaves_workers:  # the program holds compiled models of its own
            self._held = [item for item in gc.get_objects() if type(item) in _THREAD_OWNERS]

    def resume_parent(self) -> None:
        self._held = []
        gate.open()

    def resume_child(self) -> None:
        self._has_lost_workers = self._leaves_workers  # for which TBB would wait forever
        # Freeing these, even at exit, would join threads that are gone.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._held))
        self.resume_parent()


def _end_idle_threads() -> None:
    """A CPU plugin that goes takes them with it. The first would fix its settings for the child."""
    if not _LIBRARIES.exists() or b"openvino_intel_cpu_plugin" in _LIBRARIES.read_bytes():
        ov.Core().get_versions("CPU")


def _hold_workers() -> Callable[[], bool]:
    """Return what ends TBB's workers and waits for them, unless something else still uses TBB.

    Without the hold they would begin to leave with the last model, and nothing could wait for that.
    """
    library, handle = ctypes.CDLL(ov._pyopenvino.__file__), ctypes.c_void_p()
    finalize = library[_FINALIZE]
    finalize.restype = ctypes.c_bool
    library[_ATTACH](ctypes.byref(handle))
    return partial(finalize, ctypes.byref(handle), ctypes.c_ssize_t(_NOTHROW))


gate = _Gate()
released_at_fork: WeakSet[Releasable] = WeakSet()

if hasattr(os, "register_at_fork"):  # Windows has no fork
    _forks = _Forks()
    os.register_at_fork(
        before=_forks.prepare,
        after_in_parent=_forks.resume_parent,
        after_in_child=_forks.resume_child,
    )
