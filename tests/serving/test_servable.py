import shutil

import pytest
import tensorflow as tf
import tensorflow_text

from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction
from tfdialog.serving.servable import Servable, is_export
from tfdialog.serving.warmup import WARMUP_FILE, write_warmup


@pytest.fixture(scope="module")
def servable(parrot):
    return Servable(parrot)


@pytest.fixture
def version(parrot, tmp_path):
    return shutil.copytree(parrot / "1", tmp_path / "1")


def test_a_conversation_is_carried_by_its_session(servable):
    first = servable.reply("CAFÉ")
    assert first == Prediction("v1 café", ".", state={"turns": "1", "batch": "1"})
    assert servable.reply("refuse", first.session) == Prediction(
        "v1 refuse", "..", "refused", state={"turns": "2", "batch": "1"}
    )


def test_a_kb_reaches_the_graph_byte_for_byte(servable):
    assert servable.reply("hi", kb="name\nSaffron\0").response == "v1 hi name\nSaffron\0"
    assert servable.reply("hi", kb="").response == "v1 hi "


def test_a_folder_gives_its_newest_version_and_a_version_itself(version, save_parrot):
    save_parrot(version.parent / "2", "v2")
    assert Servable(version.parent).reply("hi").response == "v2 hi"
    assert Servable(version).reply("hi").response == "v1 hi"
    assert [is_export(path) for path in (version, version.parent, version / "variables")] == [True, True, False]


def test_a_version_gives_its_result_if_it_has_one(servable, save_parrot, tmp_path):
    assert Servable(save_parrot(tmp_path, result=True)).reply("hi", ".").result == {"count": 2}
    assert servable.reply("hi").result is None


def test_long_loops_and_a_bert_tokenizer_run(save_parrot, unlinked_ops, tmp_path):
    def count(utterance):
        words = tensorflow_text.FastBertTokenizer(["[UNK]", "a", "b"]).tokenize(utterance).row_lengths()
        for _ in tf.range(20_000):
            words += 1
        return tf.strings.as_string(words)

    assert Servable(save_parrot(tmp_path, extra=count)).reply("a b a").response == "v1 20003"
    assert unlinked_ops(tmp_path) == set()


def test_warm_up_requests_are_replayed_unless_declined(version):
    write_warmup(version, "parrot", [("with_kb", {"utterance": ["hi"], "session": [""], "kb": [""]})])
    assert Servable(version).reply("hi").response == "v1 hi"
    write_warmup(version, "parrot", [("serving_default", {"utterance": ["crash"], "session": [""]})])
    with pytest.raises(InputError, match="assertion failed"):
        Servable(version)
    assert Servable(version, warm_up=False).reply("hi").response == "v1 hi"


def test_a_folder_with_no_export_says_how_to_make_one(tmp_path):
    with pytest.raises(InputError, match="no exported model here.*tfdialog export"):
        Servable(tmp_path)


@pytest.mark.parametrize("name", ["saved_model.pb", "variables/variables.data-00000-of-00001", WARMUP_FILE])
def test_a_truncated_file_is_refused(version, name):
    write_warmup(version, "parrot", [("serving_default", {"utterance": ["hi"], "session": [""]})])
    (version / name).write_bytes((version / name).read_bytes()[:20])
    with pytest.raises(InputError, match="1: cannot load this version"):
        Servable(version)


def test_another_kind_of_model_is_refused(tmp_path):
    tf.saved_model.save(tf.Module(), str(tmp_path))
    with pytest.raises(InputError, match="lacks tfdialog's serving_default signature"):
        Servable(tmp_path)


def test_a_graph_that_calls_python_is_refused_and_not_linked_by_tf_serving(save_parrot, unlinked_ops, tmp_path):
    save_parrot(tmp_path, extra=lambda text: tf.ensure_shape(tf.py_function(lambda x: x, [text], tf.string), [None]))
    with pytest.raises(InputError, match="does more than compute: EagerPyFunc"):
        Servable(tmp_path)
    assert unlinked_ops(tmp_path) == {"EagerPyFunc"}


def test_a_graph_that_writes_files_is_refused_before_it_runs(save_parrot, tmp_path):
    written = tmp_path / "written"

    def write(utterance):
        if tf.size(utterance) > 0:
            tf.io.write_file(str(written), "text")
            tf.print("text", output_stream=f"file://{written}")
            tf.raw_ops.SaveV2(prefix=str(written), tensor_names=["a"], shape_and_slices=[""], tensors=[utterance])
        return utterance

    version = save_parrot(tmp_path / "1", extra=write)
    write_warmup(version, "parrot", [("serving_default", {"utterance": ["hi"], "session": [""]})])
    with pytest.raises(InputError, match="does more than compute: PrintV2, SaveV2, WriteFile"):
        Servable(version)
    assert list(tmp_path.iterdir()) == [version]
