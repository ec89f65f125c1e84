"""Holding BLAS to one thread. The order of its sums, and so the last bit, depends on how many it has."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController

_controller = cache(ThreadpoolController)
_turn, _limit, _holders = threading.Lock(), ExitStack(), list[None]()


@contextmanager
def one_thread() -> Iterator[None]:
    """The limit is the whole process's, so it is lifted only when the last of the threads that asked is done."""
    with _turn:
        if not _holders:
            _limit.enter_context(_controller().limit(limits=1))
        _holders.append(None)
    try:
        yield
    finally:
        with _turn:
            _holders.pop()
            if not _holders:
                _limit.close()
