"""One file for each format that tables and dialogues come in."""
