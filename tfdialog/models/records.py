"""Training examples as sharded TFRecords, streamed in length buckets.

An example is a dictionary of int32 arrays, or float16 ones of even width. A name's first word is its axis: `turn_*`
arrays have one entry per example, and the others one per element of that axis, as long as `<axis>_ids` is non-zero.
Other arrays are dropped.
Each axis is stored as one matrix, so that parsing costs a few operations however many features there are.
"""

import math
import random
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from itertools import chain
from pathlib import Path

import numpy as np
import tensorflow as tf

SHARDS = 32
# Buckets cut the inputs' and the replies' lengths at these quantiles, if there are enough batches to fill them.
_QUANTILES = {0: ((), ()), 16: ((), (0.6,)), 40: ((0.7,), (0.4, 0.85)), 150: ((0.4, 0.8), (0.35, 0.7, 0.93))}
# Axes that do not count as input. A batch of like tables would be a batch of one domain, which trains worse.
_UNSORTED = ("turn", "reply", "cell")
_SHUFFLE = 8192


class Records:
    """Writes batches of examples to `folder`, replacing what it holds, and streams them back."""

    def __init__(self, batches: Iterable[Mapping[str, np.ndarray]], folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._paths = [str(folder / f"turns-{shard:05}-of-{SHARDS:05}.tfrecord") for shard in range(SHARDS)]
        self._axes: dict[str, dict[str, tuple[int, ...]]] = {}
        self._halves: set[str] = set()
        sizes: list[int] = []
        # Each shard is a random sample, so shuffling within one is nearly as good as shuffling them all.
        rng = random.Random(0)
        with ExitStack() as stack:
            writers = [stack.enter_context(tf.io.TFRecordWriter(path)) for path in self._paths]
            for size, example in chain.from_iterable(map(self._serialise, batches)):
                rng.choice(writers).write(example)
                sizes += size
        self._sizes = np.reshape(sizes, (-1, 2))

    def __len__(self) -> int:
        return len(self._sizes)

    def steps(self, batch_size: int) -> int:
        """Returns the number of batches in an epoch."""
        counts = np.bincount(self._buckets(tf.constant(self._sizes), batch_size))
        return int(np.ceil(counts / batch_size).sum())

    def dataset(self, batch_size: int, seed: int = 0, epochs: range | None = None) -> tf.data.Dataset:
        """Streams full batches; the padding in a bucket's last batch has `turn_weight` 0.

        Without `epochs` it holds one pass, in a new order each time. With them it holds those passes, each in an
        order fixed by the seed and its number, so that training can go on from any of them.
        """
        spec = {axis: tf.io.FixedLenFeature([], tf.string) for axis in self._axes}
        spec["size"] = tf.io.FixedLenFeature([2], tf.int64)

        def one_pass(pass_seed: tf.Tensor) -> tf.data.Dataset:
            def parse(number: tf.Tensor, records: tf.Tensor) -> dict[str, tf.Tensor]:
                rows = tf.io.parse_example(_shuffled(records, pass_seed, number + 1), spec)
                return rows | {"size": self._buckets(rows["size"], batch_size)}

            records = tf.data.TFRecordDataset(_shuffled(tf.constant(self._paths), pass_seed, 0))
            examples = records.batch(_SHUFFLE).enumerate().map(parse).unbatch()
            return examples.group_by_window(lambda row: row["size"], lambda _, rows: rows.batch(batch_size), batch_size)

        if epochs is None:
            seeds = tf.data.Dataset.random(seed, rerandomize_each_iteration=True).take(1)
        else:
            seeds = tf.data.Dataset.range(epochs.start, epochs.stop).map(lambda epoch: seed * 100_003 + epoch + 1)
        batches = seeds.flat_map(one_pass).map(lambda rows: self._unpack(rows, batch_size))
        count = self.steps(batch_size) * (1 if epochs is None else len(epochs))
        options = tf.data.Options()
        options.autotune.enabled = False  # The autotuner holds up the end of each epoch by seconds.
        options.experimental_distribute.auto_shard_policy = tf.data.experimental.AutoShardPolicy.DATA
        return batches.apply(tf.data.experimental.assert_cardinality(count)).prefetch(4).with_options(options)

    def _buckets(self, sizes: tf.Tensor, batch_size: int) -> tf.Tensor:
        """Numbers the bucket of each pair of an input's and a reply's length."""
        quantiles = _QUANTILES[max(least for least in _QUANTILES if least * batch_size <= len(self))]
        inputs, replies = (
            tf.searchsorted(
                np.quantile(self._sizes[:, side], (*cuts, 1)).astype("int64"), sizes[:, side], out_type=tf.int64
            )
            for side, cuts in enumerate(quantiles)
        )
        return inputs * (len(quantiles[1]) + 1) + replies

    def _serialise(self, batch: Mapping[str, np.ndarray]) -> Iterable[tuple[list[int], bytes]]:
        count = len(batch["turn_weight"])
        self._halves = {name for name, array in batch.items() if array.dtype == np.float16}
        batch = {name: array.view("<i4") if name in self._halves else array for name, array in batch.items()}
        for name, array in batch.items():
            axis = name.split("_")[0]
            if axis == "turn" or f"{axis}_ids" in batch:
                self._axes.setdefault(axis, {})[name] = array.shape[1 if axis == "turn" else 2 :]
        matrices, lengths = {}, {}
        for axis, shapes in self._axes.items():
            height = 1 if axis == "turn" else batch[f"{axis}_ids"].shape[1]
            matrices[axis] = np.concatenate(
                [batch[name].reshape(count, height, -1) for name in shapes], -1, dtype="<i4"
            )
            lengths[axis] = np.ones(count, int) if axis == "turn" else np.count_nonzero(batch[f"{axis}_ids"], axis=1)
        inputs = sum(length for axis, length in lengths.items() if axis not in _UNSORTED)
        for row, size in enumerate(np.stack([inputs, lengths.get("reply", inputs)], 1).tolist()):
            example = tf.train.Example()
            example.features.feature["size"].int64_list.value.extend(size)
            for axis, matrix in matrices.items():
                example.features.feature[axis].bytes_list.value.append(matrix[row, : lengths[axis][row]].tobytes())
            yield size, example.SerializeToString(deterministic=True)

    def _unpack(self, rows: Mapping[str, tf.Tensor], batch_size: int) -> dict[str, tf.Tensor]:
        features = {}
        for axis, shapes in self._axes.items():
            widths = [math.prod(shape) for shape in shapes.values()]
            packed = tf.concat([rows[axis], tf.fill([batch_size - tf.size(rows[axis])], "")], 0)
            size = tf.maximum(tf.reduce_max(tf.strings.length(packed)), 4 * sum(widths))
            matrix = tf.reshape(tf.io.decode_raw(packed, tf.int32, fixed_length=size), [batch_size, -1, sum(widths)])
            for (name, shape), part in zip(shapes.items(), tf.split(matrix, widths, -1), strict=True):
                features[name] = tf.reshape(part, [batch_size, *([] if axis == "turn" else [-1]), *shape])
        for name in self._halves:
            pairs = tf.bitcast(features[name], tf.float16)
            features[name] = tf.reshape(pairs, [batch_size, -1, 2 * pairs.shape[2]])
        return features


def _shuffled(items: tf.Tensor, *seeds: tf.Tensor | int) -> tf.Tensor:
    return tf.gather(items, tf.argsort(tf.random.stateless_uniform(tf.shape(items), seeds)))
