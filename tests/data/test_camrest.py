import runpy
from json import loads

from tfdialog.data.check import check
from tfdialog.data.corpus import read_corpus, read_split
from tfdialog.data.dialogue import Turn


def turn(*acts):
    labels = [{"act": act, "slots": [[slot, value]]} for act, slot, value in acts]
    return {"usr": {"transcript": "u", "slu": labels}, "sys": {"sent": "s"}}


def test_state_is_not_carried_over_and_labels_of_no_slot_are_skipped_but_reported(write):
    first = turn(("inform", "food", "Thai"), ("inform", "slot", "phone"))
    path = write("c.json", [{"dial": [first, turn(("request", "slot", "phone"))]}])
    path.write_text("####\n# A notice, as the published file has\n####\n" + path.read_text())
    (dialogue,), _ = read_split(path, "test")
    assert dialogue.turns == (Turn("u", "s", {"food": "thai"}), Turn("u", "s", {}, ("phone",)))
    assert [(problem.line, problem.message[:16]) for problem in check(path)] == [(5, "the label 'slot'")]


def test_the_public_set_has_the_papers_splits_and_the_scorers_states(shared):
    corpus = read_corpus(shared / "data/camrest")
    assert [len(part) for part in (corpus.train, corpus.dev, corpus.test, corpus.table.rows)] == [405, 135, 136, 110]
    gold_turn = runpy.run_path(shared / "tools/score_camrest.py")["gold_turn"]
    records = loads((shared / "data/camrest/CamRest676.json").read_text())[:540]
    gold = [gold_turn(turn, corpus.schema.search)["state"] for record in records for turn in record["dial"]]
    assert [turn.state for dialogue in corpus.train + corpus.dev for turn in dialogue.turns] == gold
