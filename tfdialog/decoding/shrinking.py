"""Greedy search that drops finished replies, so that one long reply does not cost a whole batch its steps."""

from collections.abc import Callable

import tensorflow as tf

from tfdialog.decoding.greedy import MAX_REPLY, Decoded, Decoder, Progress, State, begin, proceed

# Making a decoder costs more than a smaller batch than this would save.
_LEAST = 8


def shrinking_search(make_decoder: Callable[[State], Decoder], context: State) -> Decoded:
    """Gives `greedy`'s replies, halving the batch whenever it can. XLA cannot compile it, since shapes change."""

    def advance(rows: tf.Tensor, progress: Progress, done: tf.Tensor) -> tuple[tf.Tensor, Progress, tf.Tensor]:
        decoder = make_decoder({name: tf.gather(tensor, rows) for name, tensor in context.items()})
        progress = proceed(decoder, progress, left=tf.where(tf.size(rows) < _LEAST, 0, tf.size(rows) // 2))
        going = tf.where(~progress.ended & (progress.step < MAX_REPLY))[:, 0]
        rest = tf.nest.map_structure(lambda tensor: tf.gather(tensor, going), progress[1:])
        done = tf.tensor_scatter_nd_update(done, rows[:, None], progress.output)
        return tf.gather(rows, going), Progress(progress.step, *rest), done

    start = begin(make_decoder(context))
    loop = (tf.range(tf.size(start.ended)), start, start.output)
    shapes = tf.nest.map_structure(lambda tensor: tf.TensorShape([None, *tensor.shape[1:]][: tensor.shape.rank]), loop)
    done = tf.while_loop(lambda rows, *_: tf.size(rows) > 0, advance, loop, shapes)[-1]
    return start._replace(output=done).decoded()
