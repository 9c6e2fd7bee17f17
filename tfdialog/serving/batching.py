"""Joins concurrent calls into batches."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from tfdialog.serving.protocol import Columns, count_entries

Run = Callable[[str, Columns], Columns]


class QueueFull(Exception):
    """The call was refused without being queued."""


@dataclass(eq=False)
class _Call:
    run: Run
    signature: str
    inputs: Columns
    entries: int
    size: int
    answer: asyncio.Future[Columns]


class Batcher:
    """Runs one batch at a time, of the calls that arrived while the last one ran, so a lone call never waits.

    All but the model's own work happens on the event loop, which is why nothing here needs a lock.

    Args:
        max_batch: The most entries to run at once.
        max_queue: The most entries that may wait.
        max_queue_bytes: The most text that may wait.
    """

    def __init__(self, max_batch: int, max_queue: int, max_queue_bytes: int) -> None:
        self._max_batch = max_batch
        self._free_entries = max_queue
        self._free_bytes = max_queue_bytes
        self._waiting: list[_Call] = []
        self._worker: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="batch")

    def submit(self, run: Run, signature: str, inputs: Columns) -> asyncio.Future[Columns]:
        """Queues `run(signature, inputs)`, to share a batch with other calls of that function and signature."""
        entries, size = count_entries(inputs), sum(sum(map(len, column)) for column in inputs.values())
        if entries > self._free_entries or size > self._free_bytes:
            raise QueueFull
        self._free_entries -= entries
        self._free_bytes -= size
        call = _Call(run, signature, inputs, entries, size, asyncio.get_running_loop().create_future())
        self._waiting.append(call)
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return call.answer

    async def _work(self) -> None:
        while self._waiting:
            # A call is cancelled when its deadline passes or its client leaves.
            if batch := [call for call in self._take() if not call.answer.cancelled()]:
                await self._answer(batch)

    def _take(self) -> list[_Call]:
        """The oldest call, and those that fit in a batch with it."""
        first, *others = self._waiting
        batch, room, self._waiting = [first], self._max_batch - first.entries, []
        for call in others:
            if call.entries <= room and call.run == first.run and call.signature == first.signature:
                batch.append(call)
                room -= call.entries
            else:
                self._waiting.append(call)
        self._free_entries += sum(call.entries for call in batch)
        self._free_bytes += sum(call.size for call in batch)
        return batch

    async def _answer(self, batch: list[_Call]) -> None:
        try:
            outputs = await asyncio.get_running_loop().run_in_executor(self._thread, self._run, batch)
        except Exception as error:
            if len(batch) > 1:  # Only the call at fault should fail.
                for call in batch:
                    await self._answer([call])
            elif not batch[0].answer.cancelled():
                batch[0].answer.set_exception(error)
            return
        start = 0
        for call in batch:
            if not call.answer.cancelled():
                call.answer.set_result({name: column[start : start + call.entries] for name, column in outputs.items()})
            start += call.entries

    def _run(self, batch: list[_Call]) -> Columns:
        first = batch[0]
        inputs = {name: [entry for call in batch for entry in call.inputs[name]] for name in first.inputs}
        outputs: dict[str, list[bytes]] = {}
        for start in range(0, count_entries(inputs), self._max_batch):  # More than once only for one large call.
            part = {name: column[start : start + self._max_batch] for name, column in inputs.items()}
            for name, column in first.run(first.signature, part).items():
                outputs.setdefault(name, []).extend(column)
        return outputs
