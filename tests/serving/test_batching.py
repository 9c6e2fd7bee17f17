import asyncio

import pytest

from tfdialog.serving.batching import Batcher, QueueFull


class Model:
    """Answers in capitals, and records its batches."""

    def __init__(self):
        self.batches = []

    def run(self, signature, inputs):
        self.batches.append(b"".join(inputs["text"]).decode())
        if b"!" in inputs["text"]:
            raise ArithmeticError
        return {"text": [entry.upper() for entry in inputs["text"]]}


def submit(batcher, model, letters, signature="default"):
    return batcher.submit(model.run, signature, {"text": [letter.encode() for letter in letters]})


async def answers(calls):
    results = await asyncio.gather(*calls, return_exceptions=True)
    return [b"".join(each["text"]).decode() if isinstance(each, dict) else type(each) for each in results]


def answer_all(model, *requests):
    async def run():
        batcher = Batcher(max_batch=4, max_queue=100, max_queue_bytes=100)
        return await answers([submit(batcher, model, letters) for letters in requests])

    return asyncio.run(run())


def test_waiting_calls_share_batches_and_get_their_own_answers():
    model = Model()
    assert answer_all(model, "a", "bc", "de", "f", "g") == ["A", "BC", "DE", "F", "G"]
    assert model.batches == ["abcf", "deg"]


def test_a_call_larger_than_a_batch_runs_in_parts():
    model = Model()
    assert answer_all(model, "abcdefghi", "j") == ["ABCDEFGHI", "J"]
    assert model.batches == ["abcd", "efgh", "i", "j"]


def test_a_call_that_fails_its_batch_fails_alone():
    assert answer_all(Model(), "a", "!", "b") == ["A", ArithmeticError, "B"]


def test_versions_and_signatures_never_share_a_batch():
    old, new = Model(), Model()

    async def run():
        batcher = Batcher(4, 100, 100)
        calls = [(old, "a"), (new, "b"), (old, "c", "other"), (old, "d")]
        return await answers([submit(batcher, *call) for call in calls])

    assert asyncio.run(run()) == ["A", "B", "C", "D"]
    assert (old.batches, new.batches) == (["ad", "c"], ["b"])


@pytest.mark.parametrize(("max_queue", "max_queue_bytes"), [(3, 100), (100, 3)])
def test_a_full_queue_refuses_until_it_has_room(max_queue, max_queue_bytes):
    async def run():
        batcher, model = Batcher(4, max_queue, max_queue_bytes), Model()
        first = submit(batcher, model, "ab")
        with pytest.raises(QueueFull):
            submit(batcher, model, "cd")
        await first
        return await answers([submit(batcher, model, "cde")])

    assert asyncio.run(run()) == ["CDE"]


def test_a_cancelled_call_is_not_run():
    model = Model()

    async def run():
        batcher = Batcher(4, 100, 100)
        calls = [submit(batcher, model, letter) for letter in "abc"]
        calls[1].cancel()
        return await answers(calls)

    assert asyncio.run(run()) == ["A", asyncio.CancelledError, "C"]
    assert model.batches == ["ac"]
