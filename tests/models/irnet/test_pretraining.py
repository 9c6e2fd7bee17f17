import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from tfdialog.data.errors import InputError
from tfdialog.models.irnet.pretraining import load_bert

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
WORDS = np.arange(24, dtype="float32").reshape(6, 4)


def masked_model(folder, word, settings, without=""):
    """Writes a folder as Transformers saves a masked language model, which has no pooler."""
    weights = {f"embeddings.{name}_embeddings.weight": WORDS for name in ("word", "position")}
    weights["embeddings.token_type_embeddings.weight"] = WORDS[:2]
    dense = [f"attention.self.{name}" for name in ("query", "key", "value")]
    for name in (*dense, "attention.output.dense", "intermediate.dense", "output.dense"):
        weights |= {f"encoder.layer.0.{name}.weight": WORDS[:4], f"encoder.layer.0.{name}.bias": WORDS[0]}
    for name in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output"):
        weights |= {f"{name}.LayerNorm.weight": WORDS[0], f"{name}.LayerNorm.bias": WORDS[0]}
    save_file(
        {f"bert.{name}": array for name, array in weights.items() if name != without}, folder / "model.safetensors"
    )
    sizes = {"vocab_size": 6, "max_position_embeddings": 6, "hidden_size": 4, "intermediate_size": 4}
    config = {"model_type": "bert", "num_hidden_layers": 1, "num_attention_heads": 2, **sizes}
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    (folder / "vocab.txt").write_text("\n".join([*SPECIAL, word]))
    return str(folder)


@pytest.mark.parametrize(
    ("word", "settings", "lowercase"),
    [("north", {}, True), ("North", {}, False), ("a", {"do_lower_case": False}, False)],
)
def test_a_bert_with_no_pooler_loads_and_its_vocabulary_tells_an_unstated_case(tmp_path, word, settings, lowercase):
    backbone, bert = load_bert(masked_model(tmp_path, word, settings))
    np.testing.assert_array_equal(backbone.token_embedding.get_weights()[0], WORDS)
    assert (bert["pieces"], bert["lowercase"]) == ([*SPECIAL, word], lowercase)


def test_a_bert_that_lacks_a_weight_that_is_used_is_a_users_mistake(tmp_path):
    with pytest.raises(InputError, match="cannot be loaded.*output.dense.bias"):
        load_bert(masked_model(tmp_path, "a", {}, without="encoder.layer.0.output.dense.bias"))
