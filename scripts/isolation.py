"""Run work in a forked process, so that a crash or a hang in native code costs only that work."""

from __future__ import annotations

import os
import resource
import signal
import traceback
from collections.abc import Callable, Iterator
from multiprocessing import Pipe
from typing import Any, TypeAlias

Send: TypeAlias = Callable[[Any], None]

DIED = "the process crashed or hung"
_MEMORY_LIMIT = 8 * 2**30


def messages_from(work: Callable[[Send], None], patience: float) -> Iterator[Any]:
    """Yield what `work` sends, and then `DIED` if it crashed or was silent for too many seconds."""
    receiver, sender = Pipe(duplex=False)
    child = os.fork()
    if not child:
        _serve(work, sender.send)
    sender.close()
    try:
        while receiver.poll(patience):
            if (message := receiver.recv()) is None:
                return
            yield message
        yield DIED
    except EOFError:
        yield DIED
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def _serve(work: Callable[[Send], None], send: Send) -> None:
    try:
        resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY_LIMIT, _MEMORY_LIMIT))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        work(send)
        send(None)
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)
