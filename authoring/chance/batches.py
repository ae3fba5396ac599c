"""Plays numbered games on every core. Each game seeds itself, so the cores change nothing."""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")

_BATCH = 25
_SECONDS_WORTH_SHARING = 1.0


def play_all(
    play: Callable[[int], Result], games: int, workers: int | None = None
) -> Iterator[Result]:
    """The results of games 1 to `games`, in order. `play` and its results must pickle.

    Unless `workers` is given, a run too short to repay starting processes stays in this one.
    """
    numbers = range(1, games + 1)
    began = time.process_time()
    yield from _play_batch(play, numbers[:_BATCH])
    seconds_left = (time.process_time() - began) * (games / _BATCH - 1)
    if workers is None:
        workers = _cores() if seconds_left > _SECONDS_WORTH_SHARING else 1
    batches = [numbers[first : first + _BATCH] for first in range(_BATCH, games, _BATCH)]
    for results in _shared(partial(_play_batch, play), batches, min(workers, len(batches))):
        yield from results


def _play_batch(play: Callable[[int], Result], numbers: range) -> list[Result]:
    return [play(number) for number in numbers]


def _shared(
    work: Callable[[range], Result], batches: Sequence[range], workers: int
) -> Iterator[Result]:
    if workers < 2:
        yield from map(work, batches)
        return
    import signal
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        # Forking is unsafe beside a progress bar's thread. Ctrl-C is for this process to handle.
        pool = ProcessPoolExecutor(
            workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
    except (OSError, NotImplementedError):  # Some sandboxes have no semaphores.
        yield from map(work, batches)
        return
    try:
        yield from pool.map(work, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    """Those that this process may use, up to the most that Windows can wait on."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 61)
