from collections import Counter
from random import Random

from tfdialog.simulation.grammar import Grammar


def test_choices_options_and_rules_nest():
    grammar = Grammar({"top": "(a|b[<end>]) {x}", "end": "c\nd"}, Random(0))
    assert {grammar.say("top", x="!") for _ in range(200)} == {"a !", "b !", "bc !", "bd !"}


def test_a_weight_makes_a_line_likelier():
    grammar = Grammar({"top": "3* a\nb"}, Random(0))
    assert 700 < Counter(grammar.say("top") for _ in range(1000))["a"] < 800


def test_a_slot_stays_text():
    assert Grammar({"top": "{x}"}, Random(0)).say("top", x="<top> {x} (a|b)") == "<top> {x} (a|b)"
