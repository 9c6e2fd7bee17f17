import asyncio
from functools import partial

import pytest

from tfdialog.serving.batching import MAX_WORK, Batcher, QueueFull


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


def test_other_calls_get_in_between_a_large_calls_slices():
    model = Model()
    assert answer_all(model, "abcdefghi", "j", "klmno") == ["ABCDEFGHI", "J", "KLMNO"]
    assert model.batches == ["abcd", "j", "klmn", "efgh", "o", "i"]


def test_long_entries_run_a_few_at_a_time():
    model, half, over = Model(), "a" * (MAX_WORK // 2), "b" * (MAX_WORK + 1)

    async def run():
        batcher = Batcher(4, 100, 10 * MAX_WORK)
        return await answers([submit(batcher, model, entries) for entries in ([half, half, over, half], "c", [over])])

    assert asyncio.run(run()) == [(half + half + over + half).upper(), "C", over.upper()]
    assert model.batches == [half + half, "c", over, over, half]


def test_a_call_as_large_as_the_queue_leaves_room_for_others_but_not_for_its_like():
    async def run():
        batcher, model = Batcher(2, 6, 100), Model()
        calls = [submit(batcher, model, letters) for letters in ("abcdef", "g")]
        with pytest.raises(QueueFull):
            submit(batcher, model, "hijklm")
        return await answers(calls)

    assert asyncio.run(run()) == ["ABCDEF", "G"]


def test_the_rest_of_a_call_is_dropped_when_it_fails_or_its_caller_goes():
    class Left(Model):
        def run(self, signature, inputs):
            self.leave()
            return super().run(signature, inputs)

    model = Left()

    async def run():
        batcher = Batcher(2, 100, 100)
        calls = [submit(batcher, model, letters) for letters in ("abcdef", "g!hi", "jklmnop")]
        model.leave = partial(asyncio.get_running_loop().call_soon_threadsafe, calls[0].cancel)
        return await answers(calls)

    assert asyncio.run(run()) == [asyncio.CancelledError, ArithmeticError, "JKLMNOP"]
    assert model.batches == ["ab", "g!", "jk", "lm", "no", "p"]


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
