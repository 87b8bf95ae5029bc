"""Doing the same work for many students, on every core."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import partial
from itertools import batched
from typing import Any

from hwgen.errors import HwgenError

Track = Callable[[Iterable[Any], int, str], Iterable[Any]]
"""Passes items through, given how many there are and what the work is called."""
type Batch[Task, Done] = Callable[[Sequence[Task]], list[Done]]
type Setting = Callable[[], AbstractContextManager[object]]

_BATCH = 8
"""Tasks for a worker at a time: enough to outweigh the cost of passing them on, and few enough to share out evenly."""
_FEW = 4
"""So few tasks are done before a pool of workers could start."""
_LIFETIME = 500
"""Tasks for each worker before it is replaced: WeasyPrint's memory grows."""
_MOST_WORKERS = 61
"""Windows refuses a larger pool."""
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
"""A forked worker starts with all that its parent has loaded. Windows can't fork, and on macOS it is not safe."""

_work: Batch[Any, Any]


def untracked(items: Iterable[Any], total: int, name: str) -> Iterable[Any]:
    return items


def cores() -> int:
    return os.process_cpu_count() or 1


def _start(work: Batch[Any, Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.freeze()


def _die_with_parent() -> None:
    """End this worker when its run ends. One that outlived a killed run would go on holding the set's lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(tasks: Sequence[Any]) -> list[Any]:
    return _work(tasks)


def _do_batch[Task, Done](work: Callable[[Task], Done], within: Setting, tasks: Sequence[Task]) -> list[Done]:
    with within():
        return [work(task) for task in tasks]


@dataclass(frozen=True)
class Workers:
    jobs: int = 0
    """0 for one a core."""
    track: Track = untracked

    def map[Task, Done](
        self,
        work: Callable[[Task], Done],
        tasks: Sequence[Task],
        name: str,
        *,
        warm: bool = True,
        within: Setting = nullcontext,
    ) -> Iterable[Done]:
        """Do the tasks, and give their results in order. With `warm`, workers inherit what the first one loaded.

        `within` is entered once for each few tasks, in the process that does them.
        """
        results = self._results(partial(_do_batch, work, within), tasks, warm)
        tracked: Iterable[Done] = self.track(results, len(tasks), name)
        return tracked

    def _results[Task, Done](self, work: Batch[Task, Done], tasks: Sequence[Task], warm: bool) -> Iterator[Done]:
        jobs = min(self.jobs or cores(), max(1, len(tasks) // 2), _MOST_WORKERS)
        here = len(tasks) if len(tasks) <= _FEW or (jobs == 1 and len(tasks) <= _LIFETIME) else int(warm)
        yield from _in_batches(work, tasks[:here])
        for start in range(here, len(tasks), jobs * _LIFETIME):
            yield from _pooled(work, tasks[start : start + jobs * _LIFETIME], jobs)


class ThisThread(Workers):
    """Does all the tasks itself. A fork of a server could inherit a lock that another thread holds."""

    def _results[Task, Done](self, work: Batch[Task, Done], tasks: Sequence[Task], warm: bool) -> Iterator[Done]:
        return _in_batches(work, tasks)


def _in_batches[Task, Done](work: Batch[Task, Done], tasks: Sequence[Task]) -> Iterator[Done]:
    for batch in batched(tasks, _BATCH, strict=False):
        yield from work(batch)


def _pooled[Task, Done](work: Batch[Task, Done], tasks: Sequence[Task], jobs: int) -> Iterator[Done]:
    context = multiprocessing.get_context(START_METHOD)
    size = max(1, min(_BATCH, len(tasks) // (jobs * 8)))
    pool = ProcessPoolExecutor(jobs, context, _start, (work,))
    waiting: deque[Future[list[Done]]] = deque()
    try:
        for start in range(0, len(tasks), size):
            waiting.append(pool.submit(_do, tasks[start : start + size]))
            if len(waiting) > 4 * jobs:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    except BrokenProcessPool:
        raise HwgenError("a worker process was killed", "run this again, with --jobs 1 if memory is short") from None
    finally:
        pool.shutdown(cancel_futures=True)
