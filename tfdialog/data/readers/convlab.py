"""ConvLab-3's unified format (Zhu et al., 2023)."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tfdialog.data.cells import cell_text, json_row, table_of
from tfdialog.data.dialogue import Dialogue
from tfdialog.data.query import DONTCARE, EITHER
from tfdialog.data.readers.kvret import kvret_state, kvret_table
from tfdialog.data.readers.speakers import Utterance, is_user, pair_turns


def parse_convlab(record: Any) -> Dialogue:
    """The dialogue's own rows are all of its `db_results`; if they hold none, it uses the shared table."""
    is_kvret = record.get("dataset") == "kvret"
    utterances = []
    state: dict[str, str] = {}
    earlier: Mapping[str, Any] = {}
    for turn in record["turns"]:
        if "state" in turn:
            state, earlier = _flat_state(turn["state"], earlier, state), turn["state"]
        by_user = is_user(turn["speaker"], "user", "system")
        acts = [act for kind in turn.get("dialogue_acts", {}).values() for act in kind] if by_user else []
        requested = [cell_text(act["slot"]) for act in acts if act["intent"].lower() == "request" and act["slot"]]
        utterances.append(Utterance(by_user, turn["utterance"], kvret_state(state) if is_kvret else state, requested))

    results = [turn["db_results"] for turn in record["turns"] if "db_results" in turn]
    rows = {repr(row): row for result in results for found in result.values() for row in found}.values()
    # KVRET has no shared table, so there no rows means an empty one.
    kb = kvret_table(rows) if is_kvret and results else table_of(map(json_row, rows)) if rows else None
    turns = pair_turns(utterances)
    if not any("state" in turn for turn in record["turns"]):
        turns = tuple(replace(turn, state=None) for turn in turns)
    return Dialogue(turns, str(record.get("dialogue_id", "")), kb, "+".join(record.get("domains", ())))


def _flat_state(domains: Mapping[str, Any], earlier: Mapping[str, Any], flat: Mapping[str, str]) -> dict[str, str]:
    """Drops the domains. Where two fill one slot, the one that changed it last wins."""
    filled = [
        (slot, text, earlier.get(domain, {}).get(slot) != value)
        for domain, slots in domains.items()
        for slot, value in slots.items()
        if (text := _state_value(value))
    ]
    ranked = sorted(filled, key=lambda item: (item[2], flat.get(item[0]) == item[1]))
    return {slot: text for slot, text, _ in ranked}


def _state_value(value: object) -> str:
    """`a|b` means either, as it does in our own states. Either a value or any value is any value."""
    options = dict.fromkeys(filter(None, map(cell_text, cell_text(value).split(EITHER))))
    return DONTCARE if DONTCARE in options else EITHER.join(options)
