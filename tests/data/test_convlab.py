import shutil

import pytest

from tfdialog.data.corpus import read_corpus
from tfdialog.data.dialogue import Turn
from tfdialog.data.errors import InputError
from tfdialog.data.readers.convlab import parse_convlab

REPLY = {"speaker": "system", "utterance": "s"}


def user(state, *requested):
    acts = {"binary": [{"intent": "request", "domain": "hotel", "slot": slot} for slot in requested]}
    return {"speaker": "user", "utterance": "u", "state": state, "dialogue_acts": acts}


@pytest.mark.parametrize("zipped", [False, True])
def test_records_go_to_their_own_splits_with_the_published_table(write, tmp_path, zipped):
    turns = [user({"hotel": {"price range": "cheap", "area": ""}}, "phone"), REPLY]
    splits = ["train", "validation", "test"]
    write("set/data/dialogues.json", [{"data_split": split, "dialogue_id": split, "turns": turns} for split in splits])
    write("set/data/ontology.json", '{\n "domains": {}\n}')
    write("set/data/hotel_db.json", [{"name": "A", "pricerange": "cheap", "phone": "01"}])
    folder = tmp_path / "set"
    corpus = read_corpus(shutil.make_archive(folder, "zip", folder) if zipped else folder)
    assert [part[0].id for part in (corpus.train, corpus.dev, corpus.test)] == splits
    assert corpus.train[0].turns == (Turn("u", "s", {"pricerange": "cheap"}, ("phone",)),)
    assert (corpus.train[0].kb, corpus.table.rows) == (None, (("A", "cheap", "01"),))


def test_a_slot_of_two_domains_holds_the_value_that_changed_last():
    both = {"hotel": {"area": "east"}, "taxi": {"area": "west"}}
    turns = [user({"taxi": {"area": "west"}}), REPLY, user(both), REPLY, user(both), REPLY]
    assert [turn.state["area"] for turn in parse_convlab({"turns": turns}).turns] == ["west", "east", "east"]


def test_recorded_results_are_the_dialogues_own_rows_and_no_state_means_a_plain_log():
    turns = [{"speaker": "user", "utterance": "u"}, REPLY | {"db_results": {"hotel": [{"name": "A"}]}}] * 2
    dialogue = parse_convlab({"turns": turns, "domains": ["hotel"]})
    assert (dialogue.kb.rows, dialogue.domain, dialogue.labelled) == ((("A",),), "hotel", False)


def test_public_kvret_has_the_same_rows_in_both_formats(shared):
    unified = read_corpus(shared / "data/convlab/kvret.zip")
    original = read_corpus(shared / "data/kvret/kvret_dataset_public.zip")
    assert unified.table is None
    assert [dialogue.kb.records() for dialogue in unified.dev] == [dialogue.kb.records() for dialogue in original.dev]


def test_a_published_folder_gives_the_whole_set_and_never_its_sample(write, tmp_path):
    records = [{"data_split": "train", "turns": [user({}), REPLY | {"db_results": {}}]}] * 20
    write("whole/data/dialogues.json", records)
    write("whole/data/hotel_db.json", [["A", {"name": "A", "stars": "4"}]])
    write("whole/data/train_db.json", [{"leaves": "9:00", "to": "Ely"}])
    folder = write("set/dummy_data.json", records[:10]).parent
    with pytest.raises(InputError, match="only a sample.*data.zip"):
        read_corpus(folder)
    shutil.make_archive(folder / "data", "zip", tmp_path / "whole")
    for path in (folder, shutil.make_archive(folder, "zip", folder)):
        corpus = read_corpus(path)
        assert len(corpus.train + corpus.dev) == 20
        assert corpus.train[0].kb is None
        assert corpus.table.records() == [{"name": "A", "stars": "4"}, {"leaves": "9:00", "to": "Ely"}]


def test_either_keeps_its_form_and_a_request_is_one_in_any_case():
    asked = user({"hotel": {"area": "east | west|east", "stars": "4|dontcare"}}, "phone")
    asked["dialogue_acts"]["binary"][0]["intent"] = "Request"
    (turn,) = parse_convlab({"turns": [asked, REPLY]}).turns
    assert (turn.state, turn.requested) == ({"area": "east|west", "stars": "dontcare"}, ("phone",))
