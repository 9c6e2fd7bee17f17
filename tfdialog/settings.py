"""The settings of each network. The defaults are tuned on dev data; pipelines/ holds the papers' own."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Rate = Annotated[float, Field(ge=0, lt=1)]
Weight = Annotated[float, Field(ge=0)]
Units = Annotated[int, Field(ge=4, le=2048, multiple_of=2)]
Hops = Annotated[int, Field(ge=1, le=8)]

# Higher, and the preset would forget what it knows.
FINDER_RATE = 3e-4


class Settings(BaseModel):
    """What the papers' networks have, each with its own defaults.

    Attributes:
        word_dropout: The share of input words hidden in training.
        value_dropout: The same, for words that are part of a value.
        end_penalty: Taken from the end token's logit, since the likeliest reply is shorter than a typical one.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    units: Units = 128
    dropout: Rate
    word_dropout: Rate = 0.08
    value_dropout: Rate
    weight_decay: Weight
    end_penalty: float


class FinderSettings(BaseModel):
    """Finder's settings.

    Attributes:
        encoder: The name on the model hub, or the folder, of the sentence encoder whose word vectors it reads.
            The variable TFDIALOG_ENCODER gives the default.
        preset: Whether to start from tfdialog's own weights, which need the default encoder and sizes.
        cell_units: The width of the state of one token beside one column.
        word_dropout: The share of input words hidden in training.
        value_dropout: The same, for words that are part of a value, and for headers.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    encoder: str | None = None
    preset: bool = True
    units: Annotated[int, Field(ge=8, le=1024, multiple_of=4)] = 128
    cell_units: Annotated[int, Field(ge=8, le=512, multiple_of=4)] = 48
    token_layers: Hops = 3
    cell_layers: Hops = 2
    dropout: Rate = 0.1
    word_dropout: Rate = 0.05
    value_dropout: Rate = 0.15
    weight_decay: Weight = 0.0


class SBCNSettings(Settings):
    """SBCN's settings.

    Attributes:
        embedding_size: The width of word vectors, if not `units`; it must be that of `glove`'s vectors.
        glove: A GloVe-format text file to start the word vectors from.
        match_flags: Whether each input token is told how it matches the table.
        value_bonus: Added to the logits of the values that a reply has yet to give. It and `end_penalty` are for the
            varied replies of people, and are 0 in a model made with fewer than 1,000 real turns.
    """

    dropout: Rate = 0.15
    value_dropout: Rate = 0.4
    weight_decay: Weight = 0.0
    end_penalty: float = 0.8
    embedding_size: Units | None = None
    glove: str | None = None
    bidirectional: bool = True
    feed_attention: bool = False
    match_flags: bool = True
    value_bonus: float = 1.7
    inform_weight: Weight = 4.0
    request_weight: Weight = 4.0
    response_slot_weight: Weight = 0.5
    response_weight: Weight = 1.0


class IRNetSettings(Settings):
    """IR-Net's settings.

    Attributes:
        bert: A keras-nlp preset, `hf://` name or folder.
        reasoning: Whether to use the intention reasoning module and the fine decoder.
        transr: Whether entity and relation vectors start from TransR.
        rows: How many rows are retrieved for a turn.
        pointer_bonus: How far decoding leans to the tags of values that the global pointer expects.
        practice: The share of the epochs, at the end, that also train on whole replies of the model's own.
    """

    dropout: Rate = 0.3
    value_dropout: Rate = 0.3
    weight_decay: Weight = 0.15
    end_penalty: float = 0.3
    bert: str | None = None
    tune_bert: bool = False
    memory_hops: Hops = 3
    reasoning_hops: Hops = 3
    similarity: Literal["cosine", "dot", "scaled_dot"] = "cosine"
    reasoning: bool = True
    coarse_decoder: bool = True
    transr: bool = True
    rows: Annotated[int, Field(ge=1, le=256)] = 16
    teacher_forcing: Annotated[float, Field(gt=0, le=1)] = 1.0
    pointer_bonus: float = 4.0
    practice: Annotated[float, Field(ge=0, le=1)] = 0.2
    global_pointer_weight: Weight = 0.2
    fine_weight: Weight = 0.5
    coarse_weight: Weight = 0.3
    practice_weight: Weight = 6.0
