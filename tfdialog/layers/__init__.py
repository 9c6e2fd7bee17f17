"""The papers' ideas as Keras layers. `keras.ops` only, so they run on any backend."""

from tfdialog.layers.attention import Attention
from tfdialog.layers.hierarchical_decoder import HierarchicalDecoder
from tfdialog.layers.input_encoder import InputEncoder
from tfdialog.layers.intention_reasoning import IntentionReasoning
from tfdialog.layers.match_count import MatchCount
from tfdialog.layers.memory_network import MemoryNetwork
from tfdialog.layers.recurrence import GRU, LSTM
from tfdialog.layers.response_decoder import ResponseDecoder
from tfdialog.layers.round_bert import RoundBert
from tfdialog.layers.round_encoder import RoundEncoder
from tfdialog.layers.slot_classifier import SlotClassifier
from tfdialog.layers.slot_value_decoder import SlotValueDecoder
from tfdialog.layers.transr import TransR
from tfdialog.layers.word_copy_probability import WordCopyProbability

__all__ = [
    "GRU",
    "LSTM",
    "Attention",
    "HierarchicalDecoder",
    "InputEncoder",
    "IntentionReasoning",
    "MatchCount",
    "MemoryNetwork",
    "ResponseDecoder",
    "RoundBert",
    "RoundEncoder",
    "SlotClassifier",
    "SlotValueDecoder",
    "TransR",
    "WordCopyProbability",
]
