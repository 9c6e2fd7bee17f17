"""CamRest676 (Wen et al., 2017), as it was published."""

from typing import Any

from tfdialog.data.dialogue import Dialogue, Turn

_SLOTS = ("area", "food", "pricerange")
_REQUESTABLE = (*_SLOTS, "address", "name", "phone", "postcode")

# The file has no splits of its own. These are the 3:1:1 in file order that the papers score.
CAMREST_SPLITS = ("train",) * 405 + ("dev",) * 135 + ("test",) * 136


def parse_camrest(record: Any) -> Dialogue:
    turns = tuple(map(_turn, record["dial"]))
    return Dialogue(turns, id=str(record.get("dialogue_id", "")), domain="restaurant")


def skipped_labels(record: Any) -> tuple[str, ...]:
    """Returns the labels that `parse_camrest` leaves out because they name no slot."""
    acts = [act for turn in record["dial"] for act in _acts(turn)]
    informed = (slot for act, slot, _ in acts if act == "inform" and slot not in _SLOTS)
    requested = (value for act, _, value in acts if act == "request" and value not in _REQUESTABLE)
    return tuple(map(str, (*informed, *requested)))


def _acts(turn: Any) -> list[tuple[Any, ...]]:
    return [(act["act"], *act["slots"][0]) for act in turn["usr"]["slu"]]


def _turn(turn: Any) -> Turn:
    """Each turn's labels restate every constraint, so nothing is carried over."""
    acts = _acts(turn)
    state = {slot: value.lower() for act, slot, value in acts if act == "inform" and slot in _SLOTS and value}
    requested = dict.fromkeys(value for act, _, value in acts if act == "request" and value in _REQUESTABLE)
    return Turn(turn["usr"]["transcript"].strip(), turn["sys"]["sent"].strip(), state, tuple(requested))
