"""KVRET, the in-car assistant set (Eric et al., 2017), as it was published."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from tfdialog.data.cells import cell_text, json_row, table_of
from tfdialog.data.dialogue import Dialogue
from tfdialog.data.readers.speakers import Utterance, is_user, pair_turns
from tfdialog.data.table import Table

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FORECAST = re.compile(r"([^,]*), low of ([^,]*), high of (.*)")
_NEAREST = re.compile(r"\b(near|clos|short|quick|fast)(est|er)\b|\b(nearby|near|close|closet|quick)\b", re.IGNORECASE)
_WITHIN = re.compile(r"(?:within|no more than)\D{0,20}(\d+)", re.IGNORECASE)


def parse_kvret(record: Any) -> Dialogue:
    """The assistant's utterances carry the labels, and name only the slots that are new."""
    utterances = []
    state: dict[str, str] = {}
    for turn in record["dialogue"]:
        data = turn["data"]
        state = state | kvret_state(data.get("slots", {}))
        requested = [column for column, asked in data.get("requested", {}).items() if asked]
        utterances.append(Utterance(is_user(turn["turn"], "driver", "assistant"), data["utterance"], state, requested))
    scenario = record["scenario"]
    columns = dict.fromkeys(scenario["kb"].get("column_names", ()))
    kb = kvret_table(columns | item for item in scenario["kb"]["items"] or ())
    return Dialogue(pair_turns(utterances), str(scenario.get("uuid", "")), kb, str(scenario["task"]["intent"]))


def kvret_state(slots: Mapping[str, object]) -> dict[str, str]:
    """Returns the filled slots, with distances that are free text as the conditions that they mean."""
    state = {slot: text for slot, value in slots.items() if (text := cell_text(value))}
    if _NEAREST.search(state.get("distance", "")):
        state["distance"] = "min"
    elif within := _WITHIN.match(state.get("distance", "")):
        state["distance"] = f"<={within[1]}"
    return state


def kvret_table(items: Iterable[object]) -> Table:
    """Returns a dialogue's rows. A week's forecast becomes a row per day, under the names that the labels use."""
    rows, today = [], {}
    for row in map(json_row, items):
        if "today" not in row:
            rows.append(row)
            continue
        today = {"today": row["today"]}
        for day in _DAYS:
            forecast = _FORECAST.fullmatch(row.get(day, ""))
            weather, low, high = forecast.groups() if forecast else (row.get(day, ""), "", "")
            rows.append(
                {"location": row["location"], "date": day, "weather_attribute": weather, "low": low, "high": high}
            )
    return table_of([*rows, today])
