"""Joins concurrent calls into batches, and takes large calls a slice at a time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from tfdialog.serving.protocol import Columns, count_entries

Run = Callable[[str, Columns], Columns]

# Work is counted in bytes of utterances and sessions. This is room for 32 conversations of usual length.
MAX_WORK = 24 * 1024
# A kb is only indexed, where the other inputs go through the network.
_BYTES_PER_WORK = {"kb": 16}


class QueueFull(Exception):
    """The call was refused without being queued."""


@dataclass(eq=False)
class _Call:
    run: Run
    signature: str
    inputs: Columns
    work: list[int]  # of each entry
    size: int
    # Cancelled when the call's deadline passes or its client leaves.
    answer: asyncio.Future[Columns]
    taken: int = 0
    outputs: dict[str, list[bytes]] = field(default_factory=dict)

    @property
    def left(self) -> int:
        return len(self.work) - self.taken


class _Slice(NamedTuple):
    """The entries of a call that are in one batch."""

    call: _Call
    start: int
    end: int


class Batcher:
    """Runs one batch at a time, of the calls that arrived while the last one ran, so a lone call never waits.

    A call that is too large for one batch goes to the back of the queue after each slice. All but the model's own work
    happens on the event loop, which is why nothing here needs a lock.

    Args:
        max_batch: The most entries to run at once.
        max_queue: The most entries that may wait, besides one call larger than a batch, which could fill it alone.
        max_queue_bytes: The most text that may wait.
    """

    def __init__(self, max_batch: int, max_queue: int, max_queue_bytes: int) -> None:
        self._max_batch = max_batch
        self._max_queue = max_queue
        self._max_queue_bytes = max_queue_bytes
        self._waiting: list[_Call] = []
        self._worker: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="batch")

    def submit(self, run: Run, signature: str, inputs: Columns) -> asyncio.Future[Columns]:
        """Queues `run(signature, inputs)`, to share a batch with other calls of that function and signature."""
        work, size = [0] * count_entries(inputs), 0
        for name, column in inputs.items():
            for place, length in enumerate(map(len, column)):
                work[place] += length // _BYTES_PER_WORK.get(name, 1)
                size += length
        call = _Call(run, signature, inputs, work, size, asyncio.get_running_loop().create_future())
        waiting = [*self._still_wanted(), call]
        if not self._has_room_for(waiting):
            raise QueueFull
        self._waiting = waiting
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return call.answer

    def _still_wanted(self) -> list[_Call]:
        return [call for call in self._waiting if not call.answer.done()]

    def _has_room_for(self, calls: list[_Call]) -> bool:
        largest = max((call.left for call in calls if len(call.work) > self._max_batch), default=0)
        entries, size = sum(call.left for call in calls), sum(call.size for call in calls)
        return entries - largest <= self._max_queue and size <= self._max_queue_bytes

    async def _work(self) -> None:
        while calls := self._still_wanted():
            batch = self._take(calls)
            self._waiting = [call for call in calls if call.left]
            await self._answer(batch)
            if (first := batch[0].call) in self._waiting:
                self._waiting.remove(first)
                self._waiting.append(first)
        self._waiting = []

    def _take(self, calls: list[_Call]) -> list[_Slice]:
        """As much of the first call as fits in a batch, one entry at least, and the whole calls that fit with it."""
        first, *others = calls
        entries, work = 1, first.work[first.taken]
        for more in first.work[first.taken + 1 : first.taken + self._max_batch]:
            if work + more > MAX_WORK:
                break
            entries, work = entries + 1, work + more
        batch = [_Slice(first, first.taken, first.taken + entries)]
        for call in others:
            alike = call.run == first.run and call.signature == first.signature
            if (
                alike
                and not call.taken
                and entries + call.left <= self._max_batch
                and work + sum(call.work) <= MAX_WORK
            ):
                batch.append(_Slice(call, 0, call.left))
                entries, work = entries + call.left, work + sum(call.work)
        for call, _, end in batch:
            call.taken = end
        return batch

    async def _answer(self, batch: list[_Slice]) -> None:
        try:
            outputs = await asyncio.get_running_loop().run_in_executor(self._thread, _run, batch)
        except Exception as error:
            for part in batch:
                if part.call.answer.done():
                    continue
                if len(batch) > 1:  # Only the call at fault should fail.
                    await self._answer([part])
                else:
                    part.call.answer.set_exception(error)
            return
        place = 0
        for call, start, end in batch:
            for name, column in outputs.items():
                call.outputs.setdefault(name, []).extend(column[place : place + end - start])
            place += end - start
            if not call.left and not call.answer.done():
                call.answer.set_result(call.outputs)


def _run(batch: list[_Slice]) -> Columns:
    first = batch[0].call
    inputs = {
        name: [entry for call, start, end in batch for entry in call.inputs[name][start:end]] for name in first.inputs
    }
    return first.run(first.signature, inputs)
