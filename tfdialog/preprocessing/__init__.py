"""Strings to tensors and back, inside the graph."""
