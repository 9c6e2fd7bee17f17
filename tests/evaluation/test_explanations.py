import numpy as np
import pytest

from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.prediction import Fact, Grounds, Prediction, Weights
from tfdialog.evaluation.explanations import explain, transcript
from tfdialog.evaluation.heat_map import heat_map

FACTS = (Fact("dinner", "venue", "inn"), Fact("inn", "address", "5 Elm St"), Fact("gym", "address", "9 Oak St"))


def test_a_tracked_turn_is_explained_by_its_state_and_row():
    prediction = Prediction("", state={"area": "north"}, requested=("phone",), row={"name": "Saffron", "phone": "1"})
    assert explain(prediction) == "state: area = north\nrow: name = Saffron; phone = 1\nrequested: phone"


def test_a_reasoned_turn_is_explained_by_its_selected_facts_and_chains():
    grounds = (Grounds("5 Elm St", FACTS[:2]), Grounds("7pm", ()))
    assert explain(Prediction("", grounds=grounds, weights=Weights(FACTS, (0.6, 0.9, 0.1), ()))).splitlines() == [
        "fact: (inn, address, 5 Elm St) 0.90",
        "fact: (dinner, venue, inn) 0.60",
        "5 Elm St: (dinner, venue, inn) -> (inn, address, 5 Elm St)",
        "7pm: from the conversation",
    ]


def test_no_text_leaves_the_transcripts_code_block():
    dialogue = Dialogue((Turn("```\n# <b>big</b>", "a\rb"), Turn("Bye", "Bye")))
    lines = transcript(dialogue, [Prediction("[x](y)", state={"a": "\n*b*"}), Prediction("Bye")]).splitlines()
    assert lines[0] == "    user      ``` # <b>big</b>"
    assert [line[:4] for line in lines] == ["    "] * 9


def test_a_heavier_weight_is_drawn_darker():
    light, dark = (heat_map(Weights(FACTS, (weight,) * 3, ((0.2, -0.3, 0.0),))) for weight in (0.1, 0.9))
    assert (dark.dtype, dark.shape[2]) == (np.uint8, 3)
    assert dark.mean() < light.mean() - 5


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("facts", [(), (Fact(r"$\nonsense{$", "价格", "$5 or $6" * 40),)])
def test_the_heat_map_draws_any_text_or_none(facts):
    image = heat_map(Weights(facts, (0.5,) * len(facts), ((0.5,) * len(facts),)))
    assert image.min() < image.max() == 255


def test_the_heat_map_stops_growing_with_the_number_of_facts():
    some, many = (heat_map(Weights(FACTS * times, (0.5,) * 3 * times, ())) for times in (8, 300))
    assert some.shape == many.shape
