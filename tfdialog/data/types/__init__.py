"""Column types: each column's format is decided once, from its cells, and every cell is then read by it."""
