"""A trade's written conversations as labelled dialogues on a drawn table. README.md has the labels."""

import re
from dataclasses import replace
from random import Random

from pipelines.finder.trades import TODAY, Drawn, Spec, options
from tfdialog.data.dialogue import SIMULATED, Dialogue
from tfdialog.data.policy import LISTED_ROWS
from tfdialog.data.query import BOTH, DONTCARE, EITHER, THAT, Act, Operator
from tfdialog.language.cell_words import MONTHS
from tfdialog.simulation.assistant import Assistant, Move
from tfdialog.simulation.revision import revised

_ACTS = {"more": Act.ANOTHER, "help": Act.ASIDE, "ask": None}


def conversations(trade: Spec, drawn: Drawn, assistant: Assistant, rng: Random) -> list[Dialogue]:
    dialogues = []
    for number, text in enumerate([*trade["conversations"].strip().split("\n\n"), *_in_vain(trade, rng)]):
        assistant.begin()
        turns = []
        for line in text.strip().splitlines():
            utterance, labels = line.rsplit(" => ", 1)
            move = _Labels(drawn, assistant).move(_retyped(utterance, rng), labels)
            turns.append(assistant.labelled(move, assistant.reply(move, in_own_words=rng.random() < 0.7)))
        dialogues.append(Dialogue(tuple(turns), f"{SIMULATED}written-{number}", today=str(TODAY)))
    return dialogues


def _in_vain(trade: Spec, rng: Random) -> list[str]:
    noun = rng.choice(options(trade["nouns"]))
    frames = (f"I want a {noun} {{}}", "anything {}?", "one {} please", f"do you have a {noun} {{}}", "{}")
    lines = [rng.choice(frames).format(wish) for wish in options(trade["lacks"]["wishes"])]
    lines += [
        ask.replace("{it}", rng.choice(("it", "it", "that one", f"the {noun}")))
        for ask in options(trade["lacks"]["asks"])
    ]
    openings = [text.strip().splitlines()[0] for text in trade["conversations"].strip().split("\n\n")]
    return [rng.choice(openings) + "\n" + re.sub(r"(.*)\[(.*)\](.*)", r"\1\2\3 => unread \2", line) for line in lines]


def _retyped(text: str, rng: Random) -> str:
    draw = rng.random()
    if draw < 0.25:
        return text[0].upper() + text[1:] + ("" if text[-1] in ".?!" else rng.choice(".?"))
    return text.lower().rstrip(".?!") if draw < 0.45 else text


class _Labels:
    """Reads one line's labels."""

    def __init__(self, drawn: Drawn, assistant: Assistant) -> None:
        self._drawn, self._state = drawn, dict(assistant.state)
        self._wishes: dict[str, str] = {}
        self._checks: dict[str, str] = {}

    def move(self, text: str, labels: str) -> Move:
        move, names, headers = Move(text, {}), [], self._drawn.headers
        for label in map(str.strip, labels.split(";")):
            word, _, rest = label.partition(" ")
            if "=" in word:
                self._wish(label)
            elif word == "name":
                names.append(rest)
            elif word in ("check", "compare") and rest:
                key, _, condition = rest.partition("=")
                if self._drawn.specs.get(headers[key], {}).get("type") == "flag":
                    move = replace(move, requested=(*move.requested, headers[key]))
                else:
                    self._checks[headers[key]] = _condition(condition)
            elif word in ("new", "drop"):
                dropped = {headers.get(key.strip()) for key in rest.split(",")}
                self._state = {name: value for name, value in self._state.items() if rest and name not in dropped}
                move = replace(move, words=move.words or "") if rest in ("", "about") else move
            else:
                move = _with(move, word, rest, headers)
        state = self._state
        for header, condition in self._wishes.items():
            state = revised(state, header, condition, self._drawn.specs.get(header, {}).get("type") == "date")
        is_relative = any(THAT in each for each in (*self._wishes.values(), *self._checks.values()))
        name, other = [*[None] * (is_relative and len(names) == 1), *names, None, None][:2]
        if "compare" in labels and not names:
            move = replace(move, place="all")
        act = Act.VERIFY if self._checks else move.act
        return replace(move, state=state, checks=self._checks or None, act=act, name=name, other=other)

    def _wish(self, label: str) -> None:
        key, _, condition = label.partition("=")
        header, condition = self._drawn.headers[key.rstrip("+&")], _condition(condition)
        old = self._state.get(header, DONTCARE)
        narrows = key.endswith("&") or (
            condition.startswith(Operator.NOT) and condition[1:] not in old and THAT not in condition
        )
        if header in self._wishes:
            condition = self._wishes[header] + (EITHER if key.endswith("+") else BOTH) + condition
        elif old != DONTCARE and (narrows or key.endswith("+")):
            condition = old + (BOTH if narrows else EITHER) + condition
        self._wishes[header] = condition


def _with(move: Move, word: str, rest: str, headers: dict[str, str]) -> Move:
    if word == "row":
        return replace(move, place="all" if move.place else rest)
    if word in ("top", "list"):
        return replace(move, limit=int(rest or move.limit or LISTED_ROWS))
    if word == "about":
        return replace(move, words=f"{move.words or ''} {rest}".strip())
    if word == "unread":
        return replace(move, unread=(*(move.unread or ()), rest))
    if word in ("-", "compare"):
        return move
    asked = tuple(headers[key.strip()] for key in rest.split(",") if key)
    return replace(
        move, requested=move.requested + asked, act=(_ACTS[word] if word in _ACTS else Act(word)) or move.act
    )


def _condition(text: str) -> str:
    if text == "next":
        return f"{Operator.AT_LEAST}{TODAY}{BOTH}{Operator.MIN}"
    text = re.sub(r"^([<>!]?)that$", rf"\1{THAT}", re.sub(r"(?<=\S)&(?=\S)", BOTH, text))
    return DONTCARE if text == "any" else re.sub(r"--(\d\d)", lambda month: MONTHS[int(month[1]) - 1], text)
