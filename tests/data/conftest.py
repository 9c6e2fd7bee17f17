import json

import pytest


@pytest.fixture
def write(tmp_path):
    """Writes text, bytes, or a list of records (as JSON Lines or a JSON array, by the suffix)."""

    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = json.dumps(content, indent=1) if name.endswith(".json") else "\n".join(map(json.dumps, content))
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def chat():
    """Makes the record of a one-turn dialogue."""
    return lambda user, **labels: {"id": user, "turns": [{"user": user, "system": "Yes.", **labels}]}
